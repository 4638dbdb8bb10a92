"""A bot that explores by the map: every cairn that there is time for, the flare gun, then the summit."""

import math
from collections import deque
from collections.abc import Callable

import numpy as np

from songwreck.modes.island.dwellers import NOTICE_M
from songwreck.modes.island.rules import Observation
from songwreck.sim.body import CLIMB_GRADE
from songwreck.sim.contract import TICK_HZ, Bot, BotName, Command, IdleBot, Pace
from songwreck.terrain import Flag, Island, grid
from songwreck.terrain.grid import Place
from songwreck.terrain.island import flagged, placed
from songwreck.terrain.routes import Router

LOOK_AHEAD_M = 3.5
CAMP_MARGIN_M = 10.0  # hunters dance round their fire, and are keener on `hard`
CROSS_COUNTRY_MPS = 2.6  # as the crow flies, allowing for hills and detours
SPARE_S = 30.0
STUCK_M = 0.5  # in a second
SIDESTEP_TICKS = 30


class Explorer:
    """A wary explorer skirts the camps and slows down near them. A careless one runs the same errands."""

    def __init__(self, *, wary: bool) -> None:
        self._wary = wary
        self._router: Router | None = None
        self._camps: list[Place] = []
        self._goal: Place | None = None
        self._path: deque[Place] = deque()
        self._trace: deque[Place] = deque(maxlen=TICK_HZ)
        self._sidestep_ticks, self._side = 0, 1
        self._hurrying = False

    def act(self, seen: Observation) -> Command:
        if self._router is None:
            camps = [(camp.x, camp.y) for camp in placed(seen.chart, "camp")]
            self._camps = camps if self._wary else []
            self._router = _study(seen.chart, self._camps)
        here, goal = (seen.x, seen.y), self._next_goal(seen)
        if goal is None:
            return Command()
        if seen.can_fire and goal in seen.beacons:
            return Command(use=True)
        if goal != self._goal:
            self._goal = goal
            self._path = deque([*((x, y) for x, y in self._router.route(here, goal).tolist()), goal])
        while len(self._path) > 1 and math.dist(here, self._path[0]) < LOOK_AHEAD_M:
            self._path.popleft()
        heading = math.atan2(self._path[0][0] - seen.x, self._path[0][1] - seen.y)
        if self._is_sidestepping(here):
            heading += self._side * 1.7
        return Command(math.sin(heading), math.cos(heading), self._pace(here))

    def _next_goal(self, seen: Observation) -> Place | None:
        if seen.fired:
            return None
        here = (seen.x, seen.y)
        guns = [] if seen.has_gun else sorted(seen.flare_guns, key=lambda gun: math.dist(here, gun))[:1]
        errands = [*guns, seen.beacons[0]] if guns or seen.has_gun else []
        crow_m = sum(map(math.dist, [here, *errands], errands))
        self._hurrying |= bool(errands) and seen.seconds_left < crow_m / CROSS_COUNTRY_MPS + SPARE_S
        clockwise = sorted([*seen.unlit_cairns, *guns], key=lambda place: math.atan2(*place) % math.tau)
        return next(iter(errands if self._hurrying or not clockwise else clockwise), None)

    def _pace(self, here: Place) -> Pace:
        room_m = min((math.dist(here, camp) for camp in self._camps), default=math.inf) - CAMP_MARGIN_M
        return "run" if room_m > NOTICE_M["run"] else "walk" if room_m > NOTICE_M["walk"] else "creep"

    def _is_sidestepping(self, here: Place) -> bool:
        """Having got nowhere for a second, try a step to one side; next time, to the other."""
        self._trace.append(here)
        self._sidestep_ticks = max(self._sidestep_ticks - 1, 0)
        if len(self._trace) == TICK_HZ and math.dist(self._trace[0], here) < STUCK_M / 2:
            self._trace.clear()
            self._sidestep_ticks, self._side = SIDESTEP_TICKS * (1 + (self._side > 0)), -self._side
        return self._sidestep_ticks > 0


BOTS: dict[BotName, Callable[[], Bot[Observation]]] = {
    "expert": lambda: Explorer(wary=True),
    "careless": lambda: Explorer(wary=False),
    "idle": IdleBot,
}


def _study(chart: Island, camps: list[Place]) -> Router:
    """Prefer the trail, and keep off water, cliffs, boulders and camps."""

    def near(flag: Flag) -> np.ndarray:
        return grid.blur(flagged(chart, flag).astype(np.float32), 1.2)

    effort = 1.6 - 0.9 * near(Flag.TRAIL).clip(0, 0.7) + 25 * near(Flag.ROCK) + 12 * near(Flag.TREE)
    effort += 4 * (chart.heights < 0) + 5 * (grid.slopes(chart.heights) > 0.9 * CLIMB_GRADE)
    for camp in camps:
        effort += 4 * grid.ramp(NOTICE_M["walk"] + CAMP_MARGIN_M, NOTICE_M["walk"], grid.distance_to(*camp))
    for wreck in placed(chart, "wreck"):
        effort += 50 * (grid.distance_to(wreck.x, wreck.y) < 8)
    return Router(chart.heights[::2, ::2], effort[::2, ::2], climbing=3)
