"""A bot that runs when the song covers it, dashes on the beat when it does not, and keeps out of sight."""

import math
from collections import deque
from dataclasses import replace

from songwreck.modes.island.bots.wayfinding import Chart
from songwreck.modes.island.castaway import ROOM
from songwreck.modes.island.observation import EARS, ERRAND, Forecast, Observation
from songwreck.sim.angles import heading_of
from songwreck.sim.contract import TICK_S, Command, Pace
from songwreck.terrain.grid import Place

THINK_TICKS, PLAN_TICKS = 6, 24
LOOK_STEPS = 3  # of the forecast
CRUISE_MPS, SPARE_S = 4.2, 25.0  # of effort on the chart
SNACK_M, SUMMIT_M, PASS_M, DASH_ROOM_M = 9.0, 15.0, 2.4, 12.0
PATIENCE_S, THROW_ASIDE = 20.0, 0.8
CHASED_M, SPARE_STAMINA = 22.0, 25.0
FANNING_ROOM_M = 8.0  # beyond any hunter's sight
STUCK_M, STUCK_THOUGHTS, SIDESTEP_THOUGHTS = 0.6, 12, 6
BLOCKED_S, GUARDED_M, THROW_GAP_S = 4.0, 30.0, 9.0


class Survivor:
    """One with a `shift_s` goes by the forecast of that long ago.

    One with a `pace` ignores the song, and keeps to that. Unless it creeps, it runs when chased.
    """

    def __init__(self, *, shift_s: float = 0.0, pace: Pace | None = None) -> None:
        self._shift_s, self._pace = shift_s, pace
        self._forecasts: deque[Forecast] = deque()
        self._chart: Chart | None = None
        self._command, self._ticks = Command(), 0
        self._trace: deque[Place] = deque(maxlen=STUCK_THOUGHTS)
        self._sidestep, self._side = 0, 1
        self._goal: Place = (math.inf, math.inf)
        self._best_m, self._gained_s, self._threw_s = math.inf, 0.0, -math.inf
        self._dashes = self._fans = False
        self._way: list[Place] = []

    def act(self, seen: Observation) -> Command:
        if seen.signalled or seen.use == "fire":
            return Command(use=not seen.signalled)
        self._ticks += 1
        if self._ticks % THINK_TICKS == 1:
            self._chart = self._chart or Chart(seen.chart)
            self._command = self._think(seen, self._chart)
            return self._command
        on_beat = seen.beat_in_s is not None and abs(seen.beat_in_s) < 2 * TICK_S
        if self._fans and seen.use == "fan":
            return Command(use=on_beat)
        return replace(self._command, throw=False, dash=self._dashes and seen.can_dash and on_beat)

    def _think(self, seen: Observation, chart: Chart) -> Command:
        here = seen.x, seen.y
        if self._ticks % PLAN_TICKS == 1:
            self._plan(seen, chart)
        while self._way and math.dist(here, self._way[0]) < (PASS_M if len(self._way) > 1 else PASS_M / 3):
            del self._way[0]
        apart = [(math.dist(here, (one.x, one.y)), one) for one in seen.hunters if one.activity != "trapped"]
        chased = any(one.suspicion >= 1 and metres < CHASED_M for metres, one in apart)
        room_m = min((metres / EARS[one.kind] for metres, one in apart), default=math.inf)
        pace = "run" if chased and self._pace != "creep" else self._choose_pace(seen, room_m)
        clear = all(metres > DASH_ROOM_M for metres, _ in apart)
        self._dashes = (
            len(self._way) > 2
            and not self._pace
            and (chased or (pace != "run" and clear and seen.dashes >= 2))
        )
        unwatched = all(metres > one.sight_m + FANNING_ROOM_M for metres, one in apart)
        self._fans = self._goal == seen.beacon and seen.can_fan and not self._pace and unwatched
        if self._fans and seen.use == "fan":
            return Command()
        command = self._go(here, self._way[0], pace) if self._way else Command(pace=pace)

        guard = min(apart, default=None)
        blocked = seen.time_s > max(self._gained_s + BLOCKED_S, self._threw_s + THROW_GAP_S)
        if guard and guard[0] < GUARDED_M and blocked and seen.pack["stones"]:
            self._threw_s = seen.time_s
            toward = heading_of(guard[1].x - seen.x, guard[1].y - seen.y)
            aside = math.sin(toward - heading_of(self._goal[0] - seen.x, self._goal[1] - seen.y))
            return replace(command, throw=True, heading=toward + math.copysign(THROW_ASIDE, aside))
        return command

    def _plan(self, seen: Observation, chart: Chart) -> None:
        """The longer it gets no nearer, the bolder it is."""
        here, (goal, slack_s) = (seen.x, seen.y), self._choose_goal(seen, chart)
        left_m = chart.effort_m(here, goal)
        waiting = goal == seen.beacon and (left_m < SUMMIT_M or slack_s > SPARE_S) and left_m < 3 * SUMMIT_M
        if goal != self._goal or waiting or left_m < self._best_m - 2:
            self._goal, self._best_m, self._gained_s = goal, left_m, seen.time_s
        wariness = (1 if slack_s > 0 else 0.5) / (1 + ((seen.time_s - self._gained_s) / PATIENCE_S) ** 2)
        self._way = chart.way(here, goal, seen.hunters, wariness, waiting=waiting and not self._fans)

    def _choose_pace(self, seen: Observation, room_m: float) -> Pace:
        """The fastest that will not be heard, keeping some stamina in hand."""
        reach_m = self._forecast(seen).reach_m
        fresh = seen.stamina > SPARE_STAMINA * (1 if self._command.pace == "run" else 2)
        if self._pace:
            return "walk" if self._pace == "run" and not fresh else self._pace
        paces: tuple[Pace, ...] = ("run", "walk") if fresh else ("walk",)
        return next((pace for pace in paces if max(reach_m[pace][:LOOK_STEPS]) < room_m), "creep")

    def _forecast(self, seen: Observation) -> Forecast:
        self._forecasts.append(seen.forecast)
        while self._forecasts[0].start_s < seen.forecast.start_s - self._shift_s:
            self._forecasts.popleft()
        return self._forecasts[0]

    def _choose_goal(self, seen: Observation, chart: Chart) -> tuple[Place, float]:
        """And the seconds to spare. With enough of them, it picks fruit and lights cairns on the way."""
        here = (seen.x, seen.y)
        needs = [
            min(seen.smoke[item], key=lambda place: math.dist(here, place))
            for item in ERRAND
            if seen.smoke[item] and not seen.pack[item]
        ]

        def toil_m(stops: list[Place]) -> float:
            return sum(map(chart.effort_m, [here, *stops], stops))

        errand = min([*needs, seen.beacon], [*needs[::-1], seen.beacon], key=toil_m)
        slack_s = seen.plane_in_s - toil_m(errand) / CRUISE_MPS
        hungry = seen.pack["fruit"] < ROOM["fruit"] and (slack_s > 0 or seen.food < 40)
        for fruit in (place for item, place in seen.nearby if hungry and item == "fruit"):
            unguarded = all(math.dist(fruit, (one.x, one.y)) > GUARDED_M for one in seen.hunters)
            if unguarded and math.dist(here, fruit) < SNACK_M * (1 if seen.food > 40 else 5):
                return fruit, slack_s
        cairns = sorted(seen.unlit_cairns, key=lambda cairn: toil_m([cairn, *errand]))[:1]
        spare_s = SPARE_S * (0.5 if self._goal in cairns else 1)
        if cairns and seen.plane_in_s - toil_m([*cairns, *errand]) / CRUISE_MPS > spare_s:
            return cairns[0], slack_s
        return errand[0], slack_s

    def _go(self, here: Place, there: Place, pace: Pace) -> Command:
        """Having got nowhere for a second, it tries a step to one side; next time, to the other."""
        self._trace.append(here)
        self._sidestep = max(self._sidestep - 1, 0)
        if len(self._trace) == STUCK_THOUGHTS and math.dist(self._trace[0], here) < STUCK_M:
            self._trace.clear()
            self._sidestep, self._side = SIDESTEP_THOUGHTS * (1 + (self._side > 0)), -self._side
        heading = heading_of(there[0] - here[0], there[1] - here[1]) + self._side * 1.7 * (self._sidestep > 0)
        return Command(math.sin(heading), math.cos(heading), pace)
