"""Rain, as drops that land near by and the hiss of all the rest."""

from typing import NamedTuple

from songwreck.synth.catalogue.bubbles import bubbling
from songwreck.synth.catalogue.textures import churn, rush, swell, ticks
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Signal,
    bandpass,
    choice,
    decay,
    dust,
    fine,
    latch,
    lowpass,
    noise,
    param,
    pick,
    resonator,
    sqrt,
    thin,
)

STEADY_MM_H = 8.0
DROP_GROWTH = 0.21  # drops widen with this power of the rate (Marshall and Palmer)


class Surface(NamedTuple):
    hz: float  # of a drop's tap
    seconds: float
    puddles: float
    ring: float


SURFACES = {
    "ground": Surface(2600, 0.009, 0.2, 0),
    "leaves": Surface(1700, 0.022, 0.06, 0),
    "water": Surface(3700, 0.005, 1, 0),
    "roof": Surface(2300, 0.01, 0, 1),
}


@patch(continuous=True, radius=2)
def rain() -> Signal:
    """Rain, from drizzle to a cloudburst, on the ground, leaves, water or a tin roof."""
    rate = param("rate", 0, 100, STEADY_MM_H, "mm/h", glide=0.3)
    surface = choice("surface", SURFACES)
    tap_hz, tap_s, puddles, ring = (pick(surface, *column) for column in zip(*SURFACES.values(), strict=True))
    fall = rate / STEADY_MM_H * swell(0.4, churn(0.25))
    drop_size = (fall + 0.02) ** DROP_GROWTH
    drops = fall / drop_size**2
    hz = tap_hz / sqrt(drop_size)

    def taps(per_second: float, pitch: float) -> Signal:
        drop = dust(per_second * drops) * noise() ** 4
        return bandpass(decay(drop, tap_s) * noise(), hz * pitch * (1 + 0.55 * latch(noise(), drop)), 2.2)

    def pings(per_second: float, mode_hz: float) -> Signal:
        """A sheet has too many modes to count, and each drop lands on the crest of another."""
        drop = dust(per_second * drops) * noise() ** 4
        return resonator(drop, mode_hz * (1 + 0.4 * latch(noise(), drop)), 3 / sqrt(mode_hz))

    patter = lowpass(ticks(2500 * drops) * 2.2 + noise() * (0.25 * sqrt(drops)), 2.6 * hz)
    sheet = 0.09 * rush(hz * (1 + 0.15 * churn(0.9, 2)), 0.4, patter) * swell(0.25, churn(1.7, 2))
    drumming = rush(420, 0.7, patter) * (0.04 + 0.07 * ring)
    near = 1.5 * taps(110, 1.2) + 2.2 * taps(45, 0.55)
    plinks = bubbling(22 * drops, 0.0019 * drop_size, 0.5) + 0.6 * bubbling(70 * drops, 0.0009 * drop_size)
    tin = pings(40, 620) + pings(70, 1400) + 0.7 * pings(100, 2900)
    detail = near + 0.4 * puddles * thin(plinks, 300) + 0.22 * ring * thin(tin, 150)
    return (sheet + drumming + fine(detail)) * (1.25 * sqrt(drop_size) / (1 + 0.12 * sqrt(fall)))
