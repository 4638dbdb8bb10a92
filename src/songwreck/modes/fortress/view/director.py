"""Chooses each frame's shot: through the player's eyes, or from the air."""

import math

import numpy as np

from songwreck.library.settings import Settings
from songwreck.modes.fortress.plan import CELL_M, Place
from songwreck.modes.fortress.rules import FortressRules
from songwreck.modes.fortress.walking import SPEED_MPS
from songwreck.sim.angles import heading_of, turn_between
from songwreck.stage.cameras import PITCH_LIMITS, Shot, as_set, ease, looking_at

STANDING_M, CROUCHING_M = 1.65, 1.08
BOB_M = {"creep": 0.012, "walk": 0.022, "run": 0.04}
HEIGHT_DEGREES, NEAR_M = 62.0, 0.08
REST_PITCH = 0.03
STEP_BACK_M = 3.4  # from the keep's door, to watch it open
AERIAL_SWAY_RADIANS, AERIAL_RADIANS_PER_S = 0.5, 0.04


class Director:
    def __init__(self, rules: FortressRules, settings: Settings, *, autoplay: bool) -> None:
        self._rules, self._settings, self._autoplay = rules, settings, autoplay
        self.restart()

    def restart(self) -> None:
        self.heading, self.pitch = self._rules.player.heading, REST_PITCH
        self._eye_m, self._bob_m, self._widening, self._back_m = STANDING_M, 0.0, 0.0, 0.0

    def turn(self, right: float, up: float) -> None:
        if self._rules.caught_by is None:
            self.heading += right
            self.pitch = min(max(self.pitch + up, PITCH_LIMITS[0]), PITCH_LIMITS[1])

    def first_person(self, place: Place, elapsed_s: float) -> Shot:
        rules, player, steady = self._rules, self._rules.player, self._settings.reduced_motion
        if rules.caught_by is not None:
            catcher = rules.guards[rules.caught_by]
            heading = heading_of(catcher.x - place[0], catcher.y - place[1])
            self._swing(heading, -0.12, elapsed_s, 0.5 if steady else 0.12)
        elif rules.outcome == "won":
            self._swing(0, 0.25, elapsed_s, 0.4)
            self._back_m = ease(self._back_m, STEP_BACK_M, elapsed_s, 0.4)
        elif self._autoplay:
            self._swing(player.heading, REST_PITCH, elapsed_s, 0.45)
        speed_mps = 0 if rules.outcome or steady else math.hypot(player.east_mps, player.north_mps)
        crouched = player.pace == "creep" and rules.caught_by is None
        self._eye_m = ease(self._eye_m, CROUCHING_M if crouched else STANDING_M, elapsed_s, 0.14)
        self._bob_m = ease(
            self._bob_m, BOB_M[player.pace] * speed_mps / SPEED_MPS[player.pace], elapsed_s, 0.15
        )
        self._widening = ease(self._widening, 5 * (speed_mps > SPEED_MPS["walk"] + 0.5), elapsed_s, 0.35)
        phase = math.tau * player.strides
        aside = 0.7 * self._bob_m * math.sin(phase)
        x, y = place[0] + aside * math.cos(self.heading), place[1] - aside * math.sin(self.heading)
        eye = (x, y - self._back_m, self._eye_m - self._bob_m * math.cos(2 * phase))
        return as_set(
            Shot(eye, self.heading, self.pitch, HEIGHT_DEGREES + self._widening, NEAR_M), self._settings
        )

    def aerial(self, time_s: float) -> Shot:
        north, east = np.multiply(self._rules.level.plan.cells.shape, CELL_M).tolist()
        bearing = AERIAL_SWAY_RADIANS * math.cos(AERIAL_RADIANS_PER_S * time_s)
        eye = (
            east / 2 + 1.05 * north * math.sin(bearing),
            north * (0.5 - 1.05 * math.cos(bearing)),
            0.82 * north,
        )
        return looking_at(eye, (east / 2, 0.56 * north, 11), height_degrees=57, near_m=10)

    def _swing(self, heading: float, pitch: float, elapsed_s: float, time_s: float) -> None:
        self.heading += ease(0, turn_between(self.heading, heading), elapsed_s, time_s)
        self.pitch = ease(self.pitch, pitch, elapsed_s, time_s)
