"""A few values, posed at some moments and eased between them."""

import bisect
from collections.abc import Sequence


class Keyframes:
    def __init__(self, *keys: tuple[float, Sequence[float]]) -> None:
        """Each key is a moment and its values, in order of time."""
        self._moments, self._poses = [key[0] for key in keys], [key[1] for key in keys]

    def at(self, moment: float) -> list[float]:
        """The first pose holds before the first key, and the last after the last."""
        after = min(max(bisect.bisect(self._moments, moment), 1), len(self._moments) - 1)
        start, end = self._moments[after - 1 : after + 1]
        share = min(max((moment - start) / (end - start), 0), 1)
        share *= share * (3 - 2 * share)
        return [a + (b - a) * share for a, b in zip(*self._poses[after - 1 : after + 1], strict=True)]
