"""Pilots. They press the eight ways that keys can, and think ten times a second."""

import math
from collections.abc import Callable, Mapping

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.evolve.arena import HALF_HEIGHT, SHIP_INSET, SHIP_RADIUS, SHIP_SPEED, WIDTH
from songwreck.modes.evolve.observation import Observation
from songwreck.modes.evolve.volleys import SHOT_RADIUS
from songwreck.sim.contract import Bot, BotName, Command, IdleBot

THINKS_EVERY = 6  # ticks
TRIES_WEAPON_S, TRIES_TUNE_S = 9.0, 14.0
HOME_X, BOSS_RANGE = 7.0, 12.0
_WAYS = np.array([(0, 0)] + [(math.cos(turn), math.sin(turn)) for turn in np.arange(8) * math.tau / 8]).round(
    3
)
_AHEAD_S = np.linspace(0.04, 0.7, 12)
_HELD_S = (0.1, 0.25, 0.6)  # each way is tried for so long, and then let go
_MOVES = np.array(
    [way * SHIP_SPEED * np.minimum(_AHEAD_S, held)[:, None] for held in _HELD_S for way in _WAYS]
)
_MIDDLE = np.array([WIDTH / 2, 0])
_CORNER = np.array([WIDTH / 2, HALF_HEIGHT]) - SHIP_INSET


class Pilot:
    """Lines its beam up with a foe, tries a new weapon and tune now and then, and dodges if it is wary."""

    def __init__(self, *, wary: bool) -> None:
        self._wary, self._ticks, self._command = wary, 0, Command()
        self._tried = {"next_weapon": (TRIES_WEAPON_S, 1), "next_tune": (TRIES_TUNE_S, 1)}

    def act(self, seen: Observation) -> Command:
        self._ticks += 1
        if self._ticks % THINKS_EVERY != 1:
            return self._command
        paths = np.clip(seen.ship + _MOVES, _MIDDLE - _CORNER, _MIDDLE + _CORNER)
        danger = _danger(seen, paths) if self._wary else np.zeros(len(paths))
        astray = np.linalg.norm((paths[:, (1, 4)] - _goal(seen)) * (0.5, 1), axis=2).mean(axis=1)
        best = int((astray + 60 * danger).argmin())
        east, north = _WAYS[best % len(_WAYS)].tolist()
        picks = ["flourish"] * bool(seen.can_flourish and (danger[best] > 0.3 or len(seen.shots) > 30))
        for pick, (gap_s, turn) in self._tried.items():
            if seen.time_s >= gap_s * turn:
                self._tried[pick] = gap_s, turn + 1
                picks.append(pick)
        self._command = Command(east, north)
        return Command(east, north, picks=tuple(picks))


def _danger(seen: Observation, paths: Floats) -> Floats:
    """For each path: about 1 if it is soon hit, and nearly 0 if all passes it by."""
    shots = np.column_stack([seen.shots, np.full(len(seen.shots), SHOT_RADIUS)])
    things = np.concatenate([shots, seen.foes[:, :5]])
    reach = things[:, 4] + (np.hypot(things[:, 2], things[:, 3]) + SHIP_SPEED) * _AHEAD_S[-1]
    things = things[np.linalg.norm(things[:, :2] - seen.ship, axis=1) < reach]
    places = things[:, None, :2] + things[:, None, 2:4] * _AHEAD_S[:, None]
    gaps = np.linalg.norm(paths[:, None] - places, axis=3) - things[:, None, 4]
    for x, y, east, north in seen.warnings.tolist():
        beside = np.abs((paths[..., 0] - x) * north - (paths[..., 1] - y) * east)
        gaps = np.concatenate([gaps, np.maximum(beside - 0.7, 0.7)[:, None]], axis=1)
    nearest = gaps.min(axis=1, initial=9) - SHIP_RADIUS
    return np.asarray((np.exp(-4 * np.maximum(nearest, -0.2)) * np.exp(-2 * _AHEAD_S)).mean(axis=1) * 3)


def _goal(seen: Observation) -> tuple[float, float]:
    (x, y), foes = seen.ship, seen.foes
    repairs = seen.pickups[(seen.pickups[:, 4] > 0) & (seen.pickups[:, 0] < WIDTH / 2)]
    if len(repairs) and seen.hull < 85:
        return float(repairs[0, 0]), float(repairs[0, 1])
    foes = foes[(foes[:, 5] > 0) & (foes[:, 0] > x + 2)]
    if not len(foes):
        return HOME_X, 0.3 * y
    target = foes[(foes[:, 0] + np.abs(foes[:, 1] - y) - 8 * foes[:, 4]).argmin()]
    at_range = seen.beam[np.abs(seen.beam[:, 0] - (target[0] - x)) < 3, 1]
    spread = max(float(np.median(np.abs(at_range))) - target[4] / 2, 0) if len(at_range) else 0
    lanes = [lane for lane in target[1] + (spread, -spread) * np.ones(2) if abs(lane) < HALF_HEIGHT] or [0.0]
    stand_x = max(target[0] - BOSS_RANGE, HOME_X) if target[4] > 1.5 else HOME_X
    return float(stand_x), float(min(lanes, key=lambda lane: abs(lane - y)))


BOTS: Mapping[BotName, Callable[[], Bot[Observation]]] = {
    "expert": lambda: Pilot(wary=True),
    "careless": lambda: Pilot(wary=False),
    "idle": IdleBot,
}
