"""Turns keys, sticks and the pointer into commands."""

import math

from songwreck.library.actions import Action
from songwreck.modes.evolve.foes import Point
from songwreck.modes.evolve.ship import Ship
from songwreck.modes.evolve.view.framing import Framing
from songwreck.sim.contract import Command
from songwreck.stage.view import Staging

PICKS: tuple[Action, ...] = (
    "flourish",
    "lock_weapon",  # before the next, so that both in one frame keep the one that was seen
    "lock_tune",
    "next_weapon",
    "next_tune",
    "kept_weapon",
    "kept_tune",
)
NUDGE_PX = 24  # a pointer that moves less than this was only knocked
SLOWS_WITHIN, BRAKING_S = 1.1, 0.025  # so that the ship stops on the pointer, and does not swing about it


class Hands:
    """The pointer steers from when it is moved until a key or a stick does."""

    def __init__(self, ship: Ship, staging: Staging) -> None:
        self._ship, self._controls, self._canvas = ship, staging.controls, staging.window.canvas
        self._parked_px: Point | None = None
        self.target: Point | None = None  # in the arena, while the pointer steers

    def let_go(self) -> None:
        """While a menu has the pointer."""
        self._parked_px = self.target = None

    def command(self, elapsed_s: float) -> Command:
        controls, ship, pointer = self._controls, self._ship, self._controls.pointer_px
        east = controls.axis("left", "right") + controls.axis("look_left", "look_right")
        north = controls.axis("back", "forward") + controls.axis("look_down", "look_up")
        if east or north or self._parked_px is None:
            self._parked_px, self.target = pointer, None
        elif self.target or math.dist(pointer, self._parked_px) > NUDGE_PX:
            x, y = self.target = Framing.of(self._canvas).in_arena(
                *self._canvas.locate(pointer, self._canvas.root)
            )
            within = max(SLOWS_WITHIN, 20 * elapsed_s)  # a slow frame holds its command for longer
            east, north = (
                (x - ship.x - ship.vx * BRAKING_S) / within,
                (y - ship.y - ship.vy * BRAKING_S) / within,
            )
        length = max(math.hypot(east, north), 1)
        return Command(
            east / length,
            north / length,
            "creep" if controls.held("creep") or controls.held("run") else "walk",
            picks=tuple(pick for pick in PICKS if controls.pressed(pick)),
        )
