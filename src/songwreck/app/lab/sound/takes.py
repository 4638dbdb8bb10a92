"""One take of a patch: as pictures, or as a file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from songwreck.app.lab.colours import HEAT, SKY, as_levels, waveform
from songwreck.arrays import Bytes, Floats
from songwreck.library.wavs import write_wav
from songwreck.music.curves import decibels
from songwreck.stage.colours import ramp
from songwreck.synth import RATE, Patch, render

SEED = 1  # so that only the sliders change the picture, and an export is what it shows
LOWEST_HZ, HIGHEST_HZ, DEPTH_DB = 40.0, 20_000.0, 70.0
COLUMNS, ROWS, WAVE_ROWS = 640, 200, 64
_LONG, _SHORT, _SPLIT_HZ = 4096, 1024, (400.0, 1200.0)  # a long window for low notes, a short one for clicks


class Take(NamedTuple):
    seconds: float
    peak_db: float  # against full scale
    wave: Bytes
    spectrogram: Bytes


def picture_take(patch: Patch, values: Mapping[str, Any], seconds: float) -> Take:
    """`seconds` is for a continuous patch."""
    mono = _render(patch, values, seconds).mean(axis=1)
    heights = np.maximum.reduceat(np.abs(mono), np.arange(COLUMNS) * len(mono) // COLUMNS)
    peak = max(float(heights.max()), 1e-6)
    hz = np.geomspace(HIGHEST_HZ, LOWEST_HZ, ROWS)
    high = np.interp(hz, _SPLIT_HZ, (0, 1))[:, None]
    levels_db = decibels((1 - high) * _power(mono, _LONG, hz) + high * _power(mono, _SHORT, hz), -200)
    shares = 1 + (levels_db - max(levels_db.max(), -100)) / DEPTH_DB
    wave = waveform([(heights / peak, SKY)], WAVE_ROWS)
    return Take(len(mono) / RATE, 20 * float(np.log10(peak)), wave, ramp(HEAT)[as_levels(shares)])


def export_take(patch: Patch, values: Mapping[str, Any], seconds: float, path: Path) -> float:
    """Returns its length. Raises `FileError`."""
    samples = _render(patch, values, seconds)
    write_wav(path, [samples], len(samples) / RATE)
    return len(samples) / RATE


def height_of(hz: float) -> float:
    """As a share of the spectrogram, from its top."""
    return float(np.log(HIGHEST_HZ / hz) / np.log(HIGHEST_HZ / LOWEST_HZ))


def _render(patch: Patch, values: Mapping[str, Any], seconds: float) -> Floats:
    return render(patch, seconds=seconds if patch.continuous else None, seed=SEED, **values)


def _power(mono: Floats, size: int, hz: Floats) -> Floats:
    """A row for each frequency, which takes the strongest bin on its way to the next."""
    windows = sliding_window_view(np.pad(mono, size // 2), size)[np.arange(COLUMNS) * len(mono) // COLUMNS]
    power = np.abs(np.fft.rfft(windows * np.hanning(size).astype(np.float32), norm="ortho")) ** 2
    bins = np.rint(hz[::-1] * size / RATE).astype(int)
    return np.asarray(np.maximum.reduceat(power[:, : bins[-1] + 1], bins, axis=1).T[::-1])
