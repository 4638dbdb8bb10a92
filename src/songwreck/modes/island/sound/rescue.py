"""The plane's propeller and the hiss of a flare."""

import math

from songwreck.modes.island.rescue import APPROACH_S, PLANE_MPS, Point
from songwreck.modes.island.rules import IslandRules
from songwreck.synth import Engine, Voice

SOUNDS = ("propeller", "gas_fire")
PLANE_VOLUME, PLANE_M = 2.0, 60.0
FARNESS = 0.3  # beyond `PLANE_M`, distance counts only to this power: it must be heard over the song
FADE_S = 3.0


class Rescue:
    def __init__(self, rules: IslandRules, engine: Engine) -> None:
        self._rules, self._engine = rules, engine
        self._plane: Voice | None = None
        self._flare: Voice | None = None

    def update(self, ears: Point, time_s: float) -> None:
        self._fly(ears, time_s)
        if place := self._rules.flare and self._rules.flare.place(time_s):
            self._flare = self._flare or self._engine.play(
                "gas_fire", position=place, radius=12, intensity=0.9
            )
            self._flare.set(position=place)
        elif self._flare:
            self._flare.stop(fade=1)
            self._flare = None

    def _fly(self, ears: Point, time_s: float) -> None:
        plane = self._rules.flights.plane
        if not plane.flying(time_s):
            if self._plane:
                self._plane.stop(fade=FADE_S)
            self._plane = None
            return
        place, heading, _ = plane.pose(time_s)
        nearer = max(math.dist(place, ears) / PLANE_M, 1) ** (FARNESS - 1)
        heard_at = [ear + nearer * (far - ear) for ear, far in zip(ears, place, strict=True)]
        self._plane = self._plane or self._engine.play(
            "propeller", position=heard_at, radius=PLANE_M, fade=FADE_S, from_rest=0, load=0.9, angle=80
        )
        self._plane.set(
            position=heard_at,
            velocity=(PLANE_MPS * math.sin(heading), PLANE_MPS * math.cos(heading)),
            volume=PLANE_VOLUME * (1 - max(time_s - plane.leaves_s, 0) / APPROACH_S),
        )
