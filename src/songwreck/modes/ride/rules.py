"""The ride: hit each star on its beat."""

import bisect
import math
from collections.abc import Mapping
from typing import NamedTuple

from songwreck.modes.ride.chart import make_chart
from songwreck.modes.ride.difficulty import PACINGS
from songwreck.modes.ride.level import Level
from songwreck.modes.ride.observation import Observation
from songwreck.modes.ride.options import COURSE
from songwreck.modes.ride.rhythm import FIRST_S
from songwreck.modes.ride.scoring import POINTS, WIDEST_S, Card, Verdict, judge
from songwreck.sim.contract import Command, Difficulty, Event, Outcome, Tap

KEY_REACH_S = 0.35  # a lane's key leaves a star that is farther off than this alone
RELEASE_S = 0.18  # a hold may be let go this much early


class Judged(NamedTuple):
    verdict: Verdict
    at_s: float  # in the song
    error_s: float  # late is positive


class Hold(NamedTuple):
    star: int
    lane: int | None  # of the key that holds it; None for the pointer


class RideRules:
    """An event's kind is a verdict, "held", "dropped" or "empty", and its text is the star's number."""

    def __init__(self, level: Level, seed: int, difficulty: Difficulty) -> None:
        self.level, self.seed, self.difficulty = level, seed, difficulty
        self.approach_s = PACINGS[difficulty].approach_s
        self.stars = [
            each for each in make_chart(level.song, difficulty) if each.time_s >= level.start_s + FIRST_S
        ]
        self._times = [star.time_s for star in self.stars]
        self.judged: dict[int, Judged] = {}
        self.hold: Hold | None = None
        self.card = Card()
        self.time_s = level.start_s  # in the song, as the player hears it
        self.outcome: Outcome | None = None
        self._next = 0  # every star before it has been judged

    @property
    def score(self) -> int:
        return self.card.score

    @property
    def course(self) -> str | None:
        return COURSE if self.stars and self.level.options.section is None else None

    def in_view(self) -> list[int]:
        """The stars that can still be hit."""
        last = bisect.bisect(self._times, self.time_s + self.approach_s)
        return [number for number in range(self._next, last) if number not in self.judged]

    def step(self, command: Command, song_s: float) -> list[Event]:
        if self.outcome:
            return []
        shift_s = self.level.start_s - command.lag_s
        self.time_s, events = song_s + shift_s, []
        for tap in command.taps:
            at_s = self.time_s if tap.at_s is None else tap.at_s + shift_s
            events += self._press(tap, at_s) if tap.down else self._release(tap, at_s)
        if self.hold and self.time_s >= self._hold_end_s(self.hold):
            events += self._let_go(self.hold, self.time_s)
        while self._next < len(self.stars) and self.time_s > self._times[self._next] + WIDEST_S:
            if self._next not in self.judged:
                events.append(self._mark(self._next, "missed", self.time_s))
            self._next += 1
        if self.time_s >= self.level.song.duration:
            self.outcome = "lost" if self.card.grade == "F" else "won"
        return events

    def observe(self) -> Observation:
        stars = [(number, self.stars[number], self._times[number] - self.time_s) for number in self.in_view()]
        return Observation(stars)

    def stats(self) -> Mapping[str, int | list[float]]:
        card = self.card
        return {
            "hit": len(card.errors_s),
            "missed": card.missed,
            **{verdict: card.counts[verdict] for verdict in POINTS},
            "held": card.held,
            "best_combo": card.best_combo,
            "target_times": [round(time_s, 4) for time_s in self._times],
        }

    def state(self) -> object:
        return self.time_s, self.card, self.hold, sorted(self.judged.items())

    def _press(self, tap: Tap, at_s: float) -> list[Event]:
        open_ones = [number for number in self.in_view() if judge(at_s - self._times[number]) != "missed"]
        if tap.lane is None:
            aimed = [number for number in open_ones if number == tap.target]
        else:
            near = (number for number in open_ones if self._times[number] - at_s < KEY_REACH_S)
            aimed = [number for number in near if self.stars[number].lane == tap.lane]
        if not aimed or self._meant_for_a_lost_star(aimed[0], at_s):
            return [Event("empty", 0, 0, 0)]
        number = aimed[0]
        verdict, events = judge(at_s - self._times[number]), []
        if verdict in POINTS and self.stars[number].hold_s:
            events += self._let_go(self.hold, at_s) if self.hold else []
            self.hold = Hold(number, tap.lane)
        return [*events, self._mark(number, verdict, at_s)]

    def _meant_for_a_lost_star(self, number: int, at_s: float) -> bool:
        """A press nearer in time to a lost star must not also lock the next in its lane."""
        early_s, lane = self._times[number] - at_s, self.stars[number].lane
        nearer = range(bisect.bisect(self._times, at_s - early_s), number)
        return judge(-early_s) == "locked" and any(
            self.stars[each].lane == lane and self._is_lost(each, at_s) for each in nearer
        )

    def _is_lost(self, number: int, at_s: float) -> bool:
        judged = self.judged.get(number)
        return judged.verdict not in POINTS if judged else judge(at_s - self._times[number]) == "missed"

    def _release(self, tap: Tap, at_s: float) -> list[Event]:
        return self._let_go(self.hold, at_s) if self.hold and self.hold.lane == tap.lane else []

    def _let_go(self, hold: Hold, at_s: float) -> list[Event]:
        star, whole, self.hold = self.stars[hold.star], at_s >= self._hold_end_s(hold) - RELEASE_S, None
        self.card.end_hold(star.hold_s if whole else max(at_s - star.time_s, 0), whole=whole)
        return [Event("held" if whole else "dropped", star.x, star.y, 0, str(hold.star))]

    def _hold_end_s(self, hold: Hold) -> float:
        return self._times[hold.star] + self.stars[hold.star].hold_s

    def _mark(self, number: int, verdict: Verdict, at_s: float) -> Event:
        star = self.stars[number]
        self.judged[number] = Judged(verdict, at_s, math.nan if verdict == "missed" else at_s - star.time_s)
        self.card.mark(verdict, at_s - star.time_s)
        return Event(verdict, star.x, star.y, 0, str(number))
