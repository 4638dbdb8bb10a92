"""A song with a metronome on its beats, for checking them by ear."""

from collections.abc import Iterable, Iterator
from os import PathLike

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.analysis import Analysis
from songwreck.music.decoding import stream

__all__ = ["with_clicks"]

_BEAT_HZ, _DOWNBEAT_HZ = 1320, 1980
_CLICK_S, _DECAY_S = 0.05, 0.008
_SONG_GAIN, _CLICK_GAIN = 0.55, 0.45  # together they cannot clip


def with_clicks(path: str | PathLike[str], analysis: Analysis, *, rate: int = 48_000) -> Iterator[Floats]:
    """As `stream`, with a click on each beat, and a higher one on each downbeat."""
    return add_clicks(stream(path, rate=rate), analysis, rate)


def add_clicks(blocks: Iterable[Floats], analysis: Analysis, rate: int, done: int = 0) -> Iterator[Floats]:
    """The blocks, which begin `done` frames into the song, are changed in place."""
    time = np.arange(round(_CLICK_S * rate))[:, None] / rate
    clicks = [
        _CLICK_GAIN * np.sin(2 * np.pi * hz * time) * np.exp(-time / _DECAY_S)
        for hz in (_BEAT_HZ, _DOWNBEAT_HZ)
    ]
    starts = np.round(analysis.beats * rate).astype(int)
    accented = np.isin(analysis.beats, analysis.downbeats)
    for block in blocks:
        block *= _SONG_GAIN
        for index in range(*np.searchsorted(starts, [done - len(time), done + len(block)])):
            offset = starts[index] - done
            click = clicks[int(accented[index])][max(-offset, 0) : len(block) - offset]
            block[max(offset, 0) :][: len(click)] += click
        done += len(block)
        yield block
