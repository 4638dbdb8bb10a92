"""Things that hit, scrape, roll and bounce."""

import math

from songwreck.synth.catalogue.materials import (
    GRAVITY_MPS2,
    USUAL_SIZE_M,
    Material,
    body,
    drawn,
    material_choice,
)
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Input,
    Signal,
    after,
    bandpass,
    clip,
    contact,
    cycle,
    decay,
    delay,
    dust,
    elapsed,
    exp,
    feedback,
    fine,
    latch,
    lowpass,
    maximum,
    minimum,
    mix,
    noise,
    param,
    phasor,
    random,
    resonator,
    saw,
    sine_of,
    smooth,
    sqrt,
    strike,
    thin,
    turned,
    wander,
    where,
)

USUAL_MPS = 2.0
SETTLED_MPS = 0.04
BOARDS = ((65, 2.2), (150, 1.7), (310, 1.0), (560, 0.6))  # Hz under a wheel of 1 m, and gains
SOFTEST = 12  # times longer than a hard blow: a fist or a rubber mallet


def rebounds(landing_mps: Input, restitution: Input, scatter: Input) -> Signal:
    """A trigger for a landing and for each bounce after it, as high as its speed."""
    landed, rising_mps = feedback(), feedback()
    due = (elapsed(landed) > rising_mps * (2 / GRAVITY_MPS2)) * (rising_mps > SETTLED_MPS)
    hit = landed.feed(where(landing_mps, landing_mps, due * rising_mps))
    rising_mps.feed(where(hit, hit * restitution * (1 - scatter * abs(noise())), rising_mps))
    return hit


def _size(glide: float = 0) -> Signal:
    return param("size", 0.03, 2, USUAL_SIZE_M, "m", glide=glide)


def _blow(hit: Signal, material: Material, size: Signal, speed: Signal, slower: Input = 1) -> Signal:
    """By Hertz's law a faster blow is shorter, and so brighter."""
    scale = size / USUAL_SIZE_M
    seconds = material.contact_s * slower * scale**0.4 * maximum(speed, SETTLED_MPS) ** -0.2
    crumbs = decay(hit, 0.05 * sqrt(scale)) * dust(1500) * noise() * (0.07 * material.grit / slower)
    return (contact(hit, seconds) + crumbs) * scale**0.25


def _thud(hit: Signal, size: Signal) -> Signal:
    """The floor's answer, which only a heavy thing gets."""
    weight, push = (size / (size + 0.4)) ** 2, thin(contact(hit, 0.002 + 0.004 * size), 50)
    return (resonator(push, 78, 0.14) - resonator(push, 131, 0.1) + resonator(push, 217, 0.07)) * weight


@patch()
def impact() -> Signal:
    """One blow on a thing of some material and size."""
    material, size = material_choice("wood"), _size()
    speed = param("speed", 0.1, 10, USUAL_MPS, "m/s", glide=0)
    hardness = param("hardness", 0, 1, 1, glide=0)
    hit = strike() * (speed / USUAL_MPS) ** 0.7
    force = _blow(hit, material, size, speed, SOFTEST ** (1 - hardness))
    return 0.65 * body(force, material, size, drawn(strike(), 0.25, 1.75)) + 0.2 * _thud(hit, size)


@patch(gap=1.6)
def bounce() -> Signal:
    """A dropped thing that bounces to rest, evenly like a ball or with a clatter."""
    material, size = material_choice("wood"), _size()
    height = param("height", 0.01, 4, 0.6, "m", glide=0)
    tumble = param("tumble", 0, 1, 0.4, glide=0)
    restitution = material.restitution * (1 + 0.2 * tumble)  # spin stores energy, and gives it back
    landings = rebounds(strike() * sqrt(2 * GRAVITY_MPS2 * height), restitution, 0.5 * tumble)
    other_end = after(landings, drawn(landings, 0.03, 0.16) * sqrt(size)) * sqrt(tumble) * abs(noise())
    speeds = maximum(landings, other_end)
    hit = sqrt(speeds * sqrt(speeds)) * USUAL_MPS**-0.75
    force = _blow(hit, material, size, latch(speeds, speeds))
    return 0.5 * body(force, material, size, drawn(hit, 0.25, 1.75), held_s=1.6) + 0.3 * _thud(hit, size)


@patch(continuous=True, radius=0.7)
def scrape() -> Signal:
    """A thing dragged over a rough floor, which judders when it is slow and pressed hard."""
    material, size = material_choice("wood"), _size(0.03)
    speed = param("speed", 0, 3, 0.5, "m/s")
    force = param("force", 0, 1, 0.5)
    grip = exp(0.55 * wander(2 + 8 * speed) + 0.5 * wander(15 + 50 * speed))
    top_hz = (700 + 9000 * sqrt(speed)) * (1 + 0.25 * wander(6))
    rubbing = smooth(noise(), top_hz) * (0.4 + 0.4 * material.grit)
    catches = dust(700 * speed * grip) * noise() ** 3 * (3 + 7 * material.grit)
    sticking = clip(2.2 * force - 0.75 - speed + 0.5 * wander(3))
    slip_hz = (25 + 420 * speed) * (size / USUAL_SIZE_M) ** -0.4 * (1 + 0.12 * wander(9) + 0.05 * wander(70))
    judder = thin(saw(slip_hz), 2500) * (5 * sticking)
    friction = lowpass(rubbing + catches + judder, top_hz) * (grip * sqrt(speed) * (0.3 + force))
    point = 0.9 + 0.6 * wander(0.5 + 3 * speed)
    rung = body(friction, material, size, point, held_s=mix(0.35, 0.12, force), blurred=0.6)
    ground = bandpass(friction, 110 / sqrt(size), 1.2) * sqrt(size)
    return rung * 0.06 * (material.loss + 0.01) ** 0.15 + 0.5 * ground + fine(thin(friction, 1500) * 0.1)


@patch(continuous=True, radius=0.7)
def roll() -> Signal:
    """A round thing rolling over boards, with a flaw that comes round at each turn."""
    material, size = material_choice("wood"), _size(0.03)
    speed = param("speed", 0, 8, 1, "m/s")
    roughness = param("roughness", 0, 1, 0.4)
    turns_hz = speed / (math.pi * size)
    turns = phasor(turns_hz)
    pressing = (1 + 0.55 * sine_of(turns) + 0.2 * sine_of(2 * turns + random())) * exp(0.3 * wander(5))
    # A big wheel bridges the small pits, and so feels a smoother floor.
    top_hz = minimum(900 * sqrt(speed / size) * (0.00035 / material.contact_s) ** 0.5, 12_000)
    pits = dust(60 * speed / sqrt(size)) * noise() ** 3 * (2 + 7 * roughness)
    flaw = turned(turns) * (3 + 9 * roughness)
    force = lowpass((0.4 * noise() + pits) * pressing + flaw, top_hz, 0.6) * sqrt(speed / (0.7 + speed / 2))
    boards = sum(bandpass(force, hz * size**-0.4, 3) * gain for hz, gain in BOARDS) * size**0.35
    point = 0.9 + 0.6 * sine_of(cycle(minimum(turns_hz, 12) * 0.37))
    sound = 0.04 * body(force, material, size, point, held_s=minimum(1.5 * size, 0.5), blurred=0.7) + boards
    # The echo from the end of a board moves with the ball: the swish that tells rolling from rumbling.
    return sound + fine(0.5 * delay(sound, 0.0022 + 0.0016 * wander(0.6 * speed), 0.004))
