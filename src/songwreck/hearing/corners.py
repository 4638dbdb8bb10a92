"""Finds the corners that sound can bend round, and which of them may follow one another on its way."""

import itertools
import math
from collections.abc import Iterator

import numpy as np

from songwreck.arrays import Floats, Ints, Mask
from songwreck.hearing import layout
from songwreck.hearing.layout import CLEARANCE_M, JOINT_M, LONGEST_HOP_M, Records

_STRAIGHT = 1e-3  # radians, as are the next two
_SKEW = 0.1  # keeps the way round a corner off the line of a door that leads from it
_WIDEST = 2.25  # from a wall to the way round it; any wider, and the wall's end would hide it
_MOST_DOORS = 3  # at one joint, for which every mix of open and closed is tried


def find(walls: Records, doors: Mask) -> Records:
    """Points just outside each joint or end where the walls leave more than half a turn free."""
    x, y, east, north, length = (walls[name].copy() for name in ("x", "y", "east", "north", "length"))
    ends = [*zip(x.tolist(), y.tolist(), strict=True)]
    ends += zip((x + east * length).tolist(), (y + north * length).tolist(), strict=True)
    headings = np.arctan2(north, east)
    found: dict[tuple[float, ...], float] = {}
    for end_x, end_y in dict.fromkeys((round(a, 6), round(b, 6)) for a, b in ends):
        along, aside = (end_x - x) * east + (end_y - y) * north, (end_x - x) * north - (end_y - y) * east
        arms = []
        for wall in np.flatnonzero(
            (abs(aside) <= JOINT_M) & (along >= -JOINT_M) & (along <= length + JOINT_M)
        ):
            top, door = float(walls["top"][wall]), int(wall) if doors[wall] else -1
            if along[wall] < length[wall] - JOINT_M:
                arms.append((headings[wall] % math.tau, top, door))
            if along[wall] > JOINT_M:
                arms.append(((headings[wall] + math.pi) % math.tau, top, door))
        for top, left, right in _openings(arms):
            for out in _ways_round(left, right):
                place = end_x + CLEARANCE_M * math.cos(out), end_y + CLEARANCE_M * math.sin(out)
                key = *place, math.cos(left), math.sin(left), math.cos(right), math.sin(right)
                found[key] = max(top, found.get(key, -math.inf))
    corners = np.zeros(len(found), layout.CORNER)
    for index, name in enumerate(("x", "y", "left_x", "left_y", "right_x", "right_y")):
        corners[name] = [key[index] for key in found]
    corners["top"] = list(found.values())
    return corners


def hops(corners: Records) -> Ints:
    """Pairs of corners, both ways and in order, between which a taut string would graze both."""
    x, y = corners["x"].copy(), corners["y"].copy()
    found = [np.empty((0, 2), np.int64)]
    for one in range(len(corners)):
        squares = (x - x[one]) ** 2 + (y - y[one]) ** 2
        others = np.flatnonzero((squares > 0) & (squares <= LONGEST_HOP_M**2))
        east, north = x[others] - x[one], y[others] - y[one]
        others = others[_grazes(corners[one], east, north) & _grazes(corners[others], east, north)]
        found.append(np.stack([np.full_like(others, one), others], axis=1))
    return np.concatenate(found)


def _openings(arms: list[tuple[float, float, int]]) -> Iterator[tuple[float, float, float]]:
    """Each as (top, from, to). Above a low wall, or beside an open door, a joint may be a corner."""
    doors = sorted({door for _, _, door in arms if door >= 0})
    counts = range(len(doors) + 1) if len(doors) <= _MOST_DOORS else (0, len(doors))
    for opened in itertools.chain.from_iterable(itertools.combinations(doors, count) for count in counts):
        closed = [arm for arm in arms if arm[2] not in opened]
        for height in sorted({top for _, top, _ in closed}):
            angles = sorted(angle for angle, top, _ in closed if top >= height)
            for left, right in itertools.pairwise([*angles, angles[0] + math.tau]):
                if right - left > math.pi + _STRAIGHT:
                    yield height, left, right


def _ways_round(left: float, right: float) -> tuple[float, ...]:
    """A sharp corner, or the end of a wall, needs a point on each side."""
    if right - left > 2 * (_WIDEST + 2 * _SKEW):
        return left + _WIDEST, right - _WIDEST
    return ((left + right) / 2 + min(_SKEW, (right - left - math.pi) / 4),)


def _grazes(corners: Records, east: Floats, north: Floats) -> Mask:
    left = east * corners["left_y"] - north * corners["left_x"]
    right = east * corners["right_y"] - north * corners["right_x"]
    grazing: Mask = (left * right >= 0) | (np.minimum(abs(left), abs(right)) < 2 * CLEARANCE_M)
    return grazing
