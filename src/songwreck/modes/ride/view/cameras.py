"""Three cameras that ride with the ship. In a pause each can be moved, and remembers where it was left."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.track import axes_of
from songwreck.stage.cameras import Shot

# Metres right of, ahead of and above the track, and then radians to the right and up.
MOUNTS = {
    "chase": (0.0, -8.6, 4.5, 0.0, -0.03),
    "cockpit": (0.0, -0.3, 1.92, 0.0, 0.05),
    "side": (4.6, -2.9, 3.9, -0.7, -0.14),
}
SWAYS = {"chase": 1.0, "cockpit": 0.0, "side": 0.45}  # how far the ship may slide, and stay in view
HEIGHTS_DEGREES = (58.0, 74.0)  # of the view, in the calmest music and the wildest
ROAM_MPS, FARTHEST_M, STEEPEST = 22.0, 400.0, 1.4
SWING_S = 0.2  # between a camera's mount and where it was left
NEAR_M = 0.25


@dataclass(frozen=True)
class BankedShot(Shot):
    bank: float = 0.0  # radians to the right

    @cached_property
    def axes(self) -> Floats:
        return axes_of(self.heading, self.pitch, self.bank)


class Cameras:
    """Places are from the ship's point on the track, along the world's axes."""

    def __init__(self, name: str | None) -> None:
        self.name = name or next(iter(MOUNTS))
        self.away = 0.0  # the share of the way from its mount to where it was left
        self._moves = {name: np.zeros(5) for name in MOUNTS}

    @property
    def moved(self) -> bool:
        return self.away > 0 and bool(self._moves[self.name].any())

    def take_next(self) -> None:
        names = list(MOUNTS)
        self.name = names[(names.index(self.name) + 1) % len(names)]

    def roam(self, way: Sequence[float], turn: tuple[float, float], elapsed_s: float) -> None:
        """`way` is right, ahead and up for the camera, and `turn` is radians right and up."""
        self.away = min(self.away + elapsed_s / SWING_S, 1)
        move = self._moves[self.name]
        heading, pitch = (move + MOUNTS[self.name])[3:].tolist()
        move[:3] += ROAM_MPS * elapsed_s * (np.array(way) @ axes_of(heading, pitch, 0))
        move[:3] = move[:3].clip(-FARTHEST_M, FARTHEST_M)
        move[3] = math.remainder(move[3] + turn[0], math.tau)
        move[4] = min(max(move[4] + turn[1], -STEEPEST), STEEPEST)

    def go_home(self, elapsed_s: float) -> None:
        self.away = max(self.away - elapsed_s / SWING_S, 0)

    def shots(self, track_axes: Floats, energy: float) -> tuple[BankedShot, BankedShot]:
        """From the mount, and from where the camera is."""
        mount = np.array(MOUNTS[self.name])
        home = _shot(mount, track_axes, energy)
        if not self.moved:
            return home, home
        share = self.away**2 * (3 - 2 * self.away)
        return home, _shot(mount + share * self._moves[self.name], track_axes, energy)


def _shot(mount: Floats, track_axes: Floats, energy: float) -> BankedShot:
    heading, pitch = mount[3:].tolist()
    right, (east, north, rise), up = (axes_of(heading, pitch, 0) @ track_axes).tolist()
    x, y, z = (mount[:3] @ track_axes).tolist()
    calm, wild = HEIGHTS_DEGREES
    return BankedShot(
        (x, y, z),
        math.atan2(east, north),
        math.atan2(rise, math.hypot(east, north)),
        calm + (wild - calm) * energy,
        NEAR_M,
        math.atan2(-right[2], up[2]),
    )
