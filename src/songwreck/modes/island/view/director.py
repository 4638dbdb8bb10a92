"""Chooses each frame's shot: over the shoulder, through the eyes, from the air, or up at the plane."""

import math

from songwreck.modes.island.rescue import Flare as Rescue
from songwreck.modes.island.rules import IslandRules
from songwreck.sim.angles import heading_of
from songwreck.sim.body import SPEED_MPS, Gait
from songwreck.stage.cameras import REST_PITCH, FollowCamera, Point, Shot, ease, looking_at

EYE_HEIGHT_M: dict[Gait, float] = {"creep": 1.15, "swim": 1.5}
STANDING_EYE_M = 1.55
AERIAL_RANGE_M, AERIAL_HEIGHT_M = 450.0, 155.0
AERIAL_START_DEGREES, AERIAL_DEGREES_PER_S = 42.0, 2.0
PLANE_PITCH = 0.14


class Director:
    def __init__(self, rules: IslandRules, *, autoplay: bool) -> None:
        self._rules, self._autoplay = rules, autoplay
        self.follow = FollowCamera(rules.level.ground, rules.player.heading)
        self._eye_height_m = STANDING_EYE_M

    def shot(self, camera: str, feet: Point, rescue: Rescue | None, time_s: float, elapsed_s: float) -> Shot:
        if camera == "aerial":
            bearing = math.radians(AERIAL_START_DEGREES + AERIAL_DEGREES_PER_S * time_s)
            eye = (AERIAL_RANGE_M * math.sin(bearing), AERIAL_RANGE_M * math.cos(bearing), AERIAL_HEIGHT_M)
            return looking_at(eye, (0, 0, 8), height_degrees=48, near_m=20)
        body = self._rules.player
        if rescue:  # a little ahead of the plane, because the camera eases
            (x, y, _), _, _ = self._rules.flights.plane.pose(time_s + 0.6)
            self.follow.trail(heading_of(x - feet[0], y - feet[1]), PLANE_PITCH, elapsed_s)
        elif self._autoplay:
            ground, east, north = self._rules.level.ground, math.sin(body.heading), math.cos(body.heading)
            rise = max(ground.height(body.x + 10 * east, body.y + 10 * north), 0) - body.z
            self.follow.trail(body.heading, REST_PITCH + 0.5 * math.atan2(rise, 10), elapsed_s)
        self._eye_height_m = ease(
            self._eye_height_m, EYE_HEIGHT_M.get(body.gait, STANDING_EYE_M), elapsed_s, 0.15
        )
        hurry = max(body.speed_mps - SPEED_MPS["walk"], 0) / (SPEED_MPS["run"] - SPEED_MPS["walk"])
        head = (feet[0], feet[1], feet[2] + self._eye_height_m)
        return self.follow.shot(head, elapsed_s, first_person=camera == "first", hurry=hurry)
