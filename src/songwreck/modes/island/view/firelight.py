"""Chooses the few fires that light their surroundings, and makes them flicker."""

import math
from collections.abc import Iterable

from songwreck.stage.cameras import Point

Lamp = tuple[float, float, float, float]  # place and brightness

SLOTS = ("first_fire", "second_fire", "third_fire", "fourth_fire")
DARK: Lamp = (0, 0, 0, 0)
BY_DAY, BY_NIGHT = 0.7, 3.2
FLARE_BY_DAY, FLARE_BY_NIGHT = 0.5, 1.2
FLAME_M = 0.9  # the light comes from this far above a fire's place
HANDOVER_M = 15.0  # a fire fades over this distance as another becomes nearer


def nearest_fires(fires: Iterable[Lamp], eye: Point, darkness: float, time_s: float) -> dict[str, Lamp]:
    ranked = sorted((math.dist(fire[:3], eye), fire) for fire in fires)
    rival_m = ranked[len(SLOTS)][0] if len(ranked) > len(SLOTS) else math.inf
    lamps = dict.fromkeys(SLOTS, DARK)
    for slot, (range_m, (x, y, z, strength)) in zip(SLOTS, ranked, strict=False):
        brightness = strength * (BY_DAY + (BY_NIGHT - BY_DAY) * darkness) * _flicker(time_s + x)
        lamps[slot] = (x, y, z + FLAME_M, brightness * min((rival_m - range_m) / HANDOVER_M, 1))
    return lamps


def flare_lamp(place: Point | None, darkness: float, time_s: float) -> Lamp:
    brightness = FLARE_BY_DAY + (FLARE_BY_NIGHT - FLARE_BY_DAY) * darkness
    return (*place, brightness * _flicker(time_s)) if place else DARK


def _flicker(time_s: float) -> float:
    """Too slight to count as a flash."""
    return (
        1 + 0.07 * math.sin(7.3 * time_s) + 0.05 * math.sin(12.9 * time_s + 1) + 0.03 * math.sin(23 * time_s)
    )
