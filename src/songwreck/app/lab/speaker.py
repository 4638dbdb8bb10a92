"""A bench's sound engine, which opens while the bench is already on screen."""

from collections import deque
from collections.abc import Callable
from functools import partial

from songwreck.app.speakers import open_engine
from songwreck.library.settings import Settings
from songwreck.library.workers import on_thread
from songwreck.synth import Engine


class Speaker:
    def __init__(self, settings: Settings, say: Callable[[str], None]) -> None:
        self._say, self._news = say, deque[str]()
        self._opening = on_thread(partial(open_engine, settings, self._news.append))

    def engine(self) -> Engine | None:
        """Call it every frame."""
        while self._news:
            self._say(self._news.popleft())
        return self._opening.result() if self._opening.done() else None

    def close(self) -> None:
        self._opening.add_done_callback(
            lambda opened: None if opened.exception() else opened.result().close()
        )
