"""How a hunter turns and walks."""

import math

from songwreck.modes.island.hunters.paths import DEEPEST_M
from songwreck.modes.island.hunters.state import Hunter
from songwreck.sim.angles import heading_of, turn_between, turn_toward
from songwreck.sim.body import CLIMB_GRADE
from songwreck.sim.ground import Ground

RADIUS_M = 0.4
CALM_TURN, QUICK_TURN = 2.6, 8.0  # radians a second
CLIMB_MPS = 1.4
STRIDE_M, STRIDE_S = 1.3, 0.42  # two steps are the first, plus the distance gone in the second
ELBOW_ROOM_M = 1.3


def walk(hunter: Hunter, ground: Ground, seconds: float) -> None:
    turn = QUICK_TURN if hunter.suspicion >= 1 or hunter.pace_mps > 2 else CALM_TURN
    if hunter.heading != hunter.course:
        hunter.heading = turn_toward(hunter.heading, hunter.course, turn * seconds)
    hunter.speed_mps = 0.0
    if not hunter.pace_mps:
        return
    east, north = math.sin(hunter.heading), math.cos(hunter.heading)
    ahead = ground.height(hunter.x + east / 2, hunter.y + north / 2)
    grade = 2 * (ahead - hunter.z)
    if ahead < -DEEPEST_M and grade <= 0:
        return
    speed = min(hunter.pace_mps, CLIMB_MPS) if abs(grade) > CLIMB_GRADE else hunter.pace_mps
    hunter.speed_mps = speed = speed * max(math.cos(turn_between(hunter.heading, hunter.course)), 0.2)
    step = speed * seconds / math.hypot(1, max(grade, 0))
    hunter.x, hunter.y = ground.push_out(hunter.x + east * step, hunter.y + north * step, hunter.z, RADIUS_M)
    hunter.z = ground.height(hunter.x, hunter.y)
    hunter.strides += speed * seconds / (STRIDE_M + STRIDE_S * speed)


def face(hunter: Hunter, x: float, y: float) -> None:
    hunter.course = heading_of(x - hunter.x, y - hunter.y)


def give_way(hunter: Hunter, other: Hunter) -> None:
    """Bear away from one that is close ahead, so that a pack spreads out."""
    if math.dist(hunter.place, other.place) < ELBOW_ROOM_M:
        toward = turn_between(hunter.course, heading_of(other.x - hunter.x, other.y - hunter.y))
        hunter.course -= math.copysign(0.8, toward) * (abs(toward) < math.pi / 2)
