"""A song decoded once, so that it can be played from any sample and drawn at any scale."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from songwreck.app.lab.colours import as_levels
from songwreck.arrays import Bytes, Floats
from songwreck.library.wavs import WAV_FULL_SCALE
from songwreck.music import stream
from songwreck.music.curves import decibels
from songwreck.music.spectra import FINE_BANDS, FINE_RATE, SAMPLE_RATE, measure
from songwreck.storage import writing
from songwreck.synth.format import CHANNELS, RATE

PEAK_RATE = 800  # a second
SHOWN_DB = (-50.0, 2.0)  # of the spectrum, against the song's mean
_BLOCK_FRAMES = RATE // 4


class Tape:
    """The samples are in a nameless temporary file, since an hour of them takes 700 MB."""

    def __init__(self, path: Path) -> None:
        """Raises `FileError`."""
        with writing(tempfile.gettempdir()), tempfile.TemporaryFile() as file:
            for block in stream(path, rate=RATE):
                file.write(np.rint(block * WAV_FULL_SCALE).astype(np.int16).tobytes())
            file.flush()
            self._samples = np.memmap(file, np.int16, "r").reshape(-1, CHANNELS)
        hop = RATE // PEAK_RATE
        peaks = [
            np.maximum.reduceat(np.abs(b).ravel(), np.arange(0, b.size, hop * CHANNELS))
            for b in self.blocks()
        ]
        self._peaks = np.concatenate(peaks)
        self._peaks /= max(self._peaks.max(), 1e-6)
        self._spectrum: Bytes = np.zeros((1, FINE_BANDS), np.uint8)
        self.measured = False

    def measure(self) -> None:
        """Until then the spectrum is blank. It takes longer than decoding, so the song need not wait."""
        power = measure(np.ascontiguousarray(_halved(block).T) for block in self.blocks()).fine
        low_db, high_db = SHOWN_DB
        self._spectrum = as_levels((decibels(power, 2 * low_db) - low_db) / (high_db - low_db))
        self.measured = True

    def blocks(self, start: int = 0) -> Iterator[Floats]:
        """From that frame to the end."""
        for first in range(start, len(self._samples), _BLOCK_FRAMES):
            yield np.asarray(self._samples[first : first + _BLOCK_FRAMES], np.float32) / WAV_FULL_SCALE

    def heights(self, edges_s: Floats) -> tuple[Floats, Floats]:
        """Between each two times: the highest peak and the mean one, from 0 to 1."""
        rows, starts, inside = _spans(self._peaks, edges_s * PEAK_RATE)
        counts = np.maximum(np.diff(starts), 1)
        highest, total = (each.reduceat(rows, starts)[:-1] * inside for each in (np.maximum, np.add))
        return highest, total / counts

    def spectrum(self, edges_s: Floats) -> Bytes:
        """A column between each two times, with the highest band first."""
        rows, starts, inside = _spans(self._spectrum, edges_s * FINE_RATE + 0.5)
        totals = np.add.reduceat(rows, starts, dtype=np.uint32)[:-1]
        levels = totals * inside[:, None] // np.maximum(np.diff(starts), 1)[:, None]
        return np.asarray(levels.T[::-1], np.uint8)


def _spans(rows: np.ndarray, edges: Floats) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The rows that the edges cover, the edges among those, and which spans are within the song."""
    starts = edges.clip(0, len(rows) - 1).astype(int)
    return rows[starts[0] : starts[-1] + 1], starts - starts[0], (edges[:-1] >= 0) & (edges[:-1] < len(rows))


def _halved(block: Floats) -> Floats:
    """At the analyser's rate. A mean is filter enough for a picture."""
    step = RATE // SAMPLE_RATE
    whole = len(block) // step * step
    return np.asarray(sum(block[offset:whole:step] for offset in range(step)) / np.float32(step))
