"""Where a scene's nodes are beside a made-up track, and which of them a ray meets."""

import dataclasses
import math
from typing import Any, NamedTuple

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.editor.edits import Address
from songwreck.modes.ride.scenes.graph import Group, Mesh, Scene, Thing
from songwreck.modes.ride.track import Track
from songwreck.modes.ride.view.graph import Graph
from songwreck.modes.ride.view.models import shape
from songwreck.modes.ride.view.scenery import AHEAD_M, BEHIND_M
from songwreck.music import Analysis, Section

SONG_S = 200.0
LEVEL_INTENSITY = 0.65  # at which the track neither climbs nor dives
RING_GRIP = 0.08  # of its radius: a ring is too thin to be clicked exactly


def steady_track() -> Track:
    """Of a song with five sections, and nothing else to hear."""
    sections = tuple(Section(SONG_S * n / 5, SONG_S * (n + 1) / 5, label) for n, label in enumerate("ABCDE"))
    unused: dict[str, Any] = dict.fromkeys(each.name for each in dataclasses.fields(Analysis))
    known: dict[str, Any] = {
        "duration": SONG_S,
        "frame_rate": 1,
        "intensity": np.full(2, LEVEL_INTENSITY),
        "sections": sections,
    }
    return Track(Analysis(**unused | known))


class Pose(NamedTuple):
    """4 by 4 matrices, from the ship's point on the track along the world's axes."""

    own: Floats
    parent: Floats
    radius: float


class Posing:
    def __init__(self, scene: Scene, track: Track) -> None:
        self.scene, self._track, self._graph = scene, track, Graph(scene)
        self.length_m = float(np.diff(track.at([0, SONG_S])[:, 4])[0])
        self._start_m = float(track.at(0)[4])
        self._addresses: list[Address] = []
        places: dict[int, int] = {}
        for node, parent in zip(self._graph.nodes, self._graph.parents, strict=True):
            above = self._graph.nodes[parent] if parent >= 0 else None
            siblings = above.children if isinstance(above, Group) else scene.groups
            place = places.get(parent, 0)
            while siblings[place] is not node:  # the graph leaves out what could never be seen
                place += 1
            places[parent] = place + 1
            self._addresses.append((*(self._addresses[parent] if above else ()), place))
        self._numbers = {address: number for number, address in enumerate(self._addresses)}

    def station_m(self, outermost: int, near_m: float) -> float | None:
        """Where on the track that group's nearest copy stands, or None if it travels with the ship."""
        group = self.scene.groups[outermost]
        if group.along is None and group.every is None:
            return None
        first_m = self._start_m + (group.along or 0) * self.length_m
        return (
            first_m + group.every * max(round((near_m - first_m) / group.every), 0)
            if group.every
            else first_m
        )

    def pose(self, address: Address, near_m: float, origin: Floats, time_s: float) -> Pose | None:
        if (number := self._numbers.get(address)) is None:
            return None
        stand, poses = self._stand(self.station_m(address[0], near_m), origin), self._graph.pose(time_s)
        parent = stand @ poses[self._graph.parents[number]] if len(address) > 1 else stand
        return Pose(stand @ poses[number], parent, self._graph.radii[number])

    def pick(
        self, eye: Floats, way: Floats, flown_m: float, origin: Floats, time_s: float
    ) -> tuple[Address, float | None] | None:
        """The first thing that a ray meets, and the station of that copy."""
        graph, poses, meshes = (
            self._graph,
            self._graph.pose(time_s),
            {each.id: each for each in self.scene.meshes},
        )
        hits: list[tuple[float, int, float | None]] = []
        for outermost, (group, things) in enumerate(zip(self.scene.groups, graph.things, strict=True)):
            near = np.arange(flown_m - BEHIND_M, flown_m + AHEAD_M, (group.every or AHEAD_M) / 2)
            for station_m in {self.station_m(outermost, each) for each in near.tolist()} if things else ():
                if station_m is not None and not -BEHIND_M <= station_m - flown_m <= AHEAD_M:
                    continue
                matrices = self._stand(station_m, origin) @ poses[things]
                aside = np.linalg.norm(np.cross(matrices[:, :3, 3] - eye, way), axis=1)
                for place in np.flatnonzero(aside < np.take(graph.radii, things)).tolist():
                    if isinstance(thing := graph.nodes[things[place]], Thing):
                        inward = np.linalg.pinv(matrices[place])[:3]
                        away = _meeting(meshes[thing.mesh], inward @ (*eye, 1), inward @ (*way, 0))
                        hits.append((away, things[place], station_m))
        away, number, station_m = min(hits, key=lambda hit: hit[0], default=(math.inf, 0, None))
        return (self._addresses[number], station_m) if away < math.inf else None

    def _stand(self, station_m: float | None, origin: Floats) -> Floats:
        stand = np.eye(4)
        if station_m is not None:
            place, axes, _ = self._track.stance(self._track.time_at(station_m))
            stand[:3] = np.column_stack([axes.T, place - origin])
        return stand


def _meeting(mesh: Mesh, start: Floats, way: Floats) -> float:
    """How many times `way` the ray goes before it meets a triangle, by Möller and Trumbore's test."""
    model = shape(mesh.shape, mesh.detail)
    points = model.positions.astype(float)
    if mesh.shape == "ring":
        points += RING_GRIP * np.sign(points[:, 1:2].round(4)) * (0, 1, 0)
        points *= np.where(
            np.hypot(points[:, :1], points[:, 2:]) < 0.97, (1 - RING_GRIP, 1, 1 - RING_GRIP), 1
        )
    first, second, third = points[model.triangles.T]
    one, other, offset = second - first, third - first, start - first
    across, along = np.cross(way, other), np.cross(offset, one)
    with np.errstate(divide="ignore", invalid="ignore"):
        u, v, away = np.array([(offset * across).sum(1), along @ way, (other * along).sum(1)]) / (
            one * across
        ).sum(1)
        return float(away[(u >= 0) & (v >= 0) & (u + v <= 1) & (away > 0)].min(initial=math.inf))
