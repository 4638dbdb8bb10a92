"""The way that sound takes over the ground."""

from songwreck.arrays import Floats
from songwreck.hearing.checks import Point
from songwreck.hearing.kernels.compiling import inner
from songwreck.hearing.kernels.lanes import (
    LANES,
    Eight,
    divided,
    eight,
    if_equal,
    larger,
    minus,
    peak,
    pick,
    plus,
    smaller,
    times,
    truncated,
)
from songwreck.hearing.kernels.sums import Line, barrier, clamp, hypot
from songwreck.hearing.layout import (
    LIFT_M,
    TERRAIN_STEPS,
    Scenery,
)

_IN_TURN, _ENDS = tuple(float(lane) for lane in range(LANES)), (0.0,) + (1.0,) * (LANES - 1)


@inner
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


@inner
def pass_terrain(scenery: Scenery, start: Point, end: Point, span: float) -> Eight:
    """Bullington's method: the hills are one edge, where the skylines seen from the two ends meet."""
    grid, heights = scenery.grids[1], scenery.heights
    scale = 1 / grid.cell
    x, y = (start[0] - grid.x) * scale, (start[1] - grid.y) * scale
    course = x, y, (end[0] - start[0]) * scale, (end[1] - start[1]) * scale
    lifted = plus(_ground(heights, course, eight(_ENDS)), LIFT_M)
    start_z = peak(if_equal(_ENDS, 0.0, lifted, start[2]))
    rise = peak(if_equal(_ENDS, 1.0, lifted, end[2])) - start_z
    steps = int(clamp(span * scale + 1, 2.0, float(TERRAIN_STEPS)))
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
    return barrier(hypot(span * share, edge) + hypot(span - span * share, rise - edge) - hypot(span, rise))
