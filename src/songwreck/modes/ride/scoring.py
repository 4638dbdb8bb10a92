"""What a tap is worth, and what a ride adds up to."""

import statistics
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

Verdict = Literal["perfect", "good", "fair", "locked", "missed"]  # the fourth was hit too early

WINDOWS_S: dict[Verdict, float] = {"perfect": 0.05, "good": 0.1, "fair": 0.15}  # on each side
WIDEST_S = WINDOWS_S["fair"]
POINTS: dict[Verdict, int] = {"perfect": 300, "good": 200, "fair": 100}
MISS_POINTS, HOLD_POINTS_PER_S = 150, 200
COMBO_STEP, MOST_MULTIPLIER = 12, 4
GRADES = {"S": 0.97, "A": 0.9, "B": 0.8, "C": 0.65, "D": 0.5, "F": 0.0}  # the least accuracy for each
ENOUGH_HITS, NOTICEABLE_S = 12, 0.012  # for suggesting an offset
_EXACT_S = 1e-9


def judge(error_s: float) -> Verdict:
    """Late is positive."""
    within = (verdict for verdict, window_s in WINDOWS_S.items() if abs(error_s) <= window_s + _EXACT_S)
    return next(within, "locked" if error_s < 0 else "missed")


@dataclass
class Card:
    score: int = 0
    combo: int = 0
    best_combo: int = 0
    counts: Counter[Verdict] = field(default_factory=Counter)
    errors_s: list[float] = field(default_factory=list)  # of each hit
    held: int = 0
    dropped: int = 0

    @property
    def multiplier(self) -> int:
        return min(1 + self.combo // COMBO_STEP, MOST_MULTIPLIER)

    @property
    def missed(self) -> int:
        return self.counts["locked"] + self.counts["missed"]

    @property
    def accuracy(self) -> float:
        """Of the stars so far."""
        earned = sum(points * self.counts[verdict] for verdict, points in POINTS.items())
        return earned / (POINTS["perfect"] * self.counts.total()) if self.counts.total() else 1

    @property
    def grade(self) -> str:
        return next(grade for grade, least in GRADES.items() if self.accuracy >= least)

    @property
    def bias_s(self) -> float | None:
        """The median error, if it is large and sure enough to be worth adding to the audio offset."""
        median_s = statistics.median(self.errors_s) if len(self.errors_s) >= ENOUGH_HITS else 0
        return median_s if abs(median_s) >= NOTICEABLE_S else None

    def mark(self, verdict: Verdict, error_s: float) -> None:
        self.counts[verdict] += 1
        if verdict in POINTS:
            self.score += POINTS[verdict] * self.multiplier
            self.combo += 1
            self.best_combo = max(self.best_combo, self.combo)
            self.errors_s.append(error_s)
        else:
            self.score, self.combo = max(self.score - MISS_POINTS, 0), 0

    def end_hold(self, seconds: float, *, whole: bool) -> None:
        self.score += round(HOLD_POINTS_PER_S * seconds) * self.multiplier
        self.held, self.dropped = self.held + whole, self.dropped + (not whole)
        self.combo *= whole
