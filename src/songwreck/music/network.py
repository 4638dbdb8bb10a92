"""A small temporal convolutional network that hears onsets, beats and downbeats, run in NumPy.

tools/training/train.py defines the same layers and writes rhythm.npz.
"""

import math
from functools import cache
from importlib import resources

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.cues import rhythm_cues
from songwreck.music.spectra import FINE_BANDS, FINE_PER_FRAME, FINE_RATE, Spectra

_BIAS_ROWS = 32  # NumPy is slow along short rows, so a bias is added to up to this many as one
_GROUP = 4  # fine frames to a coarse one
# In frames at 20 a second. Both are multiples of the group, so that every chunk is grouped alike.
_CHUNK_FRAMES = 2400
_REACH_FRAMES = 152  # the layers see 7.6 s either way


class Layers:
    """Trained convolutions along the rows of (rows, channels) arrays, from a file in this package."""

    def __init__(self, file_name: str) -> None:
        with resources.files(__package__).joinpath(file_name).open("rb") as file, np.load(file) as arrays:
            self._arrays: dict[str, Floats] = {name: arrays[name].astype(np.float32) for name in arrays}

    def convolve(self, layer: str, rows: Floats, dilation: int = 1) -> Floats:
        taps = self._arrays[f"{layer}.weight"]
        middle = len(taps) // 2
        result: Floats = rows @ taps[middle]
        together = math.gcd(len(rows), _BIAS_ROWS)
        long_rows = result.reshape(len(rows) // together, -1)
        long_rows += np.tile(self._arrays[f"{layer}.bias"], together)
        for tap in range(1, middle + 1):
            shift = tap * dilation
            result[shift:] += rows[:-shift] @ taps[middle - tap]
            result[:-shift] += rows[shift:] @ taps[middle + tap]
        return result

    def residual(self, stack: str, rows: Floats) -> Floats:
        """Pass `rows` through a stack of residual blocks, in place."""
        for index, dilation in enumerate(self._arrays[f"{stack}.dilations"]):
            wide = self.convolve(f"{stack}.{index}.wide", rows, int(dilation))
            rows += self.convolve(f"{stack}.{index}.mix", rectified(wide))
        return rows


def rectified(rows: Floats) -> Floats:
    """Raise what is negative to zero, in place."""
    rows.clip(0, np.inf, out=rows)  # quicker than `maximum` with a scalar
    return rows


def activations(spectra: Spectra) -> Floats:
    """(fine frames, 3): the probabilities of an onset, a beat and a downbeat, up to the song's end."""
    result = np.zeros((len(spectra.fine), 3), np.float32)
    for start in range(0, 0 if spectra.silent else len(spectra.power), _CHUNK_FRAMES):
        first, end = max(start - _REACH_FRAMES, 0), start + _CHUNK_FRAMES
        logits = _forward(rhythm_cues(spectra, first, end + _REACH_FRAMES))
        rows = result[start * FINE_PER_FRAME : end * FINE_PER_FRAME]
        rows[:] = 0.5 + 0.5 * np.tanh(logits[(start - first) * FINE_PER_FRAME :][: len(rows)] / 2)
    return result[: int(spectra.duration * FINE_RATE)]


def _forward(cues: Floats) -> Floats:
    layers, cues = _layers(), np.pad(cues, ((0, -len(cues) % _GROUP), (0, 0)), mode="edge")
    levels = cues[:, :FINE_BANDS]
    rise = 3 * rectified(np.diff(levels, axis=0, prepend=levels[:1]))
    fine = layers.residual("fine", rectified(layers.convolve("enter", np.hstack([cues, rise]))))
    coarse = layers.residual("coarse", layers.convolve("gather", fine.reshape(len(fine) // _GROUP, -1)))
    both = layers.convolve("spread", coarse).reshape(len(fine), -1) + layers.convolve("skip", fine)
    return np.hstack([layers.convolve("onset", fine), layers.convolve("pulse", rectified(both))])


@cache
def _layers() -> Layers:
    return Layers("rhythm.npz")
