"""The backing's instruments, and how any tone is given to the engine."""

import math
from typing import Any

from songwreck.modes.evolve.sound.tones import Instrument, Tone
from songwreck.modes.evolve.sound.voices import LONGEST_S, VOICES, fall, key
from songwreck.stage.soundscape import SONG
from songwreck.synth import Engine, Patch, Voice, patch
from songwreck.synth import units as u
from songwreck.synth.units import Signal


def _edge() -> Signal:
    return u.param("edge", 0, 1, 0.5, glide=0)


@patch()
def band_bass() -> Signal:
    """A sine for weight, and a driven saw so that small speakers have it too."""
    note, edge = key(), _edge()
    cutoff = 170 + 260 * edge + (150 + 1300 * edge) * fall(0.45)
    growl = u.lowpass(u.saw(note.hz, 0.5) + 0.6 * edge * u.saw(note.hz * 2.01), cutoff, 1.3)
    body = 0.6 * u.sine(note.hz) + 0.6 * u.saturate(growl * (1 + 1.5 * edge))
    return body * (0.7 + 0.3 * fall(1.5)) * note.shape(0.003, 0.08)


@patch()
def band_pad() -> Signal:
    """Three saws, kept dark so that the tune stands in front. With an edge it ducks on each beat."""
    note, edge = key(), _edge()
    saws = sum(u.saw(note.hz * ratio, u.random()) for ratio in (0.994, 1, 1.0065))
    body = u.lowpass(saws, (520 + 700 * edge) * (1 + 0.2 * u.wander(0.5)))
    phase = u.wrap(note.age / u.param("beat", 0.05, 5, 0.5, "s", glide=0))
    duck = u.smooth(u.clip(1 - 2 * phase), 50) * u.clip(1.3 * edge, 0, 0.7)
    return body * (1 - duck) * note.shape(0.2, 1.2)


@patch()
def band_stab() -> Signal:
    """Brass, in short."""
    note, edge = key(), _edge()
    saws = u.saw(note.hz * 0.996, u.random()) + u.saw(note.hz * 1.004, u.random())
    body = u.lowpass(u.saturate(saws * (0.6 + edge)), 500 + 2200 * edge * fall(0.8))
    return body * (0.5 + 0.5 * fall(0.7)) * note.shape(0.004, 0.2)


@patch()
def band_swell() -> Signal:
    """Noise that climbs to the next bar."""
    length = u.param("length", 0, LONGEST_S, 2, "s", glide=0)
    risen = u.clip(u.age() / u.maximum(length, 0.01))
    rush = u.bandpass(u.noise(), 400 * 16**risen, 1.6)
    return rush * (0.02 + risen * risen) * u.decay(u.age() < length, 0.15)


@patch()
def band_crash() -> Signal:
    wash = u.noise() + 0.5 * u.square(587) * u.square(833) + 0.4 * u.square(1279) * u.square(1907)
    return u.lowpass(u.highpass(wash, 4200), 7000 + 5000 * fall(2)) * u.envelope(u.strike(), 0.002, 2.6)


@patch()
def band_tom() -> Signal:
    hz = key().hz * (1 + 0.7 * u.decay(u.strike(), 0.25))
    stick = u.bandpass(u.noise(), 1100, 0.8) * u.decay(u.strike(), 0.06)
    return u.saturate(1.4 * u.sine(hz) * u.decay(u.strike(), 0.6)) + 0.5 * stick


# Each with its volume, and the parameters that never change.
_BAND: dict[Instrument, tuple[Patch | str, float, dict[str, Any]]] = {
    "kick": ("kick", 0.6, {"pitch": 31, "ring": 0.32, "force": 0.8}),
    "snare": ("snare", 0.45, {"pitch": 54, "wires": 0.8}),
    "hat": ("hat", 0.38, {}),
    "open_hat": ("hat", 0.28, {"opening": 0.5}),
    "tom": (band_tom, 0.17, {}),
    "crash": (band_crash, 0.09, {}),
    "bass": (band_bass, 0.15, {}),
    "pad": (band_pad, 0.022, {}),
    "stab": (band_stab, 0.06, {}),
    "swell": (band_swell, 0.1, {}),
}
SOUNDS = tuple(dict.fromkeys(sound for sound, _, _ in _BAND.values()))


def place(side: float) -> tuple[float, float]:
    """On a circle of a metre, where a sound with that radius is as loud as written."""
    return side, math.sqrt(1 - side * side)


def play(engine: Engine, tone: Tone, at: float | None, beat_s: float, bus: str = SONG) -> Voice:
    """Start it at that time of the engine's."""
    name = tone.instrument
    sound, volume, params = (VOICES[name], 1.0, {}) if name in VOICES else _BAND[name]
    if isinstance(sound, Patch):
        known = {"pitch": tone.pitch, "length": tone.length_s, "edge": tone.edge, "beat": beat_s}
        params = {each.name: min(max(known[each.name], each.min), each.max) for each in sound.params}
    return engine.play(
        sound,
        position=place(tone.side),
        volume=volume * tone.force,
        occlusion=max(-tone.edge, 0),
        radius=1,
        bus=bus,
        at=at,
        **params,
    )
