"""The same model of hearing in plain Python, one pair at a time and in decibels.

It does what any careful first version would: it skips pairs that are out of range or too faint in the open,
rejects walls by their bounding boxes, and sums each listener's noises once. From the library it borrows
only the list of corners, and the height of the ground.
"""

import heapq
import math
from typing import NamedTuple

import numpy as np

from benchmarks.listening.scenes import Ear, Point, Scene, Source
from songwreck.hearing import corners, layout

HZ = (63, 125, 250, 500, 1000, 2000, 4000, 8000)
AIR_DB_PER_KM = (0.1, 0.3, 1.1, 2.8, 5.0, 9.0, 22.9, 76.6)
THRESHOLD_DB = (37.5, 22.1, 11.4, 4.4, 2.4, -1.3, -5.4, 12.6)
AGE_A = {
    "male": (2.50e-6, 2.50e-6, 1.39e-4, 4.59e-4, 7.02e-4, 1.56e-3, 3.40e-3, 5.06e-3),
    "female": (6.16e-4, 6.16e-4, 3.98e-4, 2.61e-4, 2.21e-4, 3.12e-4, 7.37e-4, 2.53e-3),
}
AGE_B = {
    "male": (3.841, 3.841, 2.832, 2.537, 2.494, 2.404, 2.325, 2.328),
    "female": (2.451, 2.451, 2.568, 2.708, 2.805, 2.792, 2.660, 2.439),
}
WALL_SHARE = (0.7, 0.8, 0.9, 1, 1, 1, 1, 1)
MARGIN_DB = 4
NO_LOSS = (0.0,) * 8


class Solid(NamedTuple):
    box: tuple[float, float, float, float]  # west, south, east, north
    start: complex
    heading: complex
    length: float
    top: float
    loss_db: float


class Reference:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.terrain = scene, scene.terrain()
        self.solids, rows = [], []
        for wall in scene.walls:
            start, end = complex(*wall.start), complex(*wall.end)
            middle, length = (start + end) / 2, abs(end - start)
            top = wall.height_m + (self.terrain.height_at(middle.real, middle.imag) if self.terrain else 0)
            heading = (end - start) / length
            rows.append((*wall.start, heading.real, heading.imag, length, top, NO_LOSS))
            if not wall.open:
                self.solids.append(Solid(box(start, end, 0.01), start, heading, length, top, wall.loss_db))
        found = corners.find(np.array(rows, layout.WALL), np.array([wall.door for wall in scene.walls]))
        self.corners = [(complex(x, y), top) for x, y, top in found[["x", "y", "top"]].tolist()]

    def hear(self, ear: Ear) -> list[tuple[int, float]]:
        """The number and saliency of each sound that wins this ear's attention."""
        years = ear.age - 18
        threshold = [
            normal + a * years**b + 1.2 * ear.percent
            for normal, a, b in zip(THRESHOLD_DB, AGE_A[ear.sex], AGE_B[ear.sex], strict=True)
        ]
        quiet, floor, heard = floor_db(threshold, self.scene.background_db), None, []
        for number, sound in enumerate(self.scene.sounds):
            distance = math.dist(sound.position, ear.position)
            if distance > ear.range_m or sound.emitter == ear.name:
                continue
            bias = ear.alertness_db + ear.friends_db.get(sound.emitter, 0) + ear.kinds_db.get(sound.kind, 0)
            if above(sound.levels_db, quiet) - spreading_db(distance) + bias <= 0:
                continue
            floor = floor or floor_db(threshold, self.masker_db(ear, quiet))
            saliency = above(self.arriving_db(sound, ear.position), floor) + bias
            if saliency > 0:
                heard.append((number, saliency))
        return sorted(heard, key=lambda each: -each[1])[: ear.attention]

    def masker_db(self, ear: Ear, quiet: list[float]) -> list[float]:
        parts = [self.scene.background_db]
        for noise in self.scene.noises:
            distance = math.dist(noise.position, ear.position)
            most = above(noise.levels_db, quiet) - spreading_db(distance) - MARGIN_DB
            if distance <= ear.range_m and most > -layout.NEGLIGIBLE_DB:
                parts.append(self.arriving_db(noise, ear.position))
        return [
            10 * math.log10(sum(10 ** (level / 10) for level in band)) for band in zip(*parts, strict=True)
        ]

    def arriving_db(self, source: Source, place: Point) -> list[float]:
        return [a - b for a, b in zip(source.levels_db, self.loss_db(source.position, place), strict=True)]

    def loss_db(self, start: Point, end: Point) -> list[float]:
        distance = math.dist(start, end)
        parts = zip(AIR_DB_PER_KM, self.terrain_db(start, end), self.walls_db(start, end), strict=True)
        return [spreading_db(distance) + air * distance / 1000 + hill + wall for air, hill, wall in parts]

    def terrain_db(self, start: Point, end: Point) -> tuple[float, ...]:
        span = math.dist(start[:2], end[:2])
        if not self.terrain or not span:
            return NO_LOSS
        ground = self.terrain.height_at
        z, end_z = (max(point[2], ground(*point[:2]) + layout.LIFT_M) for point in (start, end))
        cell_m = self.scene.side_m / (len(self.scene.heights) - 1)
        steps = min(max(int(span / cell_m + 1), 2), layout.TERRAIN_STEPS)
        outward = backward = -math.inf
        for step in range(1, steps):
            share = step / steps
            height = ground(start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
            outward = max(outward, (height - z) / (span * share))
            backward = max(backward, (height - end_z) / (span - span * share))
        if outward <= (end_z - z) / span:
            return NO_LOSS
        along = (end_z - z + backward * span) / (outward + backward)
        edge = along, z + outward * along
        return barrier_db(
            math.dist((0, z), edge) + math.dist(edge, (span, end_z)) - math.hypot(span, end_z - z)
        )

    def walls_db(self, start: Point, end: Point) -> tuple[float, ...]:
        one, other = complex(*start[:2]), complex(*end[:2])
        span, rise, direct = abs(other - one), end[2] - start[2], math.dist(start, end)
        met = []
        for share, solid in sorted(
            crossings(self.solids, one, other), key=lambda c: (-c[1].top, -c[1].loss_db)
        ):
            if all(abs(share - known) * span > 2 * layout.JOINT_M for known, _ in met):
                met.append((share, solid))
        blocking = [solid.loss_db for share, solid in met if solid.top > start[2] + rise * share]
        if not blocking:
            return NO_LOSS
        ways = [[sum(blocking) * share for share in WALL_SHARE]]
        over = taut(
            [(0, start[2]), *sorted((share * span, solid.top) for share, solid in met), (span, end[2])]
        )
        if over < math.inf:
            ways.append(barrier_db(over - direct))
        longest = min(over, direct + layout.LONGEST_DETOUR_M)
        plan = self.way_round(one, other, min(start[2], end[2]), math.sqrt(longest**2 - rise**2))
        if plan < math.inf:
            around = math.hypot(plan, rise)
            ways.append([loss + 20 * math.log10(around / direct) for loss in barrier_db(around - direct)])
        return tuple(min(200, *band) for band in zip(*ways, strict=True))

    def way_round(self, start: complex, end: complex, z: float, limit: float) -> float:
        """A* from corner to corner."""
        left = [at for at, top in self.corners if top > z and abs(at - start) + abs(at - end) < limit]
        if not left:
            return math.inf
        area = box(start, end, limit / 2)
        solids = [solid for solid in self.solids if solid.top > z and overlap(solid.box, area)]
        places, settled = [start, end, *left], set()
        queue = [(0.0, 0.0, 0, 0)]
        while queue:
            _, length, here, before = heapq.heappop(queue)
            if here in settled or any(crossings(solids, places[before], places[here])):
                continue
            if here == 1:
                return length
            settled.add(here)
            for there, place in enumerate(places):
                hop = abs(place - places[here])
                too_long = here > 1 and there > 1 and hop > layout.LONGEST_HOP_M
                if there not in settled and not too_long and length + hop + abs(place - end) < limit:
                    heapq.heappush(queue, (length + hop + abs(place - end), length + hop, there, here))
        return math.inf


def crossings(solids: list[Solid], start: complex, end: complex):
    west, south, east, north = box(start, end, 0)
    for solid in solids:
        bounds = solid.box
        if bounds[0] > east or bounds[2] < west or bounds[1] > north or bounds[3] < south:
            continue
        one, other = (start - solid.start) / solid.heading, (end - solid.start) / solid.heading
        if one.imag * other.imag < 0 and min(abs(one.imag), abs(other.imag)) > layout.TOUCH_M:
            share = one.imag / (one.imag - other.imag)
            if -layout.JOINT_M <= one.real + (other.real - one.real) * share <= solid.length + layout.JOINT_M:
                yield share, solid


def box(one: complex, other: complex, margin: float) -> tuple[float, float, float, float]:
    (west, east), (south, north) = sorted((one.real, other.real)), sorted((one.imag, other.imag))
    return west - margin, south - margin, east + margin, north + margin


def overlap(one: tuple[float, ...], other: tuple[float, ...]) -> bool:
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]


def taut(points: list[tuple[float, float]]) -> float:
    """The length of the upper hull."""
    if any(z == math.inf for _, z in points):
        return math.inf
    hull: list[tuple[float, float]] = []
    for x, z in points:
        while len(hull) > 1:
            (x0, z0), (x1, z1) = hull[-2:]
            if (z1 - z0) * (x - x0) > (z - z0) * (x1 - x0):
                break
            hull.pop()
        hull.append((x, z))
    return sum(map(math.dist, hull, hull[1:]))


def barrier_db(detour_m: float) -> tuple[float, ...]:
    return tuple(min(10 * math.log10(3 + 20 * (2 * max(detour_m, 0) / (343 / hz))), 24) for hz in HZ)


def spreading_db(distance_m: float) -> float:
    return 20 * math.log10(max(distance_m, 1))


def floor_db(threshold, masker) -> list[float]:
    return [max(ear, noise - MARGIN_DB) for ear, noise in zip(threshold, masker, strict=True)]


def above(levels, floor) -> float:
    return max(level - least for level, least in zip(levels, floor, strict=True))
