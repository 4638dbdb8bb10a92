"""Numbered songs and training clips: the same number always gives the same music.

python -m tools.training.corpus FOLDER COUNT
"""

import argparse
from pathlib import Path

import numpy as np
from numpy.random import Generator

from songwreck.arrays import Floats
from songwreck.music.analysis import FRAME_RATE
from songwreck.music.cues import rhythm_cues
from songwreck.music.spectra import FINE_RATE, Spectra, measure
from tools.training import studio, variations
from tools.training.composer import Song, compose
from tools.training.grooves import accompanied
from tools.training.styles import Style, any_style, with_riffs

CLIP_S, EXCERPT_S = 20, 40

_KINDS = {"song": 0.83, "with speech": 0.09, "metronome": 0.025, "free": 0.04, "speech": 0.015}


def whole_song(number: int, *, style: Style | None = None, samples: bool = True) -> tuple[Song, Floats]:
    """A song of one to four minutes, and its mono recording."""
    rng = np.random.default_rng([1, number])
    song = compose(rng, style=style)
    return song, studio.record(rng, song, song.sections[-1][1] + 1, samples=samples)


def hard_excerpt(number: int) -> tuple[Song, Floats]:
    """40 s of a rearranged song under effects. Its accompaniment, if it is MMA's, is never trained on."""
    rng = np.random.default_rng([4, number])
    song = _excerpt(rng, _varied_song(rng, held_out=True), EXCERPT_S)
    return song, studio.record(rng, song, EXCERPT_S, produced=True)


def spectra_of(audio: Floats) -> Spectra:
    """The analyser's view of a mono recording."""
    return measure([np.stack([audio, audio])])


def tune(song: Song, frames: int) -> Floats:
    """(frames,) the lead's MIDI note at FRAME_RATE, 0 where it rests."""
    pitches = np.zeros(frames)
    for role, notes in song.parts.items():
        for start, held, pitch, _ in notes if role.startswith("lead") else ():
            pitches[round(start * FRAME_RATE) : round((start + held) * FRAME_RATE)] = pitch
    return pitches


def clip(number: int) -> dict[str, Floats]:
    """A training example: `cues` and their `targets` for rhythm, `notes` and their `tune` for melody.

    The targets' columns are onsets, beats and downbeats. Truth is NaN where the sound cannot tell.
    """
    rng = np.random.default_rng([2, number])
    song, kind = _varied_song(rng, held_out=False), rng.choice(list(_KINDS), p=list(_KINDS.values()))
    if kind == "metronome":
        song = variations.metronome(rng, song)
    song = studio.freely(rng, song, CLIP_S) if kind == "free" else _excerpt(rng, song, CLIP_S)
    pulsed = kind not in ("free", "speech")
    produced = kind in ("song", "with speech") and rng.random() < 0.55
    if kind == "speech":
        audio = studio.master(rng, studio.speech(rng, CLIP_S))
    else:
        audio = studio.record(rng, song, CLIP_S, produced=produced)
    if kind == "with speech":  # the nearest thing to hand to a singer's consonants
        audio = audio + studio.speech(rng, CLIP_S) * audio.std() * np.float32(rng.uniform(0.2, 0.8))
    spectra = spectra_of(audio)
    pulse = (song.beats, song.downbeats) if pulsed else (np.zeros(0), np.zeros(0))
    targets = np.stack([_marks(studio.onsets(song), 1.0), *(_marks(times, 1.8) for times in pulse)], axis=1)
    if produced or "speech" in kind:
        targets[:, 0] = np.nan
    if kind == "metronome":
        targets[:, 2] = np.nan
    frames = len(spectra.power)
    known = kind == "song" and "lead stabs" not in song.parts
    arrays = {"cues": rhythm_cues(spectra, 0, frames), "targets": targets, "notes": spectra.notes}
    arrays["tune"] = tune(song, frames) if known else np.full(frames, np.nan)
    return {name: array.astype(np.float16) for name, array in arrays.items()}


def _varied_song(rng: Generator, *, held_out: bool) -> Song:
    if rng.random() < 0.38:
        song = accompanied(rng, held_out=held_out, brief=not held_out)
    else:
        style, riffs = any_style(rng), rng.random() < 0.45
        song = compose(rng, style=with_riffs(rng, style) if riffs else style, brief=not held_out)
        if riffs and "bass" in song.parts and rng.random() < 0.1 + 0.6 * style.distorted:
            song = variations.doubled(rng, song)
    if rng.random() < 0.45:
        song = variations.sung(rng, song)
    return variations.syncopated(rng, song) if rng.random() < 0.12 else song


def _excerpt(rng: Generator, song: Song, seconds: float) -> Song:
    song = studio.excerpt(song, max(rng.uniform(-4, max(song.beats[-1] - seconds, -4)), 0), seconds)
    return variations.sparse(rng, song) if rng.random() < 0.12 else song


def _marks(times: Floats, width_frames: float) -> Floats:
    distances = np.arange(CLIP_S * FINE_RATE)[:, None] - times * FINE_RATE
    return np.exp(-0.5 * (np.abs(distances).min(axis=1, initial=1e3) / width_frames) ** 2)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write training clips, skipping those already there.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for number in range(arguments.count):
        if not (path := arguments.folder / f"{number:05}.npz").exists():
            np.savez(path, **clip(number))


if __name__ == "__main__":
    main()
