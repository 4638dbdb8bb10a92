"""Leaves that close round the eye while the player is hidden, leaving a slit to look through."""

import math

from songwreck.modes.fortress.models import props
from songwreck.modes.fortress.view.scene import Scene
from songwreck.modes.fortress.view.troupe import Troupe
from songwreck.stage.cameras import Shot, ease
from songwreck.stage.models.rigs import Bone, Rig

OPEN_M, ABOVE_M, CLOSE_S = 0.16, 0.025, 0.15


class Thicket:
    def __init__(self, scene: Scene, order: int) -> None:
        rig = Rig(Bone("leaves", None, (0, 0, 0), [props.sprays()]))
        self._troupe = Troupe(rig, 2, scene.layer("things.glsl", order, "JOINTED", moving=True))
        self._gap_m = OPEN_M

    def update(self, shot: Shot, elapsed_s: float, *, hidden: bool) -> None:
        self._gap_m = ease(self._gap_m, 0 if hidden else OPEN_M, elapsed_s, CLOSE_S)
        if self._gap_m < 0.95 * OPEN_M:
            x, y, z = shot.eye
            self._troupe.add((x, y, z - self._gap_m, 0, 1))
            upturned = self._troupe.angles({"leaves": (math.pi, 0, 0)})
            self._troupe.add((x, y, z + self._gap_m + ABOVE_M, 0, 1), upturned)
        self._troupe.show()
