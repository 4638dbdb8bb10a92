"""Rearranges a song to take away the easy cues, on which a network would otherwise lean."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from tools.training.composer import HAND_DRUMS, KICK, SNARE, Song
from tools.training.instruments import DRUM_ROLES


def metronome(rng: Generator, song: Song) -> Song:
    """One sound, the same on every beat. It has no bars."""
    sounds = (("kick", KICK), ("snare", SNARE), ("percussion", rng.choice(HAND_DRUMS)), ("arpeggio", 72))
    role, pitch = sounds[rng.integers(len(sounds))]
    return replace(song, parts={role: [(beat, 0.1, int(pitch), 0.8) for beat in song.beats.tolist()]})


def sparse(rng: Generator, song: Song) -> Song:
    """One to three of the parts that play most."""
    busiest = sorted(song.parts, key=lambda role: -len({note[0] // 1 for note in song.parts[role]}))[:5]
    kept = rng.permutation([role for role in busiest if role != "pad"] or busiest)[: rng.integers(1, 4)]
    return replace(song, parts={str(role): song.parts[role] for role in kept})


def syncopated(rng: Generator, song: Song) -> Song:
    """Parts pushed ahead of the beat, under loud stabs or cymbals that fall off it or across it."""
    count, steps = np.arange(len(song.beats)), song.style.steps

    def at(beats: np.ndarray) -> list[float]:
        return np.interp(beats, count, song.beats).tolist()

    parts = dict(song.parts)
    for role, notes in song.parts.items():
        if role not in DRUM_ROLES and rng.random() < (0.4 if "snare" in parts else 0.15):
            early = rng.choice([2, 2, 1]) / 4 if steps == 4 else 1 / 3
            starts = at(np.interp([note[0] for note in notes], song.beats, count) - early)
            parts[role] = [(start, *note[1:]) for start, note in zip(starts, notes, strict=True)]
    pitched = sorted(note for role, notes in song.parts.items() if role not in DRUM_ROLES for note in notes)
    for role in rng.choice(["lead stabs", "bass stabs", "snare stabs", "chords stabs"], 2):
        first, gap = ((0.5, 1), (0.5, 1), (0, 0.75), (0, 1.5))[rng.integers(4)] if steps == 4 else (2 / 3, 1)
        starts = at(np.arange(first, count[-1], gap))
        latest = np.searchsorted([note[0] for note in pitched], starts).clip(1) - 1
        pitches = [pitched[index][2] % 12 + (36 if role == "bass stabs" else 60) for index in latest]
        if role == "snare stabs":  # at a snare's level, but a cymbal or a hand drum
            pitches = [int(rng.choice([46, 46, 42, 54, 63]))] * len(starts)
        held = rng.uniform(0.08, 0.25)
        parts[str(role)] = [(start, held, pitch, 0.85) for start, pitch in zip(starts, pitches, strict=True)]
    return replace(song, parts=parts)


def sung(rng: Generator, song: Song) -> Song:
    """The tune as a singer has it: loose in time, and often ahead of the beat."""
    count, parts = np.arange(len(song.beats)), dict(song.parts)
    early = rng.choice([1 / 2, 1 / 2, 1 / 4]) if song.style.steps == 4 else 1 / 3
    eager, looseness_s = rng.uniform(0, 0.6), rng.uniform(0, 0.025)
    for role in [role for role in parts if role.startswith("lead")]:
        starts = np.array([note[0] for note in parts[role]])
        places = np.interp(starts, song.beats, count)
        free = (np.diff(places, prepend=0) > 1.4 * early) & (np.abs(places - places.round()) < 0.1)
        places -= early * (free & (rng.random(len(places)) < eager))
        moved = np.abs(np.interp(places, count, song.beats) + rng.normal(0, looseness_s, len(places)))
        gaps = np.abs(np.diff(moved, append=np.inf))
        notes = zip(moved.tolist(), gaps.tolist(), parts[role], strict=True)
        parts[role] = [(start, min(note[1], gap), *note[2:]) for start, gap, note in notes]
    return replace(song, parts=parts)


def doubled(rng: Generator, song: Song) -> Song:
    """Power chords that follow the bass, in place of the other chords."""
    parts = {role: notes for role, notes in song.parts.items() if not role.startswith("chords")}
    steps = (12, 19, 24)[: rng.integers(1, 4)]
    parts["chords"] = [
        (start, held, pitch + step, level) for start, held, pitch, level in parts["bass"] for step in steps
    ]
    return replace(song, parts=parts, distorted=rng.random() < 0.7)
