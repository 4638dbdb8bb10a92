"""The compiled core: the ways that sound takes past obstacles, and which sounds win each ear.

It is one file because numba's cache does not notice a change to a function in another. Everything is in
linear power, so that a pair costs no logarithm until it has won.
"""

import math
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from songwreck.arrays import Floats, Ints
from songwreck.hearing.bands import AIR_DB_PER_KM, BANDS, BANDS_HZ, SILENCE_DB, power
from songwreck.hearing.checks import Point
from songwreck.hearing.layout import (
    BARRIER_CAP_DB,
    CLEARANCE_M,
    JOINT_M,
    LIFT_M,
    LONGEST_DETOUR_M,
    NEGLIGIBLE_DB,
    SPEED_MPS,
    TERRAIN_STEPS,
    TOUCH_M,
    Records,
    Scenery,
)

_Function = TypeVar("_Function", bound=Callable[..., Any])
Line = tuple[float, float, float, float]  # in plan, from one x and y to another

_AIR_PER_M = tuple(loss / 1000 * math.log(10) / 10 for loss in AIR_DB_PER_KM)
_FRESNEL_PER_M = tuple(2 * hz / SPEED_MPS for hz in BANDS_HZ)
_BARRIER_CAP, _NEGLIGIBLE, _NOTHING = power(BARRIER_CAP_DB), power(-NEGLIGIBLE_DB), power(SILENCE_DB)
_ASIDE, _OPEN, _IN_SIGHT = (
    0,
    1,
    2,
)  # a corner's state: out of the search, in it, or perhaps seen from the start
_GAIN, _THROUGH, _QUIET, _FLOOR = range(4)  # rows of the room for bands

# Nothing here allocates, and counting references to arrays would take longer than the sums.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}


def _entry(function: _Function) -> _Function:
    return cast(_Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))


def _inner(function: _Function) -> _Function:
    return cast(_Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def _shared(function: _Function) -> _Function:
    return cast(_Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


@_inner
def _length(one: float, other: float) -> float:
    return math.sqrt(one * one + other * other)


@_inner
def _clamp(value: float, low: float, high: float) -> float:
    value = value if value > low else low
    return value if value < high else high


@_inner
def _barrier(detour: float, band: int) -> float:
    """Maekawa's."""
    return 1 / _clamp(3 + 20 * _FRESNEL_PER_M[band] * detour, 3.0, _BARRIER_CAP)


@_inner
def _columns(grid: Any, line: Line, margin: float) -> tuple[int, int, float, float, float, float, float]:
    """The columns within `margin` of a line, then the line in cells from west to east for `_cells`."""
    x, y, end_x, end_y = line if line[0] < line[2] else (line[2], line[3], line[0], line[1])
    scale = 1 / grid.cell
    west, east, last = (x - grid.x) * scale, (end_x - grid.x) * scale + 1e-7, float(grid.columns)
    reach = margin * scale + 1e-6
    first, beyond = int(_clamp(west - reach, 0.0, last)), int(_clamp(east + reach + 1, 0.0, last))
    return first, beyond, west, east, (y - grid.y) * scale, (end_y - y) * scale / (east - west), reach


@_inner
def _cells(grid: Any, course: Any, column: int) -> tuple[int, int]:
    """The run of cells that the line needs in one column."""
    _, _, west, east, start, slope, reach = course
    one = start + slope * (_clamp(column - reach, west, east) - west)
    other = start + slope * (_clamp(column + 1 + reach, west, east) - west)
    south, north = (one, other) if slope > 0 else (other, one)
    base, rows = column * grid.rows, float(grid.rows)
    return base + int(_clamp(south - reach, 0.0, rows)), base + int(_clamp(north + reach + 1, 0.0, rows))


@_inner
def _crossing(wall: Any, line: Line) -> float:
    """How far along the line it crosses the wall, from 0 to 1, or else -1."""
    x, y, end_x, end_y = line[0] - wall.x, line[1] - wall.y, line[2] - wall.x, line[3] - wall.y
    before, after = x * wall.north - y * wall.east, end_x * wall.north - end_y * wall.east
    start, end = x * wall.east + y * wall.north, end_x * wall.east + end_y * wall.north
    share = before / (before - after)
    along = start + (end - start) * share
    apart = (before * after < 0) & (abs(before) > TOUCH_M) & (abs(after) > TOUCH_M)
    return float(share) if apart & (along >= -JOINT_M) & (along <= wall.length + JOINT_M) else -1.0


@_shared
def _highest(grid: Any, walls: Records, starts: Ints, members: Ints, line: Line, enough: float) -> float:
    """The top of the highest wall on a line, or of the first that is higher than `enough`."""
    highest, course = -math.inf, _columns(grid, line, 0.0)
    for column in range(course[0], course[1]):
        first, beyond = _cells(grid, course, column)
        for member in range(starts[first], starts[beyond]):
            wall = walls[members[member]]
            if _crossing(wall, line) >= 0 and wall.top > highest:
                highest = wall.top
                if highest > enough:
                    return highest
    return highest


@_inner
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


@_inner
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
        length += _length(next_along - along, next_z - z)
        along, z = next_along, next_z
    return length


@_inner
def _grazes(corner: Any, x: float, y: float) -> bool:
    """Whether a taut string from that place could bend here: both walls lie to one side of it."""
    east, north = corner.x - x, corner.y - y
    left, right = east * corner.left_y - north * corner.left_x, east * corner.right_y - north * corner.right_x
    return bool((left * right >= 0) | (abs(left) < 2 * CLEARANCE_M) | (abs(right) < 2 * CLEARANCE_M))


@_inner
def _gather_corners(scenery: Scenery, line: Line, span: float, z: float, limit: float) -> int:
    """Open the corners that a way shorter than `limit` could touch, which lie in an ellipse."""
    grid, count = scenery.grids[0], 0
    course = _columns(grid, line, math.sqrt(limit * limit - span * span) / 2)
    for column in range(course[0], course[1]):
        first, beyond = _cells(grid, course, column)
        for index in range(scenery.corner_starts[first], scenery.corner_starts[beyond]):
            corner = scenery.corners[index]
            from_start = _length(corner.x - line[0], corner.y - line[1])
            to_end = _length(corner.x - line[2], corner.y - line[3])
            if from_start + to_end < limit and corner.top > z:
                corner.from_start, corner.to_end, corner.reached = from_start, to_end, math.inf
                in_sight = _grazes(corner, line[0], line[1])
                corner.state = _IN_SIGHT if in_sight else _OPEN
                corner.best = from_start + to_end if in_sight else math.inf
                scenery.nearby[count] = index
                count += 1
    return count


@_inner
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


@_inner
def _pass_walls(scenery: Scenery, start: Point, end: Point, span: float, bands: Floats) -> None:
    """Weaken each band by the least of the losses through, over and round."""
    line, rise = (start[0], start[1], end[0], end[1]), end[2] - start[2]
    count, blocked = _cross_walls(scenery, line, span), False
    for band in range(BANDS):
        bands[_THROUGH, band] = 1.0
    for index in range(count):
        crossing = scenery.crossings[index]
        if crossing.top > start[2] + rise * crossing.along / span:
            blocked = True
            for band in range(BANDS):
                bands[_THROUGH, band] *= scenery.walls[crossing.wall].passes[band]
    if not blocked:
        return
    direct = _length(span, rise)
    over = _over(scenery.crossings, count, span, start[2], end[2]) - direct
    longest = direct + _clamp(over, 1e-6, LONGEST_DETOUR_M)  # a longer way round would lose to the way over
    lowest = start[2] if rise > 0 else end[2]
    around = _length(_round(scenery, line, span, lowest, math.sqrt(longest * longest - rise * rise)), rise)
    over_share, round_share = 1.0 if over < math.inf else 0.0, (direct / around) * (direct / around)
    for band in range(BANDS):
        best = _clamp(over_share * _barrier(over, band), bands[_THROUGH, band], 1.0)
        bands[_GAIN, band] *= _clamp(round_share * _barrier(around - direct, band), best, 1.0)


@_inner
def _ground(heights: Floats, east: float, north: float) -> float:
    """The height at a place that is given in cells."""
    east, north = (
        _clamp(east, 0.0, heights.shape[1] - 1.000001),
        _clamp(north, 0.0, heights.shape[0] - 1.000001),
    )
    column, row = numba.uint32(east), numba.uint32(north)
    east, north = east - column, north - row
    near = heights[row, column] + (heights[row, column + 1] - heights[row, column]) * east
    far = heights[row + 1, column] + (heights[row + 1, column + 1] - heights[row + 1, column]) * east
    return float(near + (far - near) * north)


@_inner
def _pass_terrain(scenery: Scenery, start: Point, end: Point, span: float, bands: Floats) -> None:
    """Bullington's method: the hills are one edge, where the skylines seen from the two ends meet."""
    grid, heights = scenery.grids[1], scenery.heights
    scale = 1 / grid.cell
    x, y = (start[0] - grid.x) * scale, (start[1] - grid.y) * scale
    east, north = (end[0] - start[0]) * scale, (end[1] - start[1]) * scale
    start_z = _clamp(start[2], _ground(heights, x, y) + LIFT_M, math.inf)
    rise = _clamp(end[2], _ground(heights, x + east, y + north) + LIFT_M, math.inf) - start_z
    steps = int(_clamp(span * scale + 1, 2.0, float(TERRAIN_STEPS)))
    stride, outward, backward = 1 / steps, 0.0, 0.0
    for step in range(1, steps):
        share = step * stride
        above = _ground(heights, x + east * share, y + north * share) - start_z - rise * share
        outward = _clamp(above / share, outward, math.inf)
        backward = _clamp(above / (1 - share), backward, math.inf)
    if outward > 0:
        share = backward / (outward + backward)
        edge = (outward + rise) * share
        detour = _length(span * share, edge) + _length(span - span * share, rise - edge) - _length(span, rise)
        for band in range(BANDS):
            bands[_GAIN, band] *= _barrier(detour, band)


@_inner
def _spread(square: float, exponent: float) -> float:
    if square <= 1 or exponent == 0:
        return 1.0
    return 1 / square if exponent == 2 else math.exp(-exponent / 2 * math.log(square))


@_inner
def _square(start: Point, end: Point) -> float:
    east, north, up = end[0] - start[0], end[1] - start[1], end[2] - start[2]
    return east * east + north * north + up * up


@_shared
def _travel(
    scenery: Scenery, start: Point, end: Point, how: tuple[float, float, float, float], bands: Floats
) -> None:
    """Work out the share of each band that arrives. `how` is an ear's exponent, air, walls and terrain."""
    exponent, air, walls, terrain = how
    square, span = _square(start, end), _length(end[0] - start[0], end[1] - start[1])
    spread, thickness = _spread(square, exponent), air * math.sqrt(square)
    for band in range(BANDS):
        bands[_GAIN, band] = spread * math.exp(-thickness * _AIR_PER_M[band])
    if terrain > 0 and scenery.heights.shape[0] > 0:
        _pass_terrain(scenery, start, end, span, bands)
    if walls > 0 and scenery.walls.shape[0] > 0:
        _pass_walls(scenery, start, end, span, bands)


@_inner
def _set_floor(ear: Any, bands: Floats, row: int) -> None:
    """Turn a row from a masker into the reciprocal of what a sound must exceed."""
    total = 0.0
    for band in range(BANDS):
        total += bands[row, band]
    for band in range(BANDS):
        masker = bands[row, band] if ear.by_band > 0 else total
        bands[row, band] = 1 / _clamp(masker * ear.masking, ear.threshold[band], math.inf)


@_inner
def _height(sound: Any, bands: Floats, floor: int) -> float:
    """The best band's ratio to the floor, at 1 m."""
    best = 0.0
    for band in range(BANDS):
        best = _clamp(sound.power[band] * bands[floor, band], best, math.inf)
    return best


@_inner
def _arriving_height(sound: Any, bands: Floats, floor: int) -> float:
    best = 0.0
    for band in range(BANDS):
        best = _clamp(sound.power[band] * bands[_GAIN, band] * bands[floor, band], best, math.inf)
    return best


@_inner
def _mask(
    ear: Any, place: Point, noises: Records, background: Floats, scenery: Scenery, bands: Floats
) -> None:
    for band in range(BANDS):
        bands[_FLOOR, band] = background[band]
    for index in range(noises.shape[0] if ear.masking > 0 else 0):
        noise = noises[index]
        source = noise.x, noise.y, noise.z
        most = _height(noise, bands, _QUIET) * ear.masking * _spread(_square(source, place), ear.exponent)
        if most > _NEGLIGIBLE and noise.channel == ear.channel:
            _travel(scenery, source, place, (ear.exponent, ear.air, ear.walls, ear.terrain), bands)
            for band in range(BANDS):
                bands[_FLOOR, band] += noise.power[band] * bands[_GAIN, band]
    _set_floor(ear, bands, _FLOOR)


@_inner
def _cull(ear: Any, place: Point, work: Floats, near: Ints, bands: Floats) -> int:
    """List the sounds in range: within the ear's own, and near enough for their loudest band to count."""
    keenest = 0.0
    for band in range(BANDS):
        keenest = _clamp(bands[_QUIET, band], keenest, math.inf)
    reach = keenest * ear.most_bias * _clamp(ear.headroom, 1.0, math.inf) if ear.exponent >= 2 else math.inf
    count, farthest = 0, ear.range * ear.range
    for index in range(near.shape[0]):
        square = _square((work[0, index], work[1, index], work[2, index]), place)
        near[count] = index
        count += (square <= farthest) & (square <= reach * work[3, index])
    return count


@_inner
def _hope(
    ear: Any, place: Point, tastes: Records, first_taste: int, sound: Any, bands: Floats
) -> tuple[float, float]:
    """The saliency that a sound would have with no obstacles, air or noises, and its bias."""
    bias = ear.bias
    for index in range(first_taste, first_taste + int(ear.tastes)):
        taste = tastes[index]
        bias *= taste.gain if (taste.word == sound.kind) | (taste.word == sound.name) else 1.0
    if sound.channel != ear.channel or sound.emitter == ear.serial:
        return -1.0, bias
    spread = _spread(_square((sound.x, sound.y, sound.z), place), ear.exponent)
    return _height(sound, bands, _QUIET) * spread * bias, bias


@_entry
def listen(
    ears: Records,
    tastes: Records,
    places: Floats,
    sounds: Records,
    noises: Records,
    background: Floats,
    scenery: Scenery,
    work: Floats,
    near: Ints,
    bands: Floats,
    pairs: Records,
) -> tuple[int, int]:
    """Fill `pairs` with each ear's winners, best first. Give their number, or -1 if they might not fit, and
    the number of pairs in range.

    Obstacles and noises only ever take away. So sounds are traced in order of what they could at best
    achieve, until none that is left could win. An ear with headroom gets all that might yet be audible.
    """
    for index in range(sounds.shape[0]):
        sound, loudest = sounds[index], 0.0
        for band in range(BANDS):
            loudest = _clamp(sound.power[band], loudest, math.inf)
        work[0, index], work[1, index], work[2, index], work[3, index] = sound.x, sound.y, sound.z, loudest
    count = in_range = first_taste = 0
    for row in range(ears.shape[0]):
        ear, place = ears[row], (places[row, 0], places[row, 1], places[row, 2])
        for band in range(BANDS):
            bands[_QUIET, band] = background[band]
        _set_floor(ear, bands, _QUIET)
        left = _cull(ear, place, work, near, bands)
        in_range += left
        ranking = ear.headroom == 0
        room, bar = (int(ear.attention), 1.0) if ranking else (left, 1 / ear.headroom)
        if count + (room if room < left else left) + 2 > pairs.shape[0]:
            return -1, 0
        for slot in range(left):
            work[4, slot], work[5, slot] = _hope(ear, place, tastes, first_taste, sounds[near[slot]], bands)
        first_taste += int(ear.tastes)
        first, masked = count, False
        for turn in range(left if room > 0 else 0):
            slot = turn
            if ranking:
                for other in range(left):
                    slot = other if work[4, other] > work[4, slot] else slot
            hope, bias, sound = work[4, slot], work[5, slot], sounds[near[slot]]
            work[4, slot] = -1.0
            if hope <= bar:
                if ranking:
                    break
                continue
            if masked and hope * _height(sound, bands, _FLOOR) <= bar * _height(sound, bands, _QUIET):
                continue
            how = ear.exponent, ear.air, ear.walls, ear.terrain
            _travel(scenery, (sound.x, sound.y, sound.z), place, how, bands)
            if _arriving_height(sound, bands, _QUIET) * bias < bar:
                continue
            pair = pairs[count]
            for band in range(BANDS):
                pair.power[band] = _clamp(sound.power[band] * bands[_GAIN, band], _NOTHING, math.inf)
            if not masked:
                _mask(ear, place, noises, background, scenery, bands)
                masked = True
            saliency = _height(pair, bands, _FLOOR) * bias
            if saliency <= bar:
                continue
            for band in range(BANDS):
                pair.floor[band] = 1 / bands[_FLOOR, band]
            pair.saliency, pair.bias, pair.ear, pair.sound = saliency, bias, row, near[slot]
            slot = count
            while ranking and slot > first and pairs[slot - 1].saliency < saliency:
                slot -= 1
            if slot < count:
                for other in range(count + 1, slot, -1):
                    pairs[other] = pairs[other - 1]
                pairs[slot] = pairs[count + 1]
            count += count - first < room
            if ranking and count - first == room:
                bar = pairs[count - 1].saliency
    return count, in_range


@_entry
def transfer(
    scenery: Scenery, starts: Floats, ends: Floats, spreading: bool, bands: Floats, gains: Floats
) -> None:
    """Fill `gains` with the share of each band that gets from each start to each end."""
    how = (2.0, 1.0, 1.0, 1.0) if spreading else (0.0, 0.0, 1.0, 1.0)
    for one in range(starts.shape[0]):
        for other in range(ends.shape[0]):
            start = starts[one, 0], starts[one, 1], starts[one, 2]
            _travel(scenery, start, (ends[other, 0], ends[other, 1], ends[other, 2]), how, bands)
            for band in range(BANDS):
                gains[one, other, band] = bands[_GAIN, band]


@_entry
def highest_walls(scenery: Scenery, lines: Floats, tops: Floats) -> None:
    grid, walls = scenery.grids[0], scenery.walls
    for index in range(lines.shape[0]):
        line = lines[index, 0], lines[index, 1], lines[index, 2], lines[index, 3]
        tops[index] = _highest(grid, walls, scenery.wall_starts, scenery.wall_cells, line, math.inf)
