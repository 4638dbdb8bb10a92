"""The last few seconds of sound, in the form that the rhythm network reads."""

from collections import deque

import av
import numpy as np

from songwreck.arrays import Floats
from songwreck.music.analysis import FRAME_RATE
from songwreck.music.spectra import HOP, MARGIN, SAMPLE_RATE, Rows, Spectra, Transformer, normalise


class RecentSpectra:
    """`spectra.measure` for a window that slides. Its result depends on how the sound is cut up."""

    def __init__(self, rate: int, *, seconds: int) -> None:
        self.frames = 0  # transformed so far, at FRAME_RATE
        self._rate = rate
        self._resampler = av.AudioResampler("fltp", "stereo", SAMPLE_RATE)
        self._transformer = Transformer(round(FRAME_RATE) + 1)
        self._held: Floats = np.zeros((2, MARGIN), np.float32)
        self._parts: deque[Rows] = deque(maxlen=seconds)

    def extend(self, samples: Floats) -> None:
        """Add a second of float32, of shape (samples, 2)."""
        frame = av.AudioFrame.from_ndarray(samples.reshape(1, -1), format="flt", layout="stereo")
        frame.sample_rate = self._rate
        resampled = [each.to_ndarray() for each in self._resampler.resample(frame)]
        held = np.concatenate([self._held, *resampled], axis=1, dtype=np.float32)
        count = (held.shape[1] - 2 * MARGIN) // HOP + 1
        self._parts.append(self._transformer.rows(held, count))
        self._held = held[:, count * HOP :]
        self.frames += count

    def spectra(self) -> Spectra:
        rows = Rows(*map(np.concatenate, zip(*self._parts, strict=True)))
        return normalise(rows, (len(rows.levels) + 0.5) / FRAME_RATE)  # rounding must not cost the last row
