"""Numbered songs and training clips: the same number always gives the same music.

python -m tools.training.corpus FOLDER COUNT
"""

import argparse
from pathlib import Path

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.cues import rhythm_cues
from songwreck.music.spectra import FINE_RATE, Spectra, measure
from tools.training import studio, variations
from tools.training.composer import Song, compose

CLIP_S = 20
PLAIN_CLIPS = 1800  # later clips are rearranged by `variations`


def whole_song(number: int, *, samples: bool = True) -> tuple[Song, Floats]:
    """A song of one to four minutes, and its mono recording."""
    rng = np.random.default_rng([1, number])
    song = compose(rng)
    return song, studio.record(rng, song, song.sections[-1][1] + 1, samples=samples)


def spectra_of(audio: Floats) -> Spectra:
    """The analyser's view of a mono recording."""
    return measure([np.stack([audio, audio])])


def clip(number: int) -> tuple[Floats, Floats]:
    """A training example: cues of shape (frames, CUES), and targets of shape (frames, 3).

    The targets are onsets, beats and downbeats. They are NaN where the sound cannot tell.
    """
    rng = np.random.default_rng([2, number])
    song = compose(rng, brief=True)
    kind = rng.choice(["song", "with speech", "free", "speech"], p=[0.81, 0.11, 0.055, 0.025])
    variation = None
    if number >= PLAIN_CLIPS:
        kind, variation = "song", rng.choice(["syncopated", "sparse", "metronome"], p=[0.55, 0.35, 0.1])
        if variation != "sparse":
            song = getattr(variations, variation)(rng, song)
    start_s = max(rng.uniform(-4, song.beats[-1] - CLIP_S), 0)
    song = studio.freely(rng, song, CLIP_S) if kind == "free" else studio.excerpt(song, start_s, CLIP_S)
    if variation == "sparse":
        song = variations.sparse(rng, song)
    if kind == "speech":
        audio = studio.master(rng, studio.speech(rng, CLIP_S))
    else:
        audio = studio.record(rng, song, CLIP_S)
    if kind == "with speech":  # the nearest thing to hand to a singer's consonants
        audio = audio + studio.speech(rng, CLIP_S) * audio.std() * np.float32(rng.uniform(0.2, 0.8))
    spectra = spectra_of(audio)
    cues = rhythm_cues(spectra, 0, len(spectra.power))
    pulse = (song.beats, song.downbeats) if kind in ("song", "with speech") else (np.zeros(0), np.zeros(0))
    targets = np.stack([_marks(studio.onsets(song), 1.0), *(_marks(times, 1.8) for times in pulse)], axis=1)
    if "speech" in kind:
        targets[:, 0] = np.nan
    if variation == "metronome":
        targets[:, 2] = np.nan
    return cues.astype(np.float16), targets.astype(np.float16)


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
            cues, targets = clip(number)
            np.savez(path, cues=cues, targets=targets)


if __name__ == "__main__":
    main()
