"""What a hunter can see through its mask: not far, and only ahead."""

import math

from songwreck.modes.island.hunters.state import HUNTING, Hunter, Quarry
from songwreck.sim.angles import heading_of, turn_between
from songwreck.sim.ground import Ground

HALF_ANGLE = math.radians(55)
FEELS_M = 1.6  # all round
HUNTING_KEENNESS, ANGRY_KEENNESS = 1.6, 1.3
STIRRED_KEENNESS = 0.4  # more, in the loudest and fiercest music
EYES_M, HEAD_M = 1.8, 1.3
SAMPLES = 8


def range_m(hunter: Hunter, calm_m: float, stir: float, now_s: float) -> float:
    keenness = HUNTING_KEENNESS if hunter.activity in HUNTING else 1
    keenness = max(keenness, ANGRY_KEENNESS if now_s < hunter.angry_until_s else 1)
    return calm_m * keenness * (1 + STIRRED_KEENNESS * stir)


def plainness(hunter: Hunter, quarry: Quarry, sight_m: float, ground: Ground) -> float:
    """0 for unseen, rising to 1 at arm's length."""
    east, north, up = quarry.x - hunter.x, quarry.y - hunter.y, quarry.z - hunter.z
    apart_m, sight_m = math.hypot(east, north, up), sight_m * quarry.exposure
    if apart_m < FEELS_M:
        return 1
    ahead = abs(turn_between(hunter.heading, heading_of(east, north))) < HALF_ANGLE
    if apart_m >= sight_m or not (ahead or hunter.activity in ("chase", "bite", "gloat")):
        return 0
    for step in range(1, SAMPLES):
        share = step / SAMPLES
        line_m = hunter.z + EYES_M + share * (up + HEAD_M - EYES_M)
        if ground.height(hunter.x + share * east, hunter.y + share * north) > line_m:
            return 0
    return 1 - apart_m / sight_m
