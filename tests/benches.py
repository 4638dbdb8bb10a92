"""Works a bench in an offscreen window, as a player would."""

import contextlib

from songwreck.library.settings import Settings
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.pages import Visit
from songwreck.stage.view import Staging
from tests.rigs import wait_until


class Sitting:
    def __init__(self, window, make_page, quality="low"):
        self.window, self.controls, self.left, self.notices = window, Controls(None, Settings()), False, []
        staging = Staging(window, self.controls, Settings(), PRESETS[quality], autoplay=False)
        self.page = make_page(Visit(staging, self.notices.append, lambda: setattr(self, "left", True)))
        self.frame()

    @property
    def bench(self):
        return getattr(self.page, "bench", self.page)

    def frame(self, *pressed, held=(), typed="", elapsed_s=1 / 30):
        self.controls.keys_pressed, self.controls.keys_held = list(pressed), set(held)
        self.controls.typed = list(typed)
        self.page.update(elapsed_s)
        self.controls.pointer_moved = False

    def press(self, *keys):
        for key in keys:
            self.frame(key)
            self.frame()

    def until(self, condition, what):
        wait_until(lambda: self.frame() or condition(), what)

    def point(self, x, y):
        """At a place on the canvas."""
        scale = self.window.size[0] / self.bench.whole.width
        self.controls.pointer_px, self.controls.pointer_moved = (x * scale, y * scale), True

    def stop(self, name):
        [stop] = [each for each in self.bench.hands.stops if each.name.partition("/")[2].strip() == name]
        return stop

    def click(self, name, along=0.5):
        self.bench.hands.focus = self.stop(name).name  # which scrolls it into view
        self.frame()
        self.frame()
        box = self.stop(name).box
        self.point(box.x + along * box.width, box.middle[1])
        self.press("mouse1")

    def drag(self, start, end):
        self.point(*start)
        self.frame("mouse1", held=["mouse1"])
        for share in (0.5, 1):
            self.point(*(a + share * (b - a) for a, b in zip(start, end, strict=True)))
            self.frame(held=["mouse1"])
        self.frame()

    def answer(self, text):
        """Type into the dialog that is open."""
        self.frame("end")
        self.frame(typed=["backspace"] * 80 + list(text))
        self.press("enter")


@contextlib.contextmanager
def sitting(window, make_page, **options):
    seat = Sitting(window, make_page, **options)
    with contextlib.closing(seat.page):
        yield seat
