"""A producer's effects. They blur and multiply attacks, as on records, so that the beat is harder to hear."""

import numpy as np
from numpy.random import Generator
from scipy import signal

from songwreck.arrays import Floats
from songwreck.music.spectra import SAMPLE_RATE
from tools.training.instruments import DRUM_ROLES

_STEP = 120  # samples between the points of a moving gain


def on_part(rng: Generator, role: str, stem: Floats, beats: Floats) -> Floats:
    """Maybe distort, filter, pump, gate or echo a part whose louder moments have unit power."""
    if rng.random() < 0.2:
        stem = _filtered(np.tanh(stem * np.float32(rng.uniform(1, 10))), rng.uniform(2000, 6000), "low")
    if rng.random() < 0.15:
        stem = _filtered(stem, np.exp(rng.uniform(np.log(200), np.log(3000))), rng.choice(["low", "high"]))
    if role in DRUM_ROLES:
        return stem
    places = np.interp(np.arange(len(stem) // _STEP + 1) * _STEP / SAMPLE_RATE, beats, np.arange(len(beats)))
    kind = rng.choice(["none", "pump", "wobble", "gate"], p=[0.76, 0.1, 0.08, 0.06])
    if kind == "pump":
        stem = stem * _gain(np.minimum(rng.uniform(0, 0.4) + places % 1 / rng.uniform(0.3, 0.7), 1), stem)
    elif kind == "wobble":
        rates = rng.choice([1, 2, 2, 3, 4], len(beats) // 2 + 1)[places.astype(int) // 2]
        dark = _filtered(stem, rng.uniform(150, 600), "low")
        stem = dark + (stem - dark) * _gain(np.sin(np.pi * places * rates) ** 2, stem)
    elif kind == "gate" and role != "lead":
        stem = stem * _gain(
            (rng.random(8) < 0.7)[(4 * places).astype(int) % 8] * (4 * places % 1 < 0.7), stem
        )
    if role != "bass" and rng.random() < 0.2:
        delay = round(np.median(np.diff(beats)) * rng.choice([0.5, 0.75, 0.75, 1, 1.5, 0.62]) * SAMPLE_RATE)
        stem, feedback = stem.copy(), np.float32(rng.uniform(0.25, 0.6))
        for start in range(delay, len(stem), delay):
            span = stem[start : start + delay]
            span += feedback * stem[start - delay :][: len(span)]
    return stem


def on_mix(rng: Generator, drums: Floats, pitched: Floats) -> Floats:
    """Add the buses, maybe with the pitched one in a hall, and over swells of noise."""
    if rng.random() < 0.35:
        time = np.arange(2 * SAMPLE_RATE) / SAMPLE_RATE
        hall = rng.normal(size=len(time)) * np.exp(-time / rng.uniform(0.2, 0.7))
        hall *= rng.uniform(0.4, 1.3) / np.linalg.norm(hall)
        pitched = pitched + signal.oaconvolve(pitched, hall.astype(np.float32))[: len(pitched)]
    mix = drums + pitched
    if rng.random() < 0.3:
        hiss = rng.standard_normal(len(mix), np.float32)
        hiss = _filtered(hiss, np.exp(rng.uniform(np.log(300), np.log(6000))), rng.choice(["low", "high"]))
        knots = rng.random(rng.integers(2, 12)) ** 2
        swells = np.interp(np.linspace(0, len(knots) - 1, len(mix) // _STEP + 1), range(len(knots)), knots)
        mix += hiss * _gain(swells * rng.uniform(0.1, 0.6) * mix.std() / hiss.std(), mix)
    return mix


def _filtered(sound: Floats, cutoff_hz: float, kind: str) -> Floats:
    sections = signal.butter(2, cutoff_hz, str(kind), fs=SAMPLE_RATE, output="sos")
    return signal.sosfilt(sections, sound + 1e-9).astype(np.float32)  # the offset keeps denormals away


def _gain(points: Floats, sound: Floats) -> Floats:
    points = points.astype(np.float32)
    slopes = np.diff(points, append=points[-1])[:, None] * (np.arange(_STEP, dtype=np.float32) / _STEP)
    return (points[:, None] + slopes).ravel()[: len(sound)]
