"""The ways that sound takes through, over and round walls."""

import math
from typing import Any

from songwreck.arrays import Floats, Ints
from songwreck.hearing.checks import Point
from songwreck.hearing.kernels.compiling import entry, inner, shared
from songwreck.hearing.kernels.lanes import (
    Eight,
    eight,
    larger,
    times,
)
from songwreck.hearing.kernels.sums import (
    Line,
    barrier,
    clamp,
    hypot,
)
from songwreck.hearing.layout import (
    CLEARANCE_M,
    JOINT_M,
    LONGEST_DETOUR_M,
    TOUCH_M,
    Records,
    Scenery,
)

# A corner's state: out of the search, in it, or perhaps seen from the start.
_ASIDE, _OPEN, _IN_SIGHT = range(3)


@inner
def _columns(grid: Any, line: Line, margin: float) -> tuple[int, int, float, float, float, float, float]:
    """The columns within `margin` of a line, then the line in cells from west to east for `_cells`."""
    x, y, end_x, end_y = line if line[0] < line[2] else (line[2], line[3], line[0], line[1])
    scale = 1 / grid.cell
    west, east, last = (x - grid.x) * scale, (end_x - grid.x) * scale + 1e-7, float(grid.columns)
    reach = margin * scale + 1e-6
    first, beyond = int(clamp(west - reach, 0.0, last)), int(clamp(east + reach + 1, 0.0, last))
    return first, beyond, west, east, (y - grid.y) * scale, (end_y - y) * scale / (east - west), reach


@inner
def _cells(grid: Any, course: Any, column: int) -> tuple[int, int]:
    """The run of cells that the line needs in one column."""
    _, _, west, east, start, slope, reach = course
    one = start + slope * (clamp(column - reach, west, east) - west)
    other = start + slope * (clamp(column + 1 + reach, west, east) - west)
    south, north = (one, other) if slope > 0 else (other, one)
    base, rows = column * grid.rows, float(grid.rows)
    return base + int(clamp(south - reach, 0.0, rows)), base + int(clamp(north + reach + 1, 0.0, rows))


@inner
def _crossing(wall: Any, line: Line) -> float:
    """How far along the line it crosses the wall, from 0 to 1, or else -1."""
    x, y, end_x, end_y = line[0] - wall.x, line[1] - wall.y, line[2] - wall.x, line[3] - wall.y
    before, after = x * wall.north - y * wall.east, end_x * wall.north - end_y * wall.east
    start, end = x * wall.east + y * wall.north, end_x * wall.east + end_y * wall.north
    share = before / (before - after)
    along = start + (end - start) * share
    apart = (before * after < 0) & (abs(before) > TOUCH_M) & (abs(after) > TOUCH_M)
    return float(share) if apart & (along >= -JOINT_M) & (along <= wall.length + JOINT_M) else -1.0


@shared
def _highest(grid: Any, walls: Records, starts: Ints, members: Ints, line: Line, enough: float) -> float:
    """The top of the highest wall on a line, or of the first that is higher than `enough`."""
    highest, course = -math.inf, _columns(grid, line, 0.0)
    for column in range(course[0], course[1]):
        first, beyond = _cells(grid, course, column)
        for member in range(starts[first], starts[beyond]):
            wall = walls[members[member]]
            if _crossing(wall, line) >= 0 and wall.top > highest:
                highest = float(wall.top)
                if highest > enough:
                    return highest
    return highest


@inner
def _cross_walls(scenery: Scenery, line: Line, span: float) -> int:
    """List the walls on a line. Those that it meets at one place, as at a joint, count as the stoutest."""
    grid, walls, crossings = scenery.grids[0], scenery.walls, scenery.crossings
    count, course = 0, _columns(grid, line, 0.0)
    for column in range(course[0], course[1]):
        first, beyond = _cells(grid, course, column)
        for member in range(scenery.wall_starts[first], scenery.wall_starts[beyond]):
            index = scenery.wall_cells[member]
            wall = walls[index]
            share = _crossing(wall, line)
            if share < 0 or wall.top == -math.inf:
                continue
            known = 0
            while known < count and abs(crossings[known].along - share * span) > 2 * JOINT_M:
                known += 1
            crossing = crossings[known]
            if known == count:
                count += 1
            elif wall.top < crossing.top or (
                wall.top == crossing.top and wall.passes[4] >= walls[crossing.wall].passes[4]
            ):
                continue
            crossing.along, crossing.top, crossing.wall = share * span, wall.top, index
    return count


@inner
def _over(crossings: Records, count: int, span: float, start_z: float, end_z: float) -> float:
    """The length of a string pulled taut over the tops of the walls."""
    length, along, z = 0.0, 0.0, start_z
    while along < span:
        next_along, next_z = span, end_z
        for index in range(count):
            crossing = crossings[index]
            if crossing.top == math.inf:
                return math.inf
            ahead = crossing.along - along
            if ahead > 0 and (crossing.top - z) * (next_along - along) > (next_z - z) * ahead:
                next_along, next_z = crossing.along, crossing.top
        length += hypot(next_along - along, next_z - z)
        along, z = next_along, next_z
    return length


@inner
def _grazes(corner: Any, x: float, y: float) -> bool:
    """Whether a taut string from that place could bend here: both walls lie to one side of it."""
    east, north = corner.x - x, corner.y - y
    left, right = east * corner.left_y - north * corner.left_x, east * corner.right_y - north * corner.right_x
    return bool((left * right >= 0) | (abs(left) < 2 * CLEARANCE_M) | (abs(right) < 2 * CLEARANCE_M))


@inner
def _gather_corners(scenery: Scenery, line: Line, span: float, z: float, limit: float) -> int:
    """Open the corners that a way shorter than `limit` could touch, which lie in an ellipse."""
    grid, count = scenery.grids[0], 0
    course = _columns(grid, line, math.sqrt(limit * limit - span * span) / 2)
    for column in range(course[0], course[1]):
        first, beyond = _cells(grid, course, column)
        for index in range(scenery.corner_starts[first], scenery.corner_starts[beyond]):
            corner = scenery.corners[index]
            from_start = hypot(corner.x - line[0], corner.y - line[1])
            to_end = hypot(corner.x - line[2], corner.y - line[3])
            if from_start + to_end < limit and corner.top > z:
                corner.from_start, corner.to_end, corner.reached = from_start, to_end, math.inf
                in_sight = _grazes(corner, line[0], line[1])
                corner.state = _IN_SIGHT if in_sight else _OPEN
                corner.best = from_start + to_end if in_sight else math.inf
                scenery.nearby[count] = index
                count += 1
    return count


@inner
def _round(scenery: Scenery, line: Line, span: float, z: float, limit: float) -> float:
    """The shortest way in plan round the walls that rise above `z`, if it is under `limit`.

    This is A* over the corners, which looks along a line of sight only when it is the best hope left.
    """
    grid, corners, nearby = scenery.grids[0], scenery.corners, scenery.nearby
    walls, starts, members = scenery.walls, scenery.wall_starts, scenery.wall_cells
    count, shortest = _gather_corners(scenery, line, span, z, limit), math.inf
    while shortest == math.inf:
        chosen, best = -1, limit
        for slot in range(count):
            if corners[nearby[slot]].best < best:
                chosen, best = slot, corners[nearby[slot]].best
        if chosen < 0:
            break
        corner = corners[nearby[chosen]]
        if corner.state == _IN_SIGHT:
            if _highest(grid, walls, starts, members, (line[0], line[1], corner.x, corner.y), z) > z:
                corner.state, corner.best = _OPEN, corner.reached + corner.to_end
                continue
            corner.reached = corner.from_start
        count -= 1
        corner.state, nearby[chosen] = _ASIDE, nearby[count]
        onward = corner.x, corner.y, line[2], line[3]
        if _grazes(corner, line[2], line[3]) and _highest(grid, walls, starts, members, onward, z) <= z:
            shortest = best
        for index in range(corner.first_link, corner.last_link):
            link = scenery.links[index]
            other = corners[link.corner]
            if other.state != _ASIDE and link.top <= z and corner.reached + link.length < other.reached:
                other.reached = corner.reached + link.length
                if other.state == _OPEN:
                    other.best = other.reached + other.to_end
    for slot in range(count):
        corners[nearby[slot]].state = _ASIDE
    return shortest


@inner
def pass_walls(scenery: Scenery, start: Point, end: Point, span: float) -> tuple[Eight, float]:
    """Each band's best gain through, over or round, and the length of the longest way that was tried."""
    line, rise = (start[0], start[1], end[0], end[1]), end[2] - start[2]
    count, blocked, gain = _cross_walls(scenery, line, span), False, eight(1.0)
    for index in range(count):
        crossing = scenery.crossings[index]
        if crossing.top > start[2] + rise * crossing.along / span:
            blocked, gain = True, times(gain, scenery.walls[crossing.wall].passes)
    if not blocked:
        return gain, span
    direct = hypot(span, rise)
    over = _over(scenery.crossings, count, span, start[2], end[2]) - direct
    if over < math.inf:
        gain = larger(gain, barrier(over))
    longest = direct + clamp(over, 1e-6, LONGEST_DETOUR_M)  # a longer way round would lose to the way over
    limit, lowest = math.sqrt(longest * longest - rise * rise), start[2] if rise > 0 else end[2]
    around = hypot(_round(scenery, line, span, lowest, limit), rise)
    return larger(gain, times(barrier(around - direct), direct * direct / (around * around))), limit


@entry
def highest_walls(scenery: Scenery, lines: Floats, tops: Floats) -> None:
    grid, walls = scenery.grids[0], scenery.walls
    for index in range(lines.shape[0]):
        line = lines[index, 0], lines[index, 1], lines[index, 2], lines[index, 3]
        tops[index] = _highest(grid, walls, scenery.wall_starts, scenery.wall_cells, line, math.inf)
