"""The little pictures on the cards: a weapon's shape, and a tune's piano roll."""

import numpy as np

from songwreck.cppn import Network
from songwreck.modes.evolve import weapons
from songwreck.modes.evolve.listeners import HIGH_PITCH, LONG_S, LOW_PITCH
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.stock import Line
from songwreck.modes.evolve.view.hud.cards import WELL_HEIGHT, WELL_WIDTH
from songwreck.modes.evolve.view.hud.look import SKULL, SKY, VIOLET, colour_of, legible
from songwreck.stage.colours import Colour
from songwreck.stage.hud.icons import Outline
from songwreck.stage.hud.sprites import Atlas, Sprites
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import GOLD, PAPER, TRACK

PITCHES = (52, 80, 66)  # the last is drawn boldest
STRIDE, REACH, SPREAD, MARGIN = 4, 24.0, 6.5, 7  # in ticks, in the arena's units, and in the canvas's
DRAWS_S, FLIES_S = 0.4, 1.3
ROLL_S, LOWEST, HIGHEST, METER = 4.0, 42, 91, 24
COMET: Outline = ((1, -1), (0.25, 0.6), (-0.1, 0.95), (-0.6, 0.95), (-0.95, 0.6), (-0.95, 0.1), (-0.6, -0.25))

_Stroke = tuple[float, float, float, float, float, Colour]  # with heights from the middle line


class WeaponShape:
    """Its flight at a low, a middle and a high pitch, which draws itself when the weapon is new."""

    def __init__(self, parent: Node, atlas: Atlas, line: Line, corner: tuple[float, float]) -> None:
        self._line, self._sprites = line, Sprites(parent, 192, atlas)
        self._x, self._y = corner[0] + MARGIN, corner[1] + WELL_HEIGHT / 2
        self._network: Network | None = None
        self._paths: list[list[_Stroke]] = []
        self._since_s, self._drawn = 0.0, 0.0

    def draw(self, sprites: Sprites, time_s: float) -> None:
        if self._line.network is not self._network:
            self._since_s, self._drawn = time_s if self._network else time_s - DRAWS_S, 0
            self._network = self._line.network
            self._paths = self._plot(self._network)
        age_s = time_s - self._since_s
        if self._drawn < 1:
            self._drawn = min(age_s / DRAWS_S, 1)
            for path in self._paths:
                for x, y, to_x, to_y, width, colour in path[: round(self._drawn * len(path))]:
                    for side in (1, -1):
                        self._sprites.line(x, self._y + side * y, to_x, self._y + side * to_y, width, colour)
            self._sprites.show()
        elif bold := self._paths[-1]:
            index, share = divmod((age_s - DRAWS_S) / FLIES_S % 1 * len(bold), 1)
            x, y, to_x, to_y = bold[min(int(index), len(bold) - 1)][:4]
            for side in (1, -1):
                sprites.panel(
                    x + share * (to_x - x) - 3, self._y + side * (y + share * (to_y - y)) - 3, 6, 6, PAPER
                )

    def _plot(self, network: Network) -> list[list[_Stroke]]:
        offsets, colours = (each[::STRIDE].swapaxes(0, 1) for each in weapons.fly(network, PITCHES))
        colours = legible(colours)
        inside = np.logical_and.accumulate(
            (np.abs(offsets - (REACH / 2, 0)) < (REACH / 2 + 0.5, SPREAD)).all(axis=2), axis=1
        )
        places = offsets * ((WELL_WIDTH - 2 * MARGIN) / REACH, (WELL_HEIGHT / 2 - 3) / SPREAD) + (self._x, 0)
        paths: list[list[_Stroke]] = []
        for pitch, points, tints, count in zip(
            PITCHES, places.tolist(), colours.tolist(), inside.sum(axis=1).tolist(), strict=True
        ):
            width, opacity = (2.8, 1.0) if pitch == PITCHES[-1] else (1.5, 0.6)
            ends = zip(points[:count], points[1:count], tints, strict=False)
            paths.append(
                [(x, y, to_x, to_y, width, colour_of(tint, opacity)) for (x, y), (to_x, to_y), tint in ends]
            )
        return paths


class PianoRoll:
    """Notes in the top band call comets, and long ones in the bottom band a warden. Each has its meter."""

    def __init__(self, rules: EvolveRules, corner: tuple[float, float]) -> None:
        self._rules, (self._x, self._top) = rules, corner
        self._now = self._x + WELL_WIDTH - METER

    def draw(self, sprites: Sprites, time_s: float) -> None:
        listeners, melody, per_s = (
            self._rules.listeners,
            self._rules.melody,
            (WELL_WIDTH - METER - 3) / ROLL_S,
        )
        bands = (
            (listeners.comet, self._top, self._y(HIGH_PITCH - 0.5), SKY, COMET),
            (listeners.warden, self._y(LOW_PITCH + 0.5), self._top + WELL_HEIGHT, GOLD, SKULL),
        )
        for call, top, bottom, colour, icon in bands:
            sprites.panel(self._x, top, WELL_WIDTH, bottom - top, colour, 7, opacity=0.09)
            sprites.panel(self._x, top, WELL_WIDTH * call.level, bottom - top, colour, 7, opacity=0.2)
            awake = time_s >= call.deaf_until_s and not self._rules.level.boss_near(time_s)
            sprites.icon(
                icon, colour, self._now + METER / 2, (top + bottom) / 2, 21, opacity=1 if awake else 0.3
            )
        sprites.panel(self._now, self._top, 1.5, WELL_HEIGHT, TRACK, 0)
        for index in range(melody.sounded - 1, -1, -1):
            note = melody.notes[index]
            start_s, end_s = note.time_s - time_s, note.time_s + note.length_s - time_s
            if end_s < -ROLL_S:
                break
            low = note.pitch <= LOW_PITCH and note.length_s >= LONG_S
            colour = PAPER if end_s > 0 else GOLD if low else SKY if note.pitch >= HIGH_PITCH else VIOLET
            left, right = (self._now + per_s * each for each in (max(start_s, -ROLL_S), min(end_s, 0)))
            sprites.panel(left, self._y(note.pitch) - 2, max(right - left - 0.7, 2), 4, colour)

    def _y(self, pitch: float) -> float:
        share = min(max((pitch - LOWEST) / (HIGHEST - LOWEST), 0), 1)
        return self._top + WELL_HEIGHT - 3 - (WELL_HEIGHT - 6) * share
