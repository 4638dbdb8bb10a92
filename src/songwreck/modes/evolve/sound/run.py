"""The music of one run, fixed so that it can be written while the game goes on."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.evolve import SONG_SHARE
from songwreck.modes.evolve.level import Level
from songwreck.modes.evolve.melody import Note
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.sound import arrangement
from songwreck.modes.evolve.sound.arrangement import Ending
from songwreck.modes.evolve.sound.performance import Performance, tone_of
from songwreck.modes.evolve.sound.tones import Tone
from songwreck.synth import RATE, Engine

RING_OUT_S, FADE_S = 5.5, 1.5
BLOCK_S = 0.1


@dataclass(frozen=True)
class Run:
    level: Level
    notes: tuple[Note, ...]
    ending: Ending | None
    played_s: float

    @classmethod
    def of(cls, rules: EvolveRules) -> "Run":
        return cls(
            rules.level, tuple(replace(note) for note in rules.melody.notes), rules.ending, rules.time_s
        )

    @property
    def seconds(self) -> float:
        if self.ending is None:
            return self.played_s + FADE_S
        return arrangement.ending_start_s(self.level, self.ending) + RING_OUT_S

    def tune(self) -> list[Tone]:
        tones = [tone_of(note) for note in self.notes]
        if self.ending is None:
            return tones
        end_s = arrangement.ending_start_s(self.level, self.ending)
        return _until(tones, end_s) + arrangement.fanfare(self.level, self.ending)

    def backing(self) -> list[Tone]:
        """None of it, with a song."""
        level, ending = self.level, self.ending
        if level.backing is None:
            return []
        end_s = arrangement.ending_start_s(level, ending) if ending else self.seconds
        bars = itertools.takewhile(lambda bar: arrangement.bar_start_s(level, bar) < end_s, itertools.count())
        tones = [tone for bar in bars for tone in arrangement.bar_of(level, level.backing, bar)]
        return _until(tones, end_s) + (arrangement.cadence(level, ending) if ending else [])

    def sound(self) -> Iterator[Floats]:
        """With its song or its backing, and no effects. It fades out by `seconds`."""
        engine = Engine(live=False, seed=0, voices=128, song=self.level.soundtrack.blocks())
        performance = Performance(self.level, self.notes, engine)
        engine.song.volume = SONG_SHARE
        engine.song.resume()
        while (song_s := engine.time) < self.seconds:
            performance.update(song_s, self.ending)
            block = engine.render(BLOCK_S)
            left_s = self.seconds - song_s - np.arange(len(block)) / RATE
            yield block * np.clip(left_s / FADE_S, 0, 1)[:, None]


def _until(tones: list[Tone], end_s: float) -> list[Tone]:
    cut = (tone._replace(length_s=min(tone.length_s, end_s - tone.time_s)) for tone in tones)
    return [tone for tone in cut if tone.length_s > 1e-6]
