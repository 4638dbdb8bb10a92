"""Which of a level's lessons is on screen."""

import math

from songwreck.modes.fortress.level import Level
from songwreck.modes.fortress.plan import Lesson, Place

NEAR_M, SHOWN_S = 4.5, 9.0
WORDS_PER_S = 3.0


class Lessons:
    """Each appears once, on coming near its place, and waits until the one before could have been read."""

    def __init__(self, level: Level) -> None:
        self._level = level
        missing = {"sight": level.options.no_sight, "ears": level.options.distance_only}
        self._ahead = [each for each in level.plan.lessons if not (each.needs and missing[each.needs])]
        self._due: list[Lesson] = []
        self.showing: Lesson | None = None
        self._since_s = 0.0

    def update(self, here: Place, now_s: float) -> None:
        for lesson in list(self._ahead):
            place = self._level.plan.place_of(lesson.at)
            if math.dist(place, here) < NEAR_M and self._level.yards.in_sight(here, place)[0]:
                self._ahead.remove(lesson)
                self._due.append(lesson)
        if self._due and self._is_read(now_s):
            self.showing, self._since_s = self._due.pop(0), now_s
        elif now_s > self._since_s + SHOWN_S:
            self.showing = None

    def take_back(self) -> None:
        """Those that a catch cuts short are given again at their places."""
        self._ahead += [self.showing, *self._due] if self.showing else self._due
        self.showing, self._due = None, []

    def _is_read(self, now_s: float) -> bool:
        return self.showing is None or now_s >= self._since_s + len(self.showing.text.split()) / WORDS_PER_S
