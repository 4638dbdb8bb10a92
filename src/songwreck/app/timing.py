"""What a game that is played in time with the song needs: timed taps, a quiet pause and a count-in."""

import math
from collections.abc import Callable
from dataclasses import replace

from songwreck.sim.contract import Command
from songwreck.stage.hud.hints import HintBar
from songwreck.stage.input.controls import Controls
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.widgets import GLASS, GOLD, Label, Panel, show

COUNTS, COUNT_S = 3, 0.5
LAYER = 9


class Stamps:
    """A key has no time of its own. The middle of the stretch in which it was pressed is the best guess."""

    def __init__(self) -> None:
        self._polled_s = self._middle_s = 0.0

    def poll(self, song_s: float) -> float:
        """Call it whenever the keys are read, paused or not. Returns the time of those just pressed."""
        self._middle_s, self._polled_s = (self._polled_s + song_s) / 2, song_s
        return self._middle_s

    def stamp(self, command: Command) -> Command:
        if not command.taps:
            return command
        return replace(command, taps=tuple(replace(tap, at_s=self._middle_s) for tap in command.taps))


class Standstill:
    """Holds the song with no menu: frozen until the player says, and then for a count-in."""

    def __init__(self, canvas: Canvas, controls: Controls, click: Callable[[], None]) -> None:
        self.frozen, self._left_s, self._count, self._click = False, 0.0, 0, click
        self._layer = canvas.layer(LAYER)
        self._hint = HintBar(canvas.anchor(self._layer, "top"), controls, 84, 19)
        self._counter = canvas.anchor(self._layer, "top")  # clear of what the player must aim at
        Panel(self._counter, -44, 56, 88, 88, GLASS, 44)
        self._number = Label(self._counter, "", 0, 100, 60, colour=GOLD, align="centre")
        self._counter.hide()

    @property
    def holding(self) -> bool:
        return self.frozen or self._left_s > 0

    def freeze(self) -> None:
        self.frozen, self._left_s = True, 0

    def count_in(self) -> None:
        self.frozen, self._left_s = False, COUNTS * COUNT_S

    def update(self, elapsed_s: float, *, covered: bool) -> None:
        self._left_s = 0 if covered else max(self._left_s - min(elapsed_s, COUNT_S), 0)
        count = math.ceil(self._left_s / COUNT_S)
        if count and count != self._count:
            self._number.set(str(count))
            self._click()
        self._count = count
        show(self._counter, count > 0)
        self._hint.set((("freeze",), "Play on") if self.frozen and not covered else None)

    def close(self) -> None:
        self._layer.detach_node()
