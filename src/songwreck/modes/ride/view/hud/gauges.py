"""The score, accuracy and combo, and how far through the song the ride is."""

import math

from songwreck.modes.ride.scoring import COMBO_STEP, MOST_MULTIPLIER, Card
from songwreck.music import Analysis
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import CORAL, GOLD, MUTED, PAPER, TRACK, Label

MARGIN = 18
SCORE_SIZE, COMBO_SIZE = (190.0, 74.0), (150.0, 92.0)  # of their panels
POP_S, BROKEN_S = 0.14, 0.6
STRIP_WIDTH, STRIP_GAP, STRIP_Y = 440, 3, 34
STRIP_HEIGHTS = (5, 18)  # of the quietest section and the loudest


class Score:
    def __init__(self, corner: Node, card: Card) -> None:
        self._card = card
        self._score = Label(corner, "", -MARGIN - 16, MARGIN + 25, 32, align="right")
        self._accuracy = Label(corner, "", -MARGIN - 16, MARGIN + 55, 19, colour=MUTED, align="right")

    def draw(self, sprites: Sprites, right: float, top: float) -> None:
        card, (width, height) = self._card, SCORE_SIZE
        self._score.set(f"{card.score:,}")
        self._accuracy.set(f"{card.accuracy:.1%}   {card.grade}")
        width = max(width, self._score.width + 32)
        sprites.panel(right - MARGIN - width, top + MARGIN, width, height, radius=20)


class Combo:
    """Under it, a bar fills towards the next multiplier."""

    def __init__(self, corner: Node, card: Card) -> None:
        self._card, self._combo, self._changed_s, self._size = card, card.combo, -math.inf, 1.0
        (width, height), self._holder = COMBO_SIZE, corner.attach_new_node("combo")
        self._holder.set_pos(MARGIN + 16, 0, MARGIN + height - 30)
        self._count = Label(self._holder, "", 0, 0, 40)
        Label(corner, "combo", MARGIN + 16, -MARGIN - 32, 16, colour=MUTED)
        self._times = Label(corner, "", MARGIN + width - 16, -MARGIN - 34, 24, align="right")

    def draw(self, sprites: Sprites, left: float, bottom: float, time_s: float) -> None:
        card, (width, height) = self._card, COMBO_SIZE
        if card.combo != self._combo:
            self._combo, self._changed_s = card.combo, time_s
        age_s = max(time_s - self._changed_s, 0)
        self._count.set(str(card.combo))
        self._count.tint(CORAL if not card.combo and age_s < BROKEN_S else PAPER)
        if (size := 1 + 0.22 * max(1 - age_s / POP_S, 0)) != self._size:
            self._size = size
            self._holder.set_scale(size)
        self._times.set(f"x{card.multiplier}")
        self._times.tint(GOLD if card.multiplier > 1 else MUTED)
        x, y = left + MARGIN, bottom - MARGIN
        share = 1 if card.multiplier == MOST_MULTIPLIER else card.combo % COMBO_STEP / COMBO_STEP
        sprites.panel(x, y - height, width, height, radius=20)
        sprites.panel(x + 16, y - 18, width - 32, 6, TRACK)
        sprites.panel(x + 16, y - 18, (width - 32) * share, 6, GOLD)


class Strip:
    """A block for each section, as tall as it is intense."""

    def __init__(self, song: Analysis) -> None:
        self._duration_s, self._blocks = song.duration, []
        for section in song.sections:
            first, last = (int(each * song.frame_rate) for each in (section.start, section.end))
            levels = song.intensity[min(first, len(song.intensity) - 1) : last + 1]
            height = STRIP_HEIGHTS[0] + (STRIP_HEIGHTS[1] - STRIP_HEIGHTS[0]) * float(levels.mean())
            x = self._x(section.start) + STRIP_GAP / 2
            self._blocks.append((x, max(self._x(section.end) - STRIP_GAP / 2 - x, 1), height))

    def draw(self, sprites: Sprites, top: float, time_s: float) -> None:
        now, y = self._x(min(max(time_s, 0), self._duration_s)), top + STRIP_Y
        sprites.panel(-STRIP_WIDTH / 2 - 14, y - 16, STRIP_WIDTH + 28, 32, radius=16)
        for x, width, height in self._blocks:
            if now < x + width:
                sprites.panel(x, y - height / 2, width, height, "#ffffff55", 3)
            if now > x:
                sprites.panel(x, y - height / 2, min(now - x, width), height, GOLD, 3)
        sprites.panel(now - 1.5, y - 12, 3, 24, PAPER)

    def _x(self, time_s: float) -> float:
        return STRIP_WIDTH * (time_s / self._duration_s - 0.5)
