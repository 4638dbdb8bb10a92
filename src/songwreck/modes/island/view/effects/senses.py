"""Shows what hunters can sense: how far each noise carries, what each one sees, and the reach of a bite."""

import math
from typing import NamedTuple

from songwreck.modes.island.cues import CUES
from songwreck.modes.island.hunters.sight import HALF_ANGLE
from songwreck.modes.island.hunters.state import BITE_M, WIND_UP_S
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.effects.marks import Marks
from songwreck.modes.island.view.frame import Frame
from songwreck.sim.contract import Event
from songwreck.stage.cameras import ease
from songwreck.stage.colours import Colour
from songwreck.stage.models.clips import once

LEAST_M, LOUD_M, FARTHEST_M = 0.7, 12.0, 60.0
MOST_RINGS, MOST_FANS = 6, 6
FAN_M = (14.0, 26.0)  # beyond the edge of its sight, a hunter's fan fades between these
QUIET, LOUD, DECOY = "#ffffff", "#ff8a3c", "#8cd8ff"
CALM, CURIOUS, ALARMED = "#fff0b0", "#ffa828", "#ff3828"


class Ring(NamedTuple):
    x: float
    y: float
    began_s: float
    lasts_s: float
    reach_m: float
    colour: Colour
    opacity: float


class Senses:
    def __init__(self, rules: IslandRules, marks: Marks) -> None:
        self._rules, self._marks = rules, marks
        self.rings: list[Ring] = []
        self._fans: dict[int, float] = {}  # each hunter's reach, eased

    def ring(self, event: Event, reach_m: float, colour: Colour, opacity: float) -> None:
        lasts_s = 0.35 + 0.13 * math.sqrt(reach_m)
        ring = Ring(event.x, event.y, self._rules.time_s, lasts_s, reach_m, colour, opacity)
        self.rings = [*self.rings[1 - MOST_RINGS :], ring]

    def hear(self, event: Event) -> None:
        if event.kind == "message" or event.text not in CUES or self._rules.difficulty == "classic":
            return
        carries_m = self._rules.air.reaches_m([event.text], (event.x, event.y, event.z)).item()
        if carries_m > LEAST_M and (event.kind != "step" or self._rules.player.gait != "climb"):
            colour = DECOY if event.kind == "decoy" else LOUD if carries_m > LOUD_M / 2 else QUIET
            self.ring(event, min(carries_m, FARTHEST_M), colour, 0.3 + 0.35 * min(carries_m / LOUD_M, 1))

    def draw(self, frame: Frame) -> None:
        self.rings = [ring for ring in self.rings if frame.time_s < ring.began_s + ring.lasts_s]
        for ring in self.rings:
            spent = once((frame.time_s - ring.began_s) / ring.lasts_s)
            radius_m = 0.2 + (ring.reach_m - 0.2) * (1 - (1 - spent) ** 2.5)
            width_m, crest_m = 0.22 + 0.04 * radius_m, min(0.035 * radius_m, 0.7)
            self._marks.ripple(
                ring.x, ring.y, radius_m, width_m, ring.colour, ring.opacity * (1 - spent**2), crest_m
            )
        if self._rules.difficulty != "classic" and self._rules.you.health and not self._rules.signalled:
            self._draw_sight(frame)

    def _draw_sight(self, frame: Frame) -> None:
        rules, body, near = self._rules, self._rules.player, []
        setting, perch = rules.pack.setting, rules.you.perch
        fades_m, gone_m = (metres * (2 if perch else 1) for metres in FAN_M)
        for number, hunter in enumerate(rules.hunters):
            apart_m = math.hypot(hunter.x - body.x, hunter.y - body.y)
            if apart_m < 2 * gone_m and hunter.activity not in ("startled", "trapped", "flee"):
                near.append((apart_m, number))
        fans = {}
        for apart_m, number in sorted(near)[:MOST_FANS]:
            hunter = rules.hunters[number]
            if hunter.activity == "bite":
                wound = once((frame.time_s - hunter.since_s) / WIND_UP_S)
                self._marks.ripple(hunter.x, hunter.y, BITE_M, 0.4 + BITE_M * wound, ALARMED, 0.9)
            # From a treetop, where nobody is seen, it shows what awaits on the ground.
            sight_m = setting.sight_m(hunter) * (setting.quarry.exposure or 1)
            fans[number] = sight_m = ease(self._fans.get(number, 0.1), sight_m, frame.elapsed_s, 0.15)
            opacity = once((gone_m - apart_m + sight_m) / (gone_m - fades_m))
            if opacity and hunter.activity not in ("chase", "bite", "gloat"):  # then it sees all round
                colour = ALARMED if hunter.on_trail else CURIOUS if hunter.suspicion else CALM
                self._marks.fan(hunter.place, hunter.heading, HALF_ANGLE, sight_m, colour, 0.42 * opacity)
        self._fans = fans
