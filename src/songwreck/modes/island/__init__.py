"""Wrecked on an island that is your song."""

from typing import TYPE_CHECKING

from songwreck.modes import Mode
from songwreck.modes.island.bots import Explorer
from songwreck.modes.island.level import Options, make_level
from songwreck.modes.island.rules import IslandRules
from songwreck.sim.contract import IdleBot
from songwreck.terrain.portrait import MAX_SONGS

if TYPE_CHECKING:
    from songwreck.stage.view import Staging, View

__all__: list[str] = []


def _view(rules: IslandRules, staging: "Staging") -> "View":
    from songwreck.modes.island.view import IslandView  # a headless game never loads the engine

    return IslandView(rules, staging)


MODE = Mode(
    name="island",
    summary="Wrecked on an island that is your song: find the flare gun and signal from the summit.",
    options=Options,
    cameras=("third", "first", "aerial"),
    most_songs=MAX_SONGS,
    level=make_level,
    rules=IslandRules,
    bots={
        "expert": lambda: Explorer(wary=True),
        "careless": lambda: Explorer(wary=False),
        "idle": IdleBot,
    },
    view=_view,
)
