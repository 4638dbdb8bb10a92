"""The compiled part of live analysis: the spectrum, onsets and levels of each frame, in one call.

Every block finds the processor's caches cold, so its cost lies in how much code it passes through more than
in its sums. That is why this has an FFT of its own.
"""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from songwreck.arrays import Floats, Ints
from songwreck.codecache import cached
from songwreck.music.analysis import BAND_CENTRES_HZ
from songwreck.music.dynamics import FLOOR_DB
from songwreck.music.live.frame import FRAME_RATE

_Function = TypeVar("_Function", bound=Callable[..., Any])

_WORK_ROWS = 4
_MAX_AMPLITUDE = np.float32(1e6)  # beyond this a sample is a fault, and its square might not be finite
_SILENT_POWER = 1e-14  # -140 dB from full scale
_LOWEST_HZ, _TOP_HZ = 30.0, 10_500.0
_KNEE_HZ = 400.0  # narrow bands are evenly spaced below about this, and logarithmic above
_NARROW_BANDS, _OCTAVES = 64, len(BAND_CENTRES_HZ)
NARROW_EDGES_HZ = np.geomspace(_LOWEST_HZ + _KNEE_HZ, _TOP_HZ + _KNEE_HZ, _NARROW_BANDS + 1) - _KNEE_HZ

_MEMORY_FRAMES = 4  # for an onset, a band must rise above all of these, which a low note's pulses do not,
_NEIGHBOUR_SHARE = 0.5  # above this share of its neighbours, which vibrato does not,
_MARGINS = 1 + 35 / np.sqrt(np.diff(NARROW_EDGES_HZ))  # and this many times its mean, which noise does not
_MEAN_RATE = 0.3  # a frame
_FLUX_FLOOR = 1e-5  # of the recent peak power
_PEAK_KEPT = math.exp(-1 / (2.0 * FRAME_RATE))
_LEAST_FLUX = 0.017  # the mean rise in the logarithm of the bands' powers
_USUAL_SHARE = 0.3  # of the recent mean flux, added to that
_USUAL_RATE = 1 / (0.2 * FRAME_RATE)
_ECHO_KEPT, _LOUDEST_ECHO = 0.8, 1.0  # the fading flux of one attack must not count as another
_APART_FRAMES = 4
_LOUDNESS_EXPONENT = 0.3
_STRONGEST_KEPT = math.exp(-1 / (20.0 * FRAME_RATE))

_LEVEL_FLOOR = 10 ** (FLOOR_DB / 10)
_MEAN_FRAMES = 30 * FRAME_RATE
_PASSAGE_FRAMES = FRAME_RATE
_FORGETTING_DB = 0.1 / FRAME_RATE  # a frame, by which the loudest and quietest passages are drawn in
_MIN_RANGE_DB, _MAX_RANGE_DB = 6.0, 22.0
_HEADROOM_DB = 3.0  # the opening is unlikely to be the loudest passage, though it is the loudest so far
_OPENING_FRAMES = 2 * FRAME_RATE
_BUSY_FRAMES = 3 * FRAME_RATE
_BUSY_ONSETS = 1.5 / FRAME_RATE  # a frame
_STEADY_SHARE = 0.3  # of its intensity, kept by sound with no attacks, such as the hum of an empty room

# Where the transform leaves a frequency and its negative, the bands that it falls in, and its scale.
BIN = np.dtype([("above", "u2"), ("below", "u2"), ("narrow", "u2"), ("octave", "u2"), ("weight", "f4")], True)
# What `hear` remembers. It starts as zeros.
STATE = np.dtype(
    [
        *((name, "i8") for name in ("frames", "sounding_frames", "next_attack")),
        *((name, "f8") for name in ("power", "peak_power", "usual_flux", "echo", "strongest")),
        *((name, "f8") for name in ("mean_power", "passage_power", "onset_rate", "top_db", "bottom_db")),
        *((name, "f8", _NARROW_BANDS) for name in ("narrow", "before", "means")),
        ("memory", "f8", (_MEMORY_FRAMES, _NARROW_BANDS)),
        ("octaves", "f8", _OCTAVES),
    ],
    True,
)
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}  # nothing here allocates
_SOURCES = [Path(__file__).parents[1] / name for name in ("analysis.py", "dynamics.py", "live/frame.py")]


def _entry(function: _Function) -> _Function:
    return cast(_Function, cached(numba.njit(nogil=True, **_OPTIONS)(function), *_SOURCES))


def _inner(function: _Function) -> _Function:
    return cast(_Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def _summing(function: _Function) -> _Function:
    """As `_inner`, but free to add in any order."""
    return cast(_Function, numba.njit(no_cpython_wrapper=True, fastmath={"reassoc"}, **_OPTIONS)(function))


def plan(size: int, bins: Ints) -> tuple[Floats, Ints, Ints]:
    """The table for transforms of a power of two, and where they leave `bins` and their negatives.

    The table's first rows are room to work in. Each of the others holds one stage's twiddle factors.
    """
    stages, index = size.bit_length() - 1, np.arange(size // 2)
    table = np.zeros((_WORK_ROWS + stages, size), np.float32)
    for stage in range(stages):
        angles = -2 * np.pi * (index >> stage << stage) / size
        table[_WORK_ROWS + stage] = np.r_[np.cos(angles), np.sin(angles)]
    reversed_bits = np.arange(size, dtype=np.uint16).reshape((2,) * stages).T.ravel()
    return table, reversed_bits[bins], reversed_bits[-bins]


@_entry
def hear(
    samples: Floats,
    end: int,
    group: int,
    window: Floats,
    table: Floats,
    bins: NDArray[Any],
    states: NDArray[Any],
    bands_db: Floats,
) -> tuple[float, float, float, float]:
    """Take the frame that ends `end` pairs into interleaved `samples`, whose faulty values become zero.

    Fills `bands_db`, and returns the `level_dbfs`, `loudness_db`, `intensity` and `onset` of a `LiveFrame`.
    """
    state, recent = states[0], samples[2 * (end - group * len(window)) : 2 * end]
    for index in range(len(recent)):
        if not abs(recent[index]) <= _MAX_AMPLITUDE:
            recent[index] = 0
    _load(recent, group, window, table[0])
    _load(recent[1:], group, window, table[1])
    _gather(table, _transform(table), bins, state)
    onset = _onset(state)
    intensity = _intensity(state, onset)
    scale = 1 / state.mean_power if state.mean_power else 0.0
    for octave in range(_OCTAVES):
        bands_db[octave] = _decibels(state.octaves[octave] * scale + _LEVEL_FLOOR)
    return (
        _decibels(state.power + _SILENT_POWER),
        _decibels(state.power * scale + _LEVEL_FLOOR),
        intensity,
        onset,
    )


@_inner
def _load(samples: Floats, group: int, window: Floats, out: Floats) -> None:
    """Add one channel's samples in groups, and weigh them. Cheap inputs have an offset, which is no sound."""
    for index in range(len(out)):
        out[index] = 0
    for member in range(group):
        for index in range(len(window)):
            place = np.uint64(2 * (index * group + member))  # unsigned, so it cannot wrap round
            out[index] += samples[place]
    offset = np.float32(_weighted_mean(out, window))
    for index in range(len(window)):
        out[index] = (out[index] - offset) * window[index]


@_summing
def _weighted_mean(values: Floats, weights: Floats) -> float:
    total = weight = 0.0
    for index in range(len(weights)):
        total, weight = total + np.float64(values[index]) * weights[index], weight + weights[index]
    return total / weight


@_inner
def _transform(table: Floats) -> int:
    """Transform rows 0 and 1 as one complex signal. Returns the first of the two rows that hold the result.

    In Pease's form of the FFT every stage has the same shape, which the compiler turns into vector code.
    """
    source = 0
    for stage in range(_WORK_ROWS, len(table)):
        _butterflies(table[source], table[source + 1], table[stage], -1, table[2 - source])
        _butterflies(table[source + 1], table[source], table[stage], 1, table[3 - source])
        source = 2 - source
    return source


@_inner
def _butterflies(own: Floats, other: Floats, turns: Floats, sign: int, out: Floats) -> None:
    """One stage's real parts, with a `sign` of -1, or its imaginary parts."""
    half, factor = len(own) // 2, np.float32(sign)
    far_own, far_other, sines = own[half:], other[half:], turns[half:]
    for index in range(half):
        straight = (own[index] - far_own[index]) * turns[index]
        crossed = (other[index] - far_other[index]) * sines[index]
        out[2 * index], out[2 * index + 1] = own[index] + far_own[index], straight + factor * crossed


@_inner
def _gather(table: Floats, first: int, bins: NDArray[Any], state: Any) -> None:
    """Into bands. The channels' powers are averaged, not their samples, so opposite phases do not cancel."""
    for band in range(_NARROW_BANDS):
        state.narrow[band] = 0
    for octave in range(_OCTAVES):
        state.octaves[octave] = 0
    reals, imags, total = table[first], table[first + 1], 0.0
    for index in range(len(bins)):
        place = bins[index]
        above, below = place.above, place.below
        power = place.weight * (reals[above] ** 2 + imags[above] ** 2 + reals[below] ** 2 + imags[below] ** 2)
        state.narrow[place.narrow] += power
        state.octaves[place.octave] += power
        total += power
    state.power = total


@_inner
def _onset(state: Any) -> float:
    """0, or an onset's rise in loudness against the greatest lately.

    It fires on the way up, because waiting for the peak would take too long.
    """
    state.frames += 1
    state.peak_power = max(state.peak_power * _PEAK_KEPT, state.power, _SILENT_POWER)
    flux = _flux(state)
    threshold = max(_LEAST_FLUX + _USUAL_SHARE * state.usual_flux, state.echo)
    state.usual_flux += (flux - state.usual_flux) * _USUAL_RATE
    state.echo = max(state.echo, min(flux, _LOUDEST_ECHO)) * _ECHO_KEPT
    state.strongest *= _STRONGEST_KEPT
    if flux <= threshold or state.frames < state.next_attack or state.power <= _SILENT_POWER:
        return 0.0
    rise = 0.0
    for band in range(_NARROW_BANDS):
        rise += max(state.narrow[band] ** _LOUDNESS_EXPONENT - state.before[band] ** _LOUDNESS_EXPONENT, 0.0)
    state.next_attack, state.strongest = state.frames + _APART_FRAMES, max(state.strongest, rise)
    return float(rise / state.strongest)


@_inner
def _flux(state: Any) -> float:
    """The mean rise in log power over what each band and its neighbours lately held, as in SuperFlux."""
    narrow, floor, flux = state.narrow, _FLUX_FLOOR * state.peak_power, 0.0
    for band in range(_NARROW_BANDS):
        before = _MARGINS[band] * state.means[band]
        for row in range(_MEMORY_FRAMES):
            before = max(before, state.memory[row, band])
        if narrow[band] > before:
            flux += math.log((narrow[band] + floor) / (before + floor))
        beside = max(narrow[max(band - 1, 0)], narrow[min(band + 1, _NARROW_BANDS - 1)])
        state.before[band] = before
        state.memory[state.frames % _MEMORY_FRAMES, band] = max(narrow[band], _NEIGHBOUR_SHARE * beside)
        state.means[band] += (narrow[band] - state.means[band]) * _MEAN_RATE
    return flux / _NARROW_BANDS


@_inner
def _intensity(state: Any, onset: float) -> float:
    """Follow the mean power, and place the last second's within its recent range."""
    state.onset_rate += ((onset > 0) - state.onset_rate) / _BUSY_FRAMES
    if state.power > _SILENT_POWER:
        state.sounding_frames += 1
        state.mean_power += (state.power - state.mean_power) / min(state.sounding_frames, _MEAN_FRAMES)
    if state.sounding_frames:
        span = min(state.sounding_frames, _PASSAGE_FRAMES)
        state.passage_power += (state.power - state.passage_power) / span
    if state.passage_power <= _SILENT_POWER:
        return 0.0
    level_db = _decibels(state.passage_power)
    if state.sounding_frames <= _OPENING_FRAMES:
        state.top_db, state.bottom_db = level_db + _HEADROOM_DB, level_db
    state.top_db = max(state.top_db - _FORGETTING_DB, level_db)
    state.bottom_db = max(min(state.bottom_db + _FORGETTING_DB, level_db), state.top_db - _MAX_RANGE_DB)
    height = max(1 + (level_db - state.top_db) / max(state.top_db - state.bottom_db, _MIN_RANGE_DB), 0.0)
    return float(height * (_STEADY_SHARE + (1 - _STEADY_SHARE) * min(state.onset_rate / _BUSY_ONSETS, 1.0)))


@_inner
def _decibels(power: float) -> float:
    return 10 / math.log(10) * math.log(power)
