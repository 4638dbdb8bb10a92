"""What a tune's network is asked, what its answers mean, and which tunes are fit to offer."""

import functools
import itertools
import math
import statistics
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np

from songwreck.cppn import ACTIVATIONS, Genome, Network
from songwreck.modes.evolve import arena, weapons
from songwreck.modes.evolve.harmony import C_PENTATONIC, snap
from songwreck.modes.evolve.weapons import MIDDLE_PITCH, PITCH_SPAN
from songwreck.sim.contract import TICK_HZ

INPUTS, OUTPUTS = ("x", "y", "age", "hit", "red", "green", "blue"), ("pitch", "duration")
LEAD_S = 0.13  # a note is chosen this long before it sounds, so that it can be played on its sample
USUAL_STEP_S = 0.13
LENGTHS = (1, 1, 1, 2, 2, 2, 2, 3, 4, 4, 6, 8)  # in steps, as the duration output runs from -1 to 1
Voice = Literal["pluck", "wood", "metal", "glass", "lead"]
_VOICES: tuple[Voice, ...] = ("glass", "lead", "pluck", "wood", "lead", "metal", "pluck", "wood", "metal")

_TRIED_NOTES, _FEWEST_PITCHES, _MOST_REPEATS = 24, 4, 0.45
_WIDEST_LEAP, _MUDDIEST, _SHRILLEST, _LONGEST_STEPS = 9.0, 52.0, 81.0, 4.5  # on average


class Cue(NamedTuple):
    """The last bullet, when the next note is chosen."""

    x: float
    y: float
    age_s: float
    hit: bool
    colour: Sequence[float]


class Traits(NamedTuple):
    """Each from about 0 to 1."""

    pace: float
    height: float
    compass: float
    leaps: float
    lilt: float  # how much the lengths of its notes vary


def answer(network: Network, cue: Cue) -> tuple[float, int]:
    """A MIDI pitch that is not yet in key, and a length in steps. The inputs are small, for smooth lines."""
    place = 1.5 * (cue.x / arena.WIDTH - 0.3), 0.4 * cue.y / arena.HALF_HEIGHT
    colour = (0.4 * (each - 0.5) for each in cue.colour)
    pitch, length = network((*place, cue.age_s, 0.3 * cue.hit, *colour)).tolist()
    index = min(int((length + 1) / 2 * len(LENGTHS)), len(LENGTHS) - 1)
    return MIDDLE_PITCH + PITCH_SPAN * pitch, LENGTHS[index]


def voice_of(genome: Genome) -> Voice:
    """The instrument goes with the pitch output's activation, so that it is inherited and can mutate."""
    return _VOICES[ACTIVATIONS.index(genome.nodes[0].activation)]


def rehearse(tune: Network, weapon: Network) -> Iterator[tuple[int, int]]:
    """Pitches and lengths without end, as from a ship that weaves, rests, and hits now and then."""
    flights, pitch, steps, time_s = _flights(weapon), 67, 2, 0.0
    for number in itertools.count(1):
        age_s, (ahead, aside, *colour) = flights[pitch][steps]
        x, y = 7 + 2 * math.sin(0.9 * time_s), 4 * min(max(1.3 * math.sin(1.3 * time_s), -1), 1)
        cue = Cue(x + ahead, y + aside, age_s, steps > 2 and number % 3 == 0, colour)
        wanted, steps = answer(tune, cue)
        pitch, time_s = snap(wanted, C_PENTATONIC), time_s + steps * USUAL_STEP_S
        yield pitch, steps


@functools.lru_cache(maxsize=4)
def _flights(weapon: Network) -> dict[int, dict[int, tuple[float, list[float]]]]:
    """By pitch and steps: a bullet's age, offset and colour when the next note is chosen."""
    pitches = [pitch for pitch in range(36, 97) if pitch % 12 in C_PENTATONIC]
    ticks = {steps: max(round((steps * USUAL_STEP_S - LEAD_S) * TICK_HZ), 1) for steps in LENGTHS}
    states = np.concatenate(weapons.fly(weapon, pitches, max(ticks.values())), axis=2)
    return {
        pitch: {steps: (age / TICK_HZ, states[age - 1, index].tolist()) for steps, age in ticks.items()}
        for index, pitch in enumerate(pitches)
    }


def audition(genome: Genome, weapon: Network) -> Traits | None:
    """A tune must move, without leaping about, shrieking, mumbling or dragging."""
    notes = []
    for note in itertools.islice(rehearse(Network(genome), weapon), _TRIED_NOTES):
        notes.append(note)
        if len(notes) == _TRIED_NOTES // 3 and len({pitch for pitch, _ in notes}) == 1:
            return None  # as many do, and it saves time
    pitches, lengths = zip(*notes, strict=True)
    leaps = [abs(after - before) for before, after in itertools.pairwise(pitches)]
    dull = len(set(pitches)) < _FEWEST_PITCHES or leaps.count(0) > _MOST_REPEATS * len(leaps)
    harsh = statistics.fmean(leaps) > _WIDEST_LEAP or not _MUDDIEST <= statistics.fmean(pitches) <= _SHRILLEST
    return None if dull or harsh or statistics.fmean(lengths) > _LONGEST_STEPS else _measure(notes)


def traits_of(genome: Genome, weapon: Network) -> Traits:
    """Whether or not it would pass its audition."""
    return _measure(list(itertools.islice(rehearse(Network(genome), weapon), _TRIED_NOTES)))


def _measure(notes: Sequence[tuple[int, int]]) -> Traits:
    pitches, lengths = zip(*notes, strict=True)
    return Traits(
        1 - math.log(statistics.fmean(lengths), max(LENGTHS)),
        0.5 + (statistics.fmean(pitches) - MIDDLE_PITCH) / (1.6 * PITCH_SPAN),
        (max(pitches) - min(pitches)) / (3 * PITCH_SPAN),
        statistics.fmean(abs(after - before) for before, after in itertools.pairwise(pitches)) / 14,
        statistics.fmean(after != before for before, after in itertools.pairwise(lengths)) / 2,
    )
