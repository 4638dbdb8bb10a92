"""A body on foot: it walks, runs, creeps, jumps, scrambles up cliffs and swims."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from songwreck.sim.angles import heading_of, turn_toward
from songwreck.sim.contract import TICK_S, Command, Event
from songwreck.sim.ground import Ground

Gait = Literal["creep", "walk", "run", "climb", "swim", "air"]

SPEED_MPS: dict[Gait, float] = {"creep": 1.6, "walk": 3.4, "run": 7.0, "climb": 1.7, "swim": 2.4}
STRIDE_M: dict[Gait, float] = {"creep": 1.5, "walk": 2.5, "run": 4.2, "climb": 1.5, "swim": 3.0}  # two steps
GROUND_GRIP_MPS2, AIR_GRIP_MPS2, WATER_GRIP_MPS2 = 38.0, 9.0, 7.0
TURN_RADIANS_PER_S = 13.0
GRAVITY_MPS2 = 21.0
JUMP_MPS = 7.4
JUMP_GRACE_TICKS = 7  # a jump pressed just before landing, or just after an edge, still counts
CLIMB_GRADE = 1.1
CLING = 1.3  # times that grade: a face that is clung to, even when crossing it or keeping still
LETTING_GO = 0.8  # of a face's steepest grade: heading down it less directly than this, one keeps hold
STEP_DOWN_M = 0.22
STEP_UP_M = 0.3
RADIUS_M = 0.3
FLOAT_DEPTH_M = 1.15  # of a swimmer's feet
WADING_DRAG_PER_M = 0.45
FAST_SWIM = 1.5
SCRAMBLE_MPS = 3.6  # up a cliff, at a run


@dataclass
class Body:
    x: float
    y: float
    z: float  # of the feet
    heading: float
    east_mps: float = 0.0
    north_mps: float = 0.0
    up_mps: float = 0.0
    gait: Gait = "walk"
    strides: float = 0.0  # a foot lands at every half
    travelled_m: float = 0.0
    jump_wanted_ticks: int = 0
    jump_allowed_ticks: int = 0

    @property
    def speed_mps(self) -> float:
        return math.hypot(self.east_mps, self.north_mps)


class Forces(NamedTuple):
    """What moves a body besides its own legs, during one tick."""

    east_mps: float = 0.0  # a drift, as by wind or current
    north_mps: float = 0.0
    spring: float = 1.0  # times a jump's speed
    dash_mps: float = 0.0  # the way that it faces, whatever is asked


_CALM = Forces()


def stand_at(ground: Ground, x: float, y: float, heading: float) -> Body:
    return Body(x, y, max(ground.height(x, y), -FLOAT_DEPTH_M), heading)


def move(body: Body, command: Command, ground: Ground, forces: Forces = _CALM) -> list[Event]:
    """Advance one tick. The events are "step", "jump", "land" and "splash"."""
    was_dry, start = body.z > -0.3, (body.x, body.y, body.z)
    grade = _steer(body, command, ground)
    if forces.dash_mps and body.gait != "climb":
        speed = forces.dash_mps / math.hypot(1, max(grade, 0))
        body.east_mps, body.north_mps = speed * math.sin(body.heading), speed * math.cos(body.heading)
    edge = ground.reach_m
    x = min(max(body.x + (body.east_mps + forces.east_mps) * TICK_S, -edge), edge)
    y = min(max(body.y + (body.north_mps + forces.north_mps) * TICK_S, -edge), edge)
    body.x, body.y = ground.push_out(x, y, body.z + STEP_UP_M, RADIUS_M)
    kinds = _rise_and_fall(body, command, ground, grade, forces.spring)

    if body.gait != "air":
        covered = math.dist(start, (body.x, body.y, body.z))
        steps_before = int(2 * body.strides)
        body.travelled_m += covered
        body.strides += covered / STRIDE_M[body.gait]
        if int(2 * body.strides) > steps_before:
            kinds.append("step")
    if was_dry and body.z <= -0.3:
        kinds.append("splash")
    return [Event(kind, body.x, body.y, body.z) for kind in kinds]


def _steer(body: Body, command: Command, ground: Ground) -> float:
    """Turn and accelerate toward what is asked. Returns the grade of the ground that way."""
    push = math.hypot(command.east, command.north)
    east, north = (command.east / push, command.north / push) if push else (0.0, 0.0)
    facing = (east, north) if push else (math.sin(body.heading), math.cos(body.heading))
    grade = ground.grade(body.x, body.y, *facing)
    speed, grip = SPEED_MPS[command.pace], GROUND_GRIP_MPS2
    if body.gait == "swim":
        speed, grip = SPEED_MPS["swim"] * (FAST_SWIM if command.pace == "run" else 1), WATER_GRIP_MPS2
    elif body.gait == "air":
        grip = AIR_GRIP_MPS2
    else:
        rise = grade if body.gait == "climb" else max(grade, 0)
        if body.gait == "climb":
            speed = SCRAMBLE_MPS if command.pace == "run" else min(speed, SPEED_MPS["climb"])
        speed *= (1 - WADING_DRAG_PER_M * max(-body.z, 0)) / math.hypot(1, rise)
    if push:
        body.heading = turn_toward(body.heading, heading_of(east, north), TURN_RADIANS_PER_S * TICK_S)
    speed *= min(push, 1)
    gap_east, gap_north = east * speed - body.east_mps, north * speed - body.north_mps
    gap = math.hypot(gap_east, gap_north)
    share = 1.0 if body.gait == "climb" or gap <= grip * TICK_S else grip * TICK_S / gap
    body.east_mps += gap_east * share
    body.north_mps += gap_north * share
    return grade


def _rise_and_fall(body: Body, command: Command, ground: Ground, grade: float, spring: float) -> list[str]:
    kinds = []
    footing = max(ground.footing(body.x, body.y, body.z + STEP_UP_M), -FLOAT_DEPTH_M)
    body.jump_wanted_ticks = JUMP_GRACE_TICKS if command.jump else max(body.jump_wanted_ticks - 1, 0)
    on_foot = body.gait not in ("air", "swim", "climb")
    body.jump_allowed_ticks = JUMP_GRACE_TICKS if on_foot else max(body.jump_allowed_ticks - 1, 0)
    if body.jump_wanted_ticks and body.jump_allowed_ticks:
        body.gait, body.up_mps = "air", spring * JUMP_MPS
        body.jump_wanted_ticks = body.jump_allowed_ticks = 0
        kinds.append("jump")

    if body.gait == "air" or body.z - footing > STEP_DOWN_M:
        body.up_mps -= GRAVITY_MPS2 * TICK_S
        body.z += body.up_mps * TICK_S
        if body.z > footing or body.up_mps > 0:
            body.gait, body.z = "air", max(body.z, footing)
            return kinds
        kinds.append("land")
    body.z, body.up_mps = footing, 0.0
    on_land = footing == ground.height(body.x, body.y)
    # A climb ends at a gentler grade than it starts, so that the gait does not flicker at the limit.
    limit = CLIMB_GRADE * (0.8 if body.gait == "climb" else 1)
    steepness = math.hypot(*ground.slope(body.x, body.y))
    letting_go = grade < -max(limit, LETTING_GO * steepness) and bool(command.east or command.north)
    steep = grade > limit or (steepness > CLING * limit and not letting_go)
    body.gait = "swim" if footing <= -FLOAT_DEPTH_M else "climb" if steep and on_land else command.pace
    return kinds
