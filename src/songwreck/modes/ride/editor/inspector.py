"""The controls of the chosen node, and of its material."""

import colorsys
from functools import partial

from msgspec.structs import replace

from songwreck.modes.ride.editor import edits
from songwreck.modes.ride.editor.desk import Desk
from songwreck.modes.ride.editor.edits import FARTHEST_M, SHAPES, SMALLEST, Node
from songwreck.modes.ride.editor.viewport import AXIS_COLOURS
from songwreck.modes.ride.scenes.graph import Group, Material, Thing
from songwreck.stage.benches.bench import Bench
from songwreck.stage.benches.boxes import REST, beside, inset
from songwreck.stage.colours import rgba
from songwreck.stage.ui.ranges import Range

DEGREES, SHARE = Range(-3600, 3600, 1), Range(0, 1, 0.05)
SIZES = Range(SMALLEST, FARTHEST_M, SMALLEST, by_ratio=True, ratio_steps=240)
ALONG, EVERY, GLOW = Range(0, 100, 0.1, "%"), Range(20, 5000, 1, "m", by_ratio=True), Range(0, 10, 0.1)
USUAL_EVERY_M = 300.0
_WAYS, _TURNS = ("right", "ahead", "up"), ("heading", "pitch", "roll")
_TRIPLES = (
    ("At", "at", Range(-FARTHEST_M, FARTHEST_M, 0.5), _WAYS, "Metres"),
    ("Turn", "turn", DEGREES, _TURNS, "Degrees of"),
    ("Scale", "scale", SIZES, _WAYS, "Half its size"),
    ("Spin", "spin", DEGREES, _TURNS, "Degrees a second of"),
)
_STANDS = ("with the ship", "once", "repeated")
_DETAILS = ("low", "medium", "high")
_TONES = (
    ("Hue", Range(0, 360, 2)),
    ("Saturation", Range(0, 100, 2, "%")),
    ("Brightness", Range(0, 100, 2, "%")),
)


class Inspector:
    def __init__(self, bench: Bench, desk: Desk) -> None:
        self._bench, self._kit, self._desk = bench, bench.kit, desk
        self._tones = "", [0.0, 0.0, 0.0]  # a colour as it was last set, since a grey forgets its hue

    def draw(self, node: Node) -> None:
        kit = self._kit
        if kit.button(f"Name: {node.name or 'none'}", name="name"):
            self._bench.prompt("Name it", node.name, lambda name: self._desk.change(None, name=name))
        for title, field, span, names, tip in _TRIPLES:
            words, *cells = beside(kit.row(), 48, REST, REST, REST, gap=4)
            kit.label(title, words)
            colours = AXIS_COLOURS if names is _WAYS else [AXIS_COLOURS[axis] for axis in (2, 0, 1)]
            values = [
                kit.number(
                    f"{title}, {name}",
                    value,
                    span,
                    cell,
                    colour,
                    tip=f"{tip} {name}. Drag across it, or click.",
                )
                for name, value, cell, colour in zip(
                    names, getattr(node, field), cells, colours, strict=False
                )
            ]
            self._change(**{field: tuple(values)})
        words, cell = beside(kit.row(), 48, REST, gap=4)
        kit.label("Size", words)
        size = max(node.scale)
        if (
            wanted := kit.number("Size", size, SIZES, cell, AXIS_COLOURS[3], tip="All three scales at once.")
        ) != size:
            self._change(scale=edits.sized([each * wanted / size for each in node.scale]))
        if isinstance(node, Thing):
            self._thing(node)
        elif len(self._desk.chosen[-1]) == 1:
            self._stand(node)

    def _stand(self, group: Group) -> None:
        kit, before = self._kit, 2 if group.every else int(group.along is not None)
        kit.heading("On the track")
        after = kit.choice(
            "Stands", _STANDS, before, tip="What travels with the ship looks far away, as planets do."
        )
        if after != before:
            self._change(
                along=(group.along or 0.0) if after else None, every=USUAL_EVERY_M if after == 2 else None
            )
            return
        if before:
            percent = 100 * (group.along or 0)
            if (
                wanted := kit.slider("Along", percent, ALONG, tip="Where it stands, or first stands.")
            ) != percent:
                self._change(along=round(wanted / 100, 5))
        if group.every:
            self._change(
                every=kit.slider("Every", group.every, EVERY, tip="Metres of track between its copies.")
            )

    def _thing(self, thing: Thing) -> None:
        kit, desk, gesture = self._kit, self._desk, self._bench.hands.gesture
        mesh = next(each for each in desk.scene.meshes if each.id == thing.mesh)
        shape = SHAPES[kit.choice("Shape", SHAPES, SHAPES.index(mesh.shape))]
        detail = kit.choice("Detail", _DETAILS, mesh.detail - 1) + 1
        if (shape, detail) != (mesh.shape, mesh.detail):
            scene, name = edits.with_mesh(desk.scene, shape, detail)
            desk.history.set(edits.change(scene, desk.chosen[-1], mesh=name), gesture)
        self._change(pulse=kit.slider("Pulse", thing.pulse, SHARE, tip="How much it swells on the beat."))
        names = [each.id for each in desk.scene.materials]
        index = kit.choice(
            "Material", names, names.index(thing.material), tip="Its sliders change all that use it."
        )
        self._change(material=names[index])
        material = desk.scene.materials[index]
        if (painted := self._material(material)) != material:
            desk.history.set(edits.repaint(desk.scene, painted), gesture)
        swatch, own = beside(kit.row(), 48, REST, gap=4)
        if kit.visible(swatch):
            kit.pen.panel(inset(swatch, 0, 2), painted.colour)
        if kit.button("Give it its own material", own, tip="A copy, which can then be changed alone."):
            scene, name = edits.with_material(desk.scene, painted)
            desk.history.set(edits.change(scene, desk.chosen[-1], material=name))

    def _material(self, material: Material) -> Material:
        kit, colour = self._kit, material.colour
        if self._tones[0] != colour:
            shares = colorsys.rgb_to_hsv(*rgba(colour)[:3])
            self._tones = (
                colour,
                [round(share * span.high) for share, (_, span) in zip(shares, _TONES, strict=True)],
            )
        tones = [
            kit.slider(title, tone, span) for tone, (title, span) in zip(self._tones[1], _TONES, strict=True)
        ]
        if tones != self._tones[1]:
            shares = colorsys.hsv_to_rgb(
                *(tone / span.high for tone, (_, span) in zip(tones, _TONES, strict=True))
            )
            colour = "#" + "".join(f"{round(255 * share):02x}" for share in shares)
            self._tones = colour, tones
        share = partial(kit.slider, span=SHARE)
        return replace(
            material,
            colour=colour,
            glow=kit.slider("Glow", material.glow, GLOW),
            shine=share("Shine", material.shine, tip="How much of the sky it mirrors."),
            opacity=share("Opacity", material.opacity),
        )

    def _change(self, **fields: object) -> None:
        self._desk.change(self._bench.hands.gesture, **fields)
