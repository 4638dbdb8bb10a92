"""The values that a slider can take."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Range:
    low: float
    high: float
    step: float  # of a key, and what a drag rounds to
    unit: str = ""
    by_ratio: bool = False  # equal moves multiply equally, and only a `step` of 1 rounds
    ratio_steps: int = 40  # of a key, from end to end

    def held(self, value: float) -> float:
        return float(min(max(value, self.low), self.high))

    def share_of(self, value: float) -> float:
        if self.high <= self.low:
            return 0
        if self.by_ratio:
            return math.log(self.held(value) / self.low) / math.log(self.high / self.low)
        return (self.held(value) - self.low) / (self.high - self.low)

    def at(self, share: float) -> float:
        if not 0 < share < 1:
            return float(self.high if share > 0 else self.low)
        if self.by_ratio:
            value = float(f"{self.low * (self.high / self.low) ** share:.3g}")
            return self.held(round(value) if self.step == 1 else value)
        return self.rounded(self.low + share * (self.high - self.low))

    def rounded(self, value: float) -> float:
        return self.held(float(f"{round(value / self.step) * self.step:.9g}"))

    def stepped(self, value: float, steps: float) -> float:
        if self.by_ratio and (moved := self.at(self.share_of(value) + steps / self.ratio_steps)) != value:
            return moved
        return self.rounded(value + steps * self.step)

    def words(self, value: float) -> str:
        digits = f"{value:,.0f}" if abs(value) >= 1000 else f"{value:z.4g}"
        return digits + " " * (self.unit not in ("", "%")) + self.unit
