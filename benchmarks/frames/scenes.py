"""Each mode at its busiest."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

HUNTERS, SIEGE_M = 30, 70.0


@dataclass(frozen=True)
class Scene:
    song: str = "builtin:driving"
    options: Mapping[str, Any] = field(default_factory=dict)
    start_s: float = 20.0  # how much of the expert's game has been played
    # Then changes the rules' state, before the view sees it.
    arrange: Callable[[Any], None] = lambda _: None
    sustain: Callable[[Any], None] = lambda _: None  # before each frame, so that the game goes on


def _besiege(rules: Any) -> None:
    """A stormy night, with thirty hunters within 70 m, some of whom will give chase."""
    body, flights = rules.player, rules.flights
    flights.first = replace(flights.first, arrives_s=1, leaves_s=-math.inf)
    rules.sky.usual = "storm"
    while len(rules.hunters) < HUNTERS:
        rules.pack.add((0, 0))
    for hunter in rules.hunters:
        hunter.x, hunter.y = hunter.home = rules.pack.setting.land_near((body.x, body.y), SIEGE_M)
        hunter.z, hunter.fire = rules.ground.height(*hunter.home), None
        hunter.begin("look", rules.time_s, 0)


def _heal(rules: Any) -> None:
    rules.you.health = max(rules.you.health, 50)


def _summon(rules: Any) -> None:
    rules.horde.boss = rules.horde.add("carillon", 0)
    rules.horde.add("warden", 3)


def _prolong(rules: Any) -> None:
    """The boss stays in its last phase, and the ship can flourish every few seconds."""
    rules.ship.hull, rules.horde.boss.hull = 50, rules.horde.boss.most / 4
    rules.ship.charge = min(rules.ship.charge + 1 / 400, 1)


SCENES = {
    # The last level's waves, with its boss and a warden among them. The pilot changes weapon and tune.
    "evolve": Scene(options={"level": 9}, start_s=17.0, arrange=_summon, sustain=_prolong),
    # Ten guards, and the longest view: across the moat to the keep, with a guard who has heard something.
    "fortress": Scene(options={"level": 3}, start_s=16.0),
    "island": Scene(start_s=30.0, arrange=_besiege, sustain=_heal),
    # A drop among the towers, which cover the most of the screen, with the densest stars.
    "ride": Scene(start_s=53.0),
}
