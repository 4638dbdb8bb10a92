"""A small temporal convolutional network that hears onsets, beats and downbeats, run in NumPy.

tools/training/train.py defines the same layers and writes rhythm.npz.
"""

from functools import cache
from importlib import resources

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.cues import rhythm_cues
from songwreck.music.spectra import FINE_BANDS, FINE_PER_FRAME, FINE_RATE, Spectra

# In frames at 20 a second. Both are even, as the network takes fine frames in pairs.
_CHUNK_FRAMES = 1600
_REACH_FRAMES = 204  # the layers see 10.1 s either way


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
    cues = np.pad(cues, ((0, len(cues) % 2), (0, 0)), mode="edge")
    levels = cues[:, :FINE_BANDS]
    rise = 3 * np.maximum(np.diff(levels, axis=0, prepend=levels[:1]), 0)
    fine = _residual("fine", np.maximum(_convolve("enter", np.hstack([cues, rise])), 0))
    coarse = _residual("coarse", _convolve("halve", fine.reshape(len(fine) // 2, -1)))
    return np.hstack([_convolve("onset", fine), _convolve("pulse", coarse).reshape(-1, 2)])


def _residual(stack: str, rows: Floats) -> Floats:
    for index, dilation in enumerate(_weights()[f"{stack}.dilations"]):
        wide = _convolve(f"{stack}.{index}.wide", rows, int(dilation))
        rows += _convolve(f"{stack}.{index}.mix", np.maximum(wide, 0, out=wide))
    return rows


def _convolve(layer: str, rows: Floats, dilation: int = 1) -> Floats:
    taps = _weights()[f"{layer}.weight"]
    middle = len(taps) // 2
    result: Floats = rows @ taps[middle] + _weights()[f"{layer}.bias"]
    for tap in range(1, middle + 1):
        shift = tap * dilation
        result[shift:] += rows[:-shift] @ taps[middle - tap]
        result[:-shift] += rows[shift:] @ taps[middle + tap]
    return result


@cache
def _weights() -> dict[str, Floats]:
    with resources.files(__package__).joinpath("rhythm.npz").open("rb") as file, np.load(file) as arrays:
        return {name: arrays[name].astype(np.float32) for name in arrays}
