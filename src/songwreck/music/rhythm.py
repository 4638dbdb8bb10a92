"""Onsets and beats from spectral flux."""

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.curves import moving_mean, peaks, refine, smooth
from songwreck.music.spectra import FINE_RATE


def find_onsets(flux: Floats) -> tuple[Floats, Floats]:
    """Times and strengths."""
    curve = flux.mean(axis=1)
    frames = peaks(curve, 3, 1.3 * moving_mean(curve, 10) + 0.25)
    top = np.percentile(curve[frames], 95) if len(frames) else 1
    return np.maximum(refine(curve, frames), 0) / FINE_RATE, np.minimum(curve[frames] / top, 1)


def find_beats(flux: Floats) -> tuple[float | None, Floats, Floats]:
    """Tempo, beats and downbeats, by autocorrelation and dynamic programming."""
    curve = smooth(flux @ np.array([2.0, 1.0, 1.0, 0.5]), 2)
    curve = curve - moving_mean(curve, 50)
    if len(curve) < 4 * FINE_RATE or curve.std() < 0.1:
        return None, np.zeros(0), np.zeros(0)
    curve /= curve.std()
    echo = np.fft.irfft(np.abs(np.fft.rfft(curve, 2 * len(curve))) ** 2) / len(curve)
    lags = np.arange(28, 100)
    salience = (echo[lags] + echo[2 * lags] + echo[4 * lags]) / 3
    period = int(lags[np.argmax(salience * np.exp(-0.5 * np.log2(lags / 48) ** 2))])
    if salience.max() < 0.08:
        return None, np.zeros(0), np.zeros(0)
    gaps = np.arange(2 * period, period // 2, -1)
    costs = 200 * np.log(gaps / period) ** 2
    score, previous = np.concatenate([np.zeros(2 * period), curve]), np.zeros(len(curve), int)
    for frame in range(len(curve)):
        options = score[frame : frame + len(gaps)] - costs
        best = options.argmax()
        score[frame + 2 * period] += options[best]
        previous[frame] = frame - gaps[best]
    frames = [len(curve) - period + int(score[-period:].argmax())]
    while previous[frames[-1]] >= 0:
        frames.append(int(previous[frames[-1]]))
    frames.reverse()
    beats = np.array(frames) / FINE_RATE
    first = int(np.argmax([flux[frames[phase::4], 0].sum() for phase in range(4)]))
    return float(60 / np.diff(beats).mean()), beats, beats[first::4]
