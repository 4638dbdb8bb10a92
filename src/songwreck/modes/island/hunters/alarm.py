"""How roused the whole island is. It is the price of being noticed."""

import math
from dataclasses import dataclass

GAP_S = 6.0  # a whole camp that notices at once raises it only once
SPREAD_S = 1.5  # in which someone who has just been noticed can still go quiet
CALM_S = 60.0  # with nobody on the trail, for it to fall by one
KEENNESS, DRAWN = 0.1, 2  # for each step: more speed and sight, and more hunters who make for the summit


@dataclass
class Alarm:
    most: int
    level: int = 0
    raised_s: float = -math.inf
    uneasy_s: float = -math.inf

    @property
    def keenness(self) -> float:
        return 1 + KEENNESS * self.level

    def has_spread(self, now_s: float) -> bool:
        return self.level > 1 or (self.level == 1 and now_s > self.raised_s + SPREAD_S)

    def rouse(self, now_s: float) -> bool:
        """Whether it rose."""
        if self.level == self.most or now_s < self.raised_s + GAP_S:
            return False
        self.level, self.raised_s, self.uneasy_s = self.level + 1, now_s, now_s
        return True

    def settle(self, now_s: float, *, hunted: bool) -> bool:
        """Whether it fell."""
        falls = not hunted and self.level > 0 and now_s >= self.uneasy_s + CALM_S
        if falls or hunted:
            self.level, self.uneasy_s = self.level - falls, now_s
        return falls
