"""Loudness as ITU-R BS.1770 measures it, and the last steps before encoding."""

import numpy as np
from scipy import ndimage, signal

from tools.compose.dsp import RATE, Signal, envelope, gain

TARGET_LUFS = -16.0
CEILING_DB = -2.0  # leaves room for the codec's overshoot
_K_WEIGHTING = np.array(
    [
        [1.53512485958697, -2.69169618940638, 1.19839281085285, 1, -1.69065929318241, 0.73248077421585],
        [1, -2, 1, 1, -1.99004745483398, 0.99007225036621],
    ]
)
_LOOKAHEAD = RATE // 100


def loudness(stereo: Signal) -> float:
    """Integrated loudness in LUFS. The gate leaves out whatever is 10 dB under the rest."""
    power = (np.asarray(signal.sosfilt(_K_WEIGHTING, stereo)) ** 2).sum(axis=0)
    step = RATE // 10
    tenths = power[: len(power) // step * step].reshape(-1, step).mean(axis=1)
    blocks = np.convolve(tenths, np.full(4, 0.25), "valid")
    blocks = blocks[blocks > 1e-7]
    return float(10 * np.log10(blocks[blocks > blocks.mean() / 10].mean()) - 0.691)


def limit(stereo: Signal) -> Signal:
    """Turn down smoothly round each peak that would pass the ceiling."""
    allowed = gain(CEILING_DB) / np.maximum(np.abs(stereo).max(axis=0), gain(CEILING_DB))
    held = ndimage.minimum_filter1d(allowed, 2 * _LOOKAHEAD + 1)
    return stereo * ndimage.uniform_filter1d(ndimage.uniform_filter1d(held, _LOOKAHEAD), _LOOKAHEAD)


def master(stereo: Signal) -> Signal:
    """Bring a mix to the target loudness, under the ceiling, starting and ending in silence."""
    # Tunes and chords all crowd the middle, and leave the octave above the bass thin.
    toned = _bell(_bell(stereo, 600, -2.0), 135, 2.0)
    toned *= envelope(np.arange(stereo.shape[1]) / RATE, 0.002, 1.5)
    return limit(toned * gain(TARGET_LUFS - loudness(toned)))


def _bell(stereo: Signal, hz: float, db: float) -> Signal:
    """Raise or lower about two octaves round `hz`."""
    numerator, denominator = signal.iirpeak(hz, 0.8, fs=RATE)
    return stereo + (gain(db) - 1) * np.asarray(signal.lfilter(numerator, denominator, stereo))
