"""Footsteps: the force of heel, outstep and ball on the ground, and what the ground makes of it."""

from typing import NamedTuple

from songwreck.synth import units as u
from songwreck.synth.catalogue.grounds import Tread, ground
from songwreck.synth.patches import patch

CREEP_MPS, WALK_MPS = 0.5, 1.4
USUAL_KG = 75.0


class _Shoe(NamedTuple):
    blow_s: u.Input  # how long the heel takes to stop
    tap_hz: u.Input  # the sole's own note
    tap: u.Input
    scuff: u.Input


_SHOES = {
    "bare": _Shoe(0.0045, 700, 0.25, 0.3),
    "trainer": _Shoe(0.0030, 520, 0.35, 0.7),
    "boot": _Shoe(0.0012, 380, 0.9, 1.0),
    "heel": _Shoe(0.0003, 1500, 0.9, 0.6),
}


def _walker(landing: u.Signal, speed: u.Signal) -> u.Signal:
    weight = u.param("weight", 10, 300, USUAL_KG, "kg", glide=0) / USUAL_KG
    footwear = u.choice("footwear", _SHOES, "boot")
    shoe = _Shoe(*(u.pick(footwear, *column) for column in zip(*_SHOES.values(), strict=True)))
    uphill = u.param("slope", -40, 40, 0, "degrees", glide=0) / 40
    running = u.clip((speed - 2) / 1.2)
    stealth = 1 - u.clip((speed - CREEP_MPS) / (WALK_MPS - CREEP_MPS))
    stance_s = u.mix(
        0.68 / u.sqrt(u.maximum(speed, CREEP_MPS) / WALK_MPS), 0.52 / u.sqrt(speed + 0.5), running
    )
    effort = weight**0.4 * (1 - 0.68 * stealth) * (1 + 2 * u.saturate(u.maximum(speed - WALK_MPS, 0) / 2.5))

    # Climbing, creeping and sprinting move the load from the heel to the ball. Descending does the opposite.
    heel = u.clip(1 - 0.75 * uphill - 0.5 * stealth - 0.25 * running, 0.1, 1.6)
    ball = 1 + 0.4 * uphill + 0.15 * running
    left = landing * (u.wrap(u.count(landing) / 2) > 0.25)
    feet = [_roll(each, stance_s, heel, ball) for each in (left, landing - left)]  # in a walk, both are down
    haste = effort * (1 + 0.5 * running)  # the same ground is crushed in less time
    loading, pushing = (haste * (one + other) for one, other in zip(*feet, strict=True))

    luck = u.latch(u.noise(), landing)
    flat = u.after(landing, stance_s * (0.12 + 0.025 * u.latch(u.noise(), landing)))  # the sole slaps down
    blows = (landing * heel + flat * ball * 0.45) * effort * (1 + 0.2 * luck)
    tap_hz = shoe.tap_hz * (1 + 0.1 * u.slow(luck)) / weight**0.2
    blow_s = shoe.blow_s * (1 + 2 * stealth) * (1 - 0.3 * running)
    return u.thin(ground(Tread(blows, blow_s, loading, pushing * shoe.scuff, tap_hz, shoe.tap, weight)), 25)


def _roll(landing: u.Signal, stance_s: u.Signal, heel: u.Signal, ball: u.Signal) -> tuple[u.Signal, u.Signal]:
    """One foot's ground force as it comes onto fresh ground, and as the ball pushes off."""
    share = u.elapsed(landing) * (1 / stance_s) * (1 + 0.08 * u.latch(u.noise(), landing))
    on_heel = u.hump(u.sqrt(share / 0.34)) * heel
    on_outstep = u.hump((share - 0.08) / 0.45) * (0.3 + 0.12 * u.latch(u.noise(), landing))
    on_ball = u.hump((share - 0.42) / 0.4) * ball * (0.3 + 0.12 * u.latch(u.noise(), landing))
    return on_heel + on_outstep + on_ball * 0.6, on_ball**3 * 6 + on_heel**4 * 0.3


@patch(radius=0.5, gap=0.4)
def step() -> u.Signal:
    """One step, for a game that knows when each foot lands."""
    return _walker(u.strike(), u.param("speed", 0, 9, WALK_MPS, "m/s", glide=0))


@patch(continuous=True, radius=0.5)
def footsteps() -> u.Signal:
    """Someone who creeps at 0.5 m/s, walks at 1.4 and runs from 3, and at 0 stands still."""
    speed = u.param("speed", 0, 9, WALK_MPS, "m/s")
    steps_hz = u.minimum(1.6 * u.sqrt(speed), 2.35 + 0.13 * speed) * (1 + 0.03 * u.wander(2))
    first = u.crossed(u.age(), u.random(0.02, 0.12))  # so that a crowd does not march in time
    return _walker((first + u.metro(steps_hz * u.latch(1, first))) * (speed > 0.05), speed)
