"""A world's walls, doors and ground, and the index of them that the kernels search."""

import math

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.hearing import checks, corners, layout
from songwreck.hearing.bands import power
from songwreck.hearing.checks import MOST_GAIN_DB, Levels, Place
from songwreck.hearing.errors import HearingError
from songwreck.hearing.heightmap import HeightMap
from songwreck.hearing.layout import JOINT_M, Records, Scenery

_SHARE_BY_BAND = (0.7, 0.8, 0.9, 1, 1, 1, 1, 1)  # of a loss given as one number: mass stops less bass
_CELLS_PER_WALL = 1.0
_SMALLEST_CELL_M = 1.0


class Door:
    """What `World.add_door` gives. While `open` it is not there, and while closed it is a wall."""

    def __init__(self, obstacles: "Obstacles", index: int, open: bool) -> None:
        self._obstacles, self._index, self._open = obstacles, index, bool(open)

    def __repr__(self) -> str:
        return f"<Door, {'open' if self._open else 'closed'}>"

    @property
    def open(self) -> bool:
        return self._open

    @open.setter
    def open(self, open: bool) -> None:
        if bool(open) != self._open:
            self._open, self._obstacles.swung = bool(open), True


class Obstacles:
    def __init__(self, terrain: HeightMap | None) -> None:
        self.terrain, self.swung = terrain, False
        self._walls: list[tuple[object, ...]] = []
        self._doors: list[Door] = []
        self._scenery: Scenery | None = None

    def add_wall(self, start: Place, end: Place, height_m: float, loss_db: Levels) -> None:
        (x, y, _), (end_x, end_y, _) = checks.point("start", start), checks.point("end", end)
        length = math.hypot(end_x - x, end_y - y)
        if length <= 2 * JOINT_M:
            raise HearingError(
                f"A wall must be over 1 cm long, but this one starts and ends at ({x:g}, {y:g})."
            )
        top = checks.within("height_m", height_m, 0, math.inf)
        if self.terrain:
            top += self.terrain.height_at((x + end_x) / 2, (y + end_y) / 2)
        losses_db = checks.per_band("loss_db", loss_db, 0, MOST_GAIN_DB)
        if np.isscalar(loss_db):
            losses_db = tuple(loss * share for loss, share in zip(losses_db, _SHARE_BY_BAND, strict=True))
        passes = [power(-loss) for loss in losses_db]
        self._walls.append((x, y, (end_x - x) / length, (end_y - y) / length, length, top, passes))
        self._scenery = None

    def add_door(self, start: Place, end: Place, height_m: float, loss_db: Levels, open: bool) -> Door:
        self.add_wall(start, end, height_m, loss_db)
        self._doors.append(Door(self, len(self._walls) - 1, open))
        return self._doors[-1]

    def scenery(self) -> Scenery:
        if self._scenery is None:
            self._scenery, self.swung = self._build(), True
        if self.swung:
            self._swing(self._scenery)
            self.swung = False
        return self._scenery

    def _swing(self, scenery: Scenery) -> None:
        """Set the doors' tops, and look again along the hops near those that changed."""
        tops = np.where([door.open for door in self._doors], -np.inf, self._door_tops)
        changed = scenery.walls[self._door_rows[tops != scenery.walls["top"][self._door_rows]]]
        scenery.walls["top"][self._door_rows] = tops
        (low_x, low_y), (high_x, high_y) = self._door_hop_boxes
        near = np.zeros(len(low_x), np.bool_)
        for x, y, length in changed[["x", "y", "length"]].tolist():
            reach = length + 2 * JOINT_M
            near |= (low_x < x + reach) & (high_x > x - reach) & (low_y < y + reach) & (high_y > y - reach)
        scenery.links["top"][self._door_links[near]] = _tops(scenery, self._door_hops[near])

    def _build(self) -> Scenery:
        walls = np.array(self._walls, layout.WALL)
        self._door_rows = np.array([door._index for door in self._doors], np.int64)
        self._door_tops = walls["top"][self._door_rows]
        grids = np.zeros(2, layout.GRID)
        grids[0] = _grid_for(walls)
        heights = np.zeros((0, 0), np.float32)
        if self.terrain:
            heights = self.terrain._heights
            grids[1] = *self.terrain._origin, self.terrain._cell_m, *heights.shape[::-1]
        every_cell = np.arange(grids[0]["columns"] * grids[0]["rows"] + 1)
        cells, members = _cells_of_walls(walls, grids[0])
        found = corners.find(walls, np.isin(np.arange(len(walls)), self._door_rows))
        homes = _cells(found["x"], found["y"], grids[0])
        order = homes.argsort(kind="stable")
        scenery = Scenery(
            grids,
            walls,
            cells.searchsorted(every_cell).astype(np.int32),
            members.astype(np.int32),
            found[order],
            homes[order].searchsorted(every_cell).astype(np.int32),
            np.zeros(0, layout.LINK),
            heights,
            np.zeros(len(walls), layout.CROSSING),
            np.zeros(len(found), np.int32),
        )
        return scenery._replace(links=self._link(scenery))

    def _link(self, scenery: Scenery) -> Records:
        """Keep the hops that are clear at some height, and remember those that a door can bar."""
        found, hops = scenery.corners, corners.hops(scenery.corners)
        lines = np.stack([found["x"], found["y"]], axis=1)[hops].reshape(-1, 4)
        closed = _tops(scenery, lines)
        scenery.walls["top"][self._door_rows] = -np.inf
        opened = _tops(scenery, lines)
        kept = opened < found["top"][hops].min(axis=1)
        hops, lines = hops[kept], lines[kept]
        self._door_links = np.flatnonzero(closed[kept] != opened[kept])
        self._door_hops = lines[self._door_links]
        ends = self._door_hops.T.reshape(2, 2, -1)
        self._door_hop_boxes = ends.min(axis=0).copy(), ends.max(axis=0).copy()
        starts = hops[:, 0].searchsorted(np.arange(len(found) + 1))
        found["first_link"], found["last_link"] = starts[:-1], starts[1:]
        links = np.zeros(len(hops), layout.LINK)
        links["length"] = np.hypot(*(lines[:, 2:] - lines[:, :2]).T)
        links["top"], links["corner"] = opened[kept], hops[:, 1]
        return links


def _tops(scenery: Scenery, lines: Floats) -> Floats:
    from songwreck.hearing.kernels.walls import highest_walls  # here, because numba is slow to import

    tops = np.empty(len(lines))
    if len(lines):
        highest_walls(scenery, lines, tops)
    return tops


def _grid_for(walls: Records) -> tuple[float, float, float, int, int]:
    if not len(walls):
        return 0.0, 0.0, 1.0, 1, 1
    xs = np.append(walls["x"], walls["x"] + walls["east"] * walls["length"])
    ys = np.append(walls["y"], walls["y"] + walls["north"] * walls["length"])
    width, depth, cells = np.ptp(xs) + 2, np.ptp(ys) + 2, _CELLS_PER_WALL * len(walls)
    cell = max(math.sqrt(width * depth / cells), max(width, depth) / cells, _SMALLEST_CELL_M)
    return xs.min() - 1, ys.min() - 1, cell, int(width / cell) + 1, int(depth / cell) + 1


def _cells(x: Floats, y: Floats, grid: Records) -> Ints:
    columns, rows = (x - grid["x"]) // grid["cell"], (y - grid["y"]) // grid["cell"]
    cells: Ints = (columns * grid["rows"] + rows).astype(np.int64)
    return cells


def _cells_of_walls(walls: Records, grid: Records) -> tuple[Ints, Ints]:
    """Each cell that a wall touches, beside that wall, in order of cell."""
    pieces = np.ceil(2 * walls["length"] / grid["cell"]).astype(np.int64)
    owners = np.repeat(np.arange(len(walls)), pieces)
    wall, step = walls[owners], (walls["length"] / pieces)[owners]
    middle = (np.arange(len(owners)) - (pieces.cumsum() - pieces)[owners] + 0.5) * step
    x, y = wall["x"] + wall["east"] * middle, wall["y"] + wall["north"] * middle
    wide, deep = abs(wall["east"]) * step / 2 + 2 * JOINT_M, abs(wall["north"]) * step / 2 + 2 * JOINT_M
    cells = [_cells(x + east * wide, y + north * deep, grid) for east in (-1, 1) for north in (-1, 1)]
    return np.divmod(np.unique(np.array(cells) * len(walls) + owners), max(len(walls), 1))
