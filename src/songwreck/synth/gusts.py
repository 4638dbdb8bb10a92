"""The wind's speed at any place. Its gusts are a fixed pattern, which the wind carries along (Taylor)."""

import math
from collections.abc import Sequence
from random import Random

FASTEST_MPS = 40.0
_EDDIES_M = (23, 41, 67, 109, 181)


class Gusts:
    def __init__(self, random: Random) -> None:
        self.velocity, self.strength = (0.0, 0.0), 0.0
        self._blown_m = 0.0
        total = math.sqrt(sum(size ** (2 / 3) for size in _EDDIES_M))  # large eddies are strong (Kolmogorov)
        self._waves = [
            (
                size ** (1 / 3) / total,
                math.tau / size,
                math.tau / size * random.uniform(-0.6, 0.6),
                random.uniform(0, math.tau),
            )
            for size in _EDDIES_M
        ]

    def blow(self, seconds: float) -> None:
        self._blown_m += math.hypot(*self.velocity) * seconds

    def speed_at(self, position: Sequence[float]) -> float:
        mean = math.hypot(*self.velocity)
        if not mean:
            return 0.0
        east, north = (part / mean for part in self.velocity)
        x, y = position[0], position[1]
        along, across = x * east + y * north - self._blown_m, y * east - x * north
        gust = sum(height * math.sin(a * along + b * across + phase) for height, a, b, phase in self._waves)
        return min(mean * math.exp(0.5 * self.strength * gust), FASTEST_MPS)
