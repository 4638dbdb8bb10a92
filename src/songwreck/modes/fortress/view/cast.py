"""The guards: where each is drawn between two ticks, in which pose and colours."""

import math
from collections.abc import Sequence

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.fortress.models import guards as models
from songwreck.modes.fortress.plan import WALL_M, GuardKind, Posting
from songwreck.modes.fortress.state import Guard
from songwreck.modes.fortress.view.fixtures import FIRE
from songwreck.modes.fortress.view.glows import HALO, Glows
from songwreck.modes.fortress.view.poses import pose_of
from songwreck.modes.fortress.view.scene import Scene
from songwreck.modes.fortress.view.troupe import Troupe
from songwreck.stage.cameras import Point, Shot
from songwreck.stage.colours import Colour, linear
from songwreck.stage.meshes import unit

SIZES: dict[GuardKind, float] = {"plain": 1.1, "old": 1.04, "keen": 0.98, "sleeper": 1.1}
POSE_S, ARMS_LENGTH_M = 0.09, 1.4
_LIVERIES: dict[GuardKind, Colour] = {
    "plain": "#e0485c",
    "old": "#a880e0",
    "keen": "#40d8c0",
    "sleeper": "#5890f8",
}
_FRIENDS = "#ffb830"


def livery(posting: Posting) -> Colour:
    return _FRIENDS if posting.friend else _LIVERIES[posting.kind]


def head_m(guard: Guard) -> float:
    """Just clear of its hat."""
    return 1.55 if guard.activity == "sleep" else 2.0 * SIZES[guard.posting.kind] + 0.1


def held_off(guards: Sequence[Guard], stances: Floats, eye: Point) -> Floats:
    """Those stances, but with nobody on their feet so near that the eye would be inside them."""
    offsets = stances[:, :2] - eye[:2]
    short_m = np.maximum(ARMS_LENGTH_M - np.hypot(*offsets.T), 0) * [
        each.activity != "sleep" for each in guards
    ]
    return np.column_stack([stances[:, :2] + unit(offsets) * short_m[:, None], stances[:, 2]])


class Cast:
    def __init__(self, scene: Scene, guards: Sequence[Guard], glows: Glows, order: int) -> None:
        self._yards, self._glows = scene.level.yards, glows
        layer, kinds = (
            scene.layer("things.glsl", order, "JOINTED", moving=True),
            [each.posting.kind for each in guards],
        )
        self._troupes = {
            kind: Troupe(models.guard(kind), kinds.count(kind), layer) for kind in dict.fromkeys(kinds)
        }
        self._poses: dict[int, tuple[Floats, float]] = {}

    def update(
        self,
        guards: Sequence[Guard],
        stances: Floats,
        shot: Shot,
        aspect: float,
        time_s: float,
        elapsed_s: float,
    ) -> None:
        """`stances` has rows of x, y and heading."""
        seen = shot.sees(np.column_stack([stances[:, :2], np.ones(len(guards))]), 2.0, aspect)
        if shot.eye[2] < WALL_M and guards:
            edges = stances[:, None, :2] + np.outer((-0.9, -0.3, 0.3, 0.9), shot.axes[0, :2])
            seen &= self._yards.in_sight(shot.eye[:2], edges).reshape(-1, 4).any(axis=1)
        share = -math.expm1(-elapsed_s / POSE_S)
        for index, guard in enumerate(guards):
            if not seen[index]:
                self._poses.pop(index, None)
                continue
            troupe = self._troupes[guard.posting.kind]
            pose, lift = pose_of(guard, time_s + 1.7 * index)
            angles = troupe.rig.angles(pose)
            before, lifted = self._poses.get(index, (angles, lift))
            angles, lift = self._poses[index] = (
                before + (angles - before) * share,
                lifted + (lift - lifted) * share,
            )
            (x, y, heading), size, awake = (
                stances[index],
                SIZES[guard.posting.kind],
                guard.activity != "sleep",
            )
            stance = np.array([x, y, lift * size, heading, size])
            troupe.add(stance, angles, glow=1 if awake else 0.15, livery=linear(livery(guard.posting)))
            if awake:
                hand = troupe.rig.matrices(stance[None], angles)[0, troupe.rig.index["left_forearm"]]
                self._glows.add(HALO, tuple(hand @ (*models.LANTERN, 1)), 0.55, FIRE, 0.5)
        for troupe in self._troupes.values():
            troupe.show()
