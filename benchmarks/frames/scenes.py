"""Each mode at its busiest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Scene:
    song: str = "builtin:driving"
    options: Mapping[str, Any] = field(default_factory=dict)
    start_s: float = 20.0  # how much of the expert's game has been played
    # Then changes the rules' state, before the view sees it.
    arrange: Callable[[Any], None] = lambda _: None


SCENES = {
    # Ten guards, and the longest view: across the moat to the keep, with a guard who has heard something.
    "fortress": Scene(options={"level": 3}, start_s=16.0),
    "island": Scene(start_s=30.0),
}
