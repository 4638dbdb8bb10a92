"""Everything that moves by itself: the castaway, animals, hunters, birds, items and the plane."""

import math
from collections.abc import Sequence

import numpy as np

from songwreck.arrays import Floats
from songwreck.library.soundtrack import Moment
from songwreck.modes.island.animals import BOLT_MPS, Animal, flock_place
from songwreck.modes.island.models import animals, characters, items
from songwreck.modes.island.rescue import Flare as Rescue
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view import poses
from songwreck.modes.island.view.figure import Figure
from songwreck.modes.island.view.scene import Scene
from songwreck.sim.body import SPEED_MPS
from songwreck.stage.cameras import Shot, ease
from songwreck.stage.rigs import Crowd, Pose, Rig
from songwreck.terrain import grid
from songwreck.terrain.grid import Place

SIGHT_M = 150.0  # at full reach
MOST_SHOWN = 64  # of each kind
BIRDS = 11
HUNTER_SIZE = 1.2
PLANE_SIZE = 1.5
POSE_BLEND_S = 0.06


class Cast:
    def __init__(self, scene: Scene, rules: IslandRules, order: int) -> None:
        self._rules, self._ground = rules, rules.level.ground
        self._sight_m = SIGHT_M * scene.quality.reach**0.7
        parents = [
            scene.layer("things.glsl", order, "JOINTED"),
            *scene.caster_layers(scene.live_casters, "JOINTED"),
        ]

        def crowd(rig: Rig, most: int = MOST_SHOWN) -> Crowd:
            return Crowd(rig, most, parents)

        self._castaway = crowd(characters.castaway(), 1)
        self._armed = crowd(characters.castaway(holding=items.flare_gun().mesh), 1)
        self._hunters = crowd(characters.hunter())
        self._animals = crowd(animals.grazer(scene.mission.climate))
        self._birds = crowd(animals.bird())
        self._fruit = crowd(items.fruit())
        self._guns = crowd(items.flare_gun())
        self._plane = crowd(items.plane(), 1)
        self._angles, self._lift_m = self._castaway.rig.angles({}), 0.0
        self._flock_m: float | None = None
        self._moods: dict[int, float] = {}  # how alert each dweller looks, eased, by its id

    def pose_castaway(
        self, figure: Figure, moment: Moment, time_s: float, elapsed_s: float, *, seen: bool
    ) -> None:
        rules, body, rig = self._rules, self._rules.player, self._castaway.rig
        effort = 1.0 if body.gait == "air" else min(body.speed_mps / SPEED_MPS[body.gait] * 1.3, 1)
        rising = math.tanh(body.up_mps / 4)
        pose, lift = poses.castaway(body.gait, body.strides, effort, rising, moment.beats, time_s)
        if rules.signalled and (effort < 0.1 or rules.outcome):
            pose, lift = poses.signalling(time_s if rules.outcome else 1.0), 0.0
        angles = rig.angles(pose)
        angles[0, rig.index["hips"], 0] -= figure.lean
        blend = 1 - ease(1, 0, elapsed_s, POSE_BLEND_S) if elapsed_s or time_s else 1
        self._angles += (angles - self._angles) * blend
        self._lift_m += (lift - 0.75 * figure.lean - self._lift_m) * blend
        x, y, z = figure.feet
        stance = np.array([(x, y, z + self._lift_m, figure.heading, 1)])
        for crowd, armed in ((self._castaway, False), (self._armed, True)):
            crowd.show(stance if armed == bool(rules.you.pack["flare_gun"]) else stance[:0], self._angles)
            if not seen:
                crowd.nodes[0].hide()  # its shadow stays

    def pose_others(self, shot: Shot, moment: Moment, time_s: float, elapsed_s: float) -> None:
        self._pose_animals(self._near(self._rules.animals, shot), time_s, elapsed_s)
        hunters = self._near(self._rules.hunters, shot)
        pose, lift = poses.hunters(
            moment.beats, self._eased(hunters, [bool(h.on_trail) for h in hunters], elapsed_s)
        )
        self._hunters.show(
            self._stances(hunters, lift, HUNTER_SIZE), self._hunters.rig.angles(pose, len(hunters))
        )
        self._float(self._fruit, self._rules.supplies.items["fruit"], shot, time_s, 1 + 0.2 * moment.pulse)
        self._float(
            self._guns, self._rules.supplies.items["flare_gun"], shot, time_s, 1.5 + 0.25 * moment.pulse
        )
        self._pose_birds(moment, time_s, elapsed_s)

    def fly_plane(self, rescue: Rescue, time_s: float) -> None:
        place, heading, bank = self._rules.flights.plane.pose(time_s)
        pose = {"body": (0, bank + 0.1 * math.sin(2.2 * time_s), 0), "propeller": (0, 47 * time_s, 0)}
        self._plane.show(np.array([(*place, heading, PLANE_SIZE)]), self._plane.rig.angles(pose))

    def _near(self, dwellers: Sequence[Animal], shot: Shot) -> list[Animal]:
        return [one for one in dwellers if self._in_sight(one.x, one.y, shot)]

    def _in_sight(self, x: float, y: float, shot: Shot) -> bool:
        east, north = x - shot.eye[0], y - shot.eye[1]
        behind = east * shot.forward[0] + north * shot.forward[1] < -8
        return not behind and math.hypot(east, north) < self._sight_m

    def _eased(self, dwellers: Sequence[Animal], targets: Sequence[float], elapsed_s: float) -> Floats:
        for one, target in zip(dwellers, targets, strict=True):
            self._moods[id(one)] = ease(self._moods.get(id(one), target), target, elapsed_s, 0.18)
        return np.array([self._moods[id(one)] for one in dwellers])

    def _stances(self, dwellers: Sequence[Animal], lift_m: Floats, size: float) -> Floats:
        rows = [(one.x, one.y, self._ground.height(one.x, one.y), one.heading, size) for one in dwellers]
        return np.asarray(np.reshape(rows, (-1, 5)) + np.outer(lift_m, (0, 0, 1, 0, 0)))

    def _pose_animals(self, herd: Sequence[Animal], time_s: float, elapsed_s: float) -> None:
        moving = self._eased(herd, [bool(one.speed_mps) for one in herd], elapsed_s)
        bolting = np.array([one.speed_mps == BOLT_MPS for one in herd])
        phase = math.tau * np.array([one.strides for one in herd])
        tilt = np.arctan(
            [self._ground.grade(a.x, a.y, math.sin(a.heading), math.cos(a.heading)) for a in herd]
        )
        looking_up = grid.ramp(0.3, 0.7, np.sin(0.6 * time_s + 9 * np.array([one.course for one in herd])))
        grazing = (1 - moving) * (1 - looking_up)
        pose = {
            "body": (tilt + 0.16 * bolting * np.cos(phase), 0, 0),
            "neck": (grazing * (0.06 * math.sin(6 * time_s) - 1.45) - 0.25 * bolting, 0, 0),
        }
        # A trot moves diagonal legs together; a bound moves the front pair, then the back.
        for leg, trot, bound in zip(animals.LEGS, (0, 0.5, 0.5, 0), (0, 0.07, 0.5, 0.57), strict=True):
            swing = np.sin(phase + math.tau * np.where(bolting, bound, trot))
            pose[leg] = (moving * (0.4 + 0.5 * bolting) * swing - 0.7 * tilt, 0, 0)
        leap = 0.22 * bolting * (1 + np.sin(phase))
        self._animals.show(self._stances(herd, leap, 1.1), self._animals.rig.angles(pose, len(herd)))

    def _float(self, crowd: Crowd, places: Sequence[Place], shot: Shot, time_s: float, size: float) -> None:
        rows = [
            (
                x,
                y,
                max(self._ground.height(x, y), 0) + 0.85 + 0.1 * math.sin(2 * time_s + x),
                1.4 * time_s + y,
                size,
            )
            for x, y in places
            if self._in_sight(x, y, shot)
        ]
        crowd.show(np.array(rows), crowd.rig.angles({}, len(rows)))

    def _pose_birds(self, moment: Moment, time_s: float, elapsed_s: float) -> None:
        """The flock beats its wings in time."""
        x, y = flock_place(moment.lap)
        clear_m = (
            max(self._ground.height(x + east, y + north) for east in (-22, 22) for north in (-22, 22)) + 24
        )
        self._flock_m = ease(clear_m if self._flock_m is None else self._flock_m, clear_m, elapsed_s, 2)
        rank = np.arange(BIRDS)
        turn = 0.07 * time_s + 0.37 * rank
        east, north = grid.place_at(turn, 11 + 1.3 * rank)
        z = self._flock_m + 3 * np.sin(1.7 * rank + 0.4 * time_s)
        flap = 0.55 * np.sin(math.tau * moment.beats + 0.4 * rank) + 0.1
        pose: Pose = {"body": (0, 0.3, 0), "right_wing": (0, -flap, 0), "left_wing": (0, flap, 0)}
        places = np.column_stack([x + east, y + north, z, math.tau * (turn + 0.25), np.full(BIRDS, 1.3)])
        self._birds.show(places, self._birds.rig.angles(pose, BIRDS))
