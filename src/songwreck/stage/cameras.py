"""Where the eye is. Cameras ease, and never go into the ground or under the water."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import numpy as np

from songwreck.arrays import Floats
from songwreck.library.settings import USUAL_DEGREES, Settings
from songwreck.sim.angles import turn_between
from songwreck.sim.ground import Ground

Point = tuple[float, float, float]
_Shot = TypeVar("_Shot", bound="Shot")

BOOM_M, MIN_BOOM_M = 5.4, 1.6
CLEARANCE_M = 0.45
CHEST_M = 0.7  # below the boom's pivot: no lip of ground may hide it
MAX_LAG_M = 0.6  # a fall would otherwise leave the picture
REST_PITCH = -0.13
PITCH_LIMITS = (-1.25, 1.2)
_BOOM_PROBES, _SIGHT_PROBES = 12, 8


@dataclass(frozen=True)
class Shot:
    eye: Point
    heading: float
    pitch: float  # radians above level
    height_degrees: float = 52.0
    near_m: float = 0.2

    @cached_property
    def forward(self) -> Point:
        level = math.cos(self.pitch)
        return level * math.sin(self.heading), level * math.cos(self.heading), math.sin(self.pitch)

    @cached_property
    def axes(self) -> Floats:
        """Rows for right, forward and up."""
        sin, cos, rise = math.sin(self.heading), math.cos(self.heading), math.sin(self.pitch)
        return np.array([(cos, -sin, 0), self.forward, (-rise * sin, -rise * cos, math.cos(self.pitch))])

    def offset(self, point: Point) -> Point:
        """Metres right of the eye, ahead of it and above it, along the `axes`."""
        x, y, z = point[0] - self.eye[0], point[1] - self.eye[1], point[2] - self.eye[2]
        sin, cos, rise = math.sin(self.heading), math.cos(self.heading), self.forward[2]
        out, level = x * sin + y * cos, math.cos(self.pitch)
        return x * cos - y * sin, out * level + z * rise, z * level - out * rise

    def spread(self, aspect: float) -> tuple[float, float]:
        """The tangents of half the view's width and height."""
        rise = math.tan(math.radians(self.height_degrees) / 2)
        return rise * aspect, rise

    def fov_degrees(self, aspect: float) -> tuple[float, float]:
        return 2 * math.degrees(math.atan(self.spread(aspect)[0])), self.height_degrees

    def sees(self, centres: Floats, radii: Floats | float, aspect: float) -> np.ndarray:
        """Which of some spheres are at least partly in view."""
        right, ahead, up = self.axes @ (centres - self.eye).T
        wide, high = self.spread(aspect)
        across = np.abs(right) < ahead * wide + radii * math.hypot(1, wide)
        return np.asarray(across & (np.abs(up) < ahead * high + radii * math.hypot(1, high)))

    def sees_one(self, centre: Point, radius: float, aspect: float) -> bool:
        """As `sees`, and quicker for up to a dozen."""
        (right, ahead, up), (wide, high) = self.offset(centre), self.spread(aspect)
        if abs(right) >= ahead * wide + radius * math.hypot(1, wide):
            return False
        return abs(up) < ahead * high + radius * math.hypot(1, high)


def as_set(shot: _Shot, settings: Settings) -> _Shot:
    """With the player's field of view. Use it before anything is culled or projected."""
    if settings.field_of_view == USUAL_DEGREES:
        return shot
    chosen, usual = (math.tan(math.radians(each) / 2) for each in (settings.field_of_view, USUAL_DEGREES))
    return replace(shot, height_degrees=2 * math.degrees(math.atan(shot.spread(1)[1] * chosen / usual)))


def ease(value: float, target: float, elapsed_s: float, time_s: float) -> float:
    """Close about two thirds of the gap every `time_s`, at any frame rate."""
    return target + (value - target) * math.exp(-elapsed_s / time_s)


def looking_at(eye: Point, target: Point, height_degrees: float, near_m: float) -> Shot:
    east, north, up = (end - start for start, end in zip(eye, target, strict=True))
    return Shot(eye, math.atan2(east, north), math.atan2(up, math.hypot(east, north)), height_degrees, near_m)


def floor_m(ground: Ground, x: float, y: float) -> float:
    """The lowest that an eye may be."""
    height = ground.height
    return (
        max(0, height(x + 0.3, y), height(x - 0.3, y), height(x, y + 0.3), height(x, y - 0.3)) + CLEARANCE_M
    )


def overlooking(ground: Ground, eye: Point, target: Point) -> Point:
    """The eye, raised until it is clear of the ground and sees the target over it."""
    x, y, z = eye
    for probe in range(2, _SIGHT_PROBES):
        share = probe / _SIGHT_PROBES
        ridge_m = ground.height(target[0] + (x - target[0]) * share, target[1] + (y - target[1]) * share)
        z = max(z, target[2] + (ridge_m + 0.2 - target[2]) / share)
    return x, y, max(z, floor_m(ground, x, y))


class FollowCamera:
    """Looks through a character's eyes, or over their shoulder."""

    def __init__(self, ground: Ground, heading: float) -> None:
        self.heading, self.pitch = heading, REST_PITCH
        self._ground = ground
        self._boom_m = BOOM_M
        self._height_m: float | None = None
        self._widening = 0.0

    def turn(self, right: float, up: float) -> None:
        self.heading += right
        self.pitch = min(max(self.pitch + up, PITCH_LIMITS[0]), PITCH_LIMITS[1])

    def trail(self, heading: float, pitch: float, elapsed_s: float) -> None:
        """Swing round by itself, when nobody holds the mouse."""
        self.heading += ease(0, turn_between(self.heading, heading), elapsed_s, 0.8)
        self.pitch = ease(self.pitch, pitch, elapsed_s, 1.0)

    def shot(
        self, head: Point, elapsed_s: float, *, first_person: bool, hurry: float, boom_m: float = BOOM_M
    ) -> Shot:
        """`hurry`, from 0 to 1, widens the view."""
        x, y, z = head
        lag_s = 0.04 if first_person else 0.12
        self._height_m = z if self._height_m is None else ease(self._height_m, z, elapsed_s, lag_s)
        self._height_m = min(max(self._height_m, z - MAX_LAG_M), z + MAX_LAG_M)
        self._widening = ease(self._widening, 5 * hurry, elapsed_s, 0.4)
        if first_person:
            eye = (x, y, max(self._height_m, floor_m(self._ground, x, y)))
            return Shot(eye, self.heading, self.pitch, 60 + self._widening, near_m=0.12)

        # Looking up only tilts the camera: the boom stays level rather than digging in.
        east, north, up = Shot(head, self.heading, min(self.pitch - 0.06, 0.1)).forward
        pivot_z, clear_m = self._height_m + 0.3, boom_m
        for probe in range(1, _BOOM_PROBES + 1):
            back = boom_m * probe / _BOOM_PROBES
            # The camera rides up a gentle bank, and comes closer only for a steep one.
            bank_m = max(self._ground.height(x - east * back, y - north * back), 0) + CLEARANCE_M
            if bank_m > pivot_z - up * back + 0.8 * back:
                clear_m = max(back - boom_m / _BOOM_PROBES, MIN_BOOM_M)
                break
        self._boom_m = ease(self._boom_m, clear_m, elapsed_s, 0.06 if clear_m < self._boom_m else 0.5)
        # With its back to a wall it looks down from overhead, rather than from the top of the wall.
        backs = [self._boom_m * probe / (_BOOM_PROBES - 1) for probe in range(_BOOM_PROBES)]
        chest_z = pivot_z - CHEST_M
        rises = [
            (self._ground.height(x - east * back, y - north * back) - chest_z) / back for back in backs[1:]
        ]
        for probe, back in reversed(list(enumerate(backs))):
            eye_x, eye_y, free_z = x - east * back, y - north * back, pivot_z - up * back
            over_lip_z = chest_z + back * max(rises[:probe], default=0)
            lift = max(floor_m(self._ground, eye_x, eye_y), over_lip_z, free_z) - free_z
            if math.hypot(back, lift) <= max(boom_m, self._boom_m):
                break
        pitch = max(self.pitch - 0.85 * math.atan2(lift, back), -1.5)
        return Shot((eye_x, eye_y, free_z + lift), self.heading, pitch, 52 + self._widening)
