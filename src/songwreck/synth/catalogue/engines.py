"""A four-stroke petrol engine."""

from typing import NamedTuple

from songwreck.synth.catalogue.drives import inertia, switched_on
from songwreck.synth.catalogue.materials import blur
from songwreck.synth.catalogue.rotors import pulses
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Signal,
    after,
    bandpass,
    change,
    choice,
    clip,
    decay,
    feedback,
    fine,
    floor,
    hump,
    lag,
    lowpass,
    maximum,
    minimum,
    mix,
    noise,
    param,
    phasor,
    pick,
    random,
    resonator,
    saturate,
    sine_of,
    slow,
    smooth,
    spin_up,
    sqrt,
    thin,
    turned,
    wander,
    waveguide,
    where,
    wrap,
)

IDLE_RPM, STRONG_RPM, CRANKING_RPM = 800, 1800, 230
CRANKING_S, FLARE_RPM = 0.8, 1000
CATCHES_AT, FLARES_UNTIL = 0.63, 0.8  # shares of the way through starting
IDLE_TORQUE = 0.6  # the most load that it bears at idle
STARTER_TEETH = 130  # on the flywheel
HOT_MPS = 480  # the speed of sound in exhaust gas
PIPE_M, TAILPIPE_M = 2.3, 0.85
BLOCK_HZ = (620, 1130, 1870, 2900, 4300)
# How much of the exhaust, the intake and the block is heard, and up to what frequency.
PLACES = {"exhaust": (1, 0.2, 0.3, 12_000), "bonnet": (0.45, 1.8, 2, 16_000), "cabin": (0.7, 0.8, 0.8, 330)}


class Crank(NamedTuple):
    hz: Signal
    firing: Signal
    starting: Signal
    throttle: Signal


def _crank(rpm: Signal, load: Signal) -> Crank:
    """The starter turns it until it catches. Too much load stalls it, until it is switched off and on."""
    on, stalled = switched_on(), feedback()
    key = inertia(on, CRANKING_S * random(0.8, 1.2), 0.02)
    caught = on * (key > CATCHES_AT)
    torque = mix(IDLE_TORQUE, 1, (rpm - IDLE_RPM) / (STRONG_RPM - IDLE_RPM))
    labouring = spin_up(caught * (load > torque), 0.7, 0.1)
    firing = caught * (1 - slow(stalled.feed(on * maximum(stalled, labouring > 0.7))))
    flare = FLARE_RPM * (key < FLARES_UNTIL) * IDLE_RPM / rpm
    hunting = 14 * wander(1.7) + 9 * wander(7)
    running_rpm = (rpm + flare + hunting) * (1 - 0.7 * labouring)
    turning = inertia(where(firing, running_rpm, where(on - caught, CRANKING_RPM, -200)), 0.25, 0.4)
    throttle = clip(0.15 + 0.7 * load + lag(change(turning), 0.03, 0.03) / 4000)
    return Crank(turning / 60, firing, lag(on - caught, 0.02, 0.06), throttle)


def _exhaust(puffs: Signal, crank: Crank, size: Signal) -> Signal:
    """Each puff steepens as it runs down the pipe, and the silencer takes off what it can."""
    gas = smooth(decay(puffs, 0.002 + 0.3 / (crank.hz + 6)), 500 + 3500 * crank.throttle)
    flow = thin(gas * (1 + 0.8 * smooth(noise(), 1500)), 40)
    pipe_hz = HOT_MPS / 4 / (PIPE_M * size**0.3) * random(0.95, 1.05)
    pipe = waveguide(flow, pipe_hz, 0.09, 0.55, closed=1, lowest=25)
    tail = waveguide(saturate(1.3 * pipe), HOT_MPS / 2 / TAILPIPE_M, 0.025, 0.4, lowest=200)
    rasp = lowpass(thin(tail, 600), 700 + 2200 * crank.throttle) * (0.6 + 1.4 * crank.throttle)
    return thin(1.3 * lowpass(tail, 170 + crank.hz, 0.9) - rasp, 45)


def _block(valves: Signal, knocks: Signal, turns: Signal, crank: Crank) -> Signal:
    """Tappets, the knock of each burn, the alternator's whine and the starter's."""
    force = valves + knocks
    modes = (resonator(force * noise(), hz * random(0.9, 1.1), 28 / hz) for hz in BLOCK_HZ)
    clatter = sum(modes, fine(2.5 * blur(force, 3800, 0.03)))
    alternator = fine(pulses(phasor(crank.hz * 31), crank.hz * 31, 0.4) * minimum(crank.hz / 60, 1))
    # The starter slows as each piston nears the top.
    starter_hz = crank.hz * STARTER_TEETH * (1 + 0.2 * sine_of(turns))
    starter = pulses(phasor(starter_hz), starter_hz, 0.72) * (1 + 0.4 * noise()) * (1 - 0.6 * sine_of(turns))
    return 0.05 * clatter + 0.01 * alternator + 0.045 * starter * crank.starting


@patch(continuous=True, radius=1.8)
def engine() -> Signal:
    """A four-stroke petrol engine that cranks, revs, misfires and stalls, heard from three places."""
    rpm, load = param("rpm", 600, 8000, 900, "rpm"), param("load", 0, 1, 0.2)
    cylinders = floor(param("cylinders", 1, 8, 4, glide=0) + 0.5)
    capacity, misfire = param("capacity", 0.1, 7, 2, "l"), param("misfire", 0, 1, 0)
    place = choice("heard_from", PLACES)
    crank = _crank(rpm, load)

    cycle = phasor(crank.hz / 2)
    # Manifold branches differ in length, so the puffs arrive unevenly, which adds a growl.
    firings = cycle * cylinders + 0.07 * sine_of(cycle) + 0.04 * sine_of(3 * cycle)
    stroke = wrap(firings)
    due = turned(stroke) * minimum(crank.hz / 4, 1)
    missed = abs(noise()) < 0.5 * misfire
    # No two cylinders breathe alike, which gives the lope at half the crank's rate. Nor do two burns at idle.
    character = 1 + 0.24 * sine_of(floor(firings) * random(0.2, 0.45) + random())
    burn = due * crank.firing * (1 - missed) * character * (1 + (0.24 - 0.2 * crank.throttle) * noise())
    unburnt = due * crank.firing * missed * (abs(noise()) < 0.12)
    backfire = lowpass(decay(after(unburnt, 0.03), 0.09) * (noise() + 0.5), 1800)
    puffs = burn * (0.42 + 0.45 * crank.throttle) + 0.16 * due

    exhaust = 0.38 * _exhaust(puffs, crank, capacity / 2) + 0.7 * thin(backfire, 80)
    gulps = hump(stroke) * (0.8 + 0.6 * noise()) * crank.throttle * sqrt(crank.hz / 50)
    intake = 0.35 * bandpass(gulps, 190 * capacity**-0.3, 2) + 0.05 * bandpass(gulps, 1400, 0.7)
    tappets = turned(wrap(2 * stroke + 0.37)) * character * sqrt(crank.hz / 30)
    block = _block(tappets, 1.5 * burn * crank.throttle, stroke, crank)

    *gains, top_hz = (lag(pick(place, *column), 0.1, 0.1) for column in zip(*PLACES.values(), strict=True))
    heard = sum(gain * part for gain, part in zip(gains, (exhaust, intake, block), strict=True))
    return lowpass(heard, top_hz) * (capacity / 2) ** 0.2
