"""The default sound input, already analysed.

A process of its own does the work. There the analyser never waits for a frame to be drawn, and a
device that hangs or crashes takes nothing else with it.
"""

from typing import Self

from songwreck.app.children import start_child
from songwreck.app.listen.capturing import InputError, Stamped, capture

OPENING_S, CLOSING_S = 10.0, 1.0


class Microphone:
    """Make it on the main thread, before any other thread starts."""

    def __init__(self) -> None:
        self.stopped = False
        self._process, self._news = start_child(capture)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.join(CLOSING_S)
        self._news.close()

    def wait_until_open(self) -> None:
        """Call it once, first. Raises `InputError` if there is nothing to listen to."""
        if self._news.poll(OPENING_S):
            self._receive()
        else:
            self.stopped = True
        if self.stopped:
            raise InputError("The sound input does not answer, so there is nothing to listen to.")

    def wait_for_news(self, timeout_s: float | None) -> bool:
        """Whether there is a frame to take, or the input has stopped. The first frame waits for numba."""
        return self.stopped or self._news.poll(timeout_s)

    def take(self) -> list[Stamped]:
        """The frames since the last call."""
        frames = []
        while not self.stopped and self._news.poll():
            if frame := self._receive():
                frames.append(frame)
        return frames

    def _receive(self) -> Stamped | None:
        try:
            news: Stamped | Exception | None = self._news.recv()
        except (EOFError, OSError):
            self.stopped = True
            return None
        if isinstance(news, Exception):
            raise news
        return news
