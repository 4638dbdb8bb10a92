"""The one pass over a song's samples. Everything later works on the small spectrograms made here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from songwreck.arrays import Floats
from songwreck.music.analysis import BAND_CENTRES_HZ, FRAME_RATE

SAMPLE_RATE = 24_000
FINE_RATE = 100  # rows a second of `Spectra.fine`
FINE_PER_FRAME = round(FINE_RATE / FRAME_RATE)
FINE_BANDS = 48
LOWEST_NOTE, NOTES = 33, 63  # MIDI numbers: A1 (55 Hz) to B6 (1,976 Hz)
STEPS_PER_NOTE = 3

_TOP_HZ = 10_500  # encoders and low sample rates differ above this
_SHORT, _LONG = 1024, 4096  # window lengths in samples: 43 ms for timing, 171 ms for pitch
_FINE_HOP = SAMPLE_RATE // FINE_RATE
_HOP = _FINE_HOP * FINE_PER_FRAME
_CHUNK_FRAMES = 10  # small enough to stay in the processor's cache
_LONG_OCTAVES = 3  # the short window cannot tell the lowest octaves apart
_FINE_KNEE_HZ = 250  # bands are evenly spaced below about this, and logarithmic above
_PEAK_RADIUS_BINS = 6  # a partial is what stands above the mean of this many bins either side
_SILENT_POWER = 1e-14  # -140 dB from full scale


@dataclass(frozen=True, eq=False)
class Spectra:
    """Row `i` is centred on the time `i / rate`. Power is in units of the song's mean, so gain is gone."""

    duration: float
    silent: bool
    power: Floats  # (frames,) at FRAME_RATE, from 20 Hz up
    octaves: Floats  # (frames, 8) power in the octaves of BAND_CENTRES_HZ
    notes: Floats  # (frames, NOTES) amplitude of the partials at each semitone, in the song's own tuning
    tonal: Floats  # (frames, 2) amplitude in partials, and amplitude in all, from 55 Hz to 4 kHz
    fine: Floats  # (5 * frames, FINE_BANDS) power at FINE_RATE, in the bands of `fine_centres_hz`


def measure(blocks: Iterable[Floats]) -> Spectra:
    """Transform stereo blocks of shape (2, samples) at SAMPLE_RATE, holding only seconds of them.

    The channels' powers are added, not their samples, so channels in opposite phase do not cancel.
    """
    parts: tuple[list[Floats], ...] = ([], [], [], [])
    samples = 0
    for chunk, count in _chunks(blocks):
        samples += count
        for part, rows in zip(parts, _transform(chunk, max(1, -(-count // _HOP))), strict=True):
            part.append(rows)
    levels, tonal, fine = _join(parts[0]), _join(parts[2]), _join(parts[3])
    notes = _in_tune(parts[1])
    mean = float(levels[:, 0].mean(dtype=np.float64))
    scale = np.float32(1 / mean if mean > _SILENT_POWER else 0)
    levels *= scale
    fine *= scale
    notes *= np.sqrt(scale)
    tonal *= np.sqrt(scale)
    return Spectra(samples / SAMPLE_RATE, not scale, levels[:, 0], levels[:, 1:], notes, tonal, fine)


def fine_centres_hz() -> Floats:
    """The centre frequency of each column of `Spectra.fine`."""
    return _fine_edges_hz()[1:-1]


def _chunks(blocks: Iterable[Floats]) -> Iterator[tuple[Floats, int]]:
    """Equal chunks with half a long window of context each side, and each one's count of new samples."""
    step, margin = _CHUNK_FRAMES * _HOP, _LONG // 2
    held: Floats = np.zeros((2, margin), np.float32)
    for block in blocks:
        held = np.concatenate([held, block], axis=1)
        while held.shape[1] >= step + 2 * margin:
            yield held[:, : step + 2 * margin], step
            held = held[:, step:]
    left = held.shape[1] - margin
    held = np.pad(held, ((0, 0), (0, step + 2 * margin)))
    for start in range(0, max(left, 1), step):
        yield held[:, start : start + step + 2 * margin], min(step, left - start)


def _transform(chunk: Floats, frames: int) -> tuple[Floats, Floats, Floats, Floats]:
    long = _power(chunk, _LONG, _HOP, frames)
    # Two more short frames at the start centre each group of five on its long frame.
    lead = FINE_PER_FRAME // 2
    start = (_LONG - _SHORT) // 2 - lead * _FINE_HOP
    short = _power(chunk[:, start:], _SHORT, _FINE_HOP, frames * FINE_PER_FRAME + lead)
    octaves = (short[:-lead] @ _octave_weights(_SHORT)).reshape(frames, FINE_PER_FRAME, -1).mean(axis=1)
    low = long @ _octave_weights(_LONG)[:, : 1 + _LONG_OCTAVES]
    octaves[:, : 1 + _LONG_OCTAVES] = low
    octaves[:, 0] = octaves.sum(axis=1)  # column 0 held what lies below the first octave

    weights = _note_weights()
    amplitude = np.sqrt(long[:, : len(weights) + _PEAK_RADIUS_BINS])
    padded = np.pad(amplitude, ((0, 0), (_PEAK_RADIUS_BINS, 0)), mode="edge")
    width = 2 * _PEAK_RADIUS_BINS + 1
    around = sum(padded[:, shift : shift + len(weights)] for shift in range(width)) / np.float32(width)
    amplitude = amplitude[:, : len(weights)]
    partials = np.maximum(amplitude - around, 0)
    first = round(_hz(LOWEST_NOTE) * _LONG / SAMPLE_RATE)
    tonal = np.stack([partials[:, first:].sum(axis=1), amplitude[:, first:].sum(axis=1)], axis=1)
    # Five rows at a time are too few for BLAS to share among threads, which would change the last bits.
    fine = short[lead:].reshape(frames, FINE_PER_FRAME, -1) @ _fine_weights()
    return octaves, partials @ weights, tonal, fine.reshape(-1, FINE_BANDS)


def _power(chunk: Floats, size: int, hop: int, frames: int) -> Floats:
    windows = sliding_window_view(chunk, size, axis=1)[:, : frames * hop : hop] * _window(size)
    spectrum = np.fft.rfft(windows, norm="forward")  # any other norm makes NumPy work in doubles
    squares = np.square(spectrum.view(np.float32))
    both = squares[0] + squares[1]
    power: Floats = both[:, ::2] + both[:, 1::2]
    return power


def _join(parts: list[Floats]) -> Floats:
    joined = np.concatenate(parts)
    parts.clear()
    return joined


def _in_tune(parts: list[Floats]) -> Floats:
    """Fold thirds of a semitone into semitones, around wherever the song's partials gather."""
    totals = sum(part.sum(axis=0, dtype=np.float64) for part in parts)
    steps = (np.arange(NOTES * STEPS_PER_NOTE) - 1) / STEPS_PER_NOTE
    resolved = steps >= 24  # lower down, a bin is wider than a step
    gathering = np.sum(totals * resolved * np.exp(2j * np.pi * steps))
    # The pull toward concert pitch keeps noise, which gathers nowhere, from choosing a tuning.
    tuning = np.angle(gathering + 0.02 * np.sum(totals * resolved)) / (2 * np.pi)
    distance = np.abs(steps[:, None] - tuning - np.arange(NOTES))
    fold = np.maximum(1 - distance / 0.6, 0).astype(np.float32)
    return np.concatenate([part @ fold for part in parts])


def _hz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


@cache
def _window(size: int) -> Floats:
    window = np.hanning(size + 1)[:-1]
    return np.asarray(window / np.sqrt(np.mean(window**2)), np.float32)


@cache
def _octave_weights(size: int) -> Floats:
    """(bins, 9): each bin's share in the sub-bass and in each octave."""
    edges_hz = np.array([20, *(62.5 * 2 ** (np.arange(len(BAND_CENTRES_HZ)) - 0.5)), _TOP_HZ])
    edges = edges_hz * size / SAMPLE_RATE
    bins = np.arange(size // 2 + 1)[:, None]
    shares = np.minimum(bins + 0.5, edges[1:]) - np.maximum(bins - 0.5, edges[:-1])
    weights: Floats = shares.clip(0, 1).astype(np.float32)
    return weights


def _fine_edges_hz() -> Floats:
    return np.geomspace(20 + _FINE_KNEE_HZ, _TOP_HZ + _FINE_KNEE_HZ, FINE_BANDS + 2) - _FINE_KNEE_HZ


@cache
def _fine_weights() -> Floats:
    """(bins, FINE_BANDS): overlapping triangles."""
    hz, edges = np.fft.rfftfreq(_SHORT, 1 / SAMPLE_RATE), _fine_edges_hz()
    triangles = [np.interp(hz, edges[band : band + 3], [0, 1, 0]) for band in range(FINE_BANDS)]
    return np.stack(triangles, axis=1).astype(np.float32)


@cache
def _note_weights() -> Floats:
    """(bins up to 4 kHz, NOTES * STEPS_PER_NOTE): triangles, each at least a bin wide."""
    bin_hz = SAMPLE_RATE / _LONG
    hz = np.arange(round(4000 / bin_hz))[:, None] * bin_hz
    centres = _hz(LOWEST_NOTE) * 2 ** ((np.arange(NOTES * STEPS_PER_NOTE) - 1) / (12 * STEPS_PER_NOTE))
    widths = np.maximum(centres * (2 ** (1 / (12 * STEPS_PER_NOTE)) - 1), bin_hz)
    weights: Floats = np.maximum(1 - np.abs(hz - centres) / widths, 0).astype(np.float32)
    return weights
