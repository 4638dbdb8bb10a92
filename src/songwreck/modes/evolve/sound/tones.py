"""Written music, which both the synthesiser and a MIDI file can play."""

import bisect
from typing import Literal, NamedTuple

from songwreck.modes.evolve.metre import Metre
from songwreck.modes.evolve.tunes import Voice

Drum = Literal["kick", "snare", "tom", "hat", "open_hat", "crash"]
Instrument = Voice | Drum | Literal["bass", "pad", "stab", "swell"]
_MOST_STEPS = 2**40


class Tone(NamedTuple):
    time_s: float
    length_s: float
    instrument: Instrument
    pitch: int = 0  # a MIDI note; of the drums, only a tom has one
    force: float = 1.0  # from 0 to 1
    side: float = 0.0  # from -1 on the left to 1
    edge: float = 0.0  # from -1, muffled, through 0, mellow, to 1, snarling

    @property
    def end_s(self) -> float:
        return self.time_s + self.length_s


def step_from(metre: Metre, time_s: float, every: int = 1) -> int:
    """The first step at or after that time whose number is a multiple of `every`."""
    steps = range(0, _MOST_STEPS, every)
    return steps[bisect.bisect_left(steps, time_s - 1e-6, key=lambda step: metre[step].time_s)]
