"""The window and all else that outlasts a single game."""

import contextlib
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from songwreck.app.game import Game, Request
from songwreck.app.loading import Loader
from songwreck.app.screens import LoadingScreen, Notices
from songwreck.library.settings import SettingsFile
from songwreck.stage.controls import Controls
from songwreck.stage.pages import Page, Visit
from songwreck.stage.quality import PRESETS, Governor, Quality, first_guess
from songwreck.stage.view import Staging
from songwreck.stage.window import Window

if TYPE_CHECKING:
    from songwreck.app.listening import Listener

LOADING_FRAME_S = 0.25  # slow, because a software renderer takes its time from the loading
SLOW_LOAD_S = 4.0
PAGE_FRAME_S = 1 / 60


@runtime_checkable
class Heir(Protocol):
    """A view that takes over the player's choices, such as the camera, from the game before."""

    def bequeath(self) -> object: ...

    def inherit(self, legacy: Any) -> None: ...


class Theatre:
    """What outlasts a single game: the window, the microphone, the player's hands and settings."""

    def __init__(self, window: Window, listener: "Listener | None", say: Callable[[str], None]) -> None:
        self.window, self.listener, self.say = window, listener, say
        self.notices = Notices(window.canvas)
        self._said: set[str] = set()
        self.legacy: object = None  # of the last `Heir`
        self.stored = SettingsFile(self.notify)
        self.settings = self.stored.settings
        self.controls = Controls(window.on_screen, self.settings)
        for key in self.controls.unknown_keys:
            self.notify(f"settings.json names the key {key!r}, which does not exist.")
        self._governor = Governor(first_guess(window.renderer))

    @property
    def quality(self) -> Quality:
        return self._governor.quality if self.settings.quality == "auto" else PRESETS[self.settings.quality]

    def notify(self, message: str) -> None:
        """Say something once, on screen and in the terminal."""
        if message not in self._said:
            self._said.add(message)
            self.say(message)
            self.notices.post(message)

    def tell(self, message: str) -> None:
        """Say something on screen, however often it has been said."""
        self.notices.post(message)

    def listen(self) -> None:
        if self.listener:
            self.listener.catch_up(time.monotonic(), self.notify)

    def present(self, elapsed_s: float, *, playing: bool) -> None:
        if playing and self.settings.quality == "auto":
            self._governor.review(elapsed_s)
        self.notices.update(elapsed_s)
        self.window.render()
        for error in self.window.take_errors():
            self.notify(f"The graphics driver reported: {error}")

    def visit(self, make_page: Callable[[Visit], Page]) -> None:
        """Run a page until it leaves, or the window is closed. Settings are saved afterwards."""
        left = threading.Event()
        self.controls.capture_mouse(False)
        staging = Staging(self.window, self.controls, self.settings, self.quality, autoplay=False)
        try:
            with contextlib.closing(make_page(Visit(staging, self.tell, left.set))) as page:
                last = time.monotonic()
                while not (left.is_set() or self.window.closed):
                    now = time.monotonic()
                    self.controls.poll()
                    self.listen()
                    page.update(now - last)
                    self.present(now - last, playing=False)
                    last = now
                    time.sleep(max(now + PAGE_FRAME_S - time.monotonic(), 0))
        finally:
            self.controls.typing, self.controls.keys_pressed, self.controls.typed = False, [], []
            self.stored.save()

    def load(self, loader: Loader) -> Game | None:
        start = time.monotonic()
        with contextlib.closing(LoadingScreen(self.window.canvas)) as screen:
            while not self.window.closed:
                waited_s = time.monotonic() - start
                note = "The first launch compiles, and takes longer." if waited_s > SLOW_LOAD_S else ""
                screen.show(loader.step, loader.done + 0.2 * waited_s / (waited_s + 5), note, waited_s)
                self.present(0, playing=False)
                self.window.show_now()
                self.controls.poll()  # keys pressed while waiting are not meant for the game
                self.listen()  # or the microphone's pipe fills, and it misses sound
                if (game := loader.wait(LOADING_FRAME_S)) and self._ready_to_hear():
                    if loader.skipped:  # the terminal has already heard of each
                        self.notices.post(
                            f"Songs left out: {len(loader.skipped)}. The first is {loader.skipped[0]}"
                        )
                    return game
        return None

    def _ready_to_hear(self) -> bool:
        return self.listener is None or self.listener.microphone.wait_for_news(LOADING_FRAME_S)

    def restart(self, game: Game, request: Request) -> Game:
        """The next game on the same songs. A timed one follows at once, with no loading screen."""
        same = request is game.request
        if not request.mode.timed:
            with contextlib.closing(LoadingScreen(self.window.canvas)) as screen:
                screen.show("Starting again" if same else "On to the next", 1, "", 0)
                self.present(0, playing=False)
                self.window.show_now()
        return game.again() if same else Game(request, game.soundtrack)
