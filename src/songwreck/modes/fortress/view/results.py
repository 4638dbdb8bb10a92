"""What the results screen says of a night, with a map of the way taken and where it went wrong."""

import math
from collections.abc import Sequence

from PIL import Image

from songwreck.arrays import Bytes
from songwreck.modes.fortress.plan import Place
from songwreck.modes.fortress.rules import FortressRules
from songwreck.modes.fortress.scoring import Rank
from songwreck.modes.fortress.view.floorplan import Floorplan
from songwreck.modes.fortress.view.hud.gauges import RED
from songwreck.modes.fortress.view.hud.marks import AMBER
from songwreck.sim.contract import Event
from songwreck.stage.emblems import SIDE, blank, finished, inscribe
from songwreck.stage.ui.widgets import GOLD, INK, MUTED, PAPER, clock
from songwreck.stage.view import Summary

MAP_SIDE, MAP_TOP = 960, 36  # pixels
STRIDE_M, DIMMED = 0.5, 0.4
_ADVICE: dict[Rank, str] = {
    "Ghost": "Nobody knew that you were there",
    "Shadow": "For Ghost, do it within {par}",
    "Prowler": "For Shadow, pass unnoticed",
    "Survivor": "For Prowler, never be caught",
}


class Trail:
    """Where the player has been, in each attempt."""

    def __init__(self, rules: FortressRules) -> None:
        self._rules, self._noticed = rules, rules.noticed
        self.attempts: list[list[Place]] = [[rules.player.place]]
        self.marks: list[tuple[str, Place]] = []  # "?" where they were noticed, and "!" where caught

    def witness(self, events: Sequence[Event]) -> None:
        place = self._rules.player.place
        for event in events:
            if event.kind == "restart":
                self.attempts.append([place])
            elif event.kind == "caught":
                self.marks.append(("!", place))
        if math.dist(place, self.attempts[-1][-1]) > STRIDE_M:
            self.attempts[-1].append(place)
        if (noticed := self._rules.noticed) > self._noticed:
            self._noticed = noticed
            self.marks.append(("?", place))


def summarise(rules: FortressRules, trail: Trail) -> Summary:
    stats, plan, won = rules.stats(), rules.level.plan, rules.outcome == "won"
    rows = [
        ("Level", plan.name),
        ("Time", clock(stats["seconds"]) + f" (par {clock(plan.par_seconds)})" * won),
        *[("Rank", rules.rank)] * won,
        ("Times noticed", str(stats["noticed"])),
        ("Times caught", str(stats["caught"])),
    ]
    return Summary("Inside the keep!" if won else "Dawn has come", rows, _picture(rules, trail))


def _picture(rules: FortressRules, trail: Trail) -> Bytes:
    image, route = blank(INK), _route(rules, trail).resize((MAP_SIDE, MAP_SIDE))
    image.paste(route, ((SIDE - MAP_SIDE) // 2, MAP_TOP), route)
    title, advice = "Shut out", "Reach the keep's door before dawn"
    if rules.outcome == "won":
        title, advice = rules.rank, _ADVICE[rules.rank].format(par=clock(rules.level.plan.par_seconds))
    inscribe(image, title, SIDE / 2, 1060, 84, GOLD)
    inscribe(image, advice, SIDE / 2, 1142, 48, PAPER)
    return finished(image)


def _route(rules: FortressRules, trail: Trail) -> Image.Image:
    plan = Floorplan(rules.level)
    plan.image.putalpha(plan.image.getchannel("A").point(lambda alpha: round(alpha * (1 - DIMMED))))
    for way in trail.attempts[:-1]:
        plan.add_way(way, MUTED, 4)
    plan.add_way(trail.attempts[-1], PAPER, 8)
    plan.draw.ellipse(plan.square(trail.attempts[-1][0], 0.8), PAPER, INK, 3)
    plan.draw.ellipse(plan.square(rules.level.plan.doorstep, 1.1), GOLD, INK, 3)
    for sign, place in sorted(trail.marks, reverse=True):  # a catch goes on top
        plan.draw.ellipse(plan.square(place, 1.5), RED if sign == "!" else AMBER, INK, 3)
        inscribe(plan.image, sign, *plan.pixel(place), 36, PAPER)
    return plan.image
