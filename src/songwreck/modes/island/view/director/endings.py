"""The shots of a rescue and of a death."""

import math

from songwreck.modes.island.rescue import Flare
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.director.framing import between, blend, toward, watching
from songwreck.sim.angles import heading_of
from songwreck.stage.cameras import Point, Shot

WAVING_S, FLYING_S = 2.0, 4.0  # after the flare, when those shots begin


def rescue(rules: IslandRules, flare: Flare, feet: Point, time_s: float) -> Shot:
    """Up after the flare; then the castaway, waving; then from beside the plane."""
    ground, since_s = rules.ground, time_s - flare.fired_s
    if since_s < WAVING_S:
        eye = toward(feet, flare.heading + math.pi - 0.45, 4.4 + 0.5 * since_s, 0.9)
        return watching(ground, eye, toward(feet, flare.heading, 1, 1.9 + 1.5 * math.tanh(1.5 * since_s)), 66)
    if since_s < FLYING_S:
        eye = toward(
            feet, flare.heading + 0.2 + 0.2 * (since_s - WAVING_S), 3 + 0.6 * since_s, 0.4 + 0.4 * since_s
        )
        return watching(ground, eye, toward(feet, 0, 0, 1.4), 46)
    plane, heading, _ = rules.flights.plane.pose(time_s)
    middle = between(feet, rules.flights.plane.beacon, 0.5)
    outward = heading_of(plane[0] - middle[0], plane[1] - middle[1])
    eye = toward(toward(plane, outward, 22, 5), heading, 11)
    return watching(ground, eye, between(plane, middle, 0.16), 54, near_m=1)


def death(rules: IslandRules, last: Shot, feet: Point, time_s: float) -> Shot:
    """From the `last` shot of play it closes in, and then winds slowly up and away."""
    since_s = time_s - rules.you.harmed_s
    risen = math.tanh(since_s / 6)
    target = feet[0], feet[1], max(feet[2], 0) + 0.5
    eye = toward(target, last.heading + math.pi + 0.28 * since_s, 4.4 + 2.5 * risen, 3.2 + 4 * risen)
    return blend(rules.ground, last, watching(rules.ground, eye, target, 48), since_s / 0.9)
