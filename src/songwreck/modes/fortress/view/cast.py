"""The guards: where each is drawn between two ticks, in which pose and colours."""

import itertools
import math
from collections.abc import Sequence

from songwreck.arrays import Floats
from songwreck.modes.fortress.models import guards as models
from songwreck.modes.fortress.plan import WALL_M, GuardKind, Place, Posting
from songwreck.modes.fortress.state import Guard
from songwreck.modes.fortress.view.culling import Culler
from songwreck.modes.fortress.view.fixtures import FIRE
from songwreck.modes.fortress.view.glows import HALO, Glows
from songwreck.modes.fortress.view.poses import pose_of
from songwreck.modes.fortress.view.scene import Scene
from songwreck.modes.fortress.view.troupe import Troupe
from songwreck.stage.cameras import Point, Shot
from songwreck.stage.colours import Colour, linear

SIZES: dict[GuardKind, float] = {"plain": 1.1, "old": 1.04, "keen": 0.98, "sleeper": 1.1}
POSE_S, ARMS_LENGTH_M = 0.09, 1.4
_LIVERIES: dict[GuardKind, Colour] = {
    "plain": "#e0485c",
    "old": "#a880e0",
    "keen": "#40d8c0",
    "sleeper": "#5890f8",
}
_FRIENDS = "#ffb830"
_ASIDE_M = (-0.9, -0.3, 0.3, 0.9)  # a guard is drawn if any of these is in sight


def livery(posting: Posting) -> Colour:
    return _FRIENDS if posting.friend else _LIVERIES[posting.kind]


def head_m(guard: Guard) -> float:
    """Just clear of its hat."""
    return 1.55 if guard.activity == "sleep" else 2.0 * SIZES[guard.posting.kind] + 0.1


def held_off(guards: Sequence[Guard], stances: Floats, eye: Point) -> Floats:
    """Those stances, but with nobody on their feet so near that the eye would be inside them."""
    held = stances.copy()
    for index, (x, y, _) in enumerate(stances.tolist()):
        apart_m = math.dist((x, y), eye[:2])
        if 0 < apart_m < ARMS_LENGTH_M and guards[index].activity != "sleep":
            held[index, :2] += (held[index, :2] - eye[:2]) * (ARMS_LENGTH_M / apart_m - 1)
    return held


class Cast:
    def __init__(
        self, scene: Scene, guards: Sequence[Guard], glows: Glows, culler: Culler, order: int
    ) -> None:
        self._yards, self._glows, self._culler = scene.level.yards, glows, culler
        layer, kinds = (
            scene.layer("things.glsl", order, "JOINTED", moving=True),
            [each.posting.kind for each in guards],
        )
        self._troupes = {
            kind: Troupe(models.guard(kind), kinds.count(kind), layer) for kind in dict.fromkeys(kinds)
        }
        self._liveries = [linear(livery(guard.posting)).tolist() for guard in guards]
        self._poses: dict[int, list[float]] = {}  # the hips' lift, and then the angles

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
        near = [
            index
            for index, guard in enumerate(guards)
            if self._culler.shows(guard.place) and shot.sees_one((*guard.place, 1), 2.0, aspect)
        ]
        seen = self._unhidden([guards[index].place for index in near], shot)
        share, before, self._poses = -math.expm1(-elapsed_s / POSE_S), self._poses, {}
        awake: dict[GuardKind, list[bool]] = {kind: [] for kind in self._troupes}
        for index in itertools.compress(near, seen):
            guard, (x, y, heading) = guards[index], stances[index].tolist()
            kind, lit = guard.posting.kind, guard.activity != "sleep"
            pose, lift = pose_of(guard, time_s + 1.7 * index)
            posed = [lift, *self._troupes[kind].angles(pose)]
            if index in before:
                posed = [
                    now + (was - now) * (1 - share) for was, now in zip(before[index], posed, strict=True)
                ]
            lift, *angles = self._poses[index] = posed
            stance = x, y, lift * SIZES[kind], heading, SIZES[kind]
            self._troupes[kind].add(stance, angles, glow=1 if lit else 0.15, livery=self._liveries[index])
            awake[kind].append(lit)
        for kind, troupe in self._troupes.items():
            troupe.show()
            for joints in itertools.compress(troupe.joints, awake[kind]):
                lantern = joints[troupe.rig.index["left_forearm"]] @ (*models.LANTERN, 1)
                self._glows.add(HALO, lantern.tolist(), 0.55, FIRE, 0.5)

    def _unhidden(self, places: list[Place], shot: Shot) -> list[bool]:
        if shot.eye[2] >= WALL_M or not places:
            return [True] * len(places)
        east, north = math.cos(shot.heading), -math.sin(shot.heading)
        edges = [(x + aside * east, y + aside * north) for x, y in places for aside in _ASIDE_M]
        clear = self._yards.in_sight(shot.eye[:2], edges).tolist()
        return [any(clear[first : first + len(_ASIDE_M)]) for first in range(0, len(clear), len(_ASIDE_M))]
