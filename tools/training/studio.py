"""Records a composed song with a random balance, room and mastering, and makes sounds with no pulse."""

import io
import subprocess
from dataclasses import replace

import numpy as np
import soundfile
from numpy.random import Generator
from scipy import fft

from songwreck.arrays import Floats
from songwreck.music.curves import pool, smooth
from songwreck.music.spectra import SAMPLE_RATE
from tools.training import effects
from tools.training.composer import Note, Song
from tools.training.instruments import DRUM_ROLES, sampled, synthesised

_LEVELS_DB = {"kick": 0, "snare": -2, "cymbal": -12, "percussion": -11, "bass": -1, "pad": -7, "chords": -3}
_LEVELS_DB |= {"arpeggio": -6, "lead": 0, "counter": -6}
_BLOCK = 240  # samples: the step of every gain that moves
_SAME_ONSET_S = 0.03
_CONSONANTS, _VOWELS = (*"bdfghklmnprstvw", "st", "th", "sh", "br"), (*"aeiou", "ee", "oo", "ay")


def excerpt(song: Song, start_s: float, seconds: float) -> Song:
    """The notes that begin within a stretch of a song, timed from its start."""
    parts = {
        role: [(note[0] - start_s, *note[1:]) for note in notes if 0 <= note[0] - start_s < seconds]
        for role, notes in song.parts.items()
    }
    parts = {role: notes for role, notes in parts.items() if notes}
    return replace(song, parts=parts, beats=song.beats - start_s, downbeats=song.downbeats - start_s)


def onsets(song: Song) -> Floats:
    """When notes begin, those within 30 ms of an earlier one counting as one."""
    times: list[float] = []
    for start in sorted(note[0] for notes in song.parts.values() for note in notes):
        if not times or start - times[-1] > _SAME_ONSET_S:
            times.append(start)
    return np.array(times)


def record(
    rng: Generator, song: Song, seconds: float, *, samples: bool = True, produced: bool = False
) -> Floats:
    """Mono audio at SAMPLE_RATE. Without `samples` all is synthesised, and FluidSynth is not needed.

    With `produced` there are effects, some of which make attacks that are not among the song's onsets.
    """
    length = round(seconds * SAMPLE_RATE / _BLOCK) * _BLOCK
    drums, pitched = np.zeros((2, length), np.float32)
    drums_db, electronic = rng.uniform(-10, 4), song.style.electronic * rng.choice([0, 1, 1.5])
    for name, notes in song.parts.items():
        role = name.split()[0]
        overdriven = song.distorted and role == "chords"
        if samples and rng.random() >= electronic + 0.2 * (role == "lead"):
            stem = sampled(rng, role, notes, length, overdriven=overdriven)
        else:
            stem = synthesised(rng, role, notes, length)
        if overdriven:
            stem = np.tanh(_levelled(stem) * np.float32(rng.uniform(1, 12)))
        if produced:
            stem = effects.on_part(rng, role, _levelled(stem), song.beats)
        level_db = _LEVELS_DB[role] + rng.normal(0, 3) + drums_db * (role in DRUM_ROLES) + 3 * overdriven
        bus = drums if role in DRUM_ROLES else pitched
        bus += _levelled(stem) * np.float32(10 ** (level_db / 20))
    if rng.random() < 0.5 * song.style.electronic and "kick" in song.parts:
        pitched *= _ducking(rng, song.parts["kick"], length)
    if rng.random() < 0.15:
        delay = round(np.median(np.diff(song.beats)) * rng.choice([0.5, 0.75, 1]) * SAMPLE_RATE)
        pitched[delay:] += np.float32(rng.uniform(0.1, 0.35)) * pitched[:-delay]
    return master(rng, effects.on_mix(rng, drums, pitched) if produced else drums + pitched)


def master(rng: Generator, mix: Floats) -> Floats:
    """Add a room, an uneven equaliser, compression, clipping and hiss."""
    time = np.arange(SAMPLE_RATE) / SAMPLE_RATE
    room = rng.normal(size=len(time)) * np.exp(-time / rng.uniform(0.04, 0.35)) * (time > 0.012)
    room *= rng.choice([0, 0.15, 0.3, 0.6]) / np.linalg.norm(room)
    room[0] = 1
    size = fft.next_fast_len(len(mix) + len(room), real=True)
    gains_db = rng.normal(0, 3, 8) + np.linspace(-1, 1, 8) * rng.normal(1, 4)
    knots = np.geomspace(40, 12_000, 8) * size / SAMPLE_RATE
    equaliser = np.interp(np.arange(size // 2 + 1), knots, 10 ** (gains_db / 20)).astype(np.float32)
    spectrum = fft.rfft(mix, size) * fft.rfft(room.astype(np.float32), size) * equaliser
    mix = _levelled(fft.irfft(spectrum, size)[: len(mix)])
    if rng.random() < 0.5:
        power = smooth(pool(mix**2, _BLOCK), rng.uniform(3, 20))
        gain = (power + 0.05) ** -rng.uniform(0.1, 0.4)
        mix = np.interp(np.arange(len(mix)) / _BLOCK - 0.5, np.arange(len(gain)), gain) * mix
        mix = np.tanh(_levelled(mix) * rng.uniform(0.2, 1))
    mix = _levelled(mix) + rng.standard_normal(len(mix), np.float32) * 10 ** rng.uniform(-5, -2)
    return (0.9 * mix / np.abs(mix).max()).astype(np.float32)


def speech(rng: Generator, seconds: float) -> Floats:
    """Nonsense spoken by eSpeak NG."""
    words = (
        "".join(rng.choice(_CONSONANTS) + rng.choice(_VOWELS) for _ in range(rng.integers(1, 4)))
        + rng.choice(["", "n", "s", "t", " the", " of a", ",", "."])
        for _ in range(round(4 * seconds))
    )
    voice = f"{rng.choice(['en', 'en-us', 'de', 'fr', 'es'])}+{rng.choice(['m1', 'm3', 'f2', 'f4'])}"
    command = ["espeak-ng", "--stdout", "-v", voice, "-s", str(rng.integers(120, 200)), " ".join(words)]
    spoken, _ = soundfile.read(io.BytesIO(subprocess.check_output(command)), dtype="float32")
    return _levelled(np.resize(spoken, round(seconds * SAMPLE_RATE)))


def freely(rng: Generator, song: Song, seconds: float) -> Song:
    """A song's instruments with no pulse: notes at random times, from a patter to a drone."""
    parts = {}
    for role in rng.permutation(list(song.parts))[: rng.integers(1, 4)]:
        gap_s = np.exp(rng.uniform(np.log(0.3), np.log(10)))
        starts = np.cumsum([0, *rng.exponential(gap_s, 200)])
        pitches = rng.choice([note[2] for note in song.parts[role]], len(starts))
        notes = zip(starts.tolist(), pitches.tolist(), strict=True)
        parts[str(role)] = [(start, 2 * gap_s, pitch, 0.8) for start, pitch in notes if start < seconds]
    return replace(song, parts=parts)


def _levelled(stem: Floats) -> Floats:
    """Scale so that the louder moments have unit power, however much of the stem is rest."""
    power = pool(stem**2, 20 * _BLOCK).astype(np.float64)
    return stem * np.float32(np.sqrt(power.sum() / (np.sum(power**2) + 1e-30)))


def _ducking(rng: Generator, kicks: list[Note], length: int) -> Floats:
    gain = np.ones(length, np.float32)
    dip = 1 - rng.uniform(0.4, 0.9) * np.linspace(1, 0, round(rng.uniform(0.1, 0.3) * SAMPLE_RATE))
    for start, *_ in kicks:
        span = gain[round(start * SAMPLE_RATE) :][: len(dip)]
        span[:] = dip[: len(span)]
    return gain
