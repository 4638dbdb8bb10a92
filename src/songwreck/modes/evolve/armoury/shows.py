"""What moves in a preview: a weapon's beams, or a tune's piano roll. Both loop, and both are glowing strokes.

A stroke is a row: its two ends, in units right of and below the preview's corner; a colour; and a radius.
"""

import math
from typing import NamedTuple, Protocol

import numpy as np

from songwreck.arrays import Floats, Ints
from songwreck.cppn import Network
from songwreck.modes.evolve import tunes, weapons
from songwreck.modes.evolve.bullets import Bullets
from songwreck.sim.contract import TICK_S
from songwreck.stage.colours import Colour, rgba

STEP_TICKS = round(tunes.USUAL_STEP_S / TICK_S)
BAR_TICKS = 16 * STEP_TICKS
LOOP_TICKS = 4 * BAR_TICKS
VOICE_COLOURS: dict[tunes.Voice, Colour] = {
    "pluck": "#5cf0a0",
    "wood": "#ffa850",
    "metal": "#b088ff",
    "glass": "#58d0ff",
    "lead": "#ff68b0",
}
_BEHIND, _AHEAD, _ASIDE = 2.4, 24.0, 5.2  # how much of the arena is seen around the ship's nose
_AFTERGLOW, _AFTERGLOW_NOTES, _LEAST_AFTERGLOW_TICKS = 0.46, 5, 50
_SHIP = np.array([(0.1, 0), (-0.8, 0.25), (-1.6, 0.75), (-1.3, 0), (0.1, 0)])  # its upper half
_SHIP_COLOUR, _RULE_COLOUR = (0.7, 0.78, 0.95), np.array([0.5, 0.56, 0.9])
_LEAST_COMPASS, _RING_TICKS = 16, 40


class Phrase(NamedTuple):
    """Four bars of a tune, in ticks."""

    starts: Ints
    lengths: Ints
    pitches: Ints
    voice: tunes.Voice

    @classmethod
    def of(cls, tune: Network, weapon: Network) -> "Phrase":
        notes, start, rehearsal = [], 0, tunes.rehearse(tune, weapon)
        while start < LOOP_TICKS:
            pitch, steps = next(rehearsal)
            notes.append((start, min(steps * STEP_TICKS, LOOP_TICKS - start), pitch))
            start += steps * STEP_TICKS
        starts, lengths, pitches = np.array(notes).T
        return cls(starts, lengths, pitches, tunes.voice_of(tune.genome))


class Show(Protocol):
    @property
    def tint(self) -> Floats:
        """For the sky behind it."""

    @property
    def flies(self) -> bool:
        """Whether stars pass behind it."""

    def strokes(self, tick: int, width: float, height: float) -> Floats: ...


class Flight:
    """As in a game, the pitch of the moment steers every bullet in the air."""

    flies = True

    def __init__(self, weapon: Network, phrase: Phrase) -> None:
        self._starts, pitches = phrase.starts, phrase.pitches.repeat(phrase.lengths).astype(float)
        self._paths = np.zeros((len(phrase.starts), weapons.LIFE_TICKS + 1, 5))  # a place and a colour
        paths, bullets = self._paths, Bullets()
        for age in range(weapons.LIFE_TICKS):
            pitch = pitches[(phrase.starts + age) % LOOP_TICKS]
            paths[:, age + 1] = np.hstack(weapons.advance(weapon, paths[:, age, :2], age, pitch))
        paths[:, 0, 2:] = paths[:, 1, 2:]
        paths[:, 1:-1] = (paths[:, :-2] + paths[:, 1:-1] + paths[:, 2:]) / 3  # which hides a tremor
        for length in phrase.lengths.tolist():
            bullets.fire(0, 0, length * TICK_S)
        self._beams, self._radii = bullets.all["beam"][::2], bullets.all["radius"][::2]
        self._afterglow = max(_AFTERGLOW_NOTES * float(phrase.lengths.mean()), _LEAST_AFTERGLOW_TICKS)
        self.tint: Floats = paths[paths[..., 0] < _AHEAD][:, 2:].mean(axis=0)

    def strokes(self, tick: int, width: float, height: float) -> Floats:
        scale = min(width / (_BEHIND + _AHEAD), height / (2 * _ASIDE))
        ages = (tick - self._starts) % LOOP_TICKS
        grid = np.arange(0, weapons.LIFE_TICKS + 1, 1 if scale > 12 else 2 if scale > 6 else 4)
        ends = np.minimum(grid[1:], ages[:, None])
        since = ages[:, None] - ends
        note, joint = np.nonzero((ends > grid[:-1]) & (since < self._beams[:, None] + self._afterglow))
        since, beam = since[note, joint], self._beams[note]
        start, end = self._paths[note, grid[joint]], self._paths[note, ends[note, joint]]
        lit, fading = (1 - since / beam).clip(0), (1 - (since - beam) / self._afterglow).clip(0, 1)
        light = _AFTERGLOW * fading + 0.65 * np.sqrt(lit) + 0.45 * lit**4
        radii = self._radii[note] * (0.6 + 1.35 * np.sqrt(lit))
        rows = np.column_stack([start[:, :2], end[:, :2], (0.1 + 0.9 * end[:, 2:]) * light[:, None], radii])
        ship = np.column_stack([_SHIP[:-1], _SHIP[1:], np.tile((*_SHIP_COLOUR, 0.3), (len(_SHIP) - 1, 1))])
        upper = np.vstack([ship, rows[rows[:, 0] * scale < width]])
        rows = np.vstack([upper, upper * (1, -1, 1, -1, 1, 1, 1, 1)])
        rows[:, :4] = rows[:, :4] * scale + (_BEHIND * scale, height / 2) * 2
        rows[:, 7] *= scale
        return rows


class Roll:
    """With a line at each C and each bar."""

    flies = False

    def __init__(self, phrase: Phrase) -> None:
        self._phrase, self.tint = phrase, np.array(rgba(VOICE_COLOURS[phrase.voice])[:3])
        lowest, highest = int(phrase.pitches.min()), int(phrase.pitches.max())
        self._middle, self._compass = (lowest + highest) / 2, max(highest - lowest, _LEAST_COMPASS)

    def strokes(self, tick: int, width: float, height: float) -> Floats:
        """A narrow one shows half of the phrase at a time."""
        span = LOOP_TICKS if width > 300 else LOOP_TICKS // 2 if width > 120 else BAR_TICKS
        (starts, lengths, pitches, _), now = self._phrase, tick % LOOP_TICKS
        first, inset = now - now % span, min(0.06 * width, 16)
        per_tick, per_pitch = (width - 2 * inset) / span, 0.68 * height / self._compass
        radius = min(3.3 * STEP_TICKS * per_tick / 2, 0.085 * height)
        ends = (np.column_stack([starts, starts + lengths]) - first).clip(0, span)
        xs = inset + ends * per_tick + np.array([0.5, -0.5]) * min(0.9 * radius, STEP_TICKS * per_tick)
        ys = height / 2 - (pitches - self._middle) * per_pitch
        ring = (1 - (now - starts - lengths) / _RING_TICKS).clip(0, 1) ** 2 * (starts <= now)
        colours = self.tint * (0.72 + 0.9 * ring[:, None])
        notes = np.column_stack([xs[:, 0], ys, xs[:, 1], ys, colours, radius * (1 + 0.35 * ring)])
        octaves = range(math.ceil((self._middle - self._compass) / 12), 10)
        rules = [
            (0.0, y, width, y) for y in (height / 2 - (12 * n - self._middle) * per_pitch for n in octaves)
        ]
        rules += [
            (x, 0, x, height) for x in (inset + bar * per_tick for bar in range(0, span + 1, BAR_TICKS))
        ]
        head = inset + (now - first) * per_tick
        lines = [(*rule, *(0.22 * _RULE_COLOUR), 2.2) for rule in rules]
        return np.vstack([lines, (head, 0, head, height, *_RULE_COLOUR, 2.8), notes[ends[:, 1] > ends[:, 0]]])
