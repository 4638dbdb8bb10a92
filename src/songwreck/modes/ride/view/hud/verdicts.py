"""Each verdict, at its star, and the error bar that gathers them."""

import math
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from songwreck.modes.ride.scoring import WIDEST_S, WINDOWS_S, Verdict
from songwreck.modes.ride.view.field import StarPlace
from songwreck.stage.hud.icons import PEAK
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import CORAL, GOLD, INK, MUTED, PAPER, Label, show

COLOURS: dict[Verdict, str] = {"perfect": GOLD, "good": "#6fe0ff", "fair": "#b79cff"}
SHOWN_S, POP_S, RISE, MOST_WORDS = 0.5, 0.09, 26, 4
BELOW = 1.95  # radii: clear of a held star's rays
BAR_WIDTH, TICK_S, MOST_TICKS = 300, 6.0, 16
DRIFT = 0.2  # how far each hit pulls the error bar's arrow

_WORDS = {
    **{str(verdict): (verdict.capitalize(), colour) for verdict, colour in COLOURS.items()},
    "locked": ("Too early", CORAL),
    "missed": ("Miss", CORAL),
    "held": ("Held", GOLD),
    "dropped": ("Dropped", CORAL),
}


def side_of(kind: str, error_s: float) -> str:
    """The hint under a verdict that could have been better."""
    return ("early" if error_s < 0 else "late") if kind in ("good", "fair") else ""


class _Word:
    def __init__(self, layer: Node) -> None:
        self.node = layer.attach_new_node("verdict")
        self.word = Label(self.node, "", 0, 0, 25, align="centre")
        self.side = Label(self.node, "", 0, 23, 18, align="centre")
        self.star, self.since_s, self.below = 0, -math.inf, False
        self.back = 0.0, 0.0  # its width and height
        self.node.hide()


class Verdicts:
    """The layer should be under the stars, so that no word hides one."""

    def __init__(self, layer: Node) -> None:
        self._backs = Sprites(layer, MOST_WORDS)
        self._words = deque(_Word(layer) for _ in range(MOST_WORDS))

    def post(self, kind: str, star: int, error_s: float, time_s: float, *, below: bool) -> None:
        """A word goes `below` a star that is still there."""
        if kind in _WORDS:
            self._words.rotate()
            slot, (text, colour) = self._words[0], _WORDS[kind]
            slot.star, slot.since_s, slot.below = star, time_s, below
            slot.word.set(text)
            slot.word.tint(colour)
            slot.side.set(side := side_of(kind, error_s))
            slot.back = slot.word.width + 24, 56 if side else 34

    def draw(self, place_of: Callable[[int], StarPlace | None], time_s: float) -> None:
        for slot in self._words:
            age_s = max(time_s - slot.since_s, 0)
            place = place_of(slot.star) if age_s < SHOWN_S else None
            show(slot.node, place is not None)
            if place:
                share, size = age_s / SHOWN_S, 1 + 0.3 * max(1 - age_s / POP_S, 0) ** 2
                y = place.y + (BELOW * place.radius if slot.below else -RISE * share)
                opacity = round(1 - share**4, 1)
                slot.node.set_pos_hpr_scale(place.x, 0, -y, 0, 0, 0, size, 1, size)
                slot.node.set_alpha_scale(opacity)
                width, height = size * slot.back[0], size * slot.back[1]
                self._backs.panel(
                    place.x - width / 2, y - 17 * size, width, height, INK, 17, opacity=0.8 * opacity
                )
        self._backs.show()


class _Tick(NamedTuple):
    x: float
    colour: str
    since_s: float


class ErrorBar:
    """Early is to the left."""

    def __init__(self, foot: Node, y: float) -> None:
        self._y, self._ticks, self._mean_x = y, deque[_Tick](maxlen=MOST_TICKS), 0.0
        Label(foot, "early", -BAR_WIDTH / 2 - 12, y - 1, 15, colour=MUTED, align="right")
        Label(foot, "late", BAR_WIDTH / 2 + 12, y - 1, 15, colour=MUTED)

    def post(self, verdict: Verdict, error_s: float, time_s: float) -> None:
        if verdict in COLOURS:
            x = error_s / WIDEST_S * BAR_WIDTH / 2
            self._ticks.append(_Tick(x, COLOURS[verdict], time_s))
            self._mean_x += DRIFT * (x - self._mean_x)

    def draw(self, sprites: Sprites, bottom: float, time_s: float) -> None:
        y = bottom + self._y
        sprites.panel(-BAR_WIDTH / 2 - 64, y - 16, BAR_WIDTH + 124, 32, radius=16)
        for verdict, window_s in reversed(WINDOWS_S.items()):
            width = BAR_WIDTH * window_s / WIDEST_S
            sprites.panel(-width / 2, y - 2, width, 4, COLOURS[verdict])
        for x, colour, since_s in self._ticks:
            if (left := 1 - (time_s - since_s) / TICK_S) > 0:
                sprites.panel(x - 1.5, y - 10, 3, 20, colour, opacity=min(left, 1) ** 2)
        sprites.panel(-1, y - 13, 2, 26, PAPER)
        sprites.icon(PEAK, PAPER, self._mean_x, y - 20, 17, turn=math.pi)
