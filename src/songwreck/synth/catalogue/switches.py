"""Small clicks, which take most of their sound from the panel that they are mounted on."""

from typing import NamedTuple

from songwreck.synth.catalogue.materials import blur, body, drawn, material_choice
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Input,
    Signal,
    after,
    choice,
    clip,
    contact,
    decay,
    elapsed,
    hump,
    noise,
    param,
    phasor,
    pick,
    random,
    resonator,
    sine_of,
    sqrt,
    strike,
    thin,
    turned,
    wander,
)


class Action(NamedTuple):
    """A switch starts to move, snaps over, and settles."""

    start: float  # the strength of each of these, where the snap's is 1
    travel_s: float
    settle: float
    settle_s: float
    spring_hz: float
    spring_s: float
    contact_s: float


ACTIONS = {
    "toggle": Action(0.2, 0.022, 0.35, 0.006, 3100, 0.09, 0.00012),
    "rocker": Action(0.15, 0.012, 0.5, 0.004, 2300, 0.025, 0.00022),
    "button": Action(0.7, 0.095, 0.15, 0.009, 4200, 0.03, 0.00016),
    "relay": Action(0.3, 0.006, 0.6, 0.0025, 5200, 0.05, 0.00008),
    "lever": Action(0.4, 0.17, 0.5, 0.035, 870, 0.28, 0.0005),
}


def _spring(force: Signal, hz: Input, seconds: Input) -> Signal:
    """A clamped strip of steel, with a twisting mode between its first two bending ones."""
    tuned_hz, drive = hz * random(0.95, 1.05), thin(force, 1000)
    modes = (resonator(drive, tuned_hz * ratio, seconds / ratio**0.5) for ratio in (1, 1.62, 2.57, 6.27))
    return sum(modes, 3 * blur(force, 6000, 0.025))


@patch(radius=0.4, gap=0.25)
def switch() -> Signal:
    """A toggle, rocker, button, relay or lever, on a panel of some material."""
    kind = choice("kind", ACTIONS)
    material, size = material_choice("plastic"), param("size", 0.05, 1, 0.12, "m", glide=0)
    start, travel_s, settle, settle_s, spring_hz, spring_s, contact_s = (
        pick(kind, *column) for column in zip(*ACTIONS.values(), strict=True)
    )
    travel_s *= drawn(strike(), 0.8, 1.2)
    snap = after(strike(), travel_s)
    bounce = after(snap, settle_s * drawn(strike(), 0.7, 1.3)) * settle
    clicks = start * strike() + snap + bounce + 0.4 * after(bounce, 0.6 * settle_s)
    sliding = 0.005 * hump(elapsed(strike()) / travel_s) * noise() ** 3
    force = contact(clicks, contact_s) + sliding
    panel = body(force, material, size, drawn(clicks, 0.5, 1.5), held_s=0.2, modes=10)
    return 0.55 * panel + 0.11 * _spring(force, spring_hz, spring_s)


@patch(continuous=True, radius=0.8)
def ratchet() -> Signal:
    """A pawl that climbs each tooth of a wheel and drops, on a panel of some material."""
    rpm = param("rpm", 0, 600, 40, "rpm")
    teeth = param("teeth", 4, 72, 24, glide=0)
    material, size = material_choice("wood"), param("size", 0.05, 1, 0.2, "m")
    turns_hz = rpm / 60 * (1 + 0.08 * wander(3))
    tooth = phasor(turns_hz * teeth)
    off_centre = 1 + 0.25 * sine_of(phasor(turns_hz))
    # At speed the pawl has no time to fall all the way.
    drop = turned(tooth) * (1 + 0.2 * noise()) * off_centre / sqrt(1 + turns_hz * teeth / 40)
    clicks = drop + 0.35 * after(drop, drawn(drop, 0.003, 0.007))
    climbing = 0.004 * tooth * noise() * clip(sqrt(turns_hz)) + 0.02 * decay(drop, 0.02) * noise()
    force = contact(clicks, 0.00014) + climbing
    panel = body(force, material, size, drawn(drop, 0.6, 1.1), held_s=0.15, modes=10)
    return 0.45 * panel + 0.13 * _spring(force, 2600, 0.07)
