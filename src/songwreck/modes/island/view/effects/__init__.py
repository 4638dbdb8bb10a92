"""Fire, smoke, dust, sparks and rings: the answer to each thing that happens."""

import math
from collections.abc import Iterator

from songwreck.modes.island.beacon import FRIGHT_M, REACH_M
from songwreck.modes.island.footwork import DASH_S
from songwreck.modes.island.view.director.voyage import STRIKES_S, Voyage
from songwreck.modes.island.view.effects import puffs
from songwreck.modes.island.view.effects.fires import Fires
from songwreck.modes.island.view.effects.marks import Marks
from songwreck.modes.island.view.effects.senses import Senses
from songwreck.modes.island.view.frame import Frame
from songwreck.modes.island.view.scene import Scene
from songwreck.sim.contract import Event
from songwreck.stage.cameras import Point
from songwreck.stage.drawing.particles import Particles
from songwreck.terrain.grid import Place

NEAR_M = 50.0  # what happens farther off has no answer
PUFF_S, MOST_PUFFS = 1 / 40, 8
STREAK_S = 0.35  # after the dash
_RINGS = {  # metres, and colour
    "dash": (1.6, puffs.BEAT),
    "spring": (2.2, puffs.BEAT),
    "cairn": (7.0, "#ffc060"),
    "fanned": (REACH_M, puffs.BEAT),
    "blaze": (FRIGHT_M, "#ffc060"),
    "campfire": (5.0, "#ffc060"),
    "flare_gun": (4.0, puffs.ITEM_COLOURS["flare_gun"]),
    "flares": (4.0, puffs.ITEM_COLOURS["flares"]),
}
_UNDERFOOT = ("step", "jump", "land", "stumble", "decoy", "died")


class Effects:
    def __init__(self, scene: Scene, marks: Marks, order: int) -> None:
        self._rules, self._marks = scene.rules, marks
        self._particles = Particles(scene.root, order + 1)
        self._fires, self._senses = Fires(scene, self._particles, order), Senses(scene.rules, marks)
        self._answers = puffs.answers(scene.mission.climate)
        self._dash: tuple[Place, Place] | None = None

    def answer(self, event: Event) -> None:
        body, kind = self._rules.player, event.text if event.kind == "toil" else event.kind
        self._senses.hear(event)
        if kind in _RINGS:
            self._senses.ring(event, *_RINGS[kind], 0.85)
        if kind == "dash":
            self._dash = (event.x, event.y), (event.x, event.y)
        answer, (x, y, z) = self._answers.get(kind, ()), (event.x, event.y, max(event.z, 0))
        if kind in _UNDERFOOT and event.z <= 0:
            answer = ((puffs.SPRAY if kind == "step" else puffs.SPLASH, 0.1),)
        elif (kind == "step" and body.gait not in ("run", "climb")) or math.hypot(
            x - body.x, y - body.y
        ) > NEAR_M:
            return
        elif kind == "bite":
            x, y, z = body.x, body.y, body.z
        for puff, above_m in answer:
            self._particles.burst(puff, (x, y, z + above_m), self._rules.time_s)

    def update(self, frame: Frame, feet: Point, voyage: Voyage | None, *, senses: bool) -> None:
        self._fires.update(frame)
        if senses:
            self._senses.draw(frame)
        self._streak(frame.time_s - self._rules.you.dashed_s - DASH_S, feet)
        for time_s in _puff_times(frame):
            self._trail(time_s, feet)
            if voyage:
                self._sail(voyage, time_s)
        self._marks.show()

    def _streak(self, ended_s: float, feet: Point) -> None:
        if self._dash and ended_s < STREAK_S:
            self._dash = self._dash[0], feet[:2] if ended_s < 0 else self._dash[1]
            self._marks.streak(*self._dash, 1.1, puffs.BEAT, 1.2 * min(1 - ended_s / STREAK_S, 1))
        else:
            self._dash = None

    def _trail(self, time_s: float, feet: Point) -> None:
        rules, burst = self._rules, self._particles.burst
        if self._dash and rules.footwork.dashing:
            burst(puffs.DASH_SPARKS, (*feet[:2], feet[2] + 0.8), time_s)
        for stone in () if rules.outcome else rules.supplies.stones:
            burst(puffs.STONE_TRAIL, (stone.x, stone.y, stone.z), time_s)
        if rules.flare and time_s >= rules.flare.fired_s and (place := rules.flare.place(time_s)):
            burst(puffs.FLARE, place, time_s)
            burst(puffs.FLARE_SMOKE if round(time_s / PUFF_S) % 3 else puffs.FLARE_DRIP, place, time_s)

    def _sail(self, voyage: Voyage, time_s: float) -> None:
        if time_s < STRIKES_S:
            self._particles.burst(puffs.BOW_WAVE, (*voyage.bow(time_s), 0.2), time_s)
        elif time_s < STRIKES_S + PUFF_S:
            self._particles.burst(puffs.BREAKER, (*voyage.bow(time_s), 0.5), time_s)
            self._particles.burst(puffs.SPLINTERS, (*voyage.bow(time_s), 1.5), time_s)


def _puff_times(frame: Frame) -> Iterator[float]:
    """Fixed times, so that a trail is the same at any frame rate."""
    last = int(frame.time_s / PUFF_S)
    first = max(int((frame.time_s - frame.elapsed_s) / PUFF_S), last - MOST_PUFFS)
    return ((number + 1) * PUFF_S for number in range(first, last))
