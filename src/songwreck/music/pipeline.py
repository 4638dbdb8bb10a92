"""From a file or an array to an `Analysis`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from songwreck.music import dynamics, harmony
from songwreck.music.analysis import FRAME_RATE, Analysis
from songwreck.music.beats import find_pulse
from songwreck.music.character import character
from songwreck.music.curves import decibels
from songwreck.music.decoding import Tags, tidy
from songwreck.music.flux import spectral_flux
from songwreck.music.melody import find_melody
from songwreck.music.network import activations
from songwreck.music.onsets import find_onsets
from songwreck.music.sections import find_sections
from songwreck.music.sources import Source, source_blocks
from songwreck.music.spectra import Spectra, measure

ANALYSER_VERSION = 11  # raise it with any change to the results: cached analyses are keyed by it

Unfinished = Callable[[], Analysis]


def analyze(source: Source, *, rate: int | None = None) -> Analysis:
    """Analyse a song, in one streamed pass. The same input always gives the same result.

    `source` is a path, or samples at `rate` Hz of shape (frames,), (frames, 2) or (2, frames),
    as floats or signed integers. Gain does not matter, and samples that are not finite count as silence.
    Onsets and beats come from a small convolutional network and Viterbi searches.

    Raises `songwreck.errors.FileError` for a file that cannot be used, `ValueError` for a wrong shape or
    rate or over 3 hours of samples, and `TypeError` for any other kind of `source`.
    """
    return begin_analysis(source, rate=rate)()


def begin_analysis(source: Source, *, rate: int | None = None) -> Unfinished:
    """Do the decoding, which needs no numba. The rest can be sent to another process and called there."""
    tags = Tags()
    spectra = measure(source_blocks(source, rate, tags))
    stem = "" if isinstance(source, np.ndarray) else tidy(Path(source).stem)
    return partial(_interpret, spectra, tags.title or stem or "Untitled", tags.artist)


def _interpret(spectra: Spectra, title: str, artist: str | None) -> Analysis:
    flux = spectral_flux(spectra)
    intensity = dynamics.intensity(spectra, flux)
    chroma = harmony.chromagram(spectra)
    key, major = harmony.find_key(spectra)
    onset, beat, downbeat = activations(spectra).T
    onsets = find_onsets(spectra, onset)
    pulse = find_pulse(onset, beat, downbeat)
    return Analysis(
        title=title,
        artist=artist,
        duration=spectra.duration,
        frame_rate=FRAME_RATE,
        loudness_db=decibels(spectra.power, dynamics.FLOOR_DB),
        bands_db=decibels(spectra.octaves, dynamics.FLOOR_DB),
        intensity=intensity,
        chroma=harmony.profile(chroma),
        onsets=onsets.times,
        onset_strengths=onsets.strengths,
        onset_bands=onsets.bands,
        tempo=pulse.tempo,
        pulse=pulse.confidence,
        metre=pulse.metre,
        beats=pulse.beats,
        downbeats=pulse.downbeats,
        key=key,
        melody=find_melody(spectra),
        sections=find_sections(spectra, flux, chroma),
        climax=dynamics.climax(intensity),
        character=character(spectra, flux, major),
    )
