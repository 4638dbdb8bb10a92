"""Performs each track of a song and mixes them."""

import zlib

import numpy as np

from tools.compose.dsp import RATE, Signal, clock, gain, highpass
from tools.compose.effects import echo, reverb
from tools.compose.mastering import loudness
from tools.compose.score import Song, Touch

_REFERENCE_LUFS = -20.0
_ECHO_BEATS = 0.75
_PUMP_BEATS = 0.6


def mix(song: Song) -> Signal:
    """The whole song before mastering, shape (2, samples)."""
    dry, to_reverb, to_echo = np.zeros((3, 2, round(song.seconds * RATE)))
    for name, track in song.band.items():
        sound = stem(song, name)
        dry += sound
        to_reverb += track.reverb * sound
        to_echo += track.echo * sound
    echoes = echo(to_echo, _ECHO_BEATS * 60 / song.tempo)
    room = reverb(to_reverb + 0.3 * echoes, song.reverb_seconds, np.random.default_rng(song.seed))
    together: Signal = dry + echoes + room
    return together * _fader(song, together)


def stem(song: Song, name: str) -> Signal:
    """One track, dry, at its level in the mix."""
    track = song.band[name]
    sound = highpass(_perform(song, name), track.low_cut_hz)
    if track.pump:
        sound *= 1 - track.pump * _under_kick(song)
    return sound * gain(_REFERENCE_LUFS + track.level_db - loudness(sound))


def _perform(song: Song, name: str) -> Signal:
    track = song.band[name]
    # Each track has its own stream, so that editing one part leaves the others as they were.
    rng = np.random.default_rng([song.seed, zlib.crc32(name.encode())])
    beat_seconds = 60 / song.tempo
    out = np.zeros((2, round(song.seconds * RATE)))
    for note in song.notes(name):
        beat = note.start + (song.swing if note.start % 0.5 == 0.25 else 0)
        start = max(0, round((beat * beat_seconds + rng.normal() * track.looseness_ms / 1000) * RATE))
        velocity = note.velocity * (1.0 if note.start % 1 == 0 else 0.94) * rng.uniform(0.94, 1.06)
        touch = Touch(440 * 2 ** ((note.pitch - 69) / 12), note.length * beat_seconds, velocity, rng)
        sound = track.instrument(touch)[..., : out.shape[1] - start]
        pan = np.clip(track.pan + track.spread * np.sin(np.pi * (note.pitch - 66) / 14), -1, 1)
        out[:, start : start + sound.shape[-1]] += velocity**1.5 * np.sqrt([[1 - pan], [1 + pan]]) * sound
    # Far below hearing: without it, filters ring down into denormal numbers, which are very slow.
    out[:, ::64] += 1e-12
    return out


def _under_kick(song: Song) -> Signal:
    """1 just after each kick, easing back to 0."""
    t = clock(_PUMP_BEATS * 60 / song.tempo)
    dip = np.minimum(t / 0.006, 1) * np.cos(np.pi / 2 * t / t[-1]) ** 2
    out = np.zeros(round(song.seconds * RATE))
    for note in song.notes("kick"):
        span = out[round(note.start * 60 / song.tempo * RATE) :][: len(dip)]
        np.maximum(span, dip[: len(span)], out=span)
    return out


def _fader(song: Song, sound: Signal) -> Signal:
    """Bring each section to its written level, since that becomes the island's height.

    The arrangement does most of this; the fader makes up the last few decibels.
    """
    times: list[float] = []
    gains: list[float] = []
    for start, end, section in song.timeline():
        # The first second still rings with the section before.
        measured = loudness(sound[:, round((start + 1) * RATE) : round(end * RATE)])
        times += [start + 0.02, end - 0.25]
        gains += 2 * [gain(_REFERENCE_LUFS + section.level_db - measured)]
    return np.interp(clock(song.seconds), times, gains)
