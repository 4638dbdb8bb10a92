"""A mammal's voice: folds that chop the breath, and the tract that shapes it."""

from typing import NamedTuple

from songwreck.synth.catalogue.textures import rumble, swell
from songwreck.synth.units import (
    Input,
    Signal,
    bandpass,
    lowpass,
    mix,
    noise,
    pick,
    saw,
    sine,
    smooth,
    thin,
    wander,
)

MAN_TRACT_M = 0.175
UPPER_FORMANTS_HZ = (3400, 4400, 5500)
BANDWIDTHS_HZ = (90, 110, 170, 280, 420, 700)


class Shape(NamedTuple):
    """The first three formants of a tract as long as a man's, in hertz."""

    first: Input
    second: Input
    third: Input

    def toward(self, other: "Shape", share: Input) -> "Shape":
        return Shape(*(mix(a, b, share) for a, b in zip(self, other, strict=True)))


# Peterson and Barney's means for men, as in hod, head, heed, hawed and who'd.
VOWELS = {
    "a": Shape(730, 1090, 2440),
    "e": Shape(530, 1840, 2480),
    "i": Shape(270, 2290, 3010),
    "o": Shape(570, 840, 2410),
    "u": Shape(300, 870, 2240),
}
RELAXED = Shape(500, 1500, 2500)  # a plain tube


def shape_of(index: Input, shapes: list[Shape]) -> Shape:
    return Shape(*(pick(index, *column) for column in zip(*shapes, strict=True)))


def folds(hz: Signal, effort: Input, roughness: Input, breathiness: Input) -> Signal:
    """Pulses that close more sharply with effort. Rough folds stumble, and favour every second beat."""
    unsteady = hz * (1 + 0.009 * wander(23) + rumble(0.5 * hz) * (0.005 + 0.09 * roughness))
    pulses = saw(unsteady)
    doubling = sine(0.5 * unsteady) * (roughness * swell(1.8, wander(11)) * 0.7)
    shimmer = swell(0.12 + 0.7 * roughness, wander(45))
    tone = smooth(pulses * (1 + doubling), hz * 1.5 + 300 + 4500 * effort * effort)
    return tone * shimmer + smooth(noise(), 2500) * (1 + 0.7 * pulses) * (1.6 * breathiness)


def tract(source: Signal, shape: Shape, length_m: Input, damping: Input = 1) -> Signal:
    """Formants in a chain, which gives each its natural level. They all fall as the tract lengthens."""
    scale = MAN_TRACT_M / length_m
    # The formants above the sixth are left out, so the lift and the sheen that they give are put back.
    sound = source
    for _ in range(2):
        sound = sound + 4 * thin(sound, 5500 * scale)
    for hz, width_hz in zip((*shape, *UPPER_FORMANTS_HZ), BANDWIDTHS_HZ, strict=True):
        sound = lowpass(sound, hz * scale, hz / (width_hz * damping))
    return sound + 0.35 * bandpass(thin(source, 6000 * scale), 7000 * scale, 2)
