"""Walls, arches, towers and the keep. `stone` is drawn with courses, and `trim` as it is painted."""

import itertools
from dataclasses import dataclass, field

import numpy as np

from songwreck.arrays import Mask
from songwreck.modes.fortress.models import props
from songwreck.modes.fortress.models.parts import BRASS, FLAME, IRON, around, box, disc, front, stood
from songwreck.modes.fortress.plan import CELL_M, DOORWAY_M, KEEP_M, WALL_M, WALLS, Place, Plan, middle
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import lathe, sheet

STONE, PALE, SLATE = "#b4aca8", "#d4c8b8", "#6880b0"
GATE_M = (2.8, 4.4)  # the keep's door: width and height
KEEP_DEPTH_M, SPIRE_M = 16.0, 33.0
SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))  # east and north, by quarter turns clockwise


@dataclass
class Castle:
    stone: list[Mesh] = field(default_factory=list)
    trim: list[Mesh] = field(default_factory=list)

    def add(self, other: "Castle", place: Place, heading: float = 0, z: float = 0) -> None:
        for mine, theirs in ((self.stone, other.stone), (self.trim, other.trim)):
            mine += [stood(join(theirs), place, heading, z)] if theirs else []


def build(plan: Plan) -> Castle:
    castle = Castle()
    walls = np.pad(plan.mask(WALLS), 1)
    arches = np.pad(plan.doorways, 1)
    inside = np.pad(np.ones(plan.cells.shape, bool), 1)
    wet = np.pad(flooded(plan), 1)
    jamb, dry_face, wet_face = _wall_face(-0.8), _footed_face(-0.02), _footed_face(-0.8)
    parapet, corbels = _parapet(), _corbels()
    top = Castle([box((0, 0, WALL_M - 0.3), (2, 2, 0.1), STONE)])
    hangings = [Castle(trim=[props.banner(1.1, 2.3).moved((0, 1, 4.1))])]
    hangings += [Castle(trim=[props.ivy(seed).moved((0, 1, 0))]) for seed in range(3)]
    for row, column in np.argwhere((walls | arches)[1:-1, 1:-1] & ~plan.mask("KG")).tolist():
        place, solid = middle(row, column), walls[row + 1, column + 1]
        castle.add(top, place)
        for quarter, (east, north) in enumerate(SIDES):
            beside, heading = (row + 1 + north, column + 1 + east), quarter * np.pi / 2
            if solid and not walls[beside]:
                castle.add(jamb if arches[beside] else wet_face if wet[beside] else dry_face, place, heading)
            if walls[beside] or arches[beside]:
                continue
            castle.add(parapet, place, heading)
            castle.add(corbels, place, heading)
            along = column if north else row
            if not solid:
                twin = (
                    arches[row + 1 + east, column + 1 + north] or arches[row + 1 - east, column + 1 - north]
                )
                castle.add(_arch(flat=bool(twin)), place, heading)
            elif inside[beside] and plan.cells[row, column] == "#":
                if along % 4 == 0:
                    castle.add(_buttress(), place, heading)
                elif along % 8 == 6:
                    castle.add(hangings[0], place, heading)
                elif (7 * row + 3 * column) % 5 == 0 and plan.floors[row + north, column + east] == "grass":
                    castle.add(hangings[1 + along % 3], place, heading)
    _add_towers(castle, plan)
    [(x, y)] = plan.places("G")
    xs = [each for each, _ in plan.places("KG")]
    castle.add(_keep(x - max(xs) - 1, x - min(xs) + 1), (x, y - CELL_M / 2), np.pi)
    return castle


def flooded(plan: Plan) -> Mask:
    """Water, and the walkways that cross it."""
    water, decks = plan.floors == "water", np.isin(plan.floors, ("wood", "metal"))
    beside = sum(np.roll(water, side, (0, 1)) for side in SIDES)
    diagonal = sum(np.roll(water, (north, east), (0, 1)) for north in (-1, 1) for east in (-1, 1))
    return np.asarray(water | (decks & ((beside > 0) | (diagonal > 1))))


def _wall_face(foot_m: float) -> Castle:
    wall = sheet([[(1, 1, z), (-1, 1, z)] for z in (foot_m, WALL_M - 0.25)])
    return Castle([wall.painted(STONE).given(facet=1)])


def _footed_face(foot_m: float) -> Castle:
    """No part is behind another or under the floor, since all that is drawn has to be shaded."""
    foot = sheet([[(x, y, z) for x in (1, -1)] for y, z in ((1.08, foot_m), (1.08, 0.45), (1, 0.6))])
    return Castle([*_wall_face(0.6).stone, foot.painted(STONE).shaded(0.72).given(facet=1)])


def _parapet() -> Castle:
    ledge = box((0, 0.95, WALL_M - 0.42), (2, 0.44, 0.36), PALE)
    merlon = box((0, 0.95, WALL_M + 0.14), (1.1, 0.42, 0.76), STONE)
    return Castle([ledge, merlon])


def _corbels() -> Castle:
    """Unlike the parapet, they show from one side only."""
    return Castle([box((x, 1.06, WALL_M - 0.72), (0.24, 0.16, 0.26), PALE) for x in (-0.5, 0.5)])


def _buttress() -> Castle:
    return Castle(
        [box((0, 1.05, 2.57), (0.8, 0.22, 3.56), PALE).shaded(0.85), box((0, 1.07, 0), (1, 0.26, 1.6), STONE)]
    )


def _voussoirs(radius: float, spring_m: float, size: float, count: int) -> Mesh:
    """A half ring of stones, on two jambs, in the plane y = 0."""
    pitch = np.pi * (radius + size / 2) / count
    stone = box((0, 0, radius + size / 2), (pitch * 0.97, 0.24, size), PALE)
    ring = [
        stone.turned(y=np.pi * ((index + 0.5) / count - 0.5))
        .moved((0, 0, spring_m))
        .shaded(0.85 + 0.15 * (index % 2))
        for index in range(count)
    ]
    courses = round(spring_m / pitch)
    jambs = [
        box(
            (side * (radius + wide / 2), 0, spring_m * (row + 0.5) / courses),
            (wide, 0.24, spring_m / courses - 0.025),
            PALE,
        )
        for side, row in itertools.product((-1, 1), range(courses))
        for wide in [size * (1 + 0.35 * (row % 2))]
    ]
    return join(ring + jambs)


def _arch(*, flat: bool) -> Castle:
    """From the cell's middle to its north face."""
    if flat:
        beam = box((0, 0.55, DOORWAY_M + 0.15), (2, 1.1, 0.3), "#74492e")
        return Castle(
            [box((0, 0.5, (DOORWAY_M + WALL_M) / 2), (2, 1, WALL_M - DOORWAY_M - 0.5), STONE)], [beam]
        )
    turn = np.linspace(0, np.pi, 9)
    x, z = np.cos(turn), DOORWAY_M - 1 + np.sin(turn)
    rows = [
        np.column_stack([x, 0 * x + y, height]) for y, height in ((0, z), (1, z), (1, 0 * z + WALL_M - 0.25))
    ]
    return Castle(
        [sheet(rows).painted(STONE).given(facet=1)],
        [_voussoirs(0.97, DOORWAY_M - 1, 0.34, 9).moved((0, 1, 0))],
    )


def _window(width: float, height: float) -> Mesh:
    """Lit from within, in the plane y = 0."""
    parts = []
    for grown, depth, colour, glow in ((0.36, 0.2, PALE, 0.0), (0, 0.26, FLAME, 1.25)):
        pane = box((0, 0, -grown / 4), (width + grown, depth, height + grown / 2), colour)
        parts.append(
            join([pane, disc((0, 0, height / 2), (width + grown) / 2, depth - 0.01, colour, 10)]).given(
                glow=glow
            )
        )
    bars = [
        box((0, 0, width / 4), (0.07, 0.3, height + width / 2), IRON),
        box((0, 0, height / 5), (width, 0.3, 0.07), IRON),
    ]
    return join(parts + bars * (width > 0.6))


def _tower(radius: float, foot_m: float, top_m: float, roof_m: float) -> Castle:
    """One that starts above the ground stands on a corbel."""
    wide = radius * 1.16
    shaft = [(radius * 0.45, foot_m - radius * 0.9), (radius, foot_m), (radius, top_m - 1.3)]
    gallery = [(radius, top_m - 1.3), (wide, top_m - 0.8), (wide, top_m + 0.1)]
    stone = [lathe(shaft, 12).painted(STONE).given(facet=1), lathe(gallery, 12).painted(PALE).given(facet=1)]
    shares = np.linspace(0, 1, 7)
    eaves = [((wide + 0.35) * (1 - share) ** 1.25, top_m + roof_m * share) for share in shares]
    tiers = [
        lathe([(0, low), (out + 0.07, low - 0.05), upper], 12)
        for (out, low), upper in itertools.pairwise(eaves)
    ]
    roof = join(
        tier.painted(SLATE).shaded(0.8 + 0.2 * (index % 2)) for index, tier in enumerate(tiers)
    ).given(facet=1)
    slit = front(_window(radius * 0.19, radius * 0.42))
    slit = slit.moved((0, radius * 0.95, top_m - 1.7 - radius * 0.4))
    flag = props.pennant(0.6 + 0.5 * radius).moved((0, 0, top_m + roof_m))
    return Castle(stone, [roof, around(slit, 4, np.pi / 12), flag])


def _add_towers(castle: Castle, plan: Plan) -> None:
    walls = plan.mask(WALLS + "D")
    rows, columns = walls.shape
    corner, turret = _tower(3.0, -1, 11.5, 6), _tower(1.6, WALL_M + 0.2, 9, 3.6)
    for north, east in itertools.product((0, 1), repeat=2):
        out_m = 0.4
        castle.add(
            corner,
            (east * (columns * CELL_M + 2 * out_m) - out_m, north * (rows * CELL_M + 2 * out_m) - out_m),
        )
    keep = plan.places("KG")
    for row, column in np.argwhere(walls).tolist():
        padded = np.pad(walls, 1)[row : row + 3, column : column + 3]
        arms, corners = padded[[0, 1, 1, 2], [1, 0, 2, 1]].sum(), padded[::2, ::2].sum()
        place = middle(row, column)
        if arms >= 3 and not corners and np.hypot(*np.subtract(keep, place).T).min() > 6:
            castle.add(turret, place)


def _keep(left: float, right: float) -> Castle:
    """Faces +y from y = 0, with its door at x = 0."""
    width, centre, (gate_wide, gate_high) = right - left, (left + right) / 2, GATE_M
    keep = Castle()
    blocks = [(centre, width, KEEP_DEPTH_M, 0.0, KEEP_M), (0.0, 9.0, 9.0, 2.0, 24.0)]
    for x, wide, deep, back, top in blocks:
        y = -back - deep / 2
        keep.stone += [
            box((x, y, top / 2), (wide, deep, top), STONE),
            box((x, y, top - 0.2), (wide + 0.9, deep + 0.9, 1.1), PALE),
        ]
        for heading, length, out in ((0, wide, deep), (1, deep, wide), (2, wide, deep), (3, deep, wide)):
            steps = np.linspace(-length / 2, length / 2, round(length / 1.9) + 1)
            teeth = [box((step, out / 2 + 0.2, top + 0.8), (1.05, 0.5, 1), STONE) for step in steps[1:-1]]
            teeth += [box((step, out / 2 + 0.1, top - 1.05), (0.4, 0.5, 0.7), PALE) for step in steps]
            keep.stone.append(stood(join(teeth), (x, y), heading * np.pi / 2))
    keep.stone += [box((centre, 0, z), (width + 0.2, 0.3, 0.35), PALE) for z in (7.4, 11.6)]
    for x, y in itertools.product((left + 0.6, right - 0.6), (-0.6, 0.6 - KEEP_DEPTH_M)):
        keep.add(_tower(2.1, 8, 20, 6), (x, y))
    keep.add(_tower(3.1, 22, SPIRE_M, 9), (0, -6))
    for x in np.arange(-9.0, 10, 3):
        if left + 3 < x < right - 3 and abs(x) != 3:
            keep.trim += [_window(0.95, 1.5).moved((x, 0, z)) for z in (9.2, 13.1)[not x :]]
    keep.trim += [_window(1.1, 2.2).moved((x, -2, 19.8)) for x in (-2.4, 0, 2.4)]
    keep.trim += [props.banner(1.7, 6.6).moved((x, 0.15, 13.8)) for x in (-3, 3)]
    rose = [disc((0, 0, 0), 1.5, 0.3, PALE, 16), disc((0, 0, 0), 1.2, 0.36, FLAME, 16).given(glow=1.5)]
    rose += [box((0, 0, 0), (2.5, 0.42, 0.1), IRON).turned(y=turn * np.pi / 4) for turn in range(4)]
    keep.trim.append(join([*rose, disc((0, 0, 0), 0.35, 0.46, BRASS)]).moved((0, 0, 9.5)))

    radius = gate_wide / 2
    light = [
        box((0, 0, gate_high / 2), (gate_wide, 0.04, gate_high), FLAME),
        disc((0, 0, gate_high), radius, 0.03, FLAME, 18),
    ]
    rays = [
        box((0, 0.05, radius / 2), (0.07, 0.06, radius), IRON).turned(y=turn * np.pi / 6)
        for turn in range(-2, 3)
    ]
    keep.trim += [join(light).given(glow=2), join(rays).moved((0, 0, gate_high))]
    keep.trim += [
        _voussoirs(radius + grown, gate_high, 0.5, 11 + 2 * ring).moved((0, 0.1 - 0.12 * ring, 0))
        for ring, grown in enumerate((0, 0.5))
    ]
    return keep
