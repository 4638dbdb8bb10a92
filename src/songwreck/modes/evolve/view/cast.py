"""Poses the lesser foes and the pickups, and warns of what a foe is about to do."""

import math

from songwreck.modes.evolve.arena import WIDTH
from songwreck.modes.evolve.foes import AIMS_S, BOSSES, WARNING_S, Foe, Point
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.view.easel import Easel
from songwreck.modes.evolve.view.marks import Shape
from songwreck.modes.evolve.view.moments import Moment
from songwreck.modes.evolve.volleys import ATTACKS

WIND_UP_S, HIT_S, FADES_S = 0.6, 0.12, 0.3
LANE_LENGTH = 34.0
DANGER, ICE, GOLD, MINT = (1.0, 0.13, 0.05), (0.2, 0.6, 1.0), (1.0, 0.62, 0.12), (0.1, 1.0, 0.35)


def place_of(foe: Foe, moment: Moment) -> Point:
    return foe.x - foe.vx * moment.lag_s, foe.y - foe.vy * moment.lag_s


def depth_of(foe: Foe) -> float:
    """The small pass in front of the large, and few pass through each other."""
    return 12 * foe.radius + 1.5 * (foe.id % 4)


def presence(x: float, radius: float) -> float:
    """A share of its size. A wide screen shows where things come and go, so they grow out of the distance."""
    outside = abs(x - WIDTH / 2) - WIDTH / 2 - radius / 2
    return math.sqrt(min(max(1 - outside / (1 + radius / 2), 0), 1))


def wind_up(foe: Foe) -> float:
    """From 0 to 1 as a volley nears."""
    return min(max(1 - (foe.ready_s - foe.age_s) / WIND_UP_S, 0), 1) if foe.kind in ATTACKS else 0


def draw_foes(easel: Easel, rules: EvolveRules, moment: Moment) -> None:
    for foe in rules.horde.foes:
        if foe.kind not in BOSSES:
            _draw_foe(easel, foe, (rules.ship.x, rules.ship.y), moment)
        if foe.aim:
            _warn(easel, foe, foe.aim)


def draw_pickups(easel: Easel, rules: EvolveRules, moment: Moment) -> None:
    left = 1 - max(moment.time_s - rules.ending[1], 0) / FADES_S if rules.ending else 1  # the rules stop them
    for pickup in rules.pickups if left > 0 else ():
        x, y = pickup.x - pickup.vx * moment.lag_s, pickup.y - pickup.vy * moment.lag_s
        size = left * presence(x, 0)
        if pickup.kind == "shard":
            easel.copies.add("shard", x, y, size, turn=0.3 * math.sin(5 * moment.time_s + y))
            easel.under.disc(Shape.GLOW, x, y, 0.7 * size, GOLD, 0.25)
        else:
            easel.copies.add("repair", x, y, size, yaw=0.5 * math.sin(3 * moment.time_s), age=moment.time_s)
            easel.under.disc(Shape.GLOW, x, y, 1.8 * size, MINT, 0.7)


def _draw_foe(easel: Easel, foe: Foe, ship: Point, moment: Moment) -> None:
    (x, y), kind, age_s = place_of(foe, moment), foe.kind, foe.age_s - moment.lag_s
    size, wind = foe.radius * presence(x, foe.radius), wind_up(foe)
    if not size:
        return
    roll, yaw, turn = 0.3 * math.sin(2 * age_s + 6 * foe.seed), 0.0, 0.0
    if kind in ("boulder", "pebble"):
        roll, yaw, turn = (
            9 * foe.seed + 0.6 * age_s / foe.radius,
            20 * foe.seed,
            age_s * (foe.seed - 0.5) / foe.radius,
        )
    elif kind in ("drum", "pod", "warden"):
        yaw = 0.35 if kind == "drum" else 0.2
    elif kind == "weaver":
        turn = math.atan2(y - ship[1], max(x - ship[0], 4))
    elif kind == "stalker":
        turn = math.pi * min(max(0.5 + foe.vx / 8, 0), 1)
    elif kind == "diver" and foe.age_s <= AIMS_S:
        wind = float(foe.aim is not None)
        turn = math.atan2(-foe.aim[1], -foe.aim[0]) if foe.aim else 0
    else:
        turn = math.atan2(-foe.vy, -foe.vx)
        if kind in ("comet", "diver"):
            light, back_s = (ICE, 0.36) if kind == "comet" else (GOLD, 0.16)
            tail = x - foe.vx * back_s, y - foe.vy * back_s
            easel.under.streak(
                Shape.FLAME, tail, (x + foe.vx * 0.04, y + foe.vy * 0.04), 2.6 * size, light, 1.3
            )
    hit = (
        max(1 - (foe.age_s - foe.hurt_s) / HIT_S, 0)
        * moment.flashes
        * (kind != "boulder")
        * min(0.3 / foe.radius**2, 0.5)
    )
    easel.copies.add(
        kind,
        x,
        y,
        size,
        depth=depth_of(foe),
        roll=roll,
        yaw=yaw,
        turn=turn,
        hit=hit,
        age=age_s,
        wind=wind,
        seed=foe.seed,
    )
    if wind and foe.on_field:
        easel.under.disc(Shape.RING, x, y, size * (1.25 + 1.2 * (1 - wind)), DANGER, wind * wind, 0.07)


def _warn(easel: Easel, foe: Foe, aim: Point) -> None:
    """Its lane, and a beacon at the field's edge if it is still outside."""
    near = min(max(1 - ((AIMS_S if foe.kind == "diver" else WARNING_S) - foe.age_s) / WARNING_S, 0), 1)
    end = foe.x + LANE_LENGTH * aim[0], foe.y + LANE_LENGTH * aim[1]
    easel.under.streak(Shape.LANE, (foe.x, foe.y), end, 2 * foe.radius, DANGER, 0.25 + 0.6 * near, near)
    if not foe.on_field:
        x = min(max(foe.x, 0.9), WIDTH - 0.9)
        y = foe.y + aim[1] * abs(x - foe.x) / max(abs(aim[0]), 0.5)
        easel.over.disc(Shape.RING, x, y, 1.7 - 0.8 * near, DANGER, 1.5, 0.1)
        easel.copies.add(foe.kind, x, y, 0.55, turn=math.atan2(-aim[1], -aim[0]), age=foe.age_s, wind=1)
