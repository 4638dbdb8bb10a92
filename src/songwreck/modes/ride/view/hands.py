"""Turns the player's pointer, keys and gamepad into taps."""

import math
from collections.abc import Sequence

from songwreck.library.settings import Action
from songwreck.modes.ride.view.field import StarPlace
from songwreck.sim.contract import Command, Tap
from songwreck.stage.view import Staging

LANE_ACTIONS: tuple[Action, ...] = ("lane_1", "lane_2", "lane_3", "lane_4")
REACH = 1.6  # radii from a star's middle, within which the pointer is on it
_BUTTONS: dict[int | None, Action] = {None: "hit", **dict(enumerate(LANE_ACTIONS))}


def pick(places: Sequence[StarPlace], x: float, y: float) -> int | None:
    """The earliest star under a place on the canvas."""
    under = (each.number for each in places if math.hypot(each.x - x, each.y - y) <= REACH * each.radius)
    return min(under, default=None)


class Hands:
    def __init__(self, staging: Staging) -> None:
        self._controls, self._settings = staging.controls, staging.settings
        self._canvas = staging.window.canvas
        self._down: set[int | None] = set()  # as the rules were last told
        self.on_lanes = self._controls.on_pad  # whether the player is using them, and not the pointer
        self._parked_px = self._controls.pointer_px

    @property
    def pointer(self) -> tuple[float, float]:
        """Right of and below the canvas's middle."""
        return self._canvas.locate(self._controls.pointer_px, self._canvas.root)

    def aiming(self) -> bool:
        """Whether the pointer is in use, or has moved since a lane was."""
        return not self.on_lanes or self._controls.pointer_px != self._parked_px

    def command(self, places: Sequence[StarPlace]) -> Command:
        """`places` are the stars as the player last saw them.

        A button is up once all its keys are. So a held star outlasts a pause if a key is down at its end.
        """
        controls, taps = self._controls, []
        for lane, action in _BUTTONS.items():
            if controls.pressed(action):
                taps.append(Tap(pick(places, *self.pointer) if lane is None else None, lane))
                self._down.add(lane)
                self.on_lanes, self._parked_px = lane is not None, controls.pointer_px
            if lane in self._down and controls.keys_held.isdisjoint(controls.bindings[action]):
                taps.append(Tap(lane=lane, down=False))
                self._down.remove(lane)
        return Command(taps=tuple(taps), lag_s=self._settings.audio_offset)
