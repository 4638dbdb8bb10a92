"""Where the castaway is drawn: between two ticks, and held off a cliff face instead of inside it."""

import math

from songwreck.modes.island.rules import IslandRules
from songwreck.sim.angles import heading_of, turn_between
from songwreck.stage.cameras import Point, ease

ARMS_LENGTH_M = 0.55


class Figure:
    def __init__(self, rules: IslandRules) -> None:
        self._rules = rules
        self.feet = self._before = self._after = self._body_place()
        self.heading = rules.player.heading
        self.lean = 0.0  # radians forward, to lie along a cliff
        self._off_wall = (0.0, 0.0)

    def tick(self) -> None:
        self._before, self._after = self._after, self._body_place()

    def update(self, between_ticks: float, elapsed_s: float) -> None:
        body = self._rules.player
        heading, lean, off_wall = body.heading, 0.0, (0.0, 0.0)
        east, north = self._rules.level.ground.slope(body.x, body.y)
        if body.gait == "climb" and (steepness := math.hypot(east, north)):
            heading, lean = heading_of(east, north), math.atan2(1, steepness)
            off_wall = (-ARMS_LENGTH_M * east / steepness, -ARMS_LENGTH_M * north / steepness)
        self.heading += ease(0, turn_between(self.heading, heading), elapsed_s, 0.15 if lean else 0.03)
        self.lean = ease(self.lean, lean, elapsed_s, 0.15)
        east, north = (
            ease(now, goal, elapsed_s, 0.12) for now, goal in zip(self._off_wall, off_wall, strict=True)
        )
        self._off_wall = east, north
        x, y, z = (
            start + (end - start) * between_ticks
            for start, end in zip(self._before, self._after, strict=True)
        )
        self.feet = x + east, y + north, z

    def _body_place(self) -> Point:
        return self._rules.player.x, self._rules.player.y, self._rules.player.z
