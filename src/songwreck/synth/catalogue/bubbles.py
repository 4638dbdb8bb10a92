"""Bubbles of air in water, which make nearly all of its sound."""

from songwreck.synth.units import Input, Signal, dust, grain, noise, sqrt

MINNAERT_HZ_M = 3.26  # a bubble's pitch times its radius
_LIFE = 4.0  # time constants, for which a grain's curve is closest to the exponential
_SCATTER = 0.36  # of pitch within one size of a cloud, so that neighbouring sizes meet


def life_s(hz: Input) -> Signal:
    """How long a bubble rings, as heat and radiation damp it (van den Doel's fit)."""
    return _LIFE / (hz * (0.043 + 0.0014 * sqrt(hz)))


def bubble(trigger: Input, radius_m: Input, rise: Input = 0.35) -> Signal:
    """One bubble of about that radius for each trigger. Its pitch climbs as it nears the surface."""
    hz = MINNAERT_HZ_M / radius_m
    return grain(trigger, hz + noise() * (hz * _SCATTER), life_s(hz), abs(noise()) * (2 * rise))


def bubbling(hz: Input, radius_m: Input, rise: Input = 0.35) -> Signal:
    """Bubbles of about one size, `hz` a second. Most are deep and faint."""
    return bubble(dust(hz) * noise() ** 4, radius_m, rise)


def cloud(hz: Input, largest_m: Input, sizes: int, step: float = 0.62) -> Signal:
    """Bubbles of several sizes, `hz` a second of the largest. Smaller ones are commoner and softer."""
    each: list[Signal] = [
        bubbling(hz * step**-size, largest_m * step**size) * step ** (size / 2) for size in range(sizes)
    ]
    return sum(each[1:], each[0])
