"""Measurements of a mono sound, for tests of its physics."""

import numpy as np
from scipy import signal

from songwreck.synth import RATE, render


def take(sound, seconds=None, seed=1, **params):
    return render(sound, seconds=seconds, seed=seed, **params)[:, 0].astype(float)


def decibels(samples):
    return 10 * np.log10(np.mean(np.square(samples)) + 1e-30)


def band(samples, low_hz, high_hz):
    return signal.sosfilt(signal.butter(4, (low_hz, high_hz), "bandpass", fs=RATE, output="sos"), samples)


def spectrum(samples, size=None):
    """Frequencies and their powers: averaged over windows of `size`, or else of the whole, finely."""
    if size:
        return signal.welch(samples, RATE, nperseg=size)
    size = max(len(samples), 4 * RATE)
    return np.fft.rfftfreq(size, 1 / RATE), np.abs(np.fft.rfft(samples, size)) ** 2


def strongest_hz(samples, low_hz=20, high_hz=20_000, size=None):
    hz, power = spectrum(samples, size)
    return hz[np.argmax(power * (hz >= low_hz) * (hz <= high_hz))]


def centroid_hz(samples):
    hz, power = spectrum(samples)
    return np.sum(hz * power) / np.sum(power)


def outline(samples, seconds=0.005):
    """The RMS of each stretch that long."""
    size = round(seconds * RATE)
    return np.sqrt(np.mean(samples[: len(samples) // size * size].reshape(-1, size) ** 2, axis=1))


def ring_s(samples, fall_db=30):
    """From the loudest moment until the energy that is left has fallen that far."""
    left = np.cumsum(samples[np.argmax(np.abs(samples)) :][::-1] ** 2)[::-1]
    return np.sum(left > left[0] * 10 ** (-fall_db / 10)) / RATE


def events_s(samples, apart_s=0.05, share=0.2):
    """The times of the bursts that stand out by that share of the loudest."""
    levels = np.concatenate([[0], outline(samples, 0.002)])
    found, _ = signal.find_peaks(levels, prominence=share * levels.max(), distance=max(apart_s / 0.002, 1))
    return (found - 1) * 0.002


def pulse_hz(samples, low_hz, high_hz):
    """The strongest rate at which the level rises and falls."""
    level = np.abs(samples)
    return strongest_hz(level - level.mean(), low_hz, high_hz)
