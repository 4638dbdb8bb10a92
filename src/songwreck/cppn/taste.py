"""Guesses how much a player would use what they have not been offered, from what they have."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from songwreck.arrays import Floats
from songwreck.cppn.members import Member

GENERATIONS = 4  # of ratings; older ones are forgotten, as tastes change
_RECENT = 4
_LIKENESS, _REACH, _NOISE = 0.3, 0.5, 0.08  # the weight and width of the local term, and a rating's variance


class Rating(Struct, forbid_unknown_fields=True):
    """One spell of use."""

    member: int
    traits: tuple[float, ...]
    use: float = 0.0


def apart(one: Sequence[float], other: Sequence[float]) -> float:
    return math.dist(one, other) if len(one) == len(other) else math.inf


def in_order(
    ratings: Sequence[Rating], members: Sequence[Member], near: float, *, wild: bool
) -> list[Member]:
    """The likeliest to please first or, if `wild`, the least like the recent. Those `near` one go last."""
    guesses = guess(ratings, [member.traits for member in members])

    def promise(index: int) -> tuple[bool, float]:
        novelty = min((apart(members[index].traits, each.traits) for each in ratings[-_RECENT:]), default=0)
        return novelty >= near, novelty if wild else guesses[index]

    return [members[index] for index in sorted(range(len(members)), key=promise, reverse=True)]


def guess(ratings: Sequence[Rating], traits: Sequence[Sequence[float]]) -> Floats:
    """The expected log(1 + use) of each row of traits. The logarithm keeps one long spell from ruling.

    It is a Gaussian process. The linear term learns "the bluer the better", and the local one "like that".
    """
    count = len(ratings[-1].traits) if ratings else 0  # a file may be from another audition
    ratings = [rating for rating in ratings if len(rating.traits) == count]
    if not (count and traits):
        return np.zeros(len(traits))
    seen, liking = np.array([each.traits for each in ratings]), np.log1p([each.use for each in ratings])
    centre, usual = seen.mean(axis=0), liking.mean()

    def kinship(rows: Floats) -> Floats:
        local = np.exp(-0.5 * np.array([((rows - each) ** 2).sum(axis=1) for each in seen]).T / _REACH**2)
        return np.asarray((rows - centre) @ (seen - centre).T + _LIKENESS * local)

    weights = np.linalg.lstsq(kinship(seen) + _NOISE * np.eye(len(seen)), liking - usual)[0]
    rows = np.array([each if len(each) == count else centre for each in traits])
    return np.asarray(usual + kinship(rows) @ weights)
