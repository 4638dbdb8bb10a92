"""The score, and what it is made of."""

from dataclasses import dataclass

from songwreck.modes.evolve.foes import BOSSES, BREEDS, PATIENCE_S, Foe

KILLS_PER_MULTIPLIER, MOST_MULTIPLIER = 10, 8
SHARD_POINTS = 10
POINTS_PER_HULL = 50  # that is left at a win
POINTS_PER_SPARE_S = 300  # more than a boss's escorts can bring, so that stalling never pays


@dataclass
class Tally:
    score: int = 0
    kills: int = 0
    blows: int = 0
    streak: int = 0  # kills since the last blow

    @property
    def multiplier(self) -> int:
        return min(1 + self.streak // KILLS_PER_MULTIPLIER, MOST_MULTIPLIER)

    def kill(self, foe: Foe) -> int:
        """Says the points that it brings."""
        points = bounty(foe) if foe.kind in BOSSES else BREEDS[foe.kind].points * self.multiplier
        self.score, self.kills, self.streak = self.score + points, self.kills + 1, self.streak + 1
        return points

    def shard(self) -> None:
        self.score += SHARD_POINTS * self.multiplier

    def blow(self) -> None:
        self.streak, self.blows = 0, self.blows + 1

    def win(self, hull: float) -> None:
        self.score += round(hull) * POINTS_PER_HULL


def bounty(boss: Foe) -> int:
    """What it is worth now. That falls for as long as its patience lasts."""
    return BREEDS[boss.kind].points + POINTS_PER_SPARE_S * max(round(PATIENCE_S - boss.age_s), 0)
