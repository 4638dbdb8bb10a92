"""How a hunter turns and walks."""

import math

from songwreck.modes.island.hunters.paths import DEEPEST_M
from songwreck.modes.island.hunters.state import Hunter
from songwreck.sim.angles import heading_of, turn_between
from songwreck.sim.body import CLIMB_GRADE
from songwreck.sim.ground import Ground

RADIUS_M = 0.4
CALM_TURN, QUICK_TURN = 2.6, 8.0  # radians a second
CLIMB_MPS = 1.4
TURNING_SHARE = 0.2  # of its pace, when turning right round
STRIDE_M, STRIDE_S = 1.3, 0.42  # two steps are the first, plus the distance gone in the second
ELBOW_ROOM_M = 1.3


def walk(hunter: Hunter, ground: Ground, seconds: float) -> None:
    speed, hunter.speed_mps = hunter.pace_mps, 0.0
    if hunter.heading != hunter.course:
        most = seconds * (QUICK_TURN if hunter.suspicion >= 1 or speed > 2 else CALM_TURN)
        turn = turn_between(hunter.heading, hunter.course)
        if -most <= turn <= most:
            hunter.heading = hunter.course
        else:
            hunter.heading += math.copysign(most, turn)
            speed *= max(math.cos(turn), TURNING_SHARE)
    if not speed:
        return
    if speed > CLIMB_MPS and abs(hunter.grade) > CLIMB_GRADE:
        speed = CLIMB_MPS
    step, heading = speed * seconds / math.hypot(1, hunter.grade), hunter.heading
    was_x, was_y, was_z = hunter.x, hunter.y, hunter.z
    x, y = ground.push_out(
        was_x + step * math.sin(heading), was_y + step * math.cos(heading), was_z, RADIUS_M
    )
    z = ground.height(x, y)
    if z > -DEEPEST_M or z > was_z:
        gone = math.hypot(x - was_x, y - was_y)
        hunter.grade = (z - was_z) / (step if step > gone else gone)
        hunter.x, hunter.y, hunter.z, hunter.speed_mps = x, y, z, speed
        hunter.strides += speed * seconds / (STRIDE_M + STRIDE_S * speed)


def face(hunter: Hunter, x: float, y: float) -> None:
    hunter.course = heading_of(x - hunter.x, y - hunter.y)


def give_way(hunter: Hunter, other: Hunter) -> None:
    """Bear away from one that is close ahead, so that a pack spreads out."""
    if math.hypot(hunter.x - other.x, hunter.y - other.y) < ELBOW_ROOM_M:
        toward = turn_between(hunter.course, heading_of(other.x - hunter.x, other.y - hunter.y))
        hunter.course -= math.copysign(0.8, toward) * (abs(toward) < math.pi / 2)
