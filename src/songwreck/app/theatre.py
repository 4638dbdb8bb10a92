"""The window and all else that outlasts a single game."""

import contextlib
import threading
import time
from collections.abc import Callable, Collection
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from songwreck.app.game import Game, Request
from songwreck.app.loading import Loader
from songwreck.app.menus.notices import Notices
from songwreck.app.menus.offers import Offers
from songwreck.app.menus.screens import LoadingScreen
from songwreck.library.settings import SettingsFile
from songwreck.stage.curtain import curtained
from songwreck.stage.display import Display
from songwreck.stage.drawing.quality import Governor, Quality, as_chosen, first_guess
from songwreck.stage.input.controls import Controls
from songwreck.stage.pages import Page, Visit
from songwreck.stage.sweeping import limit_spare_memory, return_free_memory, sweep
from songwreck.stage.view import Staging
from songwreck.stage.window import Window

if TYPE_CHECKING:
    from songwreck.app.listen.listening import Listener

LOADING_FRAME_S = 0.25  # slow, because a software renderer takes its time from the loading
SLOW_LOAD_S, SLOW_NOTE = 4.0, "A new song takes longer, and so does the very first game."
PAGE_FRAME_S, UNWATCHED_FRAME_S = 1 / 60, 1 / 15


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
        self.legacies: dict[str, object] = {}  # of each mode's last `Heir`
        self.offers = Offers(self.announce)
        self.stored = SettingsFile(self.notify)
        self.settings = self.stored.settings
        self.controls = Controls(window.on_screen, self.settings)
        for key in self.controls.unknown_keys:
            self.notify(f"settings.json names the key {key!r}, which does not exist.")
        self._governor = Governor(first_guess(window.renderer))
        self._display = Display(window, self.settings, self.announce)
        self._used = self._swept = False
        self._compiled_for = self.quality
        limit_spare_memory()

    @property
    def quality(self) -> Quality:
        return as_chosen(self.settings, self._governor.quality)

    def notify(self, message: str) -> None:
        """Say something once, on screen and in the terminal."""
        if message not in self._said:
            self._said.add(message)
            self.say(message)
            self.notices.queue(message)

    def tell(self, message: str) -> None:
        """Say something on screen, however often it has been said."""
        self.notices.post(message)

    def announce(self, message: str) -> None:
        """The same, and in the terminal."""
        self.say(message)
        self.tell(message)

    def listen(self) -> None:
        if self.listener:
            self.listener.catch_up(time.monotonic(), self.notify)

    def present(self, elapsed_s: float, *, playing: bool) -> None:
        if playing and self.settings.quality == "auto":
            self._governor.review(elapsed_s)
        self.offers.update()
        self.notices.update(elapsed_s, over_captions=playing and self.settings.captions)
        self._display.update(elapsed_s)
        self.window.guarded_s = elapsed_s * self.settings.flash_limiter
        self.window.render()
        if self._swept:  # the driver lets go of textures only as a frame is drawn
            self._swept = False
            return_free_memory()
        for error in self.window.take_errors():
            self.notify(f"The graphics driver reported: {error}")

    def clear_stage(self) -> None:
        """Before each game or page: free what those before it have left."""
        if self._used:
            sweep()
        if self._compiled_for != self.quality:  # each preset has its own shaders
            self._compiled_for = self.quality
            self.window.release_shaders()
        self._used, self._swept = True, self._used

    def visit(self, make_page: Callable[[Visit], Page]) -> None:
        """Run a page, with all else hidden, until it leaves or the window closes. Then save the settings."""
        self.clear_stage()
        left, self.notices.at_foot = threading.Event(), False
        self.controls.capture_mouse(False)
        staging = Staging(self.window, self.controls, self.settings, self.quality, autoplay=False)
        try:
            with (
                curtained(self.window, self.notices.layer),
                contextlib.closing(make_page(Visit(staging, self.tell, left.set))) as page,
            ):
                last = time.monotonic()
                while not self.window.closed:
                    now = time.monotonic()
                    self.controls.poll()
                    self.listen()
                    page.update(now - last)
                    if left.is_set():
                        break
                    self.present(now - last, playing=False)
                    last = now
                    frame_s = UNWATCHED_FRAME_S if self.controls.away else PAGE_FRAME_S
                    time.sleep(max(now + frame_s - time.monotonic(), 0))
        finally:
            self.controls.typing, self.controls.keys_pressed, self.controls.typed = False, [], []
            self.stored.save()

    def close(self) -> None:
        """Save the settings, and see through whatever the player has asked for."""
        self.stored.save()
        self.wait_for(self.offers.pending, "Finishing your files")
        wait(self.offers.pending)
        self.offers.update()

    def wait_for(self, work: Collection[Future[Any]], step: str) -> None:
        """Behind the loading screen, unless it is done in a moment. Closing the window ends the wait."""
        start = time.monotonic()
        with contextlib.closing(LoadingScreen(self.window.canvas)) as screen:
            while not self.window.closed and wait(work, LOADING_FRAME_S).not_done:
                waited_s = time.monotonic() - start
                self._show_loading(screen, step, waited_s / (waited_s + 3), "", waited_s)

    def _show_loading(
        self, screen: LoadingScreen, step: str, done: float, note: str, waited_s: float
    ) -> None:
        screen.show(step, done, note, waited_s)
        self.present(0, playing=False)
        self.window.show_now()
        self.controls.poll()  # keys pressed while waiting are not meant for what follows
        self.listen()  # or the microphone's pipe fills, and it misses sound

    def load(self, loader: Loader, *, may_cancel: bool = False) -> Game | None:
        """None if the window is closed, or the player cancels."""
        start = time.monotonic()
        self.controls.capture_mouse(False)
        with contextlib.closing(
            LoadingScreen(self.window.canvas, may_cancel=may_cancel, mode=loader.mode)
        ) as screen:
            while not self.window.closed:
                waited_s = time.monotonic() - start
                done = loader.done + 0.2 * waited_s / (waited_s + 5)
                self._show_loading(screen, loader.step, done, SLOW_NOTE * (waited_s > SLOW_LOAD_S), waited_s)
                screen.update(self.controls)
                if screen.cancelled:
                    break
                if (game := loader.wait(LOADING_FRAME_S)) and self._ready_to_hear():
                    if loader.skipped:  # the terminal has already heard of each
                        self.notices.post(
                            f"Songs left out: {len(loader.skipped)}. The first is {loader.skipped[0]}"
                        )
                    return game
        loader.cancel()
        return None

    def _ready_to_hear(self) -> bool:
        return self.listener is None or self.listener.microphone.wait_for_news(LOADING_FRAME_S)

    def restart(self, game: Game, request: Request) -> Game:
        """The next game on the same songs. A timed one follows at once, with no loading screen."""
        same = request is game.request
        if not request.mode.timed:
            with contextlib.closing(LoadingScreen(self.window.canvas, mode=request.mode)) as screen:
                self._show_loading(screen, "Starting again" if same else "On to the next", 1, "", 0)
        return game.again() if same else Game(request, game.soundtrack)
