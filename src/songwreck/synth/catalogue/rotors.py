"""Propellers, fans and electric motors."""

import math

from songwreck.synth.catalogue.drives import run_up, switched_on
from songwreck.synth.catalogue.materials import AIR_MPS, MATERIALS, body
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Input,
    Signal,
    bandpass,
    clip,
    contact,
    crossed,
    delay,
    dust,
    exp,
    fine,
    floor,
    lag,
    lowpass,
    maximum,
    minimum,
    mix,
    noise,
    param,
    phasor,
    random,
    sine_of,
    smooth,
    sqrt,
    thin,
    wander,
    wrap,
)

HIGHEST_HZ = 18_000
FASTEST_MACH = 0.95
MAINS_HZ = 50
SEGMENTS = 12  # of the commutator


def pulses(turns: Signal, hz: Signal, sharpness: Input) -> Signal:
    """Harmonics, each `sharpness` times the last, summed in closed form and kept from aliasing."""
    ratio = clip(sharpness, 0, minimum(exp(hz * (-7 / HIGHEST_HZ)), 0.985))
    spread = (1 - ratio) ** 2 + 4 * ratio * sine_of(turns / 2) ** 2
    return sine_of(turns) * (sqrt(1 - ratio * ratio) * clip((HIGHEST_HZ - hz) / 2000)) / spread


def _blades(
    turns_hz: Signal, blades: Signal, sideways: Signal, mach: Signal
) -> tuple[Signal, Signal, Signal]:
    """The shaft's angle, the phase of the passing blades, and the rush of their wakes."""
    turns = phasor(turns_hz)
    passing = wrap(turns * blades)
    # Seen edge on, each blade comes and goes: its noise swells, and Doppler's shift sweeps it.
    swing = sine_of(passing + 0.25) * sideways
    wake = noise() * (1 + 0.8 * swing) * (1 + 0.15 * sine_of(turns))
    return (
        turns,
        passing,
        1.2 * wake + 0.35 * delay(wake, 0.0007 + 0.0001 * wander(2) - 0.0005 * swing * mach, 0.002),
    )


def _sideways(default: float) -> Signal:
    return sine_of(param("angle", 0, 180, default, "degrees") / 360)


@patch(continuous=True, radius=25)
def propeller() -> Signal:
    """A propeller or a rotor: a rush along its axis, and a rasp or a chop in the plane of its blades."""
    rpm = param("rpm", 100, 9000, 2300, "rpm")
    blades, size = floor(param("blades", 2, 8, 2, glide=0) + 0.5), param("size", 0.2, 14, 1.9, "m")
    load, sideways = param("load", 0, 1, 0.6), _sideways(70)
    share = run_up(0.5 + 0.2 * size, 1 + 0.5 * size)
    turns_hz = rpm / 60 * share * (1 + 0.004 * wander(1.3) + 0.002 * wander(9))
    mach = minimum(math.pi * size * turns_hz / AIR_MPS, FASTEST_MACH)
    turns, passing, wake = _blades(turns_hz, blades, sideways, mach)
    # The faster a tip comes straight at the listener, the more its pulse is squeezed.
    sharpness = 1 - 0.42 * (1 - sqrt(mach * sideways)) ** 1.2 * exp(0.25 * wander(7))
    uneven = 1 + 0.12 * sine_of(turns + random()) + 0.18 * wander(5) + 1.5 * smooth(noise(), 250)
    beat = pulses(passing, turns_hz * blades, sharpness) * uneven * mix(0.2, 1, sideways) * (0.5 + 0.7 * load)
    beat = beat + 1.6 * thin(
        beat, turns_hz * blades * 8
    )  # the thickness of a blade adds a snap to its thrust
    shedding_hz = 150 + 1500 * mach / sqrt(size)
    rush = (
        smooth(bandpass(wake, shedding_hz, 0.5), 3 * shedding_hz) * exp(0.2 * wander(3)) * (0.6 + 0.6 * load)
    )
    return thin(0.13 * beat * sqrt(mach) + 0.17 * rush, 30) * mach


@patch(continuous=True, radius=0.2)
def fan() -> Signal:
    """An electric fan: rushing air, the tone of its blades, its motor's hum, and buffeting in front."""
    rpm = param("rpm", 200, 6000, 1200, "rpm")
    blades, size = floor(param("blades", 2, 12, 4, glide=0) + 0.5), param("size", 0.05, 1.5, 0.35, "m")
    load, angle = param("load", 0, 1, 0.3), param("angle", 0, 180, 45, "degrees")
    sideways, ahead = sine_of(angle / 360), maximum(sine_of(angle / 360 + 0.25), 0)
    on, share = switched_on(), run_up(0.4 + 1.5 * size, 1 + 5 * size)
    turns_hz = rpm / 60 * share * (1 - 0.08 * load + 0.003 * wander(1))
    tip_mps = math.pi * size * turns_hz
    blowing = 2.5 * tip_mps / (tip_mps + 35)
    turns, passing, wake = _blades(turns_hz, blades, sideways, tip_mps / (tip_mps + AIR_MPS))
    shedding_hz = minimum(100 + 14 * tip_mps / sqrt(size), 4000)
    rush = smooth(bandpass(wake, shedding_hz, 0.4), 2.5 * shedding_hz) + 0.6 * bandpass(
        wake, 330 / sqrt(size), 4
    )
    # The blades chop eddies that they draw in, so the tone wavers.
    tone = pulses(passing, turns_hz * blades, 0.6 + 0.15 * sideways) * (
        1 + 0.3 * wander(6) + 0.2 * wander(23)
    )
    stalling = lowpass(thin(noise(), 40), 130) * exp(0.6 * wander(7)) * (1.2 * load + 1.5 * ahead**4)
    hum = pulses(phasor(2 * MAINS_HZ), 2 * MAINS_HZ + 0 * share, 0.45) * lag(on, 0.01, 0.01) * (2 - share)
    bearing = bandpass(noise() * turns**8, 3200, 3) * sqrt(share)
    air = 0.28 * rush + 0.085 * tone * mix(1, 0.6, sideways) + 0.8 * stalling
    return air * blowing**2 + 0.014 * hum + fine(0.02 * bearing)


@patch(continuous=True, radius=0.8)
def motor() -> Signal:
    """A brushed electric motor, which whines through its housing, and sags and sparks under load."""
    rpm = param("rpm", 300, 24_000, 6000, "rpm", glide=0.15)
    size, load = param("size", 0.03, 0.6, 0.12, "m"), param("load", 0, 1, 0.2, glide=0.1)
    on, share = switched_on(), run_up(0.12 + 2 * size, 0.3 + 5 * size)
    turns_hz = rpm / 60 * share * (1 - load * (0.35 + 0.02 * wander(4)) + 0.003 * wander(11))
    current = lag(on, 0.004, 0.004) * (
        0.3 + 0.7 * load + 1.2 * (1 - share)
    )  # it surges until the rotor is up to speed
    moving = sqrt(turns_hz / (turns_hz + 100))
    turns = phasor(turns_hz)
    segment, wobble = wrap(turns * SEGMENTS), sine_of(turns)
    whine = (
        pulses(segment, turns_hz * SEGMENTS, 0.68) * (1 + 0.35 * wobble + 0.2 * wander(30)) * (0.4 + current)
    )
    poles = pulses(wrap(2 * turns), 2 * turns_hz, 0.88) * current + pulses(turns, turns_hz, 0.85) * 0.5
    brushes = noise() * (1 - segment) ** 2 * (1 + 0.6 * wobble)
    sparks = dust(250 * current**2 * moving) * noise() * 3
    kick = contact(crossed(on, 0.5) * (1 - share), 0.002) * 30
    force = (0.4 * whine + 0.4 * poles + smooth(0.8 * brushes + sparks, 5000)) * moving + kick
    case = body(force, MATERIALS["metal"], size, held_s=0.035, modes=10, blurred=0.3)
    windage = bandpass(noise(), 400 + 8 * turns_hz, 0.8) * moving**3
    return thin(0.035 * case + 0.12 * force + fine(0.08 * windage), 25 / size) * (size / 0.12) ** 0.3
