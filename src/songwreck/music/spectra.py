"""The one pass over a song's samples. Everything later works on the small spectrograms made here."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from songwreck.arrays import Floats
from songwreck.music.analysis import BAND_CENTRES_HZ, FRAME_RATE

SAMPLE_RATE = 24_000
FINE_RATE = 100  # rows a second of `Spectra.fine`
FINE_PER_FRAME = round(FINE_RATE / FRAME_RATE)
FINE_BANDS = 48
LOWEST_NOTE, NOTES = 33, 63  # MIDI numbers: A1 (55 Hz) to B6 (1,976 Hz)
STEPS_PER_NOTE = 3

HOP = round(SAMPLE_RATE / FRAME_RATE)  # samples to a frame
_SHORT, _LONG = 1024, 4096  # window lengths in samples: 43 ms for timing, 171 ms for pitch
MARGIN = _LONG // 2  # samples needed either side of a frame's centre

_TOP_HZ = 10_500  # encoders and low sample rates differ above this
_LOWEST_HZ = 440 * 2 ** ((LOWEST_NOTE - 69) / 12)
_FINE_HOP = SAMPLE_RATE // FINE_RATE
_LEAD = FINE_PER_FRAME // 2  # more short windows at the start, to centre each group of five on its long one
_CHUNK_FRAMES = 20
_LONG_OCTAVES = 3  # the short window cannot tell the lowest octaves apart
_FINE_KNEE_HZ = 250  # bands are evenly spaced below about this, and logarithmic above
_PEAK_RADIUS_BINS = 6  # a partial is what stands above the mean of this many bins either side
_SILENT_POWER = 1e-14  # -140 dB from full scale

_SHORT_BINS = _TOP_HZ * _SHORT // SAMPLE_RATE + 1
_LONG_BINS = round(4000 * _LONG / SAMPLE_RATE) + _PEAK_RADIUS_BINS
_FIRST_TONAL_BIN = round(_LOWEST_HZ * _LONG / SAMPLE_RATE)
_NOTE_BINS = slice(_PEAK_RADIUS_BINS, round(_LOWEST_HZ * 2 ** (NOTES / 12) * _LONG / SAMPLE_RATE))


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


class Rows(NamedTuple):
    """Some frames of a song, before its gain and tuning are known."""

    levels: Floats  # (frames, 9) the whole power, then the octaves
    steps: Floats  # (frames, NOTES * STEPS_PER_NOTE) amplitude of the partials
    tonal: Floats
    fine: Floats


class Transformer:
    """Keeps its room to work in, as fresh arrays of that size would cost more than the transforms."""

    def __init__(self, most_frames: int) -> None:
        size = 2 * (most_frames * FINE_PER_FRAME + _LEAD) * _SHORT
        self._windows, self._spectra = np.empty(size, np.float32), np.empty(size, np.complex64)

    def rows(self, chunk: Floats, frames: int) -> Rows:
        """`chunk` has shape (2, samples), and reaches MARGIN beyond the first and last frames."""
        long = self._power(chunk, _LONG, HOP, frames, _LONG_BINS)
        later = chunk[:, (_LONG - _SHORT) // 2 - _LEAD * _FINE_HOP :]
        return _summarise(
            long, self._power(later, _SHORT, _FINE_HOP, frames * FINE_PER_FRAME + _LEAD, _SHORT_BINS)
        )

    def _power(self, chunk: Floats, size: int, hop: int, count: int, bins: int) -> Floats:
        windows, spectra = _shaped(self._windows, count, size), _shaped(self._spectra, count, size // 2 + 1)
        overlapping = sliding_window_view(chunk, size, axis=1)[:, : count * hop : hop]
        np.einsum("cws,s->cws", overlapping, _hann(size), out=windows)  # `multiply` would copy the view first
        np.fft.rfft(windows, norm="forward", out=spectra)  # any other norm makes NumPy work in doubles
        amplitudes = np.abs(spectra[..., :bins], out=_shaped(self._windows, count, bins))
        power: Floats = np.add(*np.square(amplitudes, out=amplitudes))
        return power


def measure(blocks: Iterable[Floats]) -> Spectra:
    """Transform stereo blocks of shape (2, samples) at SAMPLE_RATE, holding only seconds of them.

    The channels' powers are added, not their samples, so channels in opposite phase do not cancel.
    """
    transformer, samples = Transformer(_CHUNK_FRAMES), 0
    buffers = [bytearray() for _ in Rows._fields]  # they grow in place, where joining parts would copy
    for chunk, count in _chunks(blocks):
        samples += count
        rows = transformer.rows(chunk, max(1, -(-count // HOP)))
        for buffer, part in zip(buffers, rows, strict=True):
            buffer += part.data
    whole = (
        np.frombuffer(buffer, np.float32).reshape(-1, part.shape[1])
        for buffer, part in zip(buffers, rows, strict=True)
    )
    return normalise(Rows(*whole), samples / SAMPLE_RATE)


def normalise(rows: Rows, duration: float) -> Spectra:
    """Take out gain and tuning. The rows are changed in place."""
    levels, steps, tonal, fine = rows
    notes = _in_tune(steps)
    mean = float(levels[:, 0].mean(dtype=np.float64))
    scale = np.float32(1 / mean if mean > _SILENT_POWER else 0)
    levels *= scale
    fine *= scale
    notes *= np.sqrt(scale)
    tonal *= np.sqrt(scale)
    return Spectra(duration, not scale, levels[:, 0], levels[:, 1:], notes, tonal, fine)


def fine_centres_hz() -> Floats:
    """The centre frequency of each column of `Spectra.fine`."""
    return _fine_edges_hz()[1:-1]


def _chunks(blocks: Iterable[Floats]) -> Iterator[tuple[Floats, int]]:
    """Equal chunks with half a long window of context each side, and each one's count of new samples."""
    step, margin = _CHUNK_FRAMES * HOP, MARGIN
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


def _shaped(room: NDArray[Any], count: int, size: int) -> NDArray[Any]:
    return room[: 2 * count * size].reshape(2, count, size)


def _summarise(long: Floats, short: Floats) -> Rows:
    """From the two windows' powers, of shape (frames, _LONG_BINS) and (5 * frames + _LEAD, _SHORT_BINS)."""
    frames = len(long)
    levels = short[:-_LEAD].reshape(frames, FINE_PER_FRAME, -1).sum(axis=1) @ _octave_weights(
        _SHORT, _SHORT_BINS
    )
    levels /= FINE_PER_FRAME
    levels[:, : 1 + _LONG_OCTAVES] = (long @ _octave_weights(_LONG, _LONG_BINS))[:, : 1 + _LONG_OCTAVES]
    levels[:, 0] = levels.sum(axis=1)  # column 0 held what lies below the first octave

    both = np.empty((2, frames, _LONG_BINS), np.float32)
    partials, amplitude = both
    np.sqrt(long, out=amplitude)
    _above_neighbours(amplitude.ravel(), partials.ravel())
    tonal = both[:, :, _FIRST_TONAL_BIN:-_PEAK_RADIUS_BINS].sum(axis=2).T.copy()
    steps = partials[:, _NOTE_BINS] @ _note_weights()
    # Five rows at a time are too few for BLAS to share among threads, which would change the last bits.
    fine = short[_LEAD:].reshape(frames, FINE_PER_FRAME, -1) @ _fine_weights()
    return Rows(levels, steps, tonal, fine.reshape(-1, FINE_BANDS))


def _above_neighbours(amplitude: Floats, out: Floats) -> None:
    """Frames lie end to end, as NumPy is quickest along one line. The bins that mix two are never read."""
    width, inner = 2 * _PEAK_RADIUS_BINS + 1, slice(_PEAK_RADIUS_BINS, -_PEAK_RADIUS_BINS)
    around = amplitude[width - 1 :].copy()
    for shift in range(width - 1):
        around += amplitude[shift : shift + len(around)]
    out[inner] = (amplitude[inner] - around / np.float32(width)).clip(0, np.inf)


def _in_tune(amplitudes: Floats) -> Floats:
    """Fold thirds of a semitone into semitones, around wherever the song's partials gather."""
    totals = amplitudes.sum(axis=0, dtype=np.float64)
    steps = (np.arange(NOTES * STEPS_PER_NOTE) - 1) / STEPS_PER_NOTE
    resolved = steps >= 24  # lower down, a bin is wider than a step
    gathering = np.sum(totals * resolved * np.exp(2j * np.pi * steps))
    # The pull toward concert pitch keeps noise, which gathers nowhere, from choosing a tuning.
    tuning = np.angle(gathering + 0.02 * np.sum(totals * resolved)) / (2 * np.pi)
    distance = np.abs(steps[:, None] - tuning - np.arange(NOTES))
    fold = np.maximum(1 - distance / 0.6, 0).astype(np.float32)
    starts = range(0, len(amplitudes), _CHUNK_FRAMES)
    return np.concatenate([amplitudes[start : start + _CHUNK_FRAMES] @ fold for start in starts])


@cache
def _hann(size: int) -> Floats:
    """A window with a mean power of 1."""
    window = np.hanning(size + 1)[:-1]
    return np.asarray(window / np.sqrt(np.mean(window**2)), np.float32)


@cache
def _octave_weights(size: int, count: int) -> Floats:
    """(count, 9): each bin's share in the sub-bass and in each octave."""
    edges_hz = np.array([20, *(62.5 * 2 ** (np.arange(len(BAND_CENTRES_HZ)) - 0.5)), _TOP_HZ])
    edges = edges_hz * size / SAMPLE_RATE
    bins = np.arange(count)[:, None]
    shares = np.minimum(bins + 0.5, edges[1:]) - np.maximum(bins - 0.5, edges[:-1])
    weights: Floats = shares.clip(0, 1).astype(np.float32)
    return weights


def _fine_edges_hz() -> Floats:
    return np.geomspace(20 + _FINE_KNEE_HZ, _TOP_HZ + _FINE_KNEE_HZ, FINE_BANDS + 2) - _FINE_KNEE_HZ


@cache
def _fine_weights() -> Floats:
    """(bins, FINE_BANDS): overlapping triangles."""
    hz, edges = np.arange(_SHORT_BINS) * SAMPLE_RATE / _SHORT, _fine_edges_hz()
    triangles = [np.interp(hz, edges[band : band + 3], [0, 1, 0]) for band in range(FINE_BANDS)]
    return np.stack(triangles, axis=1).astype(np.float32)


@cache
def _note_weights() -> Floats:
    """(_NOTE_BINS, NOTES * STEPS_PER_NOTE): triangles, each at least a bin wide."""
    bin_hz = SAMPLE_RATE / _LONG
    hz = np.arange(_LONG_BINS)[_NOTE_BINS, None] * bin_hz
    centres = _LOWEST_HZ * 2 ** ((np.arange(NOTES * STEPS_PER_NOTE) - 1) / (12 * STEPS_PER_NOTE))
    widths = np.maximum(centres * (2 ** (1 / (12 * STEPS_PER_NOTE)) - 1), bin_hz)
    weights: Floats = np.maximum(1 - np.abs(hz - centres) / widths, 0).astype(np.float32)
    return weights
