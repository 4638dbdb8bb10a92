"""A drum kit. `pitch` is the MIDI note of a drum's lowest mode."""

from songwreck.synth.catalogue.materials import blur, drawn
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Signal,
    bandpass,
    contact,
    decay,
    envelope,
    highpass,
    mix,
    noise,
    param,
    random,
    resonator,
    saturate,
    smooth,
    square,
    strike,
    thin,
)

MEMBRANE = (1, 1.594, 2.136, 2.296, 2.653, 2.918, 3.5)  # the zeros of Bessel's functions
CYMBAL_HZ = (317, 431, 563, 709, 877, 1151)


def _head(low: int, high: int, default: int) -> tuple[Signal, Signal]:
    pitch = param("pitch", low, high, default, "MIDI note", glide=0)
    return 440 * 2 ** ((pitch - 69) / 12), param("force", 0, 1, 0.7, glide=0)


@patch(radius=3)
def kick() -> Signal:
    """A bass drum, whose skin is stretched sharp by the beater and then sinks to its pitch."""
    hz, force = _head(24, 48, 33)
    ring_s = param("ring", 0.1, 2, 0.5, "s")
    stretch = decay(strike(), 0.11 * random(0.8, 1.2)) * force * drawn(strike(), 2.6, 3.6)
    beater = contact(strike() * force, drawn(strike(), 0.001, 0.002))
    boom = resonator(beater, hz * (1 + stretch), ring_s)
    skin = sum(resonator(beater, 2 * hz * ratio * random(0.93, 1.07), 0.12) for ratio in MEMBRANE[1:4])
    click = bandpass(noise() * decay(strike(), 0.03), 3200, 0.7) * force**2
    return thin(0.62 * saturate(1.9 * boom + 0.3 * skin), 20) + 0.4 * click


@patch(radius=3)
def snare() -> Signal:
    """A snare drum: a tight skin, and wires that rattle against the one below."""
    hz, force = _head(45, 67, 54)
    wires = param("wires", 0, 1, 0.7)
    stick = contact(strike() * force, 0.0007 - 0.0004 * force)
    tight_hz = hz * (1 + 0.12 * decay(strike(), 0.12) * force)
    lowest = resonator(stick, tight_hz, 0.26)
    skin = 1.5 * lowest
    for order, ratio in enumerate(MEMBRANE[1:]):
        share = drawn(strike(), 0.2, 0.7) * (-1) ** order
        skin += resonator(stick * share, hz * ratio * random(0.98, 1.02), 0.36 / ratio**0.5)
    rattle = noise() * envelope(strike() * force, 0.002, mix(0.2, 0.42, wires)) * (1 + 0.9 * lowest)
    snares = bandpass(rattle, 4200, 0.45) + 0.7 * bandpass(rattle, 1500, 1)
    return 0.75 * saturate(thin(0.38 * skin, 80) + 1.1 * wires * snares + 0.8 * blur(stick, 2200, 0.04))


@patch(radius=1.5)
def hat() -> Signal:
    """A hi-hat, from a closed tick to an open sizzle. A closed stroke chokes an open one."""
    force, opening = param("force", 0, 1, 0.7, glide=0), param("opening", 0, 1, 0, glide=0)
    ring_s = 0.11 * 14**opening
    # Pulses at unrelated rates, multiplied in pairs, make a cymbal's thousands of partials cheaply.
    waves = [square(hz * random(0.95, 1.05)) for hz in CYMBAL_HZ]
    bronze = sum(a * b for a, b in zip(waves[:3], waves[3:], strict=True)) + 0.35 * noise()
    sizzle = 1 + 5 * opening * smooth(noise(), 90)
    wash = highpass(bandpass(bronze, 9000, 0.8), 6000) * envelope(strike() * force, 0.0008, ring_s) * sizzle
    stick = bandpass(bronze, 3300, 1.2) * decay(strike() * force, 0.45 * ring_s)
    return 0.6 * wash + 0.12 * stick
