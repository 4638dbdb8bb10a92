"""A scripted player for a window that is offscreen, who goes by the words on it."""

import time

import pytest
from panda3d import core as p3d

from tests.rigs import PATIENCE_S


def words_on(window):
    """Each text that is shown, with the pixel at its middle. Of two alike, the one on top."""
    canvas, (width, height), found = window.canvas, window.size, {}
    scale = width / canvas.half_width / 2

    def walk(path):
        node = path.node()
        if node.is_overall_hidden():
            return
        if isinstance(node, p3d.TextNode) and node.text:
            middle = node.get_width() * {node.A_left: 0.5, node.A_right: -0.5}.get(node.align, 0)
            x, _, z = canvas.root.get_relative_point(path, (middle, 0, 0.35))
            found[node.text] = round(width / 2 + scale * x), round(height / 2 - scale * z)
        for child in path.children:
            walk(child)

    walk(canvas.root)
    return found


class Hands:
    """Takes the place of the controls' polling. Its methods are generators, which yield once a frame."""

    def __init__(self, window, controls):
        self._window, self._controls, self._next = window, controls, {}
        controls.poll = self._poll

    @property
    def words(self):
        return words_on(self._window)

    def until(self, condition, what="it"):
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            if time.monotonic() > deadline:
                pytest.fail(f"gave up waiting for {what}, with {list(self.words)} on screen")
            yield

    def see(self, start):
        yield from self.until(lambda: any(text.startswith(start) for text in self.words), repr(start))

    def press(self, *keys):
        for key in keys:
            on_pad = key.startswith(("dpad", "face", "start", "lshoulder", "rshoulder"))
            yield from self._do(keys_pressed=[key], typed=[key] * (key == "backspace"), on_pad=on_pad)

    def type(self, text):
        yield from self._do(typed=list(text), on_pad=False)

    def click(self, text, button="mouse1"):
        yield from self.until(lambda: text in self.words, repr(text))
        yield from self.click_at(self.words[text], button)

    def click_at(self, pixel, button="mouse1"):
        yield from self._do(keys_pressed=[button], pointer_px=pixel, pointer_moved=True, on_pad=False)

    def _do(self, **state):
        self._next = state
        while self._next:
            yield

    def _poll(self):
        state, self._next = {"keys_pressed": [], "typed": [], "pointer_moved": False} | self._next, {}
        for name, value in state.items():
            setattr(self._controls, name, value)
