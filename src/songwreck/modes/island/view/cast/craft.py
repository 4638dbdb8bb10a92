"""The plane, the flare's parachute, and the ship of the opening."""

import functools
import math

from songwreck.modes.island.models import craft, items
from songwreck.modes.island.view.cast.stagehand import UNLIT, Stagehand
from songwreck.modes.island.view.director.voyage import Voyage
from songwreck.modes.island.view.frame import Frame
from songwreck.stage.models.clips import once
from songwreck.stage.models.ensemble import Role

PLANE_SIZE, PLANE_M = 1.5, 12.0
WAG, WAG_S, WAG_AFTER_S = 0.36, 1.1, 0.7
CHUTE_OPENS_S = 1.6


def wag(since_s: float) -> float:
    """The roll with which the pilot answers a flare."""
    return WAG * once(since_s - WAG_AFTER_S) * math.sin(math.tau * since_s / WAG_S)


class Craft:
    def __init__(self, stagehand: Stagehand) -> None:
        self._stagehand, self._rules = stagehand, stagehand.rules
        self._plane, self._chute = (
            stagehand.role(craft.plane, near=True),
            stagehand.role(items.parachute),
        )

    @functools.cached_property
    def _ship_and_reef(self) -> tuple[Role, Role]:
        return self._stagehand.role(craft.ship, near=True)(), self._stagehand.role(craft.reef)()

    def pose(self, frame: Frame, voyage: Voyage | None) -> None:
        rules, time_s = self._rules, frame.time_s
        if rules.flights.plane.flying(time_s):
            self._fly(frame)
        if rules.flare and (place := rules.flare.place(time_s)):
            opened = once(3 * (time_s - rules.flare.fired_s - CHUTE_OPENS_S))
            self._chute().add(None, (*place, 0, 0.2 * math.sin(2 * time_s), 0, opened), UNLIT)
        if voyage:
            ship, reef = self._ship_and_reef
            ship.add(None, voyage.ship(time_s), UNLIT, ("dismast", once(voyage.wrecked(time_s)), 1))
            reef.add(None, (*voyage.reef, 0, voyage.heading, 0, 0, 1), UNLIT)

    def _fly(self, frame: Frame) -> None:
        flights, time_s = self._rules.flights, frame.time_s
        place, heading, bank = flights.plane.pose(time_s)
        bank += 0.05 * math.sin(1.7 * time_s) + (
            0 if flights.seen_s is None else wag(time_s - flights.seen_s)
        )
        lights = 0.4 + 4 * min(max(2 * self._rules.sky.dusk - 1, 0), 1) * (0.75 + 0.25 * math.sin(5 * time_s))
        if frame.range_m(*place, PLANE_M) < math.inf:
            stance = *place, heading, 0, bank, PLANE_SIZE
            self._plane().add(None, stance, (lights, lights, lights), ("propel", 6.3 * time_s, 1))
