"""Dims any scene that would flash too often, in the very frame that would be one too many.

`watch.glsl` counts flashes in a grid of cells, and `dimming.glsl` turns the counts into one gain for the
whole picture. Nothing is read back, and no frame is mixed with another.
"""

import math
from collections.abc import Sequence

from songwreck.sim.angles import turn_between
from songwreck.stage.cameras import Shot
from songwreck.stage.drawing.passes import float_target, full_screen
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.nodes import Node
from songwreck.stage.window import Window

CELLS, TICKS_PER_S = 11, 100  # as in `tally.glsl`
SWEEPING_RADIANS_PER_S = 1.0  # what a camera sweeps past any faster is not counted
_SORT = -10
_COUNT, _SWEEP, _FORGET = range(3)


class FlashGuard:
    """Two targets take turns, each reading the other. It works while `Window.guarded_s` is not 0."""

    def __init__(self, window: Window, finish: Node, flags: Sequence[str]) -> None:
        self._window = window
        self._buffers, (even, odd) = zip(
            *(float_target(window, (CELLS, 2 * CELLS), _SORT, bits=32) for _ in range(2)), strict=True
        )
        self.passes = [full_screen(each.make_display_region(), "watch", *flags) for each in self._buffers]
        for buffer, node, before in zip(self._buffers, self.passes, (odd, even), strict=True):
            buffer.set_active(False)
            node.set_shader_input("before", before)
        finish.set_shader_inputs(even_tallies=even, odd_tallies=odd)
        self._uniforms = Uniforms(finish, *self.passes, watching=3)
        self._turn, self._ticks, self._last = -1, 0.0, Shot((0, 0, 0), 0, 0)

    def watch(self, shot: Shot) -> None:
        """Once a frame."""
        elapsed_s, last, self._last = self._window.guarded_s, self._last, shot
        swept = math.hypot(turn_between(last.heading, shot.heading), shot.pitch - last.pitch)
        task = _FORGET if self._turn < 0 else _SWEEP if swept > SWEEPING_RADIANS_PER_S * elapsed_s else _COUNT
        self._turn = (self._turn + 1) % 2 if elapsed_s else -1
        ticks, self._ticks = divmod(self._ticks + elapsed_s * TICKS_PER_S, 1)
        for turn, buffer in enumerate(self._buffers):
            buffer.set_active(turn == self._turn)
        self._uniforms.set(watching=(self._turn, ticks, task))

    def close(self) -> None:
        for buffer in self._buffers:
            self._window.engine.remove_window(buffer)
