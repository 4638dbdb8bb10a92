"""Marks over the world: each hunter's suspicion and what caused it, and the way to the goal."""

import math
from collections.abc import Sequence

from songwreck.modes.island.hunters.state import Hunter
from songwreck.modes.island.observation import Glimpse
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.hud import signs
from songwreck.modes.island.view.hud.errand import Goal
from songwreck.modes.island.view.hud.signs import RED, disc
from songwreck.sim.angles import heading_of, turn_between
from songwreck.stage.cameras import Point, Shot
from songwreck.stage.colours import Colour
from songwreck.stage.hud import icons
from songwreck.stage.hud.sprites import Sprites, text_width
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.widgets import GOLD, INK, MUTED, PAPER, SOLID

TOP_INSET, BOTTOM_INSET = 226.0, 200.0  # clear of the panels
HUNTER_INSET, GOAL_INSET = 60.0, 150.0  # from the sides, and so clear of each other
MAP_CORNER = (240.0, 290.0)
ASIDE = 0.22  # of the way to the edge: what is straight behind must not hide the castaway
ALIKE_RADIANS = 1.3  # which leaves each side of the screen two marks at most
HEAD_M, GOAL_M = 3.0, 4.0
BADGE, ROOM, ROOM_WITH_ARROW = 34.0, 44.0, 68.0
FAINTEST, MOST_MARKS, MOST_CLUES, CLUE_S = 0.04, 7, 2, 3.0
_Spot = tuple[float, float, float | None]  # and the way to point, if the place is out of view


def clue_of(hunter: Hunter) -> str:
    return f"Heard {hunter.clue_was}" if hunter.clue_was else "Saw you"


def locate(place: Point, shot: Shot, canvas: Canvas, inset: float = HUNTER_INSET) -> _Spot:
    """Units right of and below the middle of the top edge. What is behind lies along the bottom."""
    (right, ahead, up), wide, middle = shot.offset(place), canvas.half_width - inset, canvas.half_height
    scale, lowest = middle / shot.spread(1)[1] / max(ahead, 1e-3), 2 * middle - BOTTOM_INSET
    if ahead > 0 and abs(right * scale) < wide:
        highest = MAP_CORNER[1] if right * scale > canvas.half_width - MAP_CORNER[0] else TOP_INSET
        return right * scale, min(max(middle - up * scale, highest), lowest), None
    turn = turn_between(shot.heading, heading_of(place[0] - shot.eye[0], place[1] - shot.eye[1]))
    across = math.copysign(min(ASIDE + 1.5 * abs(math.sin(turn)), 1), turn)
    return across * wide, min(max(middle - 0.7 * middle * math.cos(turn), MAP_CORNER[1]), lowest), turn


def gather(hunters: Sequence[Hunter], shot: Shot, canvas: Canvas) -> dict[_Spot, list[Hunter]]:
    """Those whose marks would touch, or point much the same way, share the most suspicious one's."""
    marks: dict[_Spot, list[Hunter]] = {}
    for one in sorted(hunters, key=lambda one: -one.suspicion):
        x, y, turn = locate((one.x, one.y, one.z + HEAD_M), shot, canvas)
        y -= BADGE / 2 * (turn is None)
        for spot, sharing in marks.items():
            room = ROOM if turn is None and spot[2] is None else ROOM_WITH_ARROW
            alike = turn and spot[2] and turn * spot[2] > 0 and abs(turn - spot[2]) < ALIKE_RADIANS
            if alike or max(abs(x - spot[0]), abs(y - spot[1])) < room:
                sharing.append(one)
                break
        else:
            marks[x, y, turn] = [one]
    return marks


class Pins:
    def __init__(self, canvas: Canvas, rules: IslandRules) -> None:
        self._canvas, self._rules = canvas, rules

    def draw_goal(self, sprites: Sprites, goal: Goal, shot: Shot, *, hunted: bool) -> None:
        if goal.place is None or hunted:
            return
        body, z = self._rules.player, max(self._rules.ground.height(*goal.place), 0)
        x, y, turn = locate((*goal.place, z + GOAL_M), shot, self._canvas, GOAL_INSET)
        apart_m = math.dist(goal.place, (body.x, body.y))
        sprites.icon(*goal.sign, x, y, 38)
        _point(sprites, x, y, turn, PAPER)
        below = turn is None or math.cos(turn) > -0.3
        text = f"{apart_m if apart_m < 20 else 5 * round(apart_m / 5):.0f} m"
        self._tag(sprites, text, x, y + (32 if below else -32))

    def draw_hunters(self, sprites: Sprites, hunters: Sequence[Glimpse], shot: Shot, time_s: float) -> None:
        """`hunters` come nearest first. Each clue is told once, if there is room."""
        told: dict[str, tuple[float, float]] = {}
        wary = [one for one in hunters if one.suspicion > FAINTEST or one.activity == "investigate"]
        marked = [self._rules.hunters[glimpse.number] for glimpse in wary[:MOST_MARKS]]
        for (x, y, turn), (one, *others) in gather(marked, shot, self._canvas).items():
            _badge(sprites, x, y, turn, one.suspicion, time_s)
            if others:
                _count(sprites, x, y, turn, 1 + len(others))
            clear = all(abs(x - at[0]) > 170 or abs(y - at[1]) > 26 for at in told.values())
            fresh = time_s < one.clue_s + CLUE_S and (clue := clue_of(one)) not in told
            if fresh and clear and len(told) < MOST_CLUES:
                told[clue] = x, y
        for clue, (x, y) in told.items():
            self._tag(sprites, clue, x, y - BADGE - 3)

    def _tag(self, sprites: Sprites, text: str, x: float, y: float) -> None:
        """A few words on a chip."""
        half = text_width(text, 17) / 2 + 9
        wide = self._canvas.half_width - half - 4
        x = min(max(x, -wide), wide)
        sprites.panel(x - half, y - 12, 2 * half, 24)
        sprites.text(text, x, y, 17, PAPER, "centre")


def _badge(sprites: Sprites, x: float, y: float, turn: float | None, suspicion: float, time_s: float) -> None:
    """A square that fills from below, and turns into a throbbing disc."""
    half = BADGE / 2
    if suspicion >= 1:
        radius = half + 3 + 1.5 * math.sin(9 * time_s)
        disc(sprites, x, y, radius + 2.5, INK)
        disc(sprites, x, y, radius, RED)
    else:
        sprites.panel(x - half - 2, y - half - 2, BADGE + 4, BADGE + 4, MUTED, 9)
        sprites.panel(x - half, y - half, BADGE, BADGE, SOLID, 7)
        sprites.panel(x - half, y + half - BADGE * suspicion, BADGE, BADGE * suspicion, GOLD, 7)
    sprites.icon(signs.BANG if suspicion >= 1 else signs.QUESTION, PAPER, x, y, BADGE)
    _point(sprites, x, y, turn, RED if suspicion >= 1 else GOLD)


def _count(sprites: Sprites, x: float, y: float, turn: float | None, count: int) -> None:
    """At the corner away from the arrow."""
    x, y = x + math.copysign(BADGE / 2 + 2, -math.sin(turn) if turn else 1), y + BADGE / 2
    disc(sprites, x, y, 11, PAPER)
    sprites.text(str(count), x, y, 17, INK, "centre")


def _point(sprites: Sprites, x: float, y: float, turn: float | None, colour: Colour) -> None:
    if turn is not None:
        sprites.icon(icons.ARROW, colour, x + 34 * math.sin(turn), y - 34 * math.cos(turn), 22, turn=turn)
