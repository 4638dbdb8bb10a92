"""Looks over the game's shoulder: where the player is, what they have reached, and what went wrong."""

import contextlib
import functools
import re
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from typing import Any

from benchmarks.soaking.records import Crash, Reached, report
from songwreck.app.front.lobby import Lobby, Scene
from songwreck.app.game import Game
from songwreck.app.live import Showing
from songwreck.app.menus.foyer import Foyer
from songwreck.app.menus.notices import Notices
from songwreck.app.menus.screens import Screen
from songwreck.app.theatre import Theatre
from songwreck.errors import SongwreckError
from songwreck.stage.benches.bench import Bench
from songwreck.stage.ui.dialogs import Dialog

# The game words every foreseen trouble for the player, and shows any other as its `repr`.
_UNFORESEEN = re.compile(r"\w(Error|Exception)\(|report it|graphics driver|crashed|decoder stopped")


def before(owner: type, name: str, note: Callable[..., None]) -> None:
    """Call `note` with a method's arguments, whenever it is called."""
    method = getattr(owner, name)

    @functools.wraps(method)
    def noted(*arguments: Any, **options: Any) -> Any:
        note(*arguments)
        return method(*arguments, **options)

    setattr(owner, name, noted)


class Watch:
    def __init__(self) -> None:
        self.step = 0
        self.lobby: Lobby | None = None
        self.game: Game | None = None
        self._places = ["nowhere"]
        self._showing: Showing | None = None
        self._watch_places()
        self._watch_troubles()

    @property
    def place(self) -> str:
        """The class of the page, dialog or scene in front; or "loading", "play", "pause" or "results"."""
        place = self._places[-1]
        if place == "FrontPage" and self.lobby:
            return type(self.lobby.dialog).__name__ if self.lobby.dialog else self._scene
        if place == "play" and self.game and self._showing._foyer.screen:
            return "results" if self.game.rules.outcome else "pause"
        return place

    def crash(self, what: str) -> None:
        report(Crash(what, self.step))

    def raised(self, error: BaseException) -> None:
        self.crash("".join(traceback.format_exception(error)))

    def _watch_places(self) -> None:
        visit, run, load = Theatre.visit, Showing.run, Theatre.load

        def visiting(theatre: Theatre, make_page: Callable[..., Any]) -> None:
            def make(*arguments: Any) -> Any:
                page = make_page(*arguments)
                self._places[-1] = type(page).__name__
                report(Reached(type(page).__name__))
                return page

            with self._at("loading"):
                visit(theatre, make)

        def running(showing: Showing, **options: Any) -> Any:
            game = self.game = showing._game
            self._showing = showing
            report(Reached(f"{game.request.mode.name} games"))
            try:
                with self._at("play"):
                    return run(showing, **options)
            finally:
                report(Reached("seconds played", round(game.seconds)))
                self.game = self._showing = None

        def loading(*arguments: Any, **options: Any) -> Game | None:
            with self._at("loading"):
                return load(*arguments, **options)

        def entered(scene: Scene, lobby: Lobby) -> None:
            self.lobby, self._scene = lobby, type(scene).__name__

        Theatre.visit, Showing.run, Theatre.load = visiting, running, loading
        before(Scene, "__init__", entered)
        for kind in (Scene, Screen, Dialog, Bench):
            before(kind, "__init__", lambda made, *_: report(Reached(type(made).__name__)))
        before(Foyer, "show_pause", lambda *_: report(Reached("pauses")))
        before(Foyer, "show_results", lambda *_: report(Reached(f"{self.game.request.mode.name} results")))
        before(Theatre, "restart", lambda *_: report(Reached("restarts")))
        before(Game, "retune", lambda *_: report(Reached("jukebox changes")))

    @contextlib.contextmanager
    def _at(self, place: str) -> Iterator[None]:
        self._places.append(place)
        try:
            yield
        finally:
            self._places.pop()

    def _watch_troubles(self) -> None:
        def told(_: Notices, text: str) -> None:
            if _UNFORESEEN.search(text):
                self.crash(f"{text}\n{traceback.format_exc() if sys.exception() else ''}")

        def failed(_: Future[Any], error: BaseException) -> None:
            if not isinstance(error, SongwreckError):
                self.raised(error)

        before(Notices, "post", told)
        before(Notices, "queue", told)
        before(Future, "set_exception", failed)
        threading.excepthook = sys.unraisablehook = lambda news: self.raised(news.exc_value)
