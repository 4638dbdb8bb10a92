"""From blocks of samples to a `LiveFrame` every 10 ms."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from songwreck.arrays import Floats
from songwreck.music.decoding import checked_rate
from songwreck.music.live.forecast import Forecaster
from songwreck.music.live.frame import FRAME_RATE, LiveFrame
from songwreck.music.live.kernels import hear
from songwreck.music.live.meter import new_meter
from songwreck.music.live.metronome import Metronome
from songwreck.music.live.recent import RecentSpectra
from songwreck.music.network import activations
from songwreck.music.spectra import FINE_PER_FRAME

_HEARD_S = 7  # how far back the network listens


class LiveAnalyser:
    """Follows onsets, loudness, spectrum and beat in sound as it arrives at `rate` Hz.

    Onsets are spectral flux. Beats are forecast from the last 7 s by the network that `analyze` uses.
    The frames depend only on the samples up to their own time, and not on how those were cut into
    blocks. Memory use is constant. Once a second a block takes some milliseconds longer, so do not
    call `feed` from an audio callback. Raises `ValueError` unless `rate` is from 1,000 to 768,000.
    """

    def __init__(self, rate: int) -> None:
        self._rate = checked_rate(rate)
        self._meter = new_meter(self._rate)
        self._recent = RecentSpectra(self._rate, seconds=_HEARD_S)
        self._forecaster, self._metronome = Forecaster(), Metronome()
        self._frames, self._resting = 0, False
        # One window from before the last whole second ended, and then everything since.
        self._kept = self._meter.group * len(self._meter.window)
        self._samples = np.zeros((self._kept + self._rate, 2), np.float32)
        self._interleaved = self._samples.ravel()
        self._filled, self._frame_end = self._kept, self._kept + self._rate // FRAME_RATE

    def feed(self, block: NDArray[Any]) -> list[LiveFrame]:
        """Take the next samples, and return the frames that they complete, which may be none.

        `block` is float or signed integer, of shape (samples,), (samples, 1) or (samples, 2). Samples
        that are not finite, or beyond a million, count as silence.
        Raises `ValueError` for any other shape or type.
        """
        columns, frames = _as_columns(block), []
        while len(columns) >= (wanted := self._frame_end - self._filled):
            self._samples[self._filled : self._frame_end] = columns[:wanted]
            self._filled = self._frame_end
            frames.append(self._next_frame())
            if len(columns) == wanted:
                return frames
            columns = columns[wanted:]
        self._samples[self._filled : self._filled + len(columns)] = columns
        self._filled += len(columns)
        return frames

    def _next_frame(self) -> LiveFrame:
        self._frames += 1
        time, metronome = self._frames * self._rate // FRAME_RATE / self._rate, self._metronome
        level_dbfs, loudness_db, intensity, onset = hear(self._interleaved, self._filled, *self._meter)
        if onset:
            metronome.hear_onset(time)
        if self._frames % FRAME_RATE == 0:
            self._end_second()
        self._frame_end = self._kept + (self._frames % FRAME_RATE + 1) * self._rate // FRAME_RATE
        beat, forecast = metronome.advance(time), metronome.forecast
        return LiveFrame(
            time=time,
            level_dbfs=level_dbfs,
            loudness_db=loudness_db,
            bands_db=tuple(self._meter.bands_db.tolist()),
            intensity=intensity,
            onset=onset,
            beat=beat,
            next_beat=metronome.next_beat_s,
            tempo=60 / forecast.period_s if forecast else None,
            pulse=forecast.confidence if forecast else 0.0,
        )

    def _end_second(self) -> None:
        """The network is most of the cost, so it sits out every other turn while its forecast holds."""
        self._recent.extend(self._samples[self._kept :])
        self._resting = not self._resting and self._metronome.borne_out()
        if not self._resting:
            end = self._recent.frames * FINE_PER_FRAME
            self._metronome.follow(self._forecaster.forecast(activations(self._recent.spectra()), end))
        self._samples[: self._kept] = self._samples[-self._kept :]
        self._filled = self._kept


def _as_columns(block: NDArray[Any]) -> Floats:
    block = np.asarray(block)
    columns, kind = block[:, None] if block.ndim == 1 else block, block.dtype.kind
    if columns.shape[1:] not in ((2,), (1,)) or kind not in "fi":
        raise ValueError(f"a block must be signed, with one or two columns, not {block.dtype} {block.shape}")
    return columns if kind == "f" else columns / -float(np.iinfo(block.dtype).min)
