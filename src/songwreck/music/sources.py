"""Gives a path and an array of samples the same form."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from songwreck.arrays import Floats
from songwreck.music.decoding import MAX_HOURS, MAX_SECONDS, Tags, checked_rate, decode, decode_array
from songwreck.music.spectra import SAMPLE_RATE

Source = str | PathLike[str] | NDArray[Any]


def source_blocks(source: Source, rate: int | None, tags: Tags) -> Iterator[Floats]:
    """Float32 blocks of shape (2, samples) at SAMPLE_RATE."""
    if isinstance(source, str | PathLike):
        if rate is not None:
            raise ValueError("`rate` is for samples; a file knows its own")
        return decode(Path(source), SAMPLE_RATE, tags)
    if not isinstance(source, np.ndarray):
        raise TypeError(f"a song must be a path or a NumPy array of samples, not {type(source).__name__}")
    rate = checked_rate(rate)
    columns = source[:, None] if source.ndim == 1 else source
    if columns.ndim == 2 and columns.shape[1] > 2:
        columns = columns.T
    if columns.ndim != 2 or columns.shape[1] not in (1, 2) or source.dtype.kind not in "fi":
        raise ValueError(f"samples must be signed, and mono or stereo, not {source.dtype} {source.shape}")
    if len(columns) > MAX_SECONDS * rate:
        raise ValueError(f"the samples are over the limit of {MAX_HOURS} hours for a song")
    return decode_array(columns, rate, SAMPLE_RATE)
