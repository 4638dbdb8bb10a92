"""Sounds whose answers are known, and files that hold them."""

from functools import cache
from pathlib import Path

import av
import numpy as np

from songwreck.music import analyze
from tools.training import studio
from tools.training.composer import compose
from tools.training.styles import STYLES

RATE = 24_000


def times(seconds, rate=RATE):
    return np.arange(round(seconds * rate)) / rate


def noise(seconds, seed=0):
    return 0.1 * np.random.default_rng(seed).normal(size=round(seconds * RATE))


def tone(note, seconds, rate=RATE):
    """A steady MIDI note with four harmonics."""
    phase = 2 * np.pi * 440 * 2 ** ((note - 69) / 12) * times(seconds, rate)
    return 0.1 * sum(np.sin(harmonic * phase) / harmonic for harmonic in range(1, 5))


def chords(progression, seconds_each=2.0):
    """Each chord is a root and a third (3 or 4 semitones), played over its bass note."""
    return np.concatenate(
        [sum(tone(root + step, seconds_each) for step in (-24, 0, third, 7)) for root, third in progression]
    )


def drums(hits, seconds, rate=RATE):
    """The same thump and burst of noise at each time."""
    time = times(0.2, rate)
    burst = np.random.default_rng(1).uniform(-0.5, 0.5, len(time))
    hit = 0.5 * np.exp(-40 * time) * (np.sin(2 * np.pi * 110 * time) + burst)
    samples = np.zeros(round(seconds * rate))
    for start in hits:
        span = samples[round(start * rate) :][: len(hit)]
        span += hit[: len(span)]
    return samples


@cache
def band(style, seed=0):
    """A whole generated song that the network never met: its truth, its samples and their analysis."""
    rng = np.random.default_rng([3, seed])
    song = compose(rng, style=next(each for each in STYLES if each.name == style))
    samples = studio.record(rng, song, song.sections[-1][1] + 1, samples=False)
    return song, samples, analyze(samples, rate=RATE)


def write(path, samples, *, rate=RATE, codec=None, layout=None, tags=None, options=None, bit_rate=128_000):
    """Encode samples of shape (frames,) or (frames, channels), by the path's suffix."""
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    columns = np.asarray(samples, np.float32).reshape(len(samples), -1)
    layout = layout or ("mono", "stereo")[columns.shape[1] - 1]
    codec = codec or {".wav": "pcm_f32le", ".mp3": "mp3", ".flac": "flac", ".ogg": "libopus"}[path.suffix]
    with av.open(path, "w", options=options or {}) as container:
        container.metadata.update(tags or {})
        track = container.add_stream(codec, rate, layout=layout)
        track.bit_rate = bit_rate
        frame = av.AudioFrame.from_ndarray(columns.reshape(1, -1).copy(), format="flt", layout=layout)
        frame.sample_rate, frame.pts = rate, 0
        container.mux([*track.encode(frame), *track.encode(None)])
    return path


def worst_miss(wanted, found):
    """The greatest distance from a wanted time to the nearest that was found."""
    return np.abs(np.subtract.outer(wanted, found)).min(axis=1).max()
