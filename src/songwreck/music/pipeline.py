"""From a file or an array to an `Analysis`."""

from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from songwreck.arrays import Floats
from songwreck.music import dynamics, harmony
from songwreck.music.analysis import FRAME_RATE, Analysis
from songwreck.music.character import character
from songwreck.music.curves import decibels
from songwreck.music.decoding import MAX_HOURS, MAX_SECONDS, Tags, decode, decode_array, tidy
from songwreck.music.flux import spectral_flux
from songwreck.music.rhythm import find_beats, find_onsets
from songwreck.music.sections import find_sections
from songwreck.music.spectra import SAMPLE_RATE, Spectra, measure

ANALYSER_VERSION = 2  # raise it with any change to the results: cached analyses are keyed by it

_MIN_RATE_HZ, _MAX_RATE_HZ = 1_000, 768_000


def analyze(source: str | PathLike[str] | NDArray[Any], *, rate: int | None = None) -> Analysis:
    """Analyse a song, in one streamed pass. The same input always gives the same result.

    `source` is a path, or samples at `rate` Hz of shape (frames,), (frames, 2) or (2, frames).
    Gain does not matter, and samples that are not finite count as silence. Raises `FileError`
    for a file that cannot be used, and `ValueError` for a wrong shape or rate.
    """
    if isinstance(source, np.ndarray):
        if rate is None or not _MIN_RATE_HZ <= rate <= _MAX_RATE_HZ:
            raise ValueError(f"samples need a `rate` from {_MIN_RATE_HZ} to {_MAX_RATE_HZ} Hz, not {rate}")
        blocks = decode_array(_as_columns(source, rate), round(rate), SAMPLE_RATE)
        return _interpret(measure(blocks), "Untitled", None)
    if rate is not None:
        raise ValueError("`rate` is for samples; a file knows its own")
    path, tags = Path(source), Tags()
    spectra = measure(decode(path, SAMPLE_RATE, tags))
    return _interpret(spectra, tags.title or tidy(path.stem) or "Untitled", tags.artist)


def _as_columns(samples: NDArray[Any], rate: int) -> Floats:
    columns = samples[:, None] if samples.ndim == 1 else samples
    if columns.ndim == 2 and columns.shape[1] > 2:
        columns = columns.T
    if columns.ndim != 2 or columns.shape[1] not in (1, 2) or samples.dtype.kind not in "fi":
        raise ValueError(
            f"samples must be mono or stereo signed numbers, not {samples.dtype} {samples.shape}"
        )
    if len(columns) > MAX_SECONDS * rate:
        raise ValueError(f"the samples are over the limit of {MAX_HOURS} hours for a song")
    return columns / -float(np.iinfo(columns.dtype).min) if columns.dtype.kind == "i" else columns


def _interpret(spectra: Spectra, title: str, artist: str | None) -> Analysis:
    flux = spectral_flux(spectra)
    intensity = dynamics.intensity(spectra, flux)
    chroma = harmony.chromagram(spectra)
    key, major = harmony.find_key(spectra)
    onsets, strengths = find_onsets(flux)
    tempo, beats, downbeats = find_beats(flux)
    return Analysis(
        title=title,
        artist=artist,
        duration=spectra.duration,
        frame_rate=FRAME_RATE,
        loudness_db=decibels(spectra.power, dynamics.FLOOR_DB),
        bands_db=decibels(spectra.octaves, dynamics.FLOOR_DB),
        intensity=intensity,
        chroma=harmony.profile(chroma),
        onsets=onsets,
        onset_strengths=strengths,
        tempo=tempo,
        beats=beats,
        downbeats=downbeats,
        key=key,
        sections=find_sections(spectra, flux, chroma),
        climax=dynamics.climax(intensity),
        character=character(spectra, flux, major),
    )
