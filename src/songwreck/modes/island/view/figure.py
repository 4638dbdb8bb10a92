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
        self.strides = self._strides_before = self._strides_after = rules.player.strides
        self.heading = rules.player.heading
        self.lean = 0.0  # radians forward, to lie along a cliff
        self._off_wall = (0.0, 0.0)

    def tick(self) -> None:
        self._before, self._after = self._after, self._body_place()
        self._strides_before, self._strides_after = self._strides_after, self._rules.player.strides

    def update(self, between_ticks: float, elapsed_s: float, outlook: float) -> None:
        """Someone sitting in a tree faces `outlook`."""
        rules, body = self._rules, self._rules.player
        heading, lean, off_wall = body.heading, 0.0, (0.0, 0.0)
        if rules.you.perch:
            heading = outlook if rules.you.perch.at_top else heading
        elif body.gait == "climb" and (steepness := math.hypot(*(up := rules.ground.slope(body.x, body.y)))):
            heading, lean = heading_of(*up), math.atan2(1, steepness)
            off_wall = (-ARMS_LENGTH_M * up[0] / steepness, -ARMS_LENGTH_M * up[1] / steepness)
        elif rules.flare and rules.signalled and not body.speed_mps:
            heading = rules.flare.heading
        turning_s = 0.03 if heading == body.heading else 0.15
        self.heading += ease(0, turn_between(self.heading, heading), elapsed_s, turning_s)
        self.lean = ease(self.lean, lean, elapsed_s, 0.15)
        east = ease(self._off_wall[0], off_wall[0], elapsed_s, 0.12)
        north = ease(self._off_wall[1], off_wall[1], elapsed_s, 0.12)
        self._off_wall = east, north
        x, y, z = (
            start + (end - start) * between_ticks
            for start, end in zip(self._before, self._after, strict=True)
        )
        self.feet = x + east, y + north, z
        self.strides = self._strides_before + (self._strides_after - self._strides_before) * between_ticks

    def _body_place(self) -> Point:
        return self._rules.player.x, self._rules.player.y, self._rules.player.z
