"""The effects' patches. They are noise, or brief, or above or below the tune, so that none hides it."""

from songwreck.modes.evolve.sound.voices import fall, key
from songwreck.synth import patch
from songwreck.synth import units as u
from songwreck.synth.units import Signal


def _sweep() -> tuple[Signal, Signal, Signal]:
    """Declare `hz`, `to_hz` and `length`. Gives the present pitch, the share gone by, and the length."""
    hz, to_hz = (u.param(name, 20, 12_000, 1000, "Hz", glide=0) for name in ("hz", "to_hz"))
    length = u.param("length", 0.005, 5, 0.2, "s", glide=0)
    share = u.clip(u.age() / length)
    return hz * (to_hz / hz) ** share, share, length


@patch()
def space_tick() -> Signal:
    """A spark or a knock."""
    hz, _, length = _sweep()
    return u.bandpass(u.noise(), hz, 2) * u.decay(u.strike(), length) * u.sqrt(6000 / hz)


@patch()
def space_zap() -> Signal:
    """A sliding tone, which `edge` turns to a buzz."""
    hz, share, length = _sweep()
    tone = u.fm(hz, 1.5, 4 * u.param("edge", 0, 1, 0.2, glide=0) * (1 - 0.6 * share))
    return 0.4 * tone * u.envelope(u.strike(), 0.002, 2.5 * length) * u.decay(share < 1, 0.06)


@patch()
def space_rush() -> Signal:
    """Air, which swells and passes."""
    hz, share, _ = _sweep()
    return u.bandpass(u.noise(), hz, 2.5) * u.hump(u.sqrt(share)) * u.sqrt(4000 / hz)


@patch()
def space_blast() -> Signal:
    """From a pop to the end of a boss. The middle is scooped out, where the tune is."""
    size = u.param("size", 0, 1, 0.3, glide=0)
    seconds = 0.3 * 11**size
    hz = (105 - 68 * size) * u.random(0.9, 1.1) * (1 + 2.2 * u.decay(u.strike(), 0.1 + 0.4 * size))
    thump = u.sine(hz) * u.decay(u.strike(), 0.7 * seconds)
    roar = u.lowpass(u.noise(), 90 + 600 * fall(seconds)) * u.decay(u.strike(), 1.3 * seconds)
    crackle = u.decay(u.dust(90) * abs(u.noise()), 0.03) * u.decay(u.strike(), 1.4 * seconds)
    spray = u.bandpass(u.noise(), 5200 - 1800 * size, 0.7) * (u.decay(u.strike(), 0.4 * seconds) + crackle)
    return 0.5 * u.saturate(u.thin(0.9 * thump + (2.5 + 4 * size) * roar, 30)) + 0.45 * spray


@patch()
def space_chime() -> Signal:
    pitch, length = (
        u.param("pitch", 48, 108, 84, "MIDI note", glide=0),
        u.param("length", 0.05, 3, 0.3, "s", glide=0),
    )
    hz, blow = 440 * 2 ** ((pitch - 69) / 12), u.strike()
    return 0.3 * u.resonator(blow, hz, length) + 0.08 * u.resonator(blow, 3 * hz, 0.4 * length)


@patch()
def space_horn() -> Signal:
    """Something vast, which slides up to its note."""
    note = key()
    hz = note.hz * (1 - 0.08 * fall(1.2))
    reeds = u.saw(hz) + u.saw(hz * 1.012) + 0.7 * u.saw(hz * 1.498) + 0.8 * u.square(hz * 0.5)
    mouth = 160 + 620 * u.clip(2.5 * u.age()) * fall(9)
    return 0.3 * u.lowpass(u.saturate(reeds), mouth, 1.8) * note.shape(0.08, 1.0)
