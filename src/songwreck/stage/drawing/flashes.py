"""The one way that a mode may flash the screen. `guard` watches over all else that it draws."""

import math

MIN_GAP_S = 0.4  # at most three flashes in any second, the limit of WCAG 2.3.1
FADE_S = 0.16
BRIGHTEST = 0.35  # of white, added to the scene


class FlashLimiter:
    """Drops a flash that follows another too soon, and dims the rest by the player's setting."""

    def __init__(self) -> None:
        self._since_s = math.inf
        self._strength = 0.0

    def flash(self, strength: float) -> None:
        if self._since_s >= MIN_GAP_S:
            self._since_s, self._strength = 0.0, min(max(strength, 0), 1)

    def advance(self, elapsed_s: float, setting: float) -> float:
        """How much white to add to this frame. A `setting` of 0 gives none."""
        level = BRIGHTEST * setting * self._strength * math.exp(-self._since_s / FADE_S)
        self._since_s += elapsed_s
        return level
