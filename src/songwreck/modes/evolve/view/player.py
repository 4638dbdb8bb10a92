"""The player's ship, with its exhaust, shield and hit core."""

import math

from songwreck.modes.evolve.arena import NOSE, SHIP_RADIUS, SHIP_SPEED
from songwreck.modes.evolve.foes import Point
from songwreck.modes.evolve.models.ship import ENGINE_X, ENGINE_Z
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.ship import FULL_HULL
from songwreck.modes.evolve.view.cast import DANGER, GOLD, ICE
from songwreck.modes.evolve.view.easel import Easel
from songwreck.modes.evolve.view.marks import Shape
from songwreck.modes.evolve.view.moments import Moment
from songwreck.modes.evolve.view.scene import Light

SIZE, MOST_BANK, BANKS_S = 1.1, 0.85, 0.09
SHIELD_RADIUS, SHIELD_FADES_S = 1.5, 0.4
MUZZLE_S, LOW_HULL = 0.14, 0.3 * FULL_HULL
LEAVES_AFTER_S, LEAVING = 1.6, 60.0  # after a win; and its acceleration


def weapon_light(rules: EvolveRules) -> Light:
    """The colour of the latest bullet."""
    if not len(colours := rules.bullets.all["colours"]):
        return ICE
    red, green, blue = colours[-1, 0].tolist()
    return red * red + 0.03, green * green + 0.03, blue * blue + 0.03


class Player:
    def __init__(self, rules: EvolveRules) -> None:
        self._rules, self._bank = rules, 0.0

    def draw(self, easel: Easel, moment: Moment, pointer: Point | None) -> None:
        rules, ship, light = self._rules, self._rules.ship, weapon_light(self._rules)
        x, y, thrust = ship.x - ship.vx * moment.lag_s, ship.y - ship.vy * moment.lag_s, ship.vx / SHIP_SPEED
        if rules.ending:
            if rules.ending[0] != "won":
                return
            leaving_s = min(max(moment.time_s - rules.ending[1] - LEAVES_AFTER_S, 0), 3)
            x, thrust = x + LEAVING * leaving_s**2, 12 * leaving_s
        self._bank += (ship.vy / SHIP_SPEED - self._bank) * (1 - math.exp(-moment.elapsed_s / BANKS_S))
        roll = MOST_BANK * self._bank
        easel.copies.add("ship", x, y, SIZE, depth=-4, roll=roll - 0.2, turn=0.12 * self._bank, tint=light)
        length = 1.5 + 0.8 * thrust + 0.5 * moment.energy
        for side in (-1, 1):
            root = x + SIZE * ENGINE_X + 0.2, y + side * SIZE * ENGINE_Z * math.cos(roll) - 0.1 * self._bank
            easel.under.streak(
                Shape.FLAME, (root[0] - length, root[1] - 0.45 * self._bank), root, 0.46, ICE, 2.2
            )
        easel.under.disc(Shape.GLOW, x, y, 2.6, light, 0.16)
        if rules.melody.sounded:
            note = rules.melody.notes[rules.melody.sounded - 1]
            if (left := 1 - max(moment.time_s - note.time_s, 0) / MUZZLE_S) > 0:
                size = (0.7 + 0.8 * note.force) * (0.5 + 0.5 * left)
                easel.over.disc(Shape.STAR, x + NOSE + 0.3, y, size, light, 3 * left * moment.flashes)
        if rules.ending:
            return
        easel.over.disc(Shape.CORE, x, y, SHIP_RADIUS, DANGER if ship.hull < LOW_HULL else ICE, 1.5)
        if ship.shield_s:
            easel.over.disc(
                Shape.SHIELD, x, y, SHIELD_RADIUS, ICE, 1.3 * min(ship.shield_s / SHIELD_FADES_S, 1)
            )
        if ship.charge >= 1:
            for index in range(3):
                turn = 3 * moment.time_s + math.tau * index / 3
                easel.over.disc(
                    Shape.STAR, x + 1.35 * math.cos(turn), y + 1.35 * math.sin(turn), 0.5, GOLD, 2
                )
        if pointer:
            easel.over.disc(Shape.RING, *pointer, 0.42, (1, 1, 1), 0.5, 0.05)
