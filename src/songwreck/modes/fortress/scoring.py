"""What a win is worth, and its rank."""

from typing import Literal

Rank = Literal["Ghost", "Shadow", "Prowler", "Survivor"]
WIN_POINTS, POINTS_PER_SECOND, NOTICED_POINTS, CAUGHT_POINTS, LEAST_POINTS = 2000, 5, -150, -400, 100


def points_for(*, seconds_left: int, noticed: int, caught: int) -> int:
    faults = NOTICED_POINTS * noticed + CAUGHT_POINTS * caught
    return max(WIN_POINTS + POINTS_PER_SECOND * seconds_left + faults, LEAST_POINTS)


def rank_for(*, within_par: bool, noticed: int, caught: int) -> Rank:
    if caught or noticed:
        return "Survivor" if caught else "Prowler"
    return "Ghost" if within_par else "Shadow"
