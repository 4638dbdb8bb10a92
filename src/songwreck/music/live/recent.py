"""The last few seconds of sound, in the form that the rhythm network reads."""

from collections import deque

import av
import numpy as np

from songwreck.arrays import Floats
from songwreck.music.analysis import FRAME_RATE
from songwreck.music.live.levels import SILENT_POWER
from songwreck.music.spectra import _HOP, _LONG, SAMPLE_RATE, Spectra, _in_tune, _transform

_MARGIN = _LONG // 2  # samples either side of a frame's centre
_CHUNK_FRAMES = 5  # larger arrays come fresh from the system each time, which costs more than the transform


class RecentSpectra:
    """`spectra.measure` for a window that slides. Its result depends on how the sound is cut up."""

    def __init__(self, rate: int, *, most_parts: int) -> None:
        self.frames = 0  # transformed so far, at FRAME_RATE
        self._rate = rate
        self._resampler = av.AudioResampler("fltp", "stereo", SAMPLE_RATE)
        self._held: Floats = np.zeros((2, _MARGIN), np.float32)
        self._parts: deque[list[Floats]] = deque(maxlen=most_parts)

    def extend(self, samples: Floats) -> Spectra:
        """Add a part: half a second or more of float32, of shape (2, samples)."""
        frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples), format="fltp", layout="stereo")
        frame.sample_rate = self._rate
        resampled = [np.asarray(each.to_ndarray(), np.float32) for each in self._resampler.resample(frame)]
        self._held = np.hstack([self._held, *resampled])
        count = (self._held.shape[1] - 2 * _MARGIN) // _HOP + 1
        chunks = [
            _transform(self._held[:, first * _HOP :], min(_CHUNK_FRAMES, count - first))
            for first in range(0, count, _CHUNK_FRAMES)
        ]
        self._parts.append([np.concatenate(rows) for rows in zip(*chunks, strict=True)])
        self._held = self._held[:, count * _HOP :]
        self.frames += count

        levels, tonal, fine = (np.concatenate([part[index] for part in self._parts]) for index in (0, 2, 3))
        notes = _in_tune([np.concatenate([part[1] for part in self._parts])])
        mean = float(levels[:, 0].mean(dtype=np.float64))
        scale = np.float32(1 / mean if mean > SILENT_POWER else 0)
        levels *= scale
        return Spectra(
            duration=(len(levels) + 0.5) / FRAME_RATE,  # rounding must not cost the last row
            silent=not scale,
            power=levels[:, 0],
            octaves=levels[:, 1:],
            notes=notes * np.sqrt(scale),
            tonal=tonal * np.sqrt(scale),
            fine=fine * scale,
        )
