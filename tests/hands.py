"""A scripted player for a window that is offscreen, who goes by the words on it."""

import time

import pytest

from tests.rigs import PATIENCE_S
from tests.words import words_on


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
