"""Plays a part's notes: on a random synthesiser, or on recorded instruments."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.random import Generator

from songwreck.arrays import Floats
from songwreck.music.spectra import SAMPLE_RATE
from tools.training import samples
from tools.training.composer import CRASH, KICK, OPEN_HAT, RIDE, TOMS, Note

DRUM_ROLES = ("kick", "snare", "cymbal", "percussion")

_DRUM_BANK, _FULL_SCALE = 128, np.float32(1 / 8000)
_TABLE = 1024
_DRUM_KITS = (0, 0, 8, 16, 24, 25, 32, 40)
_PROGRAMS = {
    "bass": (*range(32, 40), *range(32, 40), 0, 42, 43, 45, 58, 70, 87),
    "pad": (16, 19, 48, 48, 49, 50, 51, 52, 53, 61, 88, 89, 90, 91, 94, 95),
    "chords": (0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 21, *range(24, 31), 45, 46, 48, 61, 62, 81, 90, 105),
    "arpeggio": (0, 0, 1, 4, 6, 8, 10, 11, 12, 24, 25, 27, 45, 46, 80, 81, 105, 107, 108),
    "lead": (*range(32), *range(40, 43), 48, *range(52, 55), *range(56, 88), *range(104, 112), 114),
}


def sampled(rng: Generator, role: str, notes: list[Note], length: int, *, overdriven: bool) -> Floats:
    """(length,) samples of the notes on a recorded instrument that suits the role."""
    font = int(rng.integers(len(samples.SOUNDFONTS)))
    if role in DRUM_ROLES:
        kit, recorded = int(rng.choice(_DRUM_KITS)), rng.random() < 0.5

        @cache
        def hit(pitch: int) -> Floats:
            sound = samples.drum(rng, pitch) if recorded else None
            return samples.note(font, _DRUM_BANK, kit, pitch, 1) * _FULL_SCALE if sound is None else sound

        return _played(lambda pitch, _held_s: hit(pitch), notes, length)
    program = int(rng.choice((29, 30, 27, 28) if overdriven else _PROGRAMS.get(role, _PROGRAMS["lead"])))
    release_s = rng.uniform(0.05, 0.25) if role == "pad" else rng.choice([0.01, 0.03, 0.08])
    fade = np.exp(-np.arange(0, 5, 1 / (release_s * SAMPLE_RATE)), dtype=np.float32)

    def play(pitch: int, held_s: float) -> Floats:
        held_s = max(held_s - 0.01, 0.03)
        held, whole = (
            round(held_s * SAMPLE_RATE),
            samples.note(font, 0, program, pitch, held_s + 5 * release_s),
        )
        sound = whole[: held + len(fade)] * _FULL_SCALE
        sound[held:] *= fade[: len(sound[held:])]
        return sound

    return _played(play, notes, length)


def synthesised(rng: Generator, role: str, notes: list[Note], length: int) -> Floats:
    """(length,) samples of the notes on a synthesiser with random settings."""
    return _played(_DrumMachine(rng) if role in DRUM_ROLES else _Synthesiser(rng, role), notes, length)


def _played(instrument: Callable[[int, float], Floats], notes: list[Note], length: int) -> Floats:
    play, out = cache(instrument), np.zeros(length, np.float32)
    for start, held, pitch, velocity in notes:
        first = round(start * SAMPLE_RATE)
        sound = play(pitch, round(held * 50) / 50)[: max(length - first, 0)]
        out[first : first + len(sound)] += np.float32(velocity**2) * sound
    return out


class _Synthesiser:
    """A wavetable that darkens as it decays. As a lead it may sing, with formants, scoops and vibrato."""

    def __init__(self, rng: Generator, role: str) -> None:
        self.rng = rng
        self.sings = role == "lead" and rng.random() < 0.5
        harmonics = np.arange(1, _TABLE // 2)
        shapes = (np.ones(len(harmonics)), harmonics % 2, np.sin(harmonics * rng.uniform(0.3, 1.2)))
        self.partials = shapes[rng.integers(3)] / harmonics ** rng.choice([0.8, 1, 1, 2])
        self.cutoff_hz = np.exp(rng.uniform(np.log(150 if role == "bass" else 700), np.log(7000)))
        slow = role == "pad" or self.sings
        self.attack_s = (
            rng.uniform(0.015, 0.3 if role == "pad" else 0.06) if slow else rng.uniform(0.001, 0.01)
        )
        self.decay_s, self.release_s = rng.uniform(0.05, 0.5), rng.choice([0.01, 0.04, 0.12])
        self.sustain = rng.uniform(0.7, 1) if slow else rng.choice([0.05, 0.4, 1])
        self.detunes = [1.0] if self.sings or rng.random() < 0.5 else [1, 1.006, 0.993]
        self.vibrato = rng.uniform(0.005, 0.03) if self.sings else rng.choice([0, 0, 0.004])

    def __call__(self, pitch: int, held_s: float) -> Floats:
        time = np.arange(round((held_s + 4 * self.release_s) * SAMPLE_RATE), dtype=np.float32) / SAMPLE_RATE
        hz = 440 * 2 ** ((pitch - 69) / 12)
        partial_hz = hz * np.arange(1, _TABLE // 2)
        bright = self.partials * (partial_hz < SAMPLE_RATE * 0.47)
        dark = bright / (1 + (partial_hz / self.cutoff_hz) ** 2)
        bend = self.vibrato * np.sin(35 * time) * np.minimum(3 * time, 1)
        if self.sings:
            formants = self.rng.uniform([300, 900, 2400], [800, 2200, 3200], (2, 3))[:, :, None]
            bright, dark = bright * (0.1 + (1 / (1 + ((partial_hz - formants) / 120) ** 2)).sum(axis=1))
            bend += np.float32(self.rng.uniform(-0.1, 0.03)) * np.exp(-time / 0.05)
        tables = [np.fft.irfft(np.r_[0, 1j * partials, 0]).astype(np.float32) for partials in (bright, dark)]
        phase = np.cumsum(1 + bend, dtype=np.float64) * (hz * _TABLE / SAMPLE_RATE)
        decay = np.exp(-time / np.float32(self.decay_s))
        sound = np.zeros_like(time)
        for detune in self.detunes:
            index = (phase * detune + self.rng.integers(_TABLE)).astype(np.int64) & (_TABLE - 1)
            sound += tables[0][index] * decay + tables[1][index] * (1 - decay)
        release = np.exp(np.minimum(held_s - time, 0) / np.float32(self.release_s))
        return (
            sound
            * np.minimum(time / self.attack_s, 1)
            * (self.sustain + (1 - self.sustain) * decay)
            * release
        )


class _DrumMachine:
    """Falling sines and bands of noise."""

    def __init__(self, rng: Generator) -> None:
        self.rng = rng
        self.sounds: dict[int, Floats] = {}

    def __call__(self, pitch: int, _held_s: float) -> Floats:
        if pitch not in self.sounds:
            self.sounds[pitch] = self._make(pitch).astype(np.float32)
        return self.sounds[pitch]

    def _make(self, pitch: int) -> Floats:
        draw = self.rng.uniform
        if pitch == KICK:
            hz, tone_s, noise_hz, noise_s, noise = draw(40, 70), draw(0.04, 0.2), 3000, 0.006, draw(0, 0.3)
        elif pitch in (37, 38, 39, 40):
            hz, tone_s, noise_hz, noise_s, noise = draw(150, 260), 0.04, draw(1e3, 5e3), draw(0.03, 0.12), 0.6
        elif pitch in TOMS or 60 <= pitch <= 64:
            hz, tone_s, noise_hz, noise_s, noise = 2 ** (pitch / 12) * 10, draw(0.04, 0.15), 2000, 0.01, 0.15
        else:
            noise_s = {CRASH: 0.6, RIDE: 0.2, OPEN_HAT: 0.12}.get(pitch, 0.025) * draw(0.5, 1.4)
            hz, tone_s, noise_hz, noise = 0, 0.01, draw(5e3, 11e3), 0.4
        time = np.arange(1024 * int(1 + 6 * max(tone_s, noise_s) * SAMPLE_RATE / 1024)) / SAMPLE_RATE
        sweep = hz * (1 + draw(0.5, 4 if pitch == KICK else 1) * np.exp(-time / draw(0.008, 0.03)))
        tone = np.sin(2 * np.pi * np.cumsum(sweep) / SAMPLE_RATE) * np.exp(-time / tone_s)
        octaves = np.log2(np.fft.rfftfreq(len(time), 1 / SAMPLE_RATE) / noise_hz + 1e-6)
        hiss = np.fft.irfft(np.fft.rfft(self.rng.normal(size=len(time))) * np.exp(-(octaves**2) / draw(1, 4)))
        return np.tanh(draw(1, 3) * (tone + noise * hiss / hiss.std() * np.exp(-time / noise_s)))
