"""Renders one sound by itself, and measures it for a game's ears."""

from typing import Any

import numpy as np

from songwreck.arrays import Floats
from songwreck.synth.engine import Engine
from songwreck.synth.format import RATE
from songwreck.synth.patches import Patch

OCTAVES_HZ = (63, 125, 250, 500, 1000, 2000, 4000, 8000)
FULL_SCALE_DB = 94.0  # SPL: a sample is a pressure in pascals
FLOOR_DB = -30.0
CONTINUOUS_S, LONGEST_S = 5.0, 30.0
MEASURED_S = 10.0
WINDOW_FRAMES = RATE // 8  # a sound level meter's "fast"
_STEP_S = 0.1
_HEADROOM = 1 / 64  # keeps the limiter out of a measurement


def render(
    sound: str | Patch, /, *, seconds: float | None = None, seed: int | None = None, **params: float | str
) -> Floats:
    """One take: float32 of shape (frames, 2) at `RATE`. Without a `seed`, no two are alike.

    Without `seconds`, a continuous sound lasts 5 s and any other until it ends, or 30 s.
    """
    return _take(sound, seconds, seed, 1.0, params)


def levels(sound: str | Patch, /, **params: float | str) -> Floats:
    """Its level at 1 m in the eight octaves from 63 Hz to 8 kHz, in dB SPL.

    That is the mean of 10 s for a continuous sound, and the loudest 125 ms for any other.
    """
    patch = Engine(live=False, voices=1).load(sound)
    samples = _take(patch, MEASURED_S if patch.continuous else None, 0, _HEADROOM, params)[:, 0] / _HEADROOM
    size = 1 << (len(samples) + 2 * WINDOW_FRAMES).bit_length()  # quick to transform
    padded = np.pad(samples.astype(np.float64), (WINDOW_FRAMES, size - len(samples) - WINDOW_FRAMES))
    spectrum, hz = np.fft.rfft(padded), np.fft.rfftfreq(len(padded), 1 / RATE)
    powers = []
    for octave in range(len(OCTAVES_HZ)):
        centre = 62.5 * 2**octave
        band = np.fft.irfft(
            spectrum * ((hz >= centre / np.sqrt(2)) & (hz < centre * np.sqrt(2))), len(padded)
        )
        energy = np.cumsum(band**2)
        loudest = (energy[WINDOW_FRAMES:] - energy[:-WINDOW_FRAMES]).max() / WINDOW_FRAMES
        powers.append(energy[-1] / len(samples) if patch.continuous else loudest)
    with np.errstate(divide="ignore"):
        decibels: Floats = np.maximum(
            FULL_SCALE_DB + 10 * np.log10(np.array(powers) * patch.radius**2), FLOOR_DB
        )
    return decibels


def _take(
    sound: str | Patch, seconds: float | None, seed: int | None, volume: float, params: dict[str, float | str]
) -> Floats:
    engine = Engine(live=False, seed=seed, voices=1)
    patch = engine.load(sound)
    values: dict[str, Any] = patch.settings(params)
    voice = engine.play(patch, volume=volume, **values)
    if seconds is not None or patch.continuous:
        return engine.render(CONTINUOUS_S if seconds is None else seconds)
    pieces = []
    while voice.playing and engine.time < LONGEST_S:
        pieces.append(engine.render(_STEP_S))
    return np.vstack(pieces)
