"""The player's bullets. Each draws a beam behind it as long as its note, and all of the beam bites."""

import math
from collections.abc import Sequence

import numpy as np

from songwreck.arrays import Floats, Mask
from songwreck.cppn import Network
from songwreck.modes.evolve import arena, weapons

SHORTEST_BEAM, LONGEST_BEAM = 18, 36  # in ticks of flight
_BEAM_TICKS, _BEAM_TICKS_PER_S = 13, 45  # between those, by the length of its note
_USUAL_NOTE_S, USUAL_RADIUS = 0.125, 0.3  # of a bullet with a power of 1
_POWER_LAW, _RADIUS_LAW = 0.85, 0.3  # of length, and of power
_BITE_EVERY = 2  # ticks along a beam
BULLET = np.dtype(
    [
        ("note", int),  # which note fired it, or -1
        ("side", float),  # 1, or -1 in the mirrored beam
        ("origin", float, 2),
        ("facing", float, 2),
        ("offset", float, 2),  # as the network knows it: before mirroring and turning
        ("age", int),  # in ticks
        ("power", float),  # the harm that it has left to do; at 0 it stops, and its beam runs out
        ("radius", float),
        ("beam", int),  # how many points of `path` are lit
        ("path", float, (LONGEST_BEAM, 2)),  # a point for each tick, the head first
        ("colours", float, (LONGEST_BEAM, 3)),
        ("hit", bool),
    ]
)


class Bullets:
    def __init__(self) -> None:
        self.all = np.zeros(0, BULLET)

    def fire(
        self, x: float, y: float, length_s: float, *, note: int = -1, turns: Sequence[float] = (0,)
    ) -> int:
        """A mirrored pair for each angle, and says how many that is.

        A note of twice the length is not quite twice as strong, as a hit can cut it short.
        """
        new = np.zeros(2 * len(turns), BULLET)
        new["note"], new["side"], new["origin"], new["path"] = note, (1, -1) * len(turns), (x, y), (x, y)
        new["facing"] = np.repeat([(math.cos(turn), math.sin(turn)) for turn in turns], 2, axis=0)
        new["power"] = power = (length_s / _USUAL_NOTE_S) ** _POWER_LAW
        new["radius"], new["colours"] = USUAL_RADIUS * power**_RADIUS_LAW, 1
        new["beam"] = min(max(round(_BEAM_TICKS + _BEAM_TICKS_PER_S * length_s), SHORTEST_BEAM), LONGEST_BEAM)
        self.all = np.concatenate([self.all, new])
        return len(new)

    def fly(self, weapon: Network, pitch: float) -> None:
        """One tick. The weapon and the pitch of the moment steer all that are in the air."""
        each = self.all
        if not len(each):
            return
        offsets, colours = weapons.advance(weapon, each["offset"], each["age"], pitch)
        path, tints, flying = each["path"], each["colours"], each["power"] > 0
        path[:, 1:], tints[:, 1:] = path[:, :-1].copy(), tints[:, :-1].copy()
        (cos, sin), ahead, aside = each["facing"].T, offsets[:, 0], offsets[:, 1] * each["side"]
        heads = each["origin"] + np.column_stack([ahead * cos - aside * sin, ahead * sin + aside * cos])
        path[flying, 0], tints[flying, 0], each["offset"] = heads[flying], colours[flying], offsets
        if (born := each["age"] == 0).any():
            tints[born] = colours[born, None]
        each["age"] += 1
        each["power"][(each["age"] >= weapons.LIFE_TICKS) | (heads[:, 0] > arena.WIDTH + 1)] = 0
        each["beam"] -= ~flying
        if (each["beam"] <= 0).any():
            self.all = each[each["beam"] > 0]

    def touching(self, circles: Floats) -> Mask:
        """For rows of x, y and radius: shape (bullets, points along the beam, circles)."""
        each = self.all
        points = each["path"][:, ::_BITE_EVERY, :, None]
        squares = (points[:, :, 0] - circles[:, 0]) ** 2 + (points[:, :, 1] - circles[:, 1]) ** 2
        lit = np.arange(0, LONGEST_BEAM, _BITE_EVERY) < (each["beam"] * (each["power"] > 0))[:, None]
        return np.asarray((squares < (each["radius"][:, None, None] + circles[:, 2]) ** 2) & lit[:, :, None])

    def place(self, bullet: int, point: int) -> tuple[float, float]:
        """Of a point as `touching` counts them."""
        x, y = self.all["path"][bullet, point * _BITE_EVERY].tolist()
        return x, y
