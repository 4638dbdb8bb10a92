"""From blocks of samples to a `LiveFrame` every 10 ms."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from songwreck.arrays import Floats
from songwreck.music.decoding import MIN_RATE_HZ
from songwreck.music.live.attacks import AttackDetector
from songwreck.music.live.bands import BandMeter
from songwreck.music.live.forecast import Forecaster
from songwreck.music.live.frame import FRAME_RATE, LiveFrame
from songwreck.music.live.levels import LevelFollower
from songwreck.music.live.metronome import Metronome
from songwreck.music.live.recent import RecentSpectra
from songwreck.music.network import activations
from songwreck.music.spectra import FINE_PER_FRAME

_MAX_RATE_HZ = 768_000
_FORECAST_FRAMES = 100  # between runs of the rhythm network
_FORECASTS_HEARD = 7  # how far back the network listens


class LiveAnalyser:
    """Follows onsets, loudness, spectrum and beat in sound as it arrives at `rate` Hz.

    The frames depend only on the samples up to their own time, and not on how those were cut into
    blocks. Memory use is constant. Once a second a block takes some milliseconds longer, so do not
    call `feed` from an audio callback.
    """

    def __init__(self, rate: int) -> None:
        if not MIN_RATE_HZ <= rate <= _MAX_RATE_HZ:
            raise ValueError(f"`rate` must be from {MIN_RATE_HZ} to {_MAX_RATE_HZ} Hz, not {rate}")
        self._rate = int(rate)
        self._meter, self._attacks, self._levels = BandMeter(self._rate), AttackDetector(), LevelFollower()
        self._recent = RecentSpectra(self._rate, most_parts=_FORECASTS_HEARD)
        self._forecaster, self._metronome = Forecaster(), Metronome()
        self._frames = 0
        # One window from before the last forecast, and then everything since.
        self._samples = np.zeros((2, self._meter.length + self._samples_in(_FORECAST_FRAMES) + 1), np.float32)
        self._filled, self._first = self._meter.length, -self._meter.length

    def feed(self, block: NDArray[Any]) -> list[LiveFrame]:
        """Take the next samples, and return the frames that they complete, which may be none.

        `block` is float or signed integer, of shape (samples,), (samples, 1) or (samples, 2). Samples
        that are not finite, or beyond a million, count as silence.
        Raises `ValueError` for any other shape or type.
        """
        columns, frames = _as_columns(block), []
        while len(columns):
            end = self._samples_in(self._frames + 1) - self._first
            taken, columns = columns[: end - self._filled], columns[end - self._filled :]
            self._samples[:, self._filled : self._filled + len(taken)] = taken.T
            self._filled += len(taken)
            if self._filled == end:
                frames.append(self._next_frame())
        return frames

    def _samples_in(self, frames: int) -> int:
        return frames * self._rate // FRAME_RATE

    def _next_frame(self) -> LiveFrame:
        self._frames += 1
        time = self._samples_in(self._frames) / self._rate
        bands = self._meter.measure(self._samples, self._filled)
        onset = self._attacks.strength(bands)
        levels = self._levels.follow(bands, onset=onset > 0)
        if self._frames % _FORECAST_FRAMES == 0:
            self._forecast()
        beat, forecast = self._metronome.advance(time), self._metronome.forecast
        return LiveFrame(
            time=time,
            level_dbfs=levels.level_dbfs,
            loudness_db=levels.loudness_db,
            bands_db=levels.bands_db,
            intensity=levels.intensity,
            onset=onset,
            beat=beat,
            next_beat=self._metronome.next_beat_s,
            tempo=60 / forecast.period_s if forecast else None,
            pulse=forecast.confidence if forecast else 0.0,
        )

    def _forecast(self) -> None:
        kept = self._meter.length
        spectra = self._recent.extend(self._samples[:, kept : self._filled])
        end = self._recent.frames * FINE_PER_FRAME
        self._metronome.follow(self._forecaster.forecast(activations(spectra), end))
        self._samples[:, :kept] = self._samples[:, self._filled - kept : self._filled]
        self._filled, self._first = kept, self._first + self._filled - kept


def _as_columns(block: NDArray[Any]) -> Floats:
    block = np.asarray(block)
    columns = block[:, None] if block.ndim == 1 else block
    if columns.ndim != 2 or columns.shape[1] not in (1, 2) or block.dtype.kind not in "fi":
        raise ValueError(f"a block must be signed, with one or two columns, not {block.dtype} {block.shape}")
    return columns if block.dtype.kind == "f" else columns / -float(np.iinfo(block.dtype).min)
