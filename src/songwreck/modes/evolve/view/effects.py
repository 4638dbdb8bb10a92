"""What events look like: explosions, debris, glints, the flourish's wave, and the jolt of the camera."""

import functools
import math
import random
from typing import NamedTuple

import numpy as np

from songwreck.modes.evolve.arena import NOSE
from songwreck.modes.evolve.foes import BOSSES, BREEDS, Point
from songwreck.modes.evolve.models import bosses, fleet, rocks
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.view.cast import DANGER, GOLD, MINT
from songwreck.modes.evolve.view.easel import Easel
from songwreck.modes.evolve.view.marks import Shape
from songwreck.modes.evolve.view.moments import Moment
from songwreck.modes.evolve.view.player import weapon_light
from songwreck.modes.evolve.view.scene import Light, Order, Scene, flatten
from songwreck.sim.contract import Event
from songwreck.stage.colours import linear
from songwreck.stage.drawing.bursts import Bursts
from songwreck.stage.drawing.flashes import FlashLimiter

BOSS_BURSTS_S, DEATH_THROES = 1.3, 9  # from the last blow, with so many lesser blasts on the way
FIRE, WHITE = (1.6, 0.42, 0.07), (1.0, 1.0, 1.0)
DEBRIS_S, JOLT_FADES_S = 0.9, 0.16
MOST_BLOOMS = 120
_RADII: dict[str, float] = {kind: breed.radius for kind, breed in BREEDS.items()}


class Bloom(NamedTuple):
    """Something that grows and fades."""

    shape: Shape | None  # None is debris
    x: float
    y: float
    radius: float
    light: Light
    born_s: float
    life_s: float
    seed: float


@functools.cache
def _colour_of(kind: str) -> Light:
    red, green, blue = linear((rocks.COLOURS | fleet.COLOURS | bosses.COLOURS)[kind]).tolist()
    return red, green, blue


class Effects:
    def __init__(self, scene: Scene, rules: EvolveRules) -> None:
        self._rules, self._dice = rules, random.Random(0)
        self._sparks = Bursts(scene.root, Order.SPARKS, slots=24, each=36)
        flatten(self._sparks.node, Order.SPARKS)
        self._blooms: list[Bloom] = []
        self._due: list[tuple[float, float, float, float, Light]] = []  # blasts to come
        self._jolt, self._glare, self.flashes = 0.0, 1.0, FlashLimiter()

    def witness(self, event: Event) -> None:
        kind, x, y, time_s = event.kind, event.x, event.y, self._rules.time_s
        if kind == "hit":
            self._add(Shape.STAR, x, y, 1.3, weapon_light(self._rules), 0.2)
        elif kind == "blocked":
            self._add(Shape.RING, x, y, 0.6, (0.4, 0.45, 0.6), 0.25)
        elif kind == "destroyed" and event.text in BOSSES:
            self._fell(x, y, _RADII[event.text], _colour_of(event.text))
        elif kind == "destroyed":
            self._blast(time_s, x, y, _RADII[event.text], _colour_of(event.text))
        elif kind == "volley":
            self._add(Shape.RING, x, y, 0.8 + 1.3 * _RADII[event.text], DANGER, 0.3)
        elif kind == "phase":
            self._blast(time_s, x, y, 2.0, _colour_of(event.text))
        elif kind == "hurt":
            self._blast(time_s, x, y, 0.6, DANGER)
            self._add(Shape.WAVE, x, y, 5, DANGER, 0.45)
            self._shake(0.3, flash=0.05)
        elif kind == "lost":
            self._due += [(time_s + 0.2 * turn, x, y, 1 + 0.4 * turn, WHITE) for turn in range(3)]
        elif kind == "flourish":
            self._add(Shape.WAVE, x, y, 34, weapon_light(self._rules), 1.0)
            self._add(Shape.WAVE, x, y, 18, GOLD, 0.9)
            self._shake(0.2, flash=0.06)
        elif kind == "shard":
            self._add(
                Shape.STAR,
                x + self._dice.uniform(-0.7, 0.7),
                y + self._dice.uniform(-0.7, 0.7),
                0.8,
                GOLD,
                0.25,
            )
        elif kind in ("repair", "charged"):
            self._add(Shape.WAVE, x, y, 3.2, MINT if kind == "repair" else GOLD, 0.6)
        elif kind in ("offer", "kept"):
            self._add(Shape.RING, x + NOSE, y, 3, WHITE, 0.35)
        elif kind == "generation":
            self._add(Shape.WAVE, x, y, 6, GOLD, 0.7)

    def draw(self, easel: Easel, moment: Moment) -> None:
        time_s, self._glare = moment.time_s, 0.35 + 0.65 * moment.flashes
        while self._due and self._due[0][0] <= time_s:
            self._blast(*self._due.pop(0))
        self._jolt *= math.exp(-moment.elapsed_s / JOLT_FADES_S)
        self._blooms = [each for each in self._blooms if time_s < each.born_s + each.life_s]
        for shape, x, y, radius, light, born_s, life_s, seed in self._blooms:
            age = max(time_s - born_s, 0) / life_s
            left = 1 - age
            if shape is None:
                easel.copies.add("debris", x - 1.5 * age, y, radius, depth=4, age=age, seed=seed, tint=light)
            elif shape == Shape.FIRE:
                easel.over.disc(
                    shape, x, y, radius * (1 - 0.6 * left**3), light, 1.5 * self._glare, age, math.tau * seed
                )
            elif shape == Shape.STAR:
                easel.over.disc(
                    shape, x, y, radius * (0.5 + 0.5 * left), light, 3 * left * self._glare, 0, seed - 0.5
                )
            else:
                easel.over.disc(
                    shape, x, y, radius * (1 - 0.9 * left**2), light, 1.4 * left * self._glare, 0.07
                )

    def jolt(self, moment: Moment) -> Point:
        reach = 0 if moment.still or self._jolt < 0.005 else self._jolt
        return reach * math.sin(83 * moment.time_s), reach * math.sin(61 * moment.time_s)

    def _add(
        self, shape: Shape | None, x: float, y: float, radius: float, light: Light, life_s: float
    ) -> None:
        self._blooms.append(
            Bloom(shape, x, y, radius, light, self._rules.time_s, life_s, self._dice.random())
        )
        del self._blooms[:-MOST_BLOOMS]

    def _shake(self, jolt: float, *, flash: float) -> None:
        self._jolt = max(self._jolt, jolt)
        self.flashes.flash(flash)

    def _blast(self, time_s: float, x: float, y: float, radius: float, colour: Light) -> None:
        slow = radius**0.4
        self._add(Shape.FIRE, x, y, 0.5 + 1.9 * radius, FIRE, 0.5 * slow)
        self._add(None, x, y, radius, colour, DEBRIS_S * slow)
        light = np.add(colour, FIRE) * (0.3 * self._glare / max(radius, 1))
        self._sparks.launch(
            np.array((x, 0, y)), np.zeros(3), light, time_s, life_s=0.75 * slow, radius_m=1.2 + 3 * radius
        )
        if radius > 1.5:
            self._add(Shape.WAVE, x, y, 7 * radius, GOLD, 0.5 * radius)
            self._shake(0.12 * radius, flash=0.03 * radius)

    def _fell(self, x: float, y: float, radius: float, colour: Light) -> None:
        time_s = self._rules.time_s
        for turn in range(DEATH_THROES):
            place = x + 0.75 * radius * math.cos(2.4 * turn), y + 0.75 * radius * math.sin(2.4 * turn)
            self._due.append(
                (time_s + BOSS_BURSTS_S * turn / DEATH_THROES, *place, 0.6 + 0.05 * turn, colour)
            )
        self._due += [
            (time_s + BOSS_BURSTS_S, x, y, size * radius, light)
            for size, light in ((1.1, colour), (0.7, GOLD))
        ]
