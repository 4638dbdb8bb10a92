"""Gongs, hammers and the cases that they shake."""

from songwreck.synth.catalogue.materials import MATERIALS, blur, body, drawn, shapes
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Input,
    Signal,
    after,
    clip,
    contact,
    crossed,
    elapsed,
    fine,
    mix,
    noise,
    param,
    phasor,
    random,
    resonator,
    sine_of,
    slow,
    sqrt,
    strike,
    thin,
    turned,
    wander,
    wrap,
)

# A pressed dome's modes and their strengths. The close pairs shimmer.
GONG = ((1, 0.7), (1.004, 0.3), (2.62, 1.0), (2.631, 0.5), (4.71, 0.8), (4.74, 0.4), (7.15, 0.6), (9.9, 0.4))
TELEPHONE_GONGS_HZ = (805, 1010)  # about a major third apart
LINE_HZ = 20  # the ringing current's
ALARM_GONGS_HZ = (1870, 2140)
HAMMER_HZ, BEATS_HZ = 13.0, 4.0
BAKELITE = MATERIALS["plastic"]._replace(lowest_hz_m=80, loss=0.035)


def _gong(hits: Signal, hz: Input, seconds: Input) -> Signal:
    force, tuned_hz = thin(contact(hits, 0.00008), 500), hz * random(0.99, 1.01)
    modes = [
        resonator(force * (0.7 + 0.3 * shape), tuned_hz * ratio, seconds / ratio**0.55) * gain
        for (ratio, gain), shape in zip(GONG, shapes(drawn(hits, 0.2, 1.8)), strict=False)
    ]
    return sum(modes[0:6:2], fine(sum([*modes[1:6:2], *modes[6:]], 1.5 * blur(force, 7000, 0.12))))


def _hammer(hz: Input, strength: Input) -> tuple[Signal, Signal]:
    """The blows at the two ends of a swing, no two equal."""
    turns = phasor(hz * (1 + 0.02 * wander(25)))
    there, back = (turned(wrap(turns + start)) * strength * (1 + 0.35 * noise()) for start in (0.9, 0.43))
    return there, back


@patch(continuous=True, radius=2)
def telephone() -> Signal:
    """An old telephone: a clapper between two gongs, and its armature knocking in a bakelite case."""
    ringing = param("ringing", 0, 1, 1, glide=0)
    ring_s, pause_s = param("ring", 0.2, 4, 2, "s", glide=0), param("pause", 0, 8, 4, "s", glide=0)
    since_s = slow(elapsed(crossed(ringing, 0.5)))
    current = (ringing > 0.5) * (wrap(since_s / (ring_s + pause_s)) * (ring_s + pause_s) < ring_s)
    blows = _hammer(LINE_HZ, current)
    gongs = sum(_gong(hits, hz, 2.2) for hits, hz in zip(blows, TELEPHONE_GONGS_HZ, strict=True))
    armature = contact(blows[0] + blows[1], 0.0004)
    return 0.06 * gongs + 0.25 * body(armature + 0.004 * gongs, BAKELITE, 0.22, modes=10)


@patch(continuous=True, radius=2.5)
def alarm_clock() -> Signal:
    """A wind-up clock that ticks, and whose twin bells ring until their spring runs down."""
    ringing = param("ringing", 0, 1, 1, glide=0)
    wound_s = param("wound", 1, 60, 12, "s", glide=0)
    left = clip(1 - slow(elapsed(crossed(ringing, 0.5) + strike())) / wound_s) * (ringing > 0.5)
    blows = _hammer(HAMMER_HZ * mix(0.35, 1, left**0.35), sqrt(sqrt(left)))
    gongs = sum(_gong(hits, hz, 1.3) for hits, hz in zip(blows, ALARM_GONGS_HZ, strict=True))
    balance = phasor(BEATS_HZ / 2)
    unlock = turned(wrap(2 * balance + 0.8)) * (1 + 0.2 * noise())
    ticks = 0.4 * unlock + after(unlock, 0.007) * 0.5 + after(unlock, 0.016)
    knocks = contact(0.14 * ticks + blows[0] + blows[1], 0.0001)
    tick_or_tock = 0.9 + 0.35 * sine_of(balance + 0.15)
    return 0.075 * gongs + 0.35 * body(knocks, MATERIALS["metal"], 0.09, tick_or_tock, held_s=0.08, modes=10)
