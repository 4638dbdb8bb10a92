"""One wooden door, which both its hinge and its frame set ringing."""

from songwreck.synth.catalogue.contacts import rebounds
from songwreck.synth.catalogue.materials import MATERIALS, blur, body, drawn, ring_s
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Signal,
    after,
    bandpass,
    clip,
    contact,
    decay,
    dust,
    elapsed,
    exp,
    fine,
    floor,
    lag,
    noise,
    param,
    random,
    resonator,
    saw,
    slow,
    smooth,
    sqrt,
    strike,
    thin,
    wander,
)

# The modes of a door 0.8 m wide, and how well each is heard.
PANEL = (
    (58, 0.8),
    (87, -1.0),
    (131, 0.9),
    (178, -0.8),
    (254, 0.8),
    (338, -0.8),
    (452, 0.8),
    (590, -0.8),
    (795, 0.8),
    (1060, -0.7),
    (1430, 0.6),
    (1980, -0.5),
)
USUAL_WIDTH_M, PANEL_LOSS, HUNG_S = 0.8, 0.035, 0.55
HINGE_HZ = (1270, 2310, 3480, 5150)
SLIP_DEGREES = 0.15  # the hinge turns this far between one slip and the next
FASTEST_SLIPS_HZ = 2200
LATCH_LEAD_S = 0.028  # the bolt meets its plate this long before the door meets the frame


def _width() -> Signal:
    return param("width", 0.3, 2.5, USUAL_WIDTH_M, "m", glide=0)


def _door(force: Signal, width: Signal, blurred: float) -> Signal:
    scale, drive = (USUAL_WIDTH_M / width) ** 0.7 * random(0.985, 1.015), thin(force, 35)
    modes = (
        resonator(drive, hz * scale, ring_s(hz * scale, PANEL_LOSS, HUNG_S)) * gain for hz, gain in PANEL
    )
    return sum(modes, blurred * (blur(force, 450 * scale, 0.35) + fine(1.3 * blur(force, 1700 * scale, 0.2))))


@patch(radius=0.7, gap=0.4)
def door_creak() -> Signal:
    """A dry hinge that sticks and slips as its door swings: from slow ticks to a groan or a squeal."""
    width = _width()
    angle = param("angle", 5, 180, 70, "degrees", glide=0)
    duration = param("duration", 0.2, 8, 1.6, "s", glide=0)
    share = clip(slow(elapsed(strike())) / duration)
    swing = 4 * share * (1 - share)
    speed = angle / duration * 1.9 * swing**2 * exp(0.45 * wander(3.3) + 0.07 * wander(13))
    # Friction locks on to one rhythm and then jumps to another, so the pitch steps as well as slides.
    lock = lag(1.26 ** floor(2.4 * wander(4.3)), 0.008, 0.008)
    rate = speed / SLIP_DEGREES * lock * USUAL_WIDTH_M / width
    slips_hz = 9 + rate / (1 + rate / FASTEST_SLIPS_HZ)
    tension = saw(slips_hz * (1 + 0.1 * smooth(noise(), 300)))
    slips = thin(tension, 3500) * (sqrt(swing) * exp(0.35 * wander(21)) / sqrt(1 + slips_hz / 70))
    slips *= 1 + 0.15 * noise()
    hinge = sum(
        resonator(slips, hz * random(0.92, 1.08), 70 / hz) * (-1) ** n for n, hz in enumerate(HINGE_HZ)
    )
    return 0.035 * _door(thin(slips, 250), width, 0.4) + 0.04 * hinge + 0.1 * slips


@patch(radius=4)
def door_slam() -> Signal:
    """A door meeting its frame: the latch, the boom of the panel, and the rattle after."""
    width, force = _width(), param("force", 0, 1, 0.7, glide=0)
    hit = after(strike(), LATCH_LEAD_S * (2.2 - 1.6 * force)) * (0.12 + force)
    bolt = after(hit, drawn(strike(), 0.012, 0.03))
    rattle = rebounds(bolt * 0.25, 0.72, 0.4)
    frame = (
        contact(hit, 0.0045 - 0.003 * force)
        + 0.9 * contact(hit, 0.0009 - 0.0006 * force)
        + contact(rattle, 0.0009)
    )
    frame += dust(900) * decay(hit, 0.16) * noise() * 0.07
    clicks = contact(0.5 * strike() + 0.7 * (bolt > 0) + 1.6 * rattle, 0.0001)
    latch = body(clicks, MATERIALS["metal"], 0.055, drawn(clicks, 0.25, 1.75), held_s=0.09, modes=8)
    air = bandpass(noise() * decay(hit, 0.45), 75, 0.9) * force  # the room's air, pumped by the door
    return (0.17 * _door(frame + 0.1 * clicks, width, 3.5) + 2 * air) * width**0.3 + 0.4 * latch
