"""Draws the stars on the canvas, over every effect, so that nothing can make them hard to read."""

import itertools
import math
from pathlib import Path

from songwreck.modes.ride.chart import LANES, lane_x
from songwreck.modes.ride.holds import LONGEST_HOLD_S
from songwreck.modes.ride.rules import RideRules
from songwreck.modes.ride.scoring import POINTS, WINDOWS_S
from songwreck.modes.ride.view.field import MIDDLE_Y, SPREAD, Field, StarPlace
from songwreck.stage.drawing.shaders import shader
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.keyframes import Keyframes
from songwreck.stage.models.rigs import draw_copies
from songwreck.stage.models.shapes import card
from songwreck.stage.nodes import Node

GREEN_S = WINDOWS_S["good"]  # on each side of the beat
WIDEST_RING = 2.7  # in a star's radii
FADE_S, BEAM_S = 0.35, 0.14
TAIL_PER_S, LONGEST_TAIL = 190.0, 300.0  # canvas units
LANE_REACH = 235.0  # above and below the middle
_MOST, _COLUMNS = 64, 12
_STAR, _TAIL, _LANE, _LINK, _BEAM = range(5)
_NEXT, _LATER, _ON_BEAT, _LOCKED, _MISSED = range(5)

# By the share of its approach that has passed: size, turns clockwise, width as it flips over, and opacity.
APPROACH = Keyframes(
    (0.0, (0.1, -0.7, 0.2, 0.0)),
    (0.14, (0.72, -0.42, 1.0, 0.8)),
    (0.3, (0.6, -0.3, 0.55, 0.85)),
    (0.62, (0.8, -0.1, 1.0, 1.0)),
    (0.86, (0.86, 0.02, 1.0, 1.0)),
    (1.0, (1.14, 0.0, 1.0, 1.0)),
    (1.2, (0.9, 0.0, 1.0, 1.0)),
)
# By the share of FADE_S since it was lost: size, turns, how far it has fallen in radii, and opacity.
FALL = Keyframes((0.0, (0.9, 0.0, 0.0, 1.0)), (0.3, (0.8, 0.03, 0.1, 0.9)), (1.0, (0.45, 0.12, 0.9, 0.0)))

Row = tuple[float, ...]


class Stars:
    def __init__(self, layer: Node, rules: RideRules, field: Field) -> None:
        self._rules, self._field, self._table = rules, field, Table(_MOST, _COLUMNS)
        self._card = card().attach(layer)
        self._card.set_shader(shader(Path(__file__).with_name("glsl") / "stars.glsl"))
        self._card.set_shader_input("marks", self._table.texture)

    def draw(self, time_s: float, judged_s: float, gun: tuple[float, float] | None) -> None:
        """`judged_s` is the time without the video offset, and `gun` is where the ship fires from."""
        rules, field = self._rules, self._field
        under: list[Row] = []
        over: list[Row] = []
        waiting: list[StarPlace] = []
        gilded = False  # only the next star to turn green is gold
        for number in field.between(time_s - LONGEST_HOLD_S - FADE_S, time_s + rules.approach_s):
            star, judged = rules.stars[number], rules.judged.get(number)
            held = rules.hold is not None and rules.hold.star == number
            if not (held or time_s < star.time_s + 2 * FADE_S) or not (place := field.place(number, time_s)):
                continue
            if judged and judged.verdict in POINTS:
                if gun and (fired := max(judged_s - judged.at_s, 0) / BEAM_S) < 1:
                    under.append(_line(_BEAM, gun, (place.x, place.y), 16, 1 - fired))
                if held:
                    left_s = min(max(star.time_s + star.hold_s - time_s, 0), star.hold_s)
                    under.append(_tail(place, left_s, _ON_BEAT, 1, time_s))
                    turns = max(time_s - star.time_s, 0)
                    over.append(_star(place, _ON_BEAT, 1, turns, left=left_s / star.hold_s))
            elif judged:
                over += self._lost(place, time_s)
            else:
                look = _ON_BEAT if abs(time_s - star.time_s) <= GREEN_S else _LATER if gilded else _NEXT
                gilded |= look == _NEXT and time_s < star.time_s
                waiting.append(place)
                to_come = field.to_come(number, time_s)
                size, turns, width, opacity = APPROACH.at(1 - to_come)
                ring = 1 + (WIDEST_RING - 1) * max(to_come, 0)
                if star.hold_s:
                    under.append(_tail(place, star.hold_s, look, opacity, time_s))
                over.append(_star(place, look, size, turns, width, opacity, ring, float(star.hold_s > 0)))
        guides = self._guides(waiting, time_s) if field.shot is field.home else []
        rows = [*guides, *under, *reversed(over)][-_MOST:]  # the next star to hit is on top
        self._table.write_floats([*itertools.chain.from_iterable(rows)])
        draw_copies(self._card, len(rows))

    def _lost(self, place: StarPlace, time_s: float) -> list[Row]:
        """A locked star stays, crossed out, until its beat has passed."""
        judged = self._rules.judged[place.number]
        gone = (time_s - max(judged.at_s, self._rules.stars[place.number].time_s)) / FADE_S
        size, turns, fallen, opacity = FALL.at(gone)
        look = _LOCKED if judged.verdict == "locked" else _MISSED
        place = place._replace(y=place.y + fallen * place.radius)
        return [_star(place, look, size, turns, opacity=opacity)] if gone < 1 else []

    def _guides(self, waiting: list[StarPlace], time_s: float) -> list[Row]:
        """A thread for each lane, which brightens as its star comes, and arrows from star to star."""
        nearness = [1 - max(self._field.to_come(place.number, time_s), 0) for place in waiting]
        lanes = [0.0] * LANES
        for place, near in zip(waiting, nearness, strict=True):
            lane = self._rules.stars[place.number].lane
            lanes[lane] = max(lanes[lane], near)
        rows = []
        for lane, near in enumerate(lanes):
            x = SPREAD[0] * lane_x(lane)
            ends = (x, MIDDLE_Y - LANE_REACH), (x, MIDDLE_Y + 1.4 * LANE_REACH)
            rows.append(_line(_LANE, *ends, 4, 0.3 + 0.65 * near**2))
        for (first, second), near in zip(itertools.pairwise(waiting), nearness[1:], strict=True):
            rows.append(_line(_LINK, (first.x, first.y), (second.x, second.y), 12, min(4 * near, 0.95)))
        return rows


def _star(
    place: StarPlace,
    look: int,
    size: float,
    turns: float,
    width: float = 1,
    opacity: float = 1,
    ring: float = 0,
    left: float = 0,
) -> Row:
    """`ring` is in radii, and `left` is the share of a hold that is still to come."""
    reach = max(ring + 0.2, 1.75)
    return (
        _STAR,
        look,
        opacity,
        left,
        place.x,
        place.y,
        place.radius,
        reach,
        size,
        turns * math.tau,
        width,
        ring,
    )


def _tail(place: StarPlace, left_s: float, look: int, opacity: float, time_s: float) -> Row:
    length = place.radius + LONGEST_TAIL * (1 - math.exp(-TAIL_PER_S * left_s / LONGEST_TAIL))
    ends = (place.x, place.y), (place.x, place.y - length)
    return _line(_TAIL, *ends, 0.46 * place.radius, opacity, look, time_s % 1)


def _line(
    kind: int,
    start: tuple[float, float],
    end: tuple[float, float],
    half_width: float,
    opacity: float,
    look: int = _NEXT,
    phase: float = 0,
) -> Row:
    return kind, look, opacity, phase, *start, *end, half_width, 0, 0, 0
