"""The tune's five voices. Each is richer low down, where a pure tone is lost, and purer high up."""

from typing import NamedTuple

from songwreck.modes.evolve.tunes import Voice
from songwreck.synth import Patch, patch
from songwreck.synth import units as u
from songwreck.synth.units import Signal

LONGEST_S = 30.0


class Key(NamedTuple):
    hz: Signal
    low: Signal  # 1 at the bottom of the tune's range, and 0 at the top
    age: Signal  # in seconds, to the sample
    held: Signal  # 1 until the note ends

    def shape(self, attack_s: float, release_s: float) -> Signal:
        return u.clip(self.age / attack_s) * u.decay(self.held, release_s)


def key() -> Key:
    """Declare `pitch` and `length`."""
    pitch, age = u.param("pitch", 0, 127, 69, "MIDI note", glide=0), u.elapsed(u.strike())
    held = age < u.param("length", 0, LONGEST_S, 0.3, "s", glide=0)
    return Key(440 * 2 ** ((pitch - 69) / 12), u.clip((94 - pitch) / 54), age, held)


def fall(seconds: Signal | float) -> Signal:
    """From 1 down by 60 dB, a block at a time: for tuning filters."""
    return u.exp(u.age() * -6.9 / seconds)


def _levelled(note: Key, *gains: float) -> Signal:
    """Gains for the top, middle and bottom of the range."""
    top, middle, bottom = gains
    return u.mix(u.mix(top, middle, u.clip(2 * note.low)), bottom, u.clip(2 * note.low - 1))


@patch()
def tune_pluck() -> Signal:
    """Two saws, shut quickly by a filter."""
    note = key()
    strings = u.saw(note.hz * 0.998) + 0.6 * u.saw(note.hz * 1.003, 0.1)
    body = u.lowpass(strings, 1.3 * note.hz + 450 + (1000 + 2400 * note.low) * fall(0.5), 1.1)
    ring = 0.25 + 0.75 * u.decay(u.strike(), 1.1)
    return _levelled(note, 0.118, 0.178, 0.243) * body * ring * note.shape(0.002, 0.3)


@patch()
def tune_wood() -> Signal:
    """A marimba, whose bars are tuned to their fourth harmonic."""
    note = key()
    bar = u.fm(note.hz, 1, 1.7 * note.low**2 + 0.2) * u.decay(u.strike(), 1.5 + note.low)
    knock = u.sine(4 * note.hz) * u.decay(u.strike(), 0.1 + 0.5 * note.low) * 0.7 * note.low
    mallet = u.bandpass(u.noise(), 1500, 1.2) * u.decay(u.strike(), 0.03)
    return _levelled(note, 0.107, 0.165, 0.2) * (bar + knock + 0.6 * mallet) * note.shape(0.001, 0.5)


@patch()
def tune_metal() -> Signal:
    """A tine, with a clang that is gone before it can quarrel with a chord."""
    note = key()
    tine = u.fm(note.hz, 1, (0.3 + 2.6 * note.low) * (0.45 + 0.55 * u.decay(u.strike(), 1.2)))
    clang = u.fm(note.hz, 3.5, (0.1 + 2 * note.low) * u.decay(u.strike(), 0.45))
    ring = u.decay(u.strike(), 3.2)
    return (
        _levelled(note, 0.077, 0.157, 0.263)
        * u.thin(0.7 * tine + 0.45 * clang, 40)
        * ring
        * note.shape(0.001, 0.5)
    )


@patch()
def tune_glass() -> Signal:
    """Pure partials that beat slowly."""
    note = key()
    bowl = u.fm(note.hz, 2, 0.1 + 1.6 * note.low**2) + 0.3 * u.sine(note.hz * 2 + 3) * (0.3 + note.low)
    ping = u.sine(note.hz * 5) * u.decay(u.strike(), 0.5) * 0.5 * note.low
    return (
        _levelled(note, 0.077, 0.106, 0.15)
        * (bowl + ping)
        * u.decay(u.strike(), 4.5)
        * note.shape(0.003, 0.7)
    )


@patch()
def tune_lead() -> Signal:
    """A pulse that sings, with a vibrato for the longer notes."""
    note = key()
    hz = note.hz * (1 + 0.007 * u.clip(4 * u.age() - 0.6) * u.sine_of(u.cycle(5.6)))
    reed = u.square(hz, 0.36 + 0.08 * u.sine_of(u.cycle(0.9))) + 0.4 * u.saw(hz * 1.004)
    body = u.lowpass(reed, 1.1 * note.hz + 900 + 1100 * fall(0.9), 0.9)
    return _levelled(note, 0.056, 0.088, 0.153) * body * (0.75 + 0.25 * fall(0.6)) * note.shape(0.004, 0.2)


VOICES: dict[Voice, Patch] = {
    "pluck": tune_pluck,
    "wood": tune_wood,
    "metal": tune_metal,
    "glass": tune_glass,
    "lead": tune_lead,
}
