"""Two bots with one route. The expert times it by the guards and its cover; the other just runs."""

import math
from collections.abc import Callable

import numpy as np
from scipy.sparse.csgraph import dijkstra

from songwreck.arrays import Floats
from songwreck.modes.fortress.observation import Observation
from songwreck.modes.fortress.plan import CELL_M, Place, cell_of, middle
from songwreck.modes.fortress.risks import PACES, Risks
from songwreck.modes.fortress.rounds import STEP_S, STEP_TICKS, Round
from songwreck.modes.fortress.rules import UNLOCK_M, UNLOCK_S
from songwreck.modes.fortress.walking import SPEED_MPS
from songwreck.modes.fortress.yards import STEPS
from songwreck.sim.angles import heading_of
from songwreck.sim.contract import Bot, BotName, Command, IdleBot, Pace

HORIZON_STEPS = 60
CAUTION, PATIENCE_S = 80.0, 20.0  # what a risk costs in steps, and how soon that halves while getting nowhere
STEPS_A_METRE, HURRY = 3.0, 0.05  # the worth of getting nearer
EFFORT = 0.6  # a step, so that it waits rather than paces about
ARRIVED_M = 0.45
_FLOOR_COSTS = {"gravel": 1.5, "wood": 1.3, "metal": 1.4}


class _Route:
    """The quietest and darkest way, by the map."""

    def __init__(self, seen: Observation) -> None:
        yards, plan = seen.yards, seen.yards.plan
        self.risks = Risks(yards)
        cells, width = self.risks.cells, plan.cells.shape[1]
        costs = np.vectorize(lambda floor: _FLOOR_COSTS.get(floor, 1.0))(plan.floors)
        costs.flat[cells] += 0.5 * self.risks.light(seen)
        row, column = cell_of(plan.doorstep)
        self.left_m = dijkstra(yards.graph(costs), indices=row * width + column)[cells]
        self._numbers = np.full(plan.cells.shape, -1)
        self._numbers.flat[cells] = np.arange(len(cells))
        # Indexed [way, cell]. A way that is barred leads back to the same cell.
        self.neighbours = np.array(
            [
                np.where(allowed, np.roll(self._numbers, (-north, -east), (0, 1)), self._numbers).flat[cells]
                for (north, east), allowed in zip(STEPS, yards.moves, strict=True)
            ]
        )
        self._yards, self._width = yards, width

    def number_of(self, place: Place) -> int:
        return int(self._numbers[self._yards.open_cell(place)])

    def place_of(self, number: int) -> Place:
        return middle(*divmod(int(self.risks.cells[number]), self._width))


class Careless:
    def __init__(self) -> None:
        self._route: _Route | None = None

    def act(self, seen: Observation) -> Command:
        route = self._route = self._route or _Route(seen)
        here = route.number_of(seen.place)
        best = min((here, *route.neighbours[:, here]), key=lambda number: route.left_m[number])
        return _toward(route.place_of(best), "run", seen)


class Expert:
    """At each cell, it finds the cheapest way through the next twenty seconds."""

    def __init__(self) -> None:
        self._route: _Route | None = None
        self._rounds: list[Round] = []
        self._move: tuple[Place, Pace] | None = None
        self._ticks = self._planned = 0
        self._nearest_m, self._nearest_s = math.inf, 0.0

    def act(self, seen: Observation) -> Command:
        if self._route is None:
            self._route = _Route(seen)
            self._rounds = [Round(posting, seen.yards) for posting in seen.yards.plan.guards]
        if seen.caught:
            self._move, self._nearest_m = None, math.inf
            return Command()
        self._ticks += 1
        if self._ticks % STEP_TICKS == 1:
            for glimpse in seen.guards:
                self._rounds[glimpse.number].see(glimpse, seen.seconds)
        waited = self._ticks - self._planned
        arrived = self._move is not None and math.dist(self._move[0], seen.place) < ARRIVED_M
        if self._move is None or waited > 7 * STEP_TICKS or (arrived and waited > 1.5 * STEP_TICKS):
            self._move, self._planned = self._plan(self._route, seen), self._ticks
        command = _toward(*self._move, seen)
        return command if command.heading is not None else Command(pace="creep", heading=_gaze(seen))

    def _plan(self, route: _Route, seen: Observation) -> tuple[Place, Pace]:
        here = route.number_of(seen.place)
        if route.left_m[here] < self._nearest_m:
            self._nearest_m, self._nearest_s = route.left_m[here], seen.seconds
        caution = CAUTION / 2 ** ((seen.seconds - self._nearest_s) / PATIENCE_S)
        behind_m = np.clip(route.left_m - route.left_m[here] + 80, 0, 160)  # so that sooner is better
        costs = np.tile((HURRY * behind_m).astype(np.float32), (HORIZON_STEPS, 3, 1))
        costs[:, 1:] += EFFORT
        for round_ in self._rounds:
            if np.hypot(*(round_.poses[:, :2] - seen.place).T).min() < 26 or round_.is_astray(seen.seconds):
                costs += caution * route.risks.of(round_, seen, HORIZON_STEPS)
        number, pace = _first_move(costs, route, here)
        return route.place_of(number), pace


def _first_move(costs: Floats, route: _Route, here: int) -> tuple[int, Pace]:
    """Work back from the horizon. Half of a move is spent in the cell that it leaves."""
    count, unlock_steps, goal = len(route.left_m), round(UNLOCK_S / STEP_S), route.left_m.argmin()
    moves = [(0, 1, np.arange(count))]
    for index, pace in enumerate(PACES, 1):
        for (north, east), ends in zip(STEPS, route.neighbours, strict=True):
            moves.append((index, round(math.hypot(north, east) * CELL_M / SPEED_MPS[pace] / STEP_S), ends))
    kinds, lengths, ends = (np.array(column) for column in zip(*moves, strict=True))
    costs = np.concatenate([costs, np.repeat(costs[-1:], unlock_steps, axis=0)])
    worth = np.tile((np.minimum(route.left_m, 1e4) * STEPS_A_METRE + 500).astype(np.float32), (len(costs), 1))
    landings, halves = lengths[:, None] * count + ends, (lengths[:, None] / 2).astype(np.float32)
    landing_costs = (lengths * 3 + kinds)[:, None] * count + ends
    for step in reversed(range(HORIZON_STEPS)):
        totals = worth[step:].take(landings) + halves * (
            costs[step, kinds] + costs[step:].take(landing_costs)
        )
        worth[step] = totals.min(axis=0)
        worth[step, goal] = min(worth[step, goal], costs[step : step + unlock_steps, 0, goal].sum())
    best = 0 if here == goal and worth[0, goal] < totals[:, here].min() else totals[:, here].argmin()
    return int(ends[best, here]), PACES[max(kinds[best] - 1, 0)]


def _gaze(seen: Observation) -> float:
    """While it stands still: at the lock, or else at the nearest guard, or else the way that it will go."""
    doorstep = seen.yards.plan.doorstep
    if math.dist(seen.place, doorstep) < UNLOCK_M:
        return 0.0
    guards = [(each.x, each.y) for each in seen.guards]
    x, y = min(
        guards,
        key=lambda place: math.dist(place, seen.place),
        default=seen.yards.next_stop(seen.place, doorstep),
    )
    return heading_of(x - seen.place[0], y - seen.place[1])


def _toward(place: Place, pace: Pace, seen: Observation) -> Command:
    east, north = place[0] - seen.place[0], place[1] - seen.place[1]
    apart_m = math.hypot(east, north)
    if apart_m < ARRIVED_M / 3:
        return Command(pace=pace)
    use = place in seen.shut and (seen.prompt or "").startswith("Open")
    pace = "creep" if pace == "walk" and place in seen.shut else pace
    return Command(east / apart_m, north / apart_m, pace, use=use, heading=heading_of(east, north))


BOTS: dict[BotName, Callable[[], Bot[Observation]]] = {
    "expert": Expert,
    "careless": Careless,
    "idle": IdleBot,
}
