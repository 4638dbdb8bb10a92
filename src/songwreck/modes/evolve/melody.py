"""The loop between the two networks: a note fires a bullet, and the bullet chooses the next note."""

import math
import random
from dataclasses import dataclass

import numpy as np

from songwreck.modes.evolve import tunes
from songwreck.modes.evolve.bullets import Bullets
from songwreck.modes.evolve.harmony import Harmony
from songwreck.modes.evolve.metre import Metre, Step
from songwreck.modes.evolve.stock import Stock
from songwreck.modes.evolve.tunes import LEAD_S, Cue, Voice
from songwreck.sim.contract import TICK_S

FIRST_STEPS = 2
CUTS_APART_S = 1.5  # or hammering the key for the next tune would fire long notes at the pace of short ones
SLOW_STEP_S = 0.17  # with longer steps each note takes the next shorter length, or the guns would drag


@dataclass
class Note:
    time_s: float
    length_s: float  # shortened when the next one cuts it off
    pitch: int
    force: float  # from 0 to 1
    voice: Voice


class Melody:
    """`notes` holds all of the game's music. The last may be up to `LEAD_S` in the future."""

    def __init__(self, metre: Metre, harmony: Harmony, stock: Stock, dice: random.Random) -> None:
        self._metre, self._harmony, self._stock = metre, harmony, stock
        self._opening = dice.choice(harmony.openings())
        self.notes: list[Note] = []
        self.sounded = 0  # how many of them have begun
        self.step = 0  # the first that is not yet decided
        self._due, self._cut_s = 0, -math.inf
        self._cue = Cue(0, 0, 0, False, (1, 1, 1))

    @property
    def pitch(self) -> int:
        return self.notes[self.sounded - 1].pitch if self.sounded else self._opening

    def cut(self, time_s: float) -> None:
        """Start another note on the next step."""
        if time_s >= self._cut_s + CUTS_APART_S:
            self._due, self._cut_s = self.step, time_s

    def sound(self, time_s: float) -> list[Note]:
        """The notes that begin in this tick."""
        first = self.sounded
        while self.sounded < len(self.notes) and self.notes[self.sounded].time_s <= time_s + TICK_S / 2:
            self.sounded += 1
        return self.notes[first : self.sounded]

    def compose(self, time_s: float, bullets: Bullets, *, playing: bool) -> None:
        """One tick, after the bullets have flown."""
        self._watch(bullets, time_s)
        while (step := self._metre[self.step]).time_s <= time_s + LEAD_S:
            struck = self._cue.hit and self.sounded == len(self.notes)
            if playing and step.time_s > time_s and (self.step >= self._due or struck):
                self._add(step)
            self.step += 1

    def _watch(self, bullets: Bullets, time_s: float) -> None:
        """Of the last note's two bullets, the one that has hit, or else the upper."""
        if self.sounded and len(pair := np.flatnonzero(bullets.all["note"] == self.sounded - 1)):
            bullet = bullets.all[pair[bullets.all["hit"][pair].argmax()]]
            (x, y), age_s = bullet["path"][0].tolist(), time_s - self.notes[self.sounded - 1].time_s
            self._cue = Cue(x, y, age_s, bool(bullet["hit"]), bullet["colours"][0].tolist())

    def _add(self, step: Step) -> None:
        line, pitch, steps = self._stock.tunes, self._opening, FIRST_STEPS
        if self.notes:
            wanted, steps = tunes.answer(line.network, self._cue)
            pitch = self._harmony.pitch(wanted, step, [note.pitch for note in self.notes[-2:]])
            last = self.notes[-1]
            last.length_s = min(last.length_s, step.time_s - last.time_s)
        self._due = self.step + _in_time(steps, step, self._metre)
        force = 1.0 if step.place == 0 else 0.85 if step.in_beat == 0 else 0.7
        length_s = self._metre[self._due].time_s - step.time_s
        self.notes.append(Note(step.time_s, length_s, pitch, force, tunes.voice_of(line.network.genome)))


def _in_time(steps: int, step: Step, metre: Metre) -> int:
    """An even note that starts off the pulse gives up a step to regain it, and none crosses a bar line."""
    if metre.step_s > SLOW_STEP_S:
        steps = max((each for each in tunes.LENGTHS if each < steps), default=1)
    if steps % 2 == 0 and metre.in_beat % 2 == 0:
        steps -= step.in_beat % 2
    return min(steps, step.left)
