"""What things are made of, and the ringing body that sounds of contact share."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from songwreck.synth.format import RATE
from songwreck.synth.units import (
    Input,
    Signal,
    bandpass,
    choice,
    decay,
    fine,
    latch,
    maximum,
    minimum,
    noise,
    pick,
    random,
    resonator,
    sine_of,
    sqrt,
    thin,
)


class Material(NamedTuple):
    """A material, in the shape that things made of it most often have."""

    lowest_hz_m: Input  # its lowest mode times its size
    loss: Input  # the loss factor
    contact_s: Input  # how long a hard blow at 1 m/s lasts
    restitution: Input
    grit: Input  # from polished at 0 to crumbling at 1
    sound_mps: Input  # along a bar
    level: Input
    ratios: tuple[Input, ...]


# fmt: off
MATERIALS = {
    # A board, a box, a tub, a plate, a goblet, a pan and a slab. Round things have modes in close pairs.
    "wood": Material(85, 0.028, 0.00035, 0.55, 0.5, 4000, 1.0,
        (1, 1.47, 2.09, 2.56, 3.21, 3.94, 4.64, 5.7, 6.98, 8.3, 9.72, 12.0, 14.6, 18.1)),
    "card": Material(28, 0.13, 0.0012, 0.28, 0.8, 1400, 1.1,
        (1, 1.36, 1.83, 2.41, 2.9, 3.6, 4.5, 5.3, 6.6, 8.1, 10.2, 12.9, 16.3, 21.0)),
    "plastic": Material(58, 0.05, 0.00028, 0.66, 0.3, 1600, 0.9,
        (1, 1.72, 2.83, 3.3, 4.3, 5.42, 6.2, 7.5, 8.77, 10.6, 12.9, 15.4, 19.2, 24.3)),
    "china": Material(175, 0.0042, 0.00014, 0.58, 0.25, 5200, 0.8,
        (1, 1.012, 1.73, 2.33, 2.36, 3.91, 4.11, 6.3, 6.71, 7.34, 8.8, 10.4, 12.7, 15.2)),
    "glass": Material(215, 0.0013, 0.0001, 0.7, 0.08, 5400, 0.75,
        (1, 1.003, 2.32, 2.328, 3.58, 4.25, 4.27, 5.49, 6.63, 7.9, 9.38, 10.9, 12.5, 15.9)),
    "metal": Material(74, 0.0006, 0.00013, 0.62, 0.2, 5100, 0.75,
        (1, 1.46, 1.8, 2.59, 2.62, 4.55, 5.14, 5.78, 7.9, 9.8, 12.1, 15.3, 19.9, 26.4)),
    "stone": Material(240, 0.022, 0.00012, 0.4, 1.0, 3700, 0.8,
        (1, 1.31, 1.62, 2.14, 2.48, 2.76, 3.35, 3.9, 4.6, 5.4, 6.4, 7.5, 8.93, 10.7)),
}
# fmt: on
GRAVITY_MPS2, AIR_MPS = 9.81, 343.0
USUAL_SIZE_M = 0.2
BASS_HZ = 110  # lower modes radiate little, and lose more to their support
TRUE_MODES = 6
PLAIN_MODES = 8  # the rest are for close listeners
HIGHEST_BLUR_HZ = 9000
BLUR_S_PER_M = 0.4  # beyond this, noise would be heard as hiss and not as many modes


def material_choice(default: str) -> Material:
    """Declare the parameter `material`, and give its row of the table."""
    index = choice("material", MATERIALS, default)
    *columns, ratios = zip(*MATERIALS.values(), strict=True)
    modes = tuple(pick(index, *column) for column in zip(*ratios, strict=True))
    return Material._make([*(pick(index, *column) for column in columns), modes])


def ring_s(hz: Input, loss: Input, held_s: Input) -> Input:
    """How long a mode takes to fall by 60 dB, in a body whose support alone would stop it in `held_s`."""
    return 1 / (hz * loss * (math.pi / math.log(1000)) + 1 / held_s)


def drawn(trigger: Input, low: Input, high: Input) -> Signal:
    """A new random number at each trigger."""
    return (low + high) / 2 + latch(noise(), trigger) * ((high - low) / 2)


def shapes(point: Input) -> Iterator[Signal]:
    """How well each mode in turn is driven at a point, from the edge at 0 to the middle at 1."""
    twice_cosine = 2 * sine_of(0.25 - point / 4)
    before: Input = 1
    now = twice_cosine / 2
    yield 0.85 - 0.1 * now
    yield 0.3 + 0.35 * abs(now)  # in step with the first, or a close pair would swell
    while True:
        before, now = now, twice_cosine * now - before
        yield now


def blur(force: Input, hz: Input, seconds: Input) -> Signal:
    """Modes too close together to tell apart: a band of noise that a force sets ringing."""
    rung = decay(abs(bandpass(force, hz, 1)), seconds)
    return bandpass(noise() * rung, hz, 1.2) * (RATE / math.tau / hz) ** 1.25


def body(
    force: Input,
    material: Material,
    size: Input,
    point: Input = 0.77,
    held_s: Input = 4.0,
    *,
    modes: int = 14,
    blurred: Input = 1,
) -> Signal:
    """The sound of a thing `size` metres long. A force whose samples add up to 1 makes it peak near 1.

    A steady force needs less of the `blurred` modes than a blow does, or they would drown its pitch.
    """
    lowest_hz = material.lowest_hz_m / size * random(0.98, 1.02)
    drive = thin(force, minimum(lowest_hz * 0.6, 2000))  # below its first mode a body hardly radiates
    # A large body has more modes than can be afforded, so the upper ones spread out to stand for them.
    widening, rings = maximum(size / USUAL_SIZE_M, 1) ** 0.09, []
    stretch: Input = 1
    for index, (ratio, shape) in enumerate(zip(material.ratios[:modes], shapes(point), strict=False)):
        if index >= TRUE_MODES:
            stretch *= widening
        hz = lowest_hz * ratio * stretch
        seconds = ring_s(hz + BASS_HZ, material.loss * (1 + 0.3 * math.sin(2.4 * index)), held_s)
        rings.append(resonator(drive * shape, hz, seconds) * (hz / (hz + BASS_HZ) * (-1) ** (index // 2)))
    low_hz = minimum(lowest_hz * 3, HIGHEST_BLUR_HZ / 2)
    low, middle, high = (
        blur(force, hz, ring_s(hz, material.loss * 0.5, minimum(size * (1 + size) * BLUR_S_PER_M, held_s)))
        for hz in (low_hz, sqrt(low_hz * HIGHEST_BLUR_HZ), HIGHEST_BLUR_HZ)
    )
    rough = (0.9 + 2.2 * material.grit) * blurred
    detail = fine(sum(rings[PLAIN_MODES:], (low + high) * rough))
    return sum(rings[:PLAIN_MODES], detail + middle * rough) * (0.3 * material.level)
