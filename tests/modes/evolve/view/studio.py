"""Plays on an empty field and takes pictures offscreen. Taking one fails if the driver refused a shader."""

from songwreck.library.settings import Settings
from songwreck.modes.evolve.view import EvolveView
from songwreck.modes.evolve.view.framing import Framing
from songwreck.sim.contract import TICK_HZ, TICK_S
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.view import Staging

SIZE = (480, 270)


class Studio:
    def __init__(self, window, make_rules):
        self.window, self._make_rules, self.view = window, make_rules, None

    def open(self, *, firing=False, options=None, **settings):
        self.close()
        self.rules, settings = self._make_rules(**options or {}), Settings(**settings)
        self.rules.ship.firing = firing
        self.controls = Controls(None, settings)
        self.view = EvolveView(
            self.rules, Staging(self.window, self.controls, settings, PRESETS["low"], False)
        )
        return self

    def play(self, seconds=TICK_S, *keys):
        """With the keys held, and pressed in the first tick."""
        rules, self.controls.keys_pressed, self.controls.keys_held = self.rules, list(keys), set(keys)
        for _ in range(round(seconds * TICK_HZ)):
            self.view.witness(rules.step(self.view.control(TICK_S), rules.time_s + TICK_S))
            self.view.draw(rules.time_s + TICK_S, 1, covered=False)
            self.controls.keys_pressed = []
        return self

    def picture(self):
        self.view.draw(self.rules.time_s + TICK_S, 1, covered=False)
        frame = self.window.capture().astype(int)
        assert not self.window.take_errors()
        return frame

    def pixel_of(self, x, y):
        """Its column and row."""
        canvas = self.window.canvas
        canvas.fit(*self.window.size)
        right, down = Framing.of(canvas).on_canvas(x, y)
        scale = self.window.size[0] / (2 * canvas.half_width)
        return (right + canvas.half_width) * scale, (down + canvas.half_height) * scale

    def colour_at(self, frame, x, y):
        column, row = self.pixel_of(x, y)
        return frame[int(row), int(column)]

    def close(self):
        if self.view:
            self.view.close()
        self.view = None
