"""Oscillators and noise."""

from songwreck.synth.graph import Input, Signal, unit
from songwreck.synth.units.basis import SAMPLE_S, random_bits
from songwreck.synth.units.controls import feedback
from songwreck.synth.units.maths import clip, maximum, sine_of, wrap


@unit
def noise() -> Signal:
    """White noise between -1 and 1. Each call gives a stream of its own."""
    return random_bits(slow=False)


@unit
def phasor(hz: Input) -> Signal:
    """A ramp from 0 to 1 that repeats: an angle in turns."""
    turns = feedback()
    turns.feed(wrap(turns + hz * SAMPLE_S))
    return turns


@unit
def sine(hz: Input) -> Signal:
    """A pure tone."""
    return sine_of(phasor(hz))


@unit
def saw(hz: Input, phase: Input = 0) -> Signal:
    """A sawtooth, with its corner rounded so that it hardly aliases. `phase` is in turns."""
    return _sawtooth(wrap(phasor(hz) + phase), hz)


@unit
def square(hz: Input, width: Input = 0.5) -> Signal:
    """A pulse wave with no DC, high for that share of each period."""
    turns = phasor(hz)
    return _sawtooth(wrap(turns - width), hz) - _sawtooth(turns, hz)


@unit
def fm(hz: Input, ratio: Input, index: Input) -> Signal:
    """A sine whose phase swings by `index` radians, at `ratio` times its own frequency."""
    return sine_of(phasor(hz) + sine(hz * ratio) * (index * 0.15915494))


def song() -> Signal:
    """The engine's song in mono, whatever its volume: for a radio or a stage that stands in the scene."""
    return Signal("song")


def _sawtooth(turns: Signal, hz: Input) -> Signal:
    """PolyBLEP (Välimäki and Huovilainen)."""
    steps = 1 / clip(abs(hz * SAMPLE_S), 1e-9, 0.5)
    after, before = maximum(1 - turns * steps, 0), maximum(1 - (1 - turns) * steps, 0)
    return 2 * turns - 1 + after * after - before * before
