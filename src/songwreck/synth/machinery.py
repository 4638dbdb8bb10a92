"""Gears, belts and pendulums that plug together on one clock, for use inside a patch.

Start with a `shaft`, drive each part from another, and put them all in a `housing`. Every part takes its
angle from its driver's, so however long they run and however the speed changes, none drifts.
"""

import math
from dataclasses import dataclass

from songwreck.synth.catalogue.materials import MATERIALS, body
from songwreck.synth.errors import SynthError, unknown
from songwreck.synth.graph import as_signal
from songwreck.synth.params import whole, within
from songwreck.synth.units import (
    Input,
    Signal,
    after,
    bandpass,
    clip,
    contact,
    feedback,
    maximum,
    noise,
    phasor,
    random,
    sine_of,
    smooth,
    sqrt,
    thin,
    turned,
    wander,
    where,
    wrap,
)

__all__ = ["Part", "belt", "cam", "gears", "housing", "pendulum", "shaft"]

_MOST_TEETH = 500
_KNOCKING_HZ, _HIGHEST_HZ = 120, 16_000  # faster teeth whine, and no longer knock


@dataclass(frozen=True)
class Part:
    """Something that turns: its angle from 0 to 1, its turns a second, and how it shakes its housing."""

    turns: Signal
    hz: Signal
    force: Signal


def shaft(rpm: Input) -> Part:
    """The clock of a machine: a shaft in rumbling bearings. It never turns backward."""
    hz = maximum(rpm, 0) / 60
    turns = phasor(hz)
    rumble = smooth(noise(), 300 + 40 * hz) * (1 + 0.5 * sine_of(turns))
    return Part(turns, hz, rumble * (0.02 * _effort(hz, 20)))


def gears(driver: Part, teeth: int, driven_teeth: int, *, wear: Input = 0.3) -> Part:
    """A wheel of `driven_teeth`, turned by one of `teeth` on the driver. `wear`, to 1, makes them rattle."""
    turns = _geared(driver, _whole("teeth", teeth), _whole("driven_teeth", driven_teeth))
    mesh, mesh_hz = wrap(driver.turns * teeth), driver.hz * teeth
    # Neither wheel is quite round, which puts sidebands on the whine.
    pressure = 1 + (0.15 + 0.4 * wear) * (sine_of(driver.turns) + sine_of(turns + random()))
    whine = sum(
        sine_of(mesh * harmonic) * (clip((_HIGHEST_HZ - mesh_hz * harmonic) / 2000) / harmonic)
        for harmonic in (1, 2, 3)
    )
    fast = _effort(mesh_hz, _KNOCKING_HZ)
    knocks = contact(turned(mesh) * (1 + wear * noise()), 0.0002) * ((0.15 + 0.5 * wear) * (1 - 0.8 * fast))
    sliding = noise() * (1 - mesh) ** 2 * (0.004 + 0.015 * wear)
    force = (knocks + (0.01 * fast**2 * whine + sliding) * fast) * pressure
    return Part(turns, driver.hz * (teeth / driven_teeth), force)


def belt(driver: Part, pulley: int, driven_pulley: int, *, slack: Input = 0.3) -> Part:
    """A pulley belted to one on the driver; their diameters are whole numbers in any one unit.

    The belt's seam slaps once a lap. As `slack` nears 1 it squeals too.
    """
    turns = _geared(driver, _whole("pulley", pulley), _whole("driven_pulley", driven_pulley))
    length = round((pulley + driven_pulley) * (0.5 + 3 / math.pi))  # pulleys three mean diameters apart
    lap, moving = _geared(driver, pulley, length), _effort(driver.hz, 5)
    slap = contact(turned(lap) * (1 + 0.3 * noise()) * moving, 0.0015) * (0.4 + 1.2 * slack)
    swish = bandpass(noise(), 900, 0.6) * (1 + 0.7 * sine_of(lap)) * 0.008
    slipping = clip(3 * (slack + 0.25 * sine_of(lap) + 0.15 * wander(5)) - 2.1)
    pitch = phasor(random(1900, 2500) * (1 + 0.03 * wander(17) + 0.04 * sine_of(lap)))
    squeal = sine_of(pitch + 0.15 * sine_of(pitch)) * slipping * 0.03
    return Part(turns, driver.hz * (pulley / driven_pulley), slap + (swish + squeal) * moving)


def pendulum(driver: Part, teeth: int = 1) -> Part:
    """A pendulum that swings to and fro once for each of the driver's `teeth`, with a tick and a tock."""
    swing = wrap(_part(driver).turns * _whole("teeth", teeth))
    tick, tock = turned(wrap(swing + 0.9)), turned(wrap(swing + 0.41))  # no clock is quite in beat
    release = (tick + 0.8 * tock) * (1 + 0.12 * noise())
    drop = after(release, 0.011)
    pallet_s = where(wrap(swing + 0.9) < 0.5, 0.00013, 0.0005)
    force = contact(0.3 * release + drop + 0.2 * after(drop, 0.019), pallet_s)
    return Part(swing, driver.hz * teeth, force)


def cam(driver: Part, angle: float = 0.0, *, hardness: Input = 0.5) -> Part:
    """A hammer that is lifted, and falls when the driver reaches `angle`, in turns. `hardness` is 0 to 1."""
    turns = wrap(_part(driver).turns + (1 - within("angle", angle, 0, 1, "turns")) % 1)
    fall = turned(turns) * (1 + 0.15 * noise())
    blow = contact(fall + 0.3 * after(fall, 0.045), 0.002 * 0.06 ** as_signal(hardness))
    return Part(turns, driver.hz, 2.2 * blow + noise() * turns**4 * (0.02 * _effort(driver.hz, 2)))


def housing(*parts: Part, material: str = "metal", size: Input = 0.4) -> Signal:
    """The sound of those parts in one case, `size` metres across, of any material that `impact` takes."""
    if material not in MATERIALS:
        raise unknown("a material", material, MATERIALS)
    force = sum((_part(each).force for each in parts), as_signal(0))
    return 0.35 * body(force, MATERIALS[material], clip(size, 0.03, 3), held_s=0.15, blurred=0.7) + 2 * thin(
        smooth(force, 4000), 300
    )


def _geared(driver: Part, teeth: int, driven_teeth: int) -> Signal:
    """Count the driver's whole turns until the same teeth meet again, so that rounding cannot add up."""
    laps = feedback()
    ahead = laps + turned(_part(driver).turns)
    now = laps.feed(where(ahead < driven_teeth // math.gcd(teeth, driven_teeth), ahead, 0))
    return wrap((now + driver.turns) * (teeth / driven_teeth))


def _effort(hz: Signal, brisk_hz: float) -> Signal:
    """From 0 at rest toward 1."""
    return sqrt(hz / (hz + brisk_hz))


def _part(value: Part) -> Part:
    if not isinstance(value, Part):
        raise SynthError(f"Expected a part, such as a shaft, not {value!r:.60}.")
    return value


def _whole(name: str, value: int) -> int:
    return whole(name, value, 1, _MOST_TEETH)
