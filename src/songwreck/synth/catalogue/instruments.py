"""Pitched instruments. `pitch` is a MIDI note, so 69 is 440 Hz, and each strike plays a new note."""

from songwreck.synth.catalogue.materials import blur, drawn
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Input,
    Signal,
    bandpass,
    choice,
    clip,
    contact,
    decay,
    delay,
    elapsed,
    envelope,
    fine,
    lag,
    lowpass,
    minimum,
    mix,
    noise,
    param,
    phasor,
    pick,
    random,
    resonator,
    saturate,
    saw,
    sine_of,
    slow,
    smooth,
    square,
    strike,
    thin,
    wander,
    waveguide,
    where,
)

MIDDLE_C_HZ = 261.63
CENT = 2 ** (1 / 1200) - 1
GUITAR_BODY = ((102, 9, 1.2), (204, 12, 1.0), (395, 10, 0.7), (840, 6, 0.4), (2400, 2, 0.3))  # Hz, Q and gain
# A bar's two tuned overtones and the one above, and its seconds at middle C.
BARS = {"wood": (4.0, 9.9, 17.2, 1.5), "metal": (4.0, 10.1, 18.0, 5.0), "glass": (2.756, 5.404, 8.933, 2.8)}
PAD_CENTS = (-11, -6, 6, 11)


def _note(low: int, high: int, default: int) -> tuple[Signal, Signal]:
    """Declare `pitch` and `force`. As with a player, no note is quite on pitch."""
    pitch = param("pitch", low, high, default, "MIDI note", glide=0)
    hz = 440 * 2 ** ((pitch - 69) / 12) * (1 + CENT * random(-1.5, 1.5))
    return hz, param("force", 0, 1, 0.7, glide=0)


def _brightness() -> Signal:
    return param("brightness", 0, 1, 0.5)


def _held(force: Signal, default_s: float, attack_s: float, release_s: float) -> Signal:
    """Declare `duration`, and give a level that rises to `force`, holds for that long and falls."""
    down = elapsed(strike()) < param("duration", 0.02, 16, default_s, "s", glide=0)

    return smooth(down * force, where(slow(down), 0.5 / attack_s, 1.1 / release_s))


def _sawtooth(hz: Input) -> Signal:
    """It starts anywhere in its cycle, as an analogue oscillator does."""
    return saw(hz, random())


@patch()
def pluck() -> Signal:
    """A plucked string on a guitar's body."""
    hz, force = _note(36, 96, 57)
    brightness, ring_s = _brightness(), param("ring", 0.1, 10, 3, "s")
    # The pick lets go of the string at a point, which cancels the harmonics that are still there.
    pick_hz = hz + 700 * 12 ** (0.7 * brightness + 0.3 * force)
    release = smooth(strike() + 0.1 * decay(strike(), 0.006) * noise(), pick_hz)
    step = smooth(release, hz) * (force * 4800 / hz * (1 + hz / 2000))
    shape = step - delay(step, drawn(strike(), 0.11, 0.19) / hz, 0.004)
    dull = mix(0.42, 0.04, brightness) * minimum((200 / hz) ** 0.9, 1.3)
    seconds = ring_s * (MIDDLE_C_HZ / hz) ** 0.35
    # It swings in two planes: one gives its energy to the bridge quickly, and the other lingers.
    across = waveguide(shape, hz * (1 - CENT), seconds * 0.4, dull, lowest=60)
    string = across + 0.6 * waveguide(shape, hz * (1 + CENT), seconds, dull, lowest=60)
    wood = sum(bandpass(string + 0.4 * shape, each, q) * gain for each, q, gain in GUITAR_BODY)
    return 0.75 * thin(string + wood, 50)


@patch()
def mallet() -> Signal:
    """A tuned bar and a soft mallet: a marimba in wood, a vibraphone in metal, or chimes in glass."""
    hz, force = _note(45, 108, 69)
    material, brightness = choice("material", BARS), _brightness()
    *ratios, at_middle_c_s = (pick(material, *column) for column in zip(*BARS.values(), strict=True))
    seconds = at_middle_c_s * (MIDDLE_C_HZ / hz) ** 0.7
    contact_s = 0.001 * (MIDDLE_C_HZ / hz) ** 0.7 * 0.2 ** (brightness + 0.5 * force - 0.65)
    blow = thin(contact(strike() * force * drawn(strike(), 0.88, 1.12), contact_s), 60)
    bar = resonator(blow, hz, seconds)
    for order, ratio in enumerate(ratios):
        share = drawn(strike(), 0.6, 1) * (-0.8) ** (order + 1)
        bar += resonator(blow * share, hz * ratio * random(0.997, 1.003), seconds / ratio**0.85)
    pipe = bandpass(bar, hz * random(0.988, 1.012), 30)  # it takes a moment to fill, so the note blooms
    tremolo = 1 + 0.7 * sine_of(phasor(4.7)) * pick(material, 0, 1, 0)
    return 0.4 * (bar + 0.7 * pipe * tremolo + fine(2.4 * blur(blow, 900, 0.05)))


@patch()
def bass() -> Signal:
    """A round synthesiser bass, whose filter closes after each note begins."""
    hz, force = _note(24, 67, 40)
    brightness, level = _brightness(), _held(force, 0.4, 0.004, 0.1)
    turns = phasor(hz)
    waves = 0.55 * _sawtooth(hz * (1 + 3 * CENT)) + 0.3 * _sawtooth(hz * (1 - 3 * CENT))
    sweep = slow(decay(strike(), 0.7)) * force
    cutoff_hz = hz * (2 + 3 * brightness) + sweep * 500 * 9**brightness
    upper = thin(lowpass(waves, cutoff_hz, 1.6), 2 * hz)  # clear of the fundamental, which they would cancel
    tone = saturate((0.8 * sine_of(turns + random()) + 1.3 * upper) * (0.8 + 0.7 * sweep))
    return thin(tone * level) * 0.6


@patch()
def lead() -> Signal:
    """A singing synthesiser line, with a vibrato that grows as the note is held."""
    hz, force = _note(48, 100, 72)
    brightness, level = _brightness(), _held(force, 0.6, 0.012, 0.22)
    held_s = slow(elapsed(strike()))
    vibrato = 16 * CENT * clip(held_s * 2.5 - 0.5) * sine_of(phasor(random(5.2, 5.8)))
    sung_hz = lag(hz, 0.008, 0.008) * (1 + slow(vibrato))
    waves = square(sung_hz, 0.36 + 0.1 * wander(1.3)) + 0.45 * _sawtooth(sung_hz * (1 + 4 * CENT))
    opening = slow(envelope(strike(), 0.03, 1.8))
    cutoff_hz = (hz + 700) * 4**brightness * (0.9 + opening * force)
    return lowpass(waves, cutoff_hz, 1.2) * level * 0.27


@patch(gap=0.3)
def pad() -> Signal:
    """A slow, wide synthesiser string, for one note of a chord."""
    hz, force = _note(36, 96, 57)
    brightness, level = _brightness(), _held(force, 2, 0.5, 1.8)
    section = sum(_sawtooth(hz * (1 + CENT * (cents + 3 * wander(0.7)))) for cents in PAD_CENTS)
    octave = _sawtooth(2 * hz * (1 + 4 * CENT * wander(0.9)))
    breath = bandpass(noise(), minimum(8 * hz, 6000), 1)
    cutoff_hz = (hz + 350) * 6**brightness * (0.4 + slow(level)) * (1 + 0.2 * wander(0.4))
    strings = 0.6 * thin(section, 1.5 * hz) + _sawtooth(hz) + 0.3 * octave + 0.15 * breath
    return lowpass(strings, cutoff_hz, 0.8) * level * 0.26
