"""Filters and resonators. Any input may be a signal; frequencies are held below 20 kHz."""

import math

from songwreck.synth.graph import Input, Signal, unit
from songwreck.synth.units.basis import SAMPLE_S
from songwreck.synth.units.controls import feedback
from songwreck.synth.units.maths import clip, exp, maximum, quarter_sine, sqrt

SIXTY_DB = math.log(1000)
HIGHEST_TURNS = 0.415  # a sample


def retained(seconds: Input) -> Signal:
    """What is left after one sample of a sound that falls by 60 dB in that time."""
    lost = SAMPLE_S * SIXTY_DB / maximum(seconds, 1e-5)
    return 1 / (1 + lost * (1 + 0.5 * lost))


@unit
def smooth(signal: Input, hz: Input) -> Signal:
    """A one-pole low-pass: 6 dB an octave."""
    level = feedback()
    return level.feed(level + (signal - level) * (1 - exp(maximum(hz, 0) * (SAMPLE_S * -math.tau))))


@unit
def thin(signal: Input, hz: Input = 15) -> Signal:
    """A one-pole high-pass. At its default it only takes out DC."""
    return signal - smooth(signal, hz)


@unit
def lowpass(signal: Input, hz: Input, q: Input = 0.707) -> Signal:
    """12 dB an octave, with a peak of `q` at the corner."""
    return _state_variable(signal, hz, q)[0]


@unit
def bandpass(signal: Input, hz: Input, q: Input = 1) -> Signal:
    """A band `hz / q` wide, with a gain of 1 at its centre."""
    return _state_variable(signal, hz, q)[1]


@unit
def highpass(signal: Input, hz: Input, q: Input = 0.707) -> Signal:
    """12 dB an octave, with a peak of `q` at the corner."""
    low, band = _state_variable(signal, hz, q)
    return signal - low - band


@unit
def resonator(signal: Input, hz: Input, seconds: Input) -> Signal:
    """One mode of a body. A trigger of 1 rings it at a height of 1, falling by 60 dB in that time.

    A mode too high to be heard is left out. This is the magic circle (Gordon and Smith), damped.
    """
    turns, kept = hz * SAMPLE_S, retained(seconds)
    half_sine = quarter_sine(clip(turns, 0, HIGHEST_TURNS) * 0.5)
    coupling = 2 * sqrt(kept) * half_sine
    gain = sqrt(1 - half_sine * half_sine) * clip((HIGHEST_TURNS - turns) * 25)
    speed, place = feedback(), feedback()
    return place.feed(kept * place + coupling * speed.feed(kept * speed + signal * gain - coupling * place))


@unit
def spring(force: Input, hz: Input, damping: Input = 0.1, wall: Input = 1e9, bounce: Input = 0.5) -> Signal:
    """Where a mass on a spring is. A steady force of 1 holds it at 1, and a damping of 1 is critical.

    It cannot go beyond `wall`, and comes off it with that share of its speed.
    """
    step = clip(hz * (SAMPLE_S * math.tau), 0, 1)
    speed, place = feedback(), feedback()
    moving = (speed + step * (force - place)) * (1 / (1 + 2 * step * maximum(damping, 0)))
    reached = place + step * moving
    speed.feed(Signal("where", reached > wall, -abs(moving) * clip(bounce), moving))
    return place.feed(Signal("minimum", reached, wall))


def _state_variable(signal: Input, hz: Input, q: Input) -> tuple[Signal, Signal]:
    """The low and the band of a trapezoidal filter (Simper), which stays stable as it is swept."""
    angle = clip(hz * (SAMPLE_S * math.pi), 0, HIGHEST_TURNS * math.pi)
    rise, run = angle * (15 - angle * angle), 15 - 6 * (angle * angle)  # a Padé form of the tangent
    damping = 1 / maximum(q, 0.05)
    scale = 1 / (run * run + rise * (rise + damping * run))
    first, second = feedback(), feedback()
    gap, crossing = signal - second, rise * scale * run
    band = run * run * scale * first + crossing * gap
    low = second + crossing * first + rise * scale * rise * gap
    first.feed(2 * band - first)
    second.feed(2 * low - second)
    return low, band * damping
