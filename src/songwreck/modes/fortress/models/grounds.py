"""The floors of a level, and all that grows or stands on them."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from songwreck.arrays import Mask
from songwreck.modes.fortress.models import props
from songwreck.modes.fortress.models.castle import KEEP_DEPTH_M, SIDES, STONE, flooded
from songwreck.modes.fortress.models.parts import DARK_TIMBER, IRON, box, rod, stood
from songwreck.modes.fortress.plan import CELL_M, TORCH_SIDES, WALLS, Place, Plan, cell_of, middle
from songwreck.sim.angles import heading_of
from songwreck.stage.models import trees
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import sheet, tube

WATER_M = -0.5
OUTSIDE_M = 400.0
_OVERLAP_M = 0.001 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])  # or the sky shows through the seams


def flat(cells: Mask, z: float = 0) -> Mesh | None:
    """In few rectangles, since software shades the pixels along every edge twice."""
    left, corners = cells.copy(), []
    for south, west in np.argwhere(cells).tolist():
        if left[south, west]:
            east = west + int(np.append(left[south, west:], False).argmin())
            north = south + int(np.append(left[south:, west:east].all(axis=1), False).argmin())
            left[south:north, west:east] = False
            box_m = np.array([(west, south), (east, south), (east, north), (west, north)]) * CELL_M
            corners.append(np.column_stack([box_m + _OVERLAP_M, np.full(4, z)]))
    return Mesh.of(corners, 4 * np.arange(len(corners))[:, None] + (0, 1, 2, 0, 2, 3)) if corners else None


def outside(plan: Plan) -> Mesh:
    """The land round the walls."""
    north, east = np.multiply(plan.cells.shape, CELL_M)
    corners = np.array([(0, 0), (0, 1), (1, 1), (1, 0)])
    rings = [corners * (east, north) + (2 * corners - 1) * out_m for out_m in (0, 30, OUTSIDE_M)]
    return sheet(np.dstack([rings, np.zeros((3, 4))]), closed=True).lit_as((0, 0, 1))


def banks(plan: Plan) -> Iterator[Mesh]:
    wet, walls = flooded(plan), plan.mask(WALLS)
    for row, column in np.argwhere(wet).tolist():
        for quarter, (east, north) in enumerate(SIDES):
            if not wet[row + north, column + east] and not walls[row + north, column + east]:
                top = 0.1 if plan.floors[row, column] == "water" else -0.03
                kerb = box((0, 0.9, top - 0.45), (2, 0.3, 0.9), STONE)
                yield stood(kerb, middle(row, column), quarter * math.pi / 2)


def furniture(plan: Plan, checkpoints: Iterable[Place]) -> Iterator[Mesh]:
    for place in plan.places("x"):
        row, column = cell_of(place)
        yield stood(props.stores((row + 2 * column) % 3), place, row * math.pi / 2)
    for marks, model in (("o", props.brazier), ("RrPA", props.stand)):
        yield from (stood(model(), place) for place in plan.places(marks))
    yield from (stood(props.waymark(), place) for place in checkpoints)
    for mark, side in TORCH_SIDES.items():
        torch = props.torch().moved((0, CELL_M / 2, 0))
        yield from (stood(torch, place, heading_of(*side)) for place in plan.places(mark))
    yield from _railings(plan)


def _railings(plan: Plan) -> Iterator[Mesh]:
    along = np.linspace(-1, 1, 5)
    rope = tube(np.column_stack([along, 0 * along + 1, 0.55 + 0.2 * along**2]), np.full(5, 0.022), 4).painted(
        "#d8c090"
    )
    rails = {
        "wood": [
            rope,
            box((0, 1, -0.07), (2, 0.12, 0.2), DARK_TIMBER),
            *(box((x, 1, 0.1), (0.15, 0.15, 1.5), DARK_TIMBER) for x in (-1, 1)),
        ],
        "metal": [
            rod((-1, 1, 0.85), (1, 1, 0.85), 0.035, "#e8b838"),
            box((0, 1, -0.07), (2, 0.1, 0.2), IRON),
            *(rod((x, 1, -0.6), (x, 1, 0.87), 0.035, "#e8b838") for x in (-1, 1)),
        ],
    }
    for floor, parts in rails.items():
        for row, column in np.argwhere(plan.floors == floor).tolist():
            for quarter, (east, north) in enumerate(SIDES):
                if plan.floors[row + north, column + east] == "water":
                    yield stood(join(parts), middle(row, column), quarter * math.pi / 2)


def bushes(plan: Plan, detail: int) -> Iterator[Mesh]:
    for place in plan.places("h"):
        row, column = cell_of(place)
        yield stood(props.bush(detail), place, 2.4 * row + column).given(bone=256 * row + column)


def yard_trees(plan: Plan, detail: int) -> Iterator[Mesh]:
    tree = trees.broadleaf("#245c50", "#78b468", "#7a5a44", detail).scaled((0.72, 0.72, 0.9)).faceted()
    return (stood(tree, place, place[0] + 2 * place[1]) for place in plan.places("t"))


def forest(plan: Plan, thickness: float) -> Iterator[Mesh]:
    size = np.multiply(plan.cells.shape[::-1], CELL_M)
    pine, random = trees.conifer("#1c4c48", "#3c7c60", None, 1), np.random.default_rng(2)
    for place in random.uniform(-26, size + 26, (round(110 + 130 * thickness), 2)):
        behind_keep = abs(place[0] - plan.doorstep[0]) < 17 and 0 < place[1] - size[1] < KEEP_DEPTH_M
        if np.maximum(-place, place - size).max() > 6.5 and not behind_keep:
            yield stood(pine.scaled(random.uniform(1.1, 1.9)), place, place[0])


def undergrowth(plan: Plan, thickness: float) -> Iterator[Mesh]:
    """Tufts, daisies and pebbles, one mesh of each for a cell."""
    random = np.random.default_rng(1)
    for floor, model, count in (
        ("grass", props.tuft(), 30),
        ("grass", props.daisy(), 2),
        ("gravel", props.pebble(), 7),
    ):
        spots = random.uniform((-0.95, -0.95, 0.6), (0.95, 0.95, 1.25), (5, math.ceil(count * thickness), 3))
        patches = [
            join(stood(model.scaled(size), (x, y), 9 * x) for x, y, size in patch).faceted()
            for patch in spots
        ]
        for row, column in np.argwhere((plan.floors == floor) & ~plan.mask("xh")).tolist():
            yield patches[random.integers(5)].moved((*middle(row, column), 0))
