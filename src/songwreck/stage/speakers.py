"""The one place where the game opens the player's sound device."""

from collections import deque
from collections.abc import Callable, Iterable

from songwreck.arrays import Floats
from songwreck.library.settings import Settings
from songwreck.library.workers import on_thread
from songwreck.synth import Engine

VOICES = 128


def open_engine(
    settings: Settings,
    notify: Callable[[str], None],
    *,
    song: Iterable[Floats] | Floats = (),
    voices: int = VOICES,
) -> Engine:
    """Its song starts paused, at the player's volume. Effects should follow `Settings.effects_gain`."""
    engine = Engine(voices=voices, song=song, notify=notify, device=settings.audio_device)
    engine.song.volume = settings.music_gain
    return engine


class LateEngine:
    """One that opens on a thread, while its page is already on screen."""

    def __init__(
        self,
        settings: Settings,
        notify: Callable[[str], None],
        prepare: Callable[[Engine], None] = lambda _: None,
    ) -> None:
        """`prepare` runs on that thread, and `notify` never does."""
        self._notify, self._news = notify, deque[str]()
        self._opening = on_thread(lambda: self._open(settings, prepare))

    def engine(self) -> Engine | None:
        """Call it every frame."""
        while self._news:
            self._notify(self._news.popleft())
        return self._opening.result() if self._opening.done() else None

    def close(self) -> None:
        self._opening.add_done_callback(
            lambda opened: None if opened.exception() else opened.result().close()
        )

    def _open(self, settings: Settings, prepare: Callable[[Engine], None]) -> Engine:
        engine = open_engine(settings, self._news.append)
        prepare(engine)
        return engine
