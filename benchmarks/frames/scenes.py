"""Each mode at its busiest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Scene:
    song: str = "builtin:driving"
    options: Mapping[str, Any] = field(default_factory=dict)
    start_s: float = 20.0  # how much of the expert's game has been played
    arrange: Callable[[Any], None] = lambda rules: (
        None
    )  # then changes the rules' state, before the view sees it


SCENES = {
    "fortress": Scene(options={"level": 3}),
    "island": Scene(start_s=30.0),
}
