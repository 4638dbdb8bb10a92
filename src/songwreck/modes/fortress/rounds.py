"""A bot's idea of where a guard will be, from the round on the map and from what it has seen."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.fortress.observation import Glimpse
from songwreck.modes.fortress.plan import Posting
from songwreck.modes.fortress.state import Guard
from songwreck.modes.fortress.walking import STROLL_MPS, move_guard
from songwreck.modes.fortress.yards import Yards
from songwreck.sim.contract import TICK_HZ

STEP_TICKS = 20
STEP_S = STEP_TICKS / TICK_HZ
FORGOTTEN_S = 45.0


class Round:
    def __init__(self, posting: Posting, yards: Yards) -> None:
        self.posting = posting
        self.poses = _walk(posting, yards)  # x, y and heading, at each step
        self._offset = 0.0  # steps that the guard is ahead of the clock
        self._last: Glimpse | None = None
        self._seen_s = -math.inf

    def see(self, glimpse: Glimpse, seconds: float) -> None:
        """Of the moments of the round that look like this, take the nearest to the one expected."""
        self._last, self._seen_s, count = glimpse, seconds, len(self.poses)
        turned = np.abs((self.poses[:, 2] - glimpse.heading + math.pi) % math.tau - math.pi)
        unlike = np.hypot(*(self.poses[:, :2] - (glimpse.x, glimpse.y)).T) + turned
        late = (np.arange(count) - seconds / STEP_S - self._offset + count / 2) % count - count / 2
        self._offset += late[np.argmin(unlike + 0.01 * np.abs(late))]

    def ahead(self, seconds: float, steps: int) -> Floats | None:
        """Poses from now on, or None if the guard could be anywhere on the round."""
        if len(self.poses) > 1 and seconds > self._seen_s + FORGOTTEN_S:
            return None
        if self._last and self.is_astray(seconds):
            return np.tile((self._last.x, self._last.y, self._last.heading), (steps, 1))
        return self.poses[(round(seconds / STEP_S + self._offset) + np.arange(steps)) % len(self.poses)]

    def is_astray(self, seconds: float) -> bool:
        return bool(
            self._last and self._last.activity not in ("patrol", "sleep") and seconds < self._seen_s + 10
        )


def _walk(posting: Posting, yards: Yards) -> Floats:
    last = posting.posts[-1]
    dummy = Guard(posting, *yards.plan.place_of(last.at), math.radians(last.facing), hurry_mps=STROLL_MPS)
    poses = [(dummy.x, dummy.y, dummy.heading)]
    for post in posting.posts if len(posting.posts) > 1 else ():
        dummy.goal, waiting = yards.plan.place_of(post.at), post.wait * TICK_HZ
        while waiting > 0 or dummy.goal:
            if dummy.goal is None:
                dummy.gaze, waiting = math.radians(post.facing), waiting - 1
            move_guard(dummy, yards, [])
            poses.append((dummy.x, dummy.y, dummy.heading))
    return np.array(poses[::STEP_TICKS])
