"""The compiled core: the ways that sound takes past obstacles, and which sounds win each ear.

Everything is in linear power, so that a pair costs no logarithm until it has won.
"""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from songwreck.arrays import Floats, Ints
from songwreck.codecache import cached
from songwreck.hearing.bands import AIR_DB_PER_KM, BANDS_HZ, SILENCE_DB, power
from songwreck.hearing.checks import Point
from songwreck.hearing.lanes import (
    LANES,
    Eight,
    at_most,
    divided,
    eight,
    equal,
    exp,
    if_equal,
    larger,
    lowest_bit,
    minus,
    peak,
    pick,
    plus,
    prefetch,
    product,
    smaller,
    store,
    times,
    total,
    truncated,
)
from songwreck.hearing.layout import (
    BARRIER_CAP_DB,
    CLEARANCE_M,
    JOINT_M,
    LIFT_M,
    LONGEST_DETOUR_M,
    NEGLIGIBLE_DB,
    PATHS_PER_EAR,
    SPEED_MPS,
    TERRAIN_STEPS,
    TOUCH_M,
    Recall,
    Records,
    Scene,
    Scenery,
)

_Function = TypeVar("_Function", bound=Callable[..., Any])
Line = tuple[float, float, float, float]  # in plan, from one x and y to another

_AIR_PER_M = tuple(loss / 1000 * math.log(10) / 10 for loss in AIR_DB_PER_KM)
_FRESNEL_PER_M = tuple(2 * hz / SPEED_MPS for hz in BANDS_HZ)
_BLOCKS_PER_WORD = 64 // LANES
_IN_TURN, _ENDS = tuple(float(lane) for lane in range(LANES)), (0.0,) + (1.0,) * (LANES - 1)
_BARRIER_CAP, _NEGLIGIBLE, _NOTHING = power(BARRIER_CAP_DB), power(-NEGLIGIBLE_DB), power(SILENCE_DB)
_ASIDE, _OPEN, _IN_SIGHT = (
    0,
    1,
    2,
)  # a corner's state: out of the search, in it, or perhaps seen from the start

# Nothing here allocates, and counting references to arrays would take longer than the sums.
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_SOURCES = [Path(__file__).with_name(name) for name in ("bands.py", "lanes.py", "layout.py")]


def _entry(function: _Function) -> _Function:
    return cast(_Function, cached(numba.njit(nogil=True, **_OPTIONS)(function), *_SOURCES))


def _inner(function: _Function) -> _Function:
    return cast(_Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def _shared(function: _Function) -> _Function:
    return cast(_Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


@_inner
def _length(one: float, other: float) -> float:
    return math.sqrt(one * one + other * other)


@_inner
def _most(one: float, other: float) -> float:
    return one if one > other else other


@_inner
def _clamp(value: float, low: float, high: float) -> float:
    value = value if value > low else low
    return value if value < high else high


@_inner
def _barrier(detour: float) -> Eight:
    """Maekawa's."""
    return larger(divided(1.0, plus(3.0, times(_FRESNEL_PER_M, 20 * _most(detour, 0.0)))), 1 / _BARRIER_CAP)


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
                highest = float(wall.top)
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
def _pass_walls(scenery: Scenery, start: Point, end: Point, span: float) -> tuple[Eight, float]:
    """Each band's best gain through, over or round, and the length of the longest way that was tried."""
    line, rise = (start[0], start[1], end[0], end[1]), end[2] - start[2]
    count, blocked, gain = _cross_walls(scenery, line, span), False, eight(1.0)
    for index in range(count):
        crossing = scenery.crossings[index]
        if crossing.top > start[2] + rise * crossing.along / span:
            blocked, gain = True, times(gain, scenery.walls[crossing.wall].passes)
    if not blocked:
        return gain, span
    direct = _length(span, rise)
    over = _over(scenery.crossings, count, span, start[2], end[2]) - direct
    if over < math.inf:
        gain = larger(gain, _barrier(over))
    longest = direct + _clamp(over, 1e-6, LONGEST_DETOUR_M)  # a longer way round would lose to the way over
    limit, lowest = math.sqrt(longest * longest - rise * rise), start[2] if rise > 0 else end[2]
    around = _length(_round(scenery, line, span, lowest, limit), rise)
    return larger(gain, times(_barrier(around - direct), direct * direct / (around * around))), limit


@_inner
def _ground(heights: Floats, course: Line, shares: Eight) -> Eight:
    """The heights at eight shares of the way along a course: a start and an offset, both in cells."""
    rows, columns = heights.shape
    east = smaller(larger(plus(course[0], times(course[2], shares)), 0.0), columns - 1.000001)
    north = smaller(larger(plus(course[1], times(course[3], shares)), 0.0), rows - 1.000001)
    column, row = truncated(east), truncated(north)
    east, north, index = minus(east, column), minus(north, row), plus(times(row, columns), column)
    (a, b), (c, d) = pick(heights, index), pick(heights, plus(index, columns))
    near, far = plus(a, times(minus(b, a), east)), plus(c, times(minus(d, c), east))
    return plus(near, times(minus(far, near), north))


@_inner
def _pass_terrain(scenery: Scenery, start: Point, end: Point, span: float) -> Eight:
    """Bullington's method: the hills are one edge, where the skylines seen from the two ends meet."""
    grid, heights = scenery.grids[1], scenery.heights
    scale = 1 / grid.cell
    x, y = (start[0] - grid.x) * scale, (start[1] - grid.y) * scale
    course = x, y, (end[0] - start[0]) * scale, (end[1] - start[1]) * scale
    lifted = plus(_ground(heights, course, eight(_ENDS)), LIFT_M)
    start_z = peak(if_equal(_ENDS, 0.0, lifted, start[2]))
    rise = peak(if_equal(_ENDS, 1.0, lifted, end[2])) - start_z
    steps = int(_clamp(span * scale + 1, 2.0, float(TERRAIN_STEPS)))
    outwards = backwards = eight(0.0)
    for first in range(1, steps, LANES):
        shares = times(smaller(plus(_IN_TURN, first), steps - 1), 1 / steps)
        above = minus(_ground(heights, course, shares), plus(start_z, times(rise, shares)))
        outwards = larger(outwards, divided(above, shares))
        backwards = larger(backwards, divided(above, minus(1.0, shares)))
    outward, backward = peak(outwards), peak(backwards)
    if outward <= 0:
        return eight(1.0)
    share = backward / (outward + backward)
    edge = (outward + rise) * share
    return _barrier(
        _length(span * share, edge) + _length(span - span * share, rise - edge) - _length(span, rise)
    )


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
def _trace(scenery: Scenery, path: Any, air: float, walls: float, terrain: float) -> None:
    """Fill in the share of each band that the air, walls and terrain let by, between a path's ends."""
    start, end = (path.x, path.y, path.z), (path.end_x, path.end_y, path.end_z)
    span, path.longest = _length(end[0] - start[0], end[1] - start[1]), 0.0
    gain = exp(times(_AIR_PER_M, -air * math.sqrt(_square(start, end))))
    if terrain > 0 and scenery.heights.shape[0] > 0:
        gain = times(gain, _pass_terrain(scenery, start, end, span))
    if walls > 0 and scenery.walls.shape[0] > 0:
        passed, path.longest = _pass_walls(scenery, start, end, span)
        gain = times(gain, passed)
    store(path.gain, gain)


@_inner
def _still_holds(path: Any, start: Point, end: Point, recall: Recall) -> bool:
    """Neither end has moved far, and no door has swung within reach of the ways that were tried."""
    slack = recall.tolerance * recall.tolerance * _square(start, end)
    moved = _most(
        _square(start, (path.x, path.y, path.z)), _square(end, (path.end_x, path.end_y, path.end_z))
    )
    if moved > slack or path.epoch < recall.epoch - 1:
        return False
    for index in range(recall.swung.shape[0] if path.epoch < recall.epoch else 0):
        door = recall.swung[index]
        via = _length(door.x - path.x, door.y - path.y) + _length(door.x - path.end_x, door.y - path.end_y)
        if via <= path.longest + 2 * (door.length + CLEARANCE_M):
            return False
    return True


@_inner
def _travel(ear: Any, row: int, place: Point, sound: Any, scenery: Scenery, recall: Recall) -> Eight:
    """The sound's power at the ear, by a remembered path if one will do."""
    source, tags, known = (sound.x, sound.y, sound.z), recall.tags[row], 0
    for first in range(0, PATHS_PER_EAR, LANES):
        known |= equal(tags.serial[first:], sound.serial) << first
    slot = lowest_bit(known)
    if not known:
        slot, oldest = PATHS_PER_EAR - 1, recall.turn  # the last takes what this turn has no room for
        for other in range(PATHS_PER_EAR):
            slot, oldest = (other, tags.turn[other]) if tags.turn[other] < oldest else (slot, oldest)
    path = recall.paths[row, slot]
    if not (known and _still_holds(path, source, place, recall)):
        path.x, path.y, path.z = source
        path.end_x, path.end_y, path.end_z = place
        _trace(scenery, path, ear.air, ear.walls, ear.terrain)
    tags.serial[slot], tags.turn[slot], path.epoch = sound.serial, recall.turn, recall.epoch
    return times(times(sound.power, path.gain), _spread(_square(source, place), ear.exponent))


@_inner
def _warm(recall: Recall, row: int) -> None:
    """Fetch the paths that an ear used last turn ahead of need: a crowd's do not fit the nearer caches."""
    used, turns = 0, recall.tags[row].turn
    for first in range(0, PATHS_PER_EAR, LANES):
        used |= equal(turns[first:], recall.turn - 1) << first
    while used:
        prefetch(recall.paths[row, lowest_bit(used)])
        used &= used - 1


@_inner
def _keenness(ear: Any, masker: Eight) -> Eight:
    """The reciprocal of what each band must exceed."""
    masker = masker if ear.by_band > 0 else eight(total(masker))
    return divided(1.0, larger(times(masker, ear.masking), ear.threshold))


@_inner
def _pack(sounds: Records, blocks: Records) -> None:
    """Lay sounds out in eights, for `_cull`. The places that are left over are nowhere."""
    for index in range(blocks.shape[0] * LANES):
        block, lane = blocks[index // LANES], index % LANES
        block.x[lane] = math.nan
        if index < sounds.shape[0]:
            sound = sounds[index]
            block.x[lane], block.y[lane], block.z[lane] = sound.x, sound.y, sound.z
            block.loudest[lane], block.channel[lane] = peak(sound.power), sound.channel
            block.east = sound.x


@_shared
def _cull(ear: Any, place: Point, blocks: Records, gain: float, found: Records) -> int:
    """List the sounds on the ear's channel that are in its range, and whose loudest band is not lost."""
    count, reach, aside = 0, gain if ear.exponent >= 2 else math.inf, ear.range + TOUCH_M
    for first in range(0, blocks.shape[0], _BLOCKS_PER_WORD):
        last, near = first + _BLOCKS_PER_WORD - 1, 0
        last = last if last < blocks.shape[0] else blocks.shape[0] - 1
        if blocks[last].east < place[0] - aside or blocks[first].x[0] > place[0] + aside:
            continue
        for number in range(first, last + 1):  # with no branch, which would be guessed wrong too often
            block = blocks[number]
            east, north, up = minus(block.x, place[0]), minus(block.y, place[1]), minus(block.z, place[2])
            squares = plus(plus(times(east, east), times(north, north)), times(up, up))
            within = at_most(squares, smaller(times(block.loudest, reach), ear.range * ear.range))
            near |= (within & equal(block.channel, ear.channel)) << (number - first) * LANES
        while near:
            found[count].sound = first * LANES + lowest_bit(near)
            count, near = count + 1, near & (near - 1)
    return count


@_inner
def _masker(ear: Any, row: int, place: Point, scene: Scene, quiet: Eight, recall: Recall) -> Eight:
    masker, counts = eight(scene.background), ear.masking / _NEGLIGIBLE
    for slot in range(_cull(ear, place, scene.noise_blocks, peak(quiet) * counts, scene.near_noises)):
        noise = scene.noises[scene.near_noises[slot].sound]
        spread = _spread(_square((noise.x, noise.y, noise.z), place), ear.exponent)
        if peak(times(noise.power, quiet)) * spread * counts > 1:
            masker = plus(masker, _travel(ear, row, place, noise, scene.scenery, recall))
    return masker


@_inner
def _weigh(ear: Any, place: Point, tastes: Records, sound: Any, quiet: Eight, candidate: Any) -> None:
    """Note a sound's bias, and its hope: the saliency that it would have with no obstacles, air or noises."""
    gains = eight(1.0)
    for index in range(tastes.shape[0]):
        taste = tastes[index]
        gains = times(
            gains,
            if_equal(taste.word, sound.kind, taste.gain, if_equal(taste.word, sound.name, taste.gain, 1.0)),
        )
    candidate.bias = ear.bias * product(gains)
    candidate.most = candidate.bias * _spread(_square((sound.x, sound.y, sound.z), place), ear.exponent)
    candidate.hope = peak(times(sound.power, quiet)) * candidate.most if sound.emitter != ear.serial else -1.0


@_inner
def _attend(
    ear: Any, row: int, place: Point, scene: Scene, quiet: Eight, left: int, recall: Recall, pairs: Records
) -> int:
    """Put an ear's winners in `pairs`, best first, and count them. With headroom, all that may be audible.

    Obstacles and noises only ever take away. So sounds are traced in order of hope, until none that is left
    could win, and the noises only once some sound has got through.
    """
    near, ranking = scene.near_sounds, ear.headroom == 0
    room, bar = (int(ear.attention), 1.0) if ranking else (left, 1 / ear.headroom)
    count, masked, keenness = 0, False, quiet
    for turn in range(left if room > 0 else 0):
        slot, hope = turn, near[turn].hope
        for other in range(left if ranking else 0):
            slot, hope = (other, near[other].hope) if near[other].hope > hope else (slot, hope)
        if ranking and hope <= bar:
            break
        candidate, sound = near[slot], scene.sounds[near[slot].sound]
        candidate.hope = -1.0
        distance = math.sqrt(_square((sound.x, sound.y, sound.z), place))
        thickness = times(_AIR_PER_M, ear.air * distance)
        least_loss = plus(
            1.0, times(thickness, plus(1.0, times(thickness, 0.5)))
        )  # the start of exp's series
        if hope <= bar or peak(divided(times(sound.power, keenness), least_loss)) * candidate.most <= bar:
            continue
        arriving = larger(_travel(ear, row, place, sound, scene.scenery, recall), _NOTHING)
        if not masked and ear.masking > 0 and peak(times(arriving, quiet)) * candidate.bias > bar:
            masked, keenness = True, _keenness(ear, _masker(ear, row, place, scene, quiet, recall))
        saliency = peak(times(arriving, keenness)) * candidate.bias
        if saliency <= bar:
            continue
        count += count < room
        slot = count - 1
        while ranking and slot > 0 and pairs[slot - 1].saliency < saliency:
            pairs[slot] = pairs[slot - 1]
            slot -= 1
        pair = pairs[slot]
        pair.saliency, pair.bias, pair.ear, pair.sound = saliency, candidate.bias, row, candidate.sound
        pair.distance = distance
        store(pair.power, arriving)
        store(pair.keenness, keenness)
        if ranking and count == room:
            bar = pairs[count - 1].saliency
    return count


@_entry
def listen(
    ears: Records, tastes: Records, places: Floats, scene: Scene, recall: Recall, pairs: Records
) -> tuple[int, int]:
    """Fill `pairs` ear by ear. Give their number, or -1 if they might not fit, and the number in range."""
    _pack(scene.sounds, scene.sound_blocks)
    _pack(scene.noises, scene.noise_blocks)
    count = in_range = first_taste = 0
    for row in range(ears.shape[0]):
        if row + 1 < ears.shape[0]:
            _warm(recall, row + 1)
        ear, place = ears[row], (places[row, 0], places[row, 1], places[row, 2])
        quiet, own = (
            _keenness(ear, eight(scene.background)),
            tastes[first_taste : first_taste + int(ear.tastes)],
        )
        most = peak(quiet) * ear.most_bias * _most(ear.headroom, 1.0)
        left = _cull(ear, place, scene.sound_blocks, most, scene.near_sounds)
        if count + left > pairs.shape[0]:
            return -1, 0
        for slot in range(left):
            candidate = scene.near_sounds[slot]
            _weigh(ear, place, own, scene.sounds[candidate.sound], quiet, candidate)
        count += _attend(ear, row, place, scene, quiet, left, recall, pairs[count:])
        in_range, first_taste = in_range + left, first_taste + int(ear.tastes)
    return count, in_range


@_entry
def transfer(
    scenery: Scenery, starts: Floats, ends: Floats, spreading: bool, room: Records, gains: Floats
) -> None:
    """Fill `gains` with the share of each band that gets from each start to each end."""
    path = room[0]
    for one in range(starts.shape[0]):
        for other in range(ends.shape[0]):
            path.x, path.y, path.z = start = starts[one, 0], starts[one, 1], starts[one, 2]
            path.end_x, path.end_y, path.end_z = end = ends[other, 0], ends[other, 1], ends[other, 2]
            _trace(scenery, path, 1.0 if spreading else 0.0, 1.0, 1.0)
            store(
                gains[one, other], times(path.gain, _spread(_square(start, end), 2.0 if spreading else 0.0))
            )


@_entry
def highest_walls(scenery: Scenery, lines: Floats, tops: Floats) -> None:
    grid, walls = scenery.grids[0], scenery.walls
    for index in range(lines.shape[0]):
        line = lines[index, 0], lines[index, 1], lines[index, 2], lines[index, 3]
        tops[index] = _highest(grid, walls, scenery.wall_starts, scenery.wall_cells, line, math.inf)
