"""The Scene bench's outline and tools."""

from collections.abc import Callable
from functools import partial

import numpy as np
from msgspec.structs import replace

from songwreck.modes.ride.editor import edits
from songwreck.modes.ride.editor.desk import Desk
from songwreck.modes.ride.editor.edits import SHAPES, Address, Node
from songwreck.modes.ride.editor.filing import Filing
from songwreck.modes.ride.editor.handles import Tool
from songwreck.modes.ride.editor.inspector import Inspector
from songwreck.modes.ride.editor.viewport import Viewport
from songwreck.modes.ride.scenes.graph import Group, Scene, Shape, Thing
from songwreck.stage.benches.bench import Bench
from songwreck.stage.benches.boxes import REST, beside, stacked
from songwreck.stage.benches.listing import Entry, Listing
from songwreck.stage.pages import Visit
from songwreck.stage.ui.forms import Box

NEW_THING_M, SHARE_OF_VIEW = 10.0, 0.08  # a new thing's size: by itself, and beside others
_TOOLS: dict[str, Tool] = {"Move": "at", "Turn": "turn", "Scale": "scale"}
_HELP = (
    "Click a thing, or choose it in the list. Then drag its handles.",
    "Drag the sky to look round, and with the right button to slide.",
    "I, J, K, L or the right stick look round too, and slide while Shift or X is held.",
)


class SceneBench(Bench):
    see_through = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.desk = Desk()
        self._filing = Filing(self, self.desk)
        self._filing.start(self.given)
        self.viewport, self._inspector = Viewport(self, self.desk), Inspector(self, self.desk)
        self._listing = Listing("outline", "Hold Shift, Ctrl or a gamepad's X to choose several things.")
        self._outline: tuple[Scene | None, list[tuple[Address, Node]]] = None, []
        self._followed: list[Address] = []

    def lively(self) -> bool:
        return self.viewport.flying or self.viewport.moving

    def unsaved(self) -> str | None:
        return "the scene" if self.desk.history.unsaved else None

    def save(self, then: Callable[[], None]) -> None:
        self._filing.save(then)

    def discard(self) -> None:
        self.desk.history.set(self.desk.history.saved)

    def keep(self) -> None:
        self._filing.keep_draft()

    def close(self) -> None:
        self.viewport.close()
        super().close()

    def arrange(self, body: Box, head: Box) -> None:
        kit, desk, (left, middle, right) = self.kit, self.desk, beside(body, 250, REST, 310)
        tools, view = stacked(middle, 52, REST)
        inspector, files = stacked(right, REST, 88)
        with kit.panel("outline", left), self.reporting():
            self._list(kit.rest(3))
            self._actions()
        with kit.panel("tools", tools):
            self._tools()
        with kit.panel("inspector", inspector), self.reporting():
            self._inspector.draw(desk.node) if desk.node else self._scene_controls()
        with kit.panel("files", files), self.reporting():
            self._filing.controls()
        path = self._filing.path
        self.entitle(path.name if path else desk.scene.name or "Scene", head, desk.history)
        self.viewport.update(view)

    def _list(self, box: Box) -> None:
        desk, hands, chosen = self.desk, self.hands, self.desk.chosen
        if self._outline[0] is not desk.scene:
            self._outline = desk.scene, list(edits.walk(desk.scene.groups))
        rows = self._outline[1]
        if chosen != self._followed:
            self._followed = chosen
            self._listing.go_to(1 + [address for address, _ in rows].index(chosen[-1]) if chosen else 0)

        def describe(index: int) -> Entry:
            if not index:
                return Entry(desk.scene.name or "The scene", "", not chosen)
            address, node = rows[index - 1]
            title = node.name or (node.mesh if isinstance(node, Thing) else "group")
            aside = node.material[:8] if isinstance(node, Thing) else str(len(node.children))
            return Entry(title, aside, address in chosen, len(address))

        if (index := self._listing.draw(self.kit, box, len(rows) + 1, describe)) is not None:
            also = hands.shifted or hands.commanding or hands.held("face_x")
            desk.choose(rows[index - 1][0] if index else (), also=also)
            if index and not also:
                self.viewport.frame(rows[index - 1][0])

    def _actions(self) -> None:
        kit, desk, hands, some = self.kit, self.desk, self.hands, bool(self.desk.chosen)
        cells, asked = kit.cells(3) + kit.cells(2) + kit.cells(2), []
        shapes = [(shape.capitalize(), partial(self._add, shape)) for shape in SHAPES]
        add, command = partial(self.offer, "Add a thing", shapes), hands.command
        actions: tuple[tuple[str, Callable[[], None], bool, str, bool], ...] = (
            ("Add", add, True, "Add a shape to the chosen group, or to a new one.", False),
            ("Cut", desk.cut, some, "Take what is chosen, to paste it elsewhere. Ctrl+X", command("X")),
            ("Paste", desk.paste, bool(desk.clipping), "Put it in the chosen group. Ctrl+V", command("V")),
            ("Duplicate", desk.duplicate, some, "Copy what is chosen. Ctrl+D", command("D")),
            ("Delete", desk.delete, some, "Remove it, as the Delete key does.", hands.pressed("delete")),
            ("Group", desk.group, some, "Make one group of what is chosen. Ctrl+G", command("G")),
            ("Ungroup", desk.ungroup, isinstance(desk.node, Group), "Its parts stay where they are.", False),
        )
        for (title, work, enabled, tip, keyed), cell in zip(actions, cells, strict=True):
            asked += [work] * (kit.button(title, cell, tip=tip, enabled=enabled) or (keyed and enabled))
        for work in asked[:1]:
            work()

    def _add(self, shape: Shape) -> None:
        desk, viewport, size = self.desk, self.viewport, NEW_THING_M
        if desk.chosen and (pose := viewport.pose(desk.chosen[-1])):
            scale = np.linalg.norm(
                (pose.own if isinstance(desk.node, Group) else pose.parent)[:3, :3], axis=0
            ).max()
            size = float(f"{SHARE_OF_VIEW * viewport.orbit.distance_m / scale:.1g}")
        desk.add(shape, size)
        viewport.frame(desk.chosen[-1], room=2)

    def _tools(self) -> None:
        kit, viewport, chosen = self.kit, self.viewport, self.desk.chosen
        *cells, find, moving, fly = kit.cells(6)
        for key, (title, tool), cell in zip("123", _TOOLS.items(), cells, strict=True):
            tip = f"Have the handles {title.lower()} what is chosen. Or press {key}."
            if kit.button(title, cell, tip=tip, on=viewport.tool == tool) or self.hands.pressed(key):
                viewport.tool = tool
        tip = "Bring the camera to what is chosen, or with nothing chosen back to the ship. Or press F."
        if kit.button("Find", find, tip=tip) or self.hands.pressed("f"):
            viewport.frame(chosen[-1]) if chosen else viewport.go_home()
        viewport.moving ^= kit.button("Animate", moving, tip="Let things spin and pulse.", on=viewport.moving)
        viewport.flying ^= kit.play_button("Fly", fly, tip="See it from the ship.", on=viewport.flying)

    def _scene_controls(self) -> None:
        desk = self.desk
        if self.kit.button(f"Name: {desk.scene.name or 'none'}", name="name"):
            self.prompt(
                "Name the scene",
                desk.scene.name,
                lambda name: desk.history.set(replace(desk.scene, name=name)),
            )
        for words in _HELP:
            self.kit.note(words)
