"""How the player and the guards move, a tick at a time. Each function says whether a foot landed."""

import math

from songwreck.modes.fortress.plan import Place
from songwreck.modes.fortress.state import Guard, Intruder
from songwreck.modes.fortress.yards import Yards
from songwreck.sim.angles import heading_of, turn_between, turn_toward
from songwreck.sim.contract import TICK_S, Command, Pace

SPEED_MPS: dict[Pace, float] = {"creep": 1.5, "walk": 3.0, "run": 5.2}
STRIDE_M: dict[Pace, float] = {"creep": 1.7, "walk": 2.6, "run": 3.4}  # two steps
STROLL_MPS, HASTE_MPS, CHARGE_MPS = 1.4, 2.3, 5.6  # a guard's
GRIP_MPS2 = 30.0
TURN_RADIANS_PER_S = 3.0  # a guard's, at a stroll
ARRIVED_M, ELBOW_ROOM_M, JOSTLE_M = 0.3, 0.8, 0.1


def move_player(player: Intruder, command: Command, yards: Yards, shut: list[Place]) -> bool:
    push = math.hypot(command.east, command.north)
    speed = SPEED_MPS[command.pace] / max(push, 1)
    gap_east, gap_north = command.east * speed - player.east_mps, command.north * speed - player.north_mps
    share = min(GRIP_MPS2 * TICK_S / (math.hypot(gap_east, gap_north) or 1), 1)
    player.east_mps += gap_east * share
    player.north_mps += gap_north * share
    player.pace = command.pace
    if command.heading is not None:
        player.heading = command.heading
    start = player.place
    player.x, player.y = yards.push_out(
        player.x + player.east_mps * TICK_S, player.y + player.north_mps * TICK_S, shut
    )
    return _stride(player, math.dist(start, player.place) / STRIDE_M[player.pace])


def tread(player: Intruder) -> Pace:
    """A step is as loud as its real speed, or a tap of creep as each foot landed would hush a run."""
    speed_mps = max(math.hypot(player.east_mps, player.north_mps), SPEED_MPS[player.pace])
    return min(SPEED_MPS, key=lambda pace: abs(SPEED_MPS[pace] - speed_mps))


def move_guard(guard: Guard, yards: Yards, shut: list[Place]) -> bool:
    guard.speed_mps = 0.0
    if guard.goal is None or math.dist(guard.goal, guard.place) < ARRIVED_M:
        guard.goal = None
        guard.heading = turn_toward(guard.heading, guard.gaze, TURN_RADIANS_PER_S * TICK_S)
        return False
    x, y = yards.next_stop(guard.place, guard.goal)
    guard.gaze = heading_of(x - guard.x, y - guard.y)
    guard.heading = turn_toward(
        guard.heading, guard.gaze, TURN_RADIANS_PER_S * max(guard.hurry_mps / 2, 1) * TICK_S
    )
    start, step_m = (
        guard.place,
        guard.hurry_mps * TICK_S * max(math.cos(turn_between(guard.heading, guard.gaze)), 0),
    )
    guard.x, guard.y = yards.push_out(
        guard.x + step_m * math.sin(guard.gaze), guard.y + step_m * math.cos(guard.gaze), shut
    )
    guard.speed_mps = math.dist(start, guard.place) / TICK_S
    return _stride(guard, guard.speed_mps * TICK_S / (1.1 + 0.4 * guard.hurry_mps))


def make_room(walker: Intruder | Guard, other: Place, yards: Yards, shut: list[Place]) -> bool:
    """Step aside from someone who is touched, and say whether they were."""
    east, north = walker.x - other[0], walker.y - other[1]
    apart_m = math.hypot(east, north)
    if apart_m < ELBOW_ROOM_M:
        aside = heading_of(east, north) + 0.5  # to the right, or two who meet head on would never pass
        step_m = min(ELBOW_ROOM_M - apart_m, JOSTLE_M)
        x, y = walker.x + step_m * math.sin(aside), walker.y + step_m * math.cos(aside)
        walker.x, walker.y = yards.push_out(x, y, shut)
    return apart_m < ELBOW_ROOM_M


def _stride(walker: Intruder | Guard, strides: float) -> bool:
    before = int(2 * walker.strides)
    walker.strides += strides
    return int(2 * walker.strides) > before
