"""Goes from the menu to a game or another page, and back, until the player quits."""

import contextlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from functools import partial
from typing import Any

from songwreck.app.front.ambience import Radio, Scenery
from songwreck.app.front.choosing import Choosing
from songwreck.app.front.collection import Collection
from songwreck.app.front.librarian import absence
from songwreck.app.front.lobby import ImportPage, Lobby, Play
from songwreck.app.front.page import FrontPage
from songwreck.app.front.programme import Programme, remember, request_for
from songwreck.app.front.shelves import OPENED, listing
from songwreck.app.front.songs import Songs
from songwreck.app.front.title import Title
from songwreck.app.game import Game, NoSongError, Request
from songwreck.app.live import WINDOW_SIZE, Showing
from songwreck.app.loading import Loader
from songwreck.app.menus.foyer import Onward
from songwreck.app.theatre import Theatre
from songwreck.errors import FileError, SongwreckError
from songwreck.stage.window import Window

PARTING_S = 5.0  # for threads, which Python's exit would cut off inside native code


def open_house(opened: Sequence[str], refused: Sequence[FileError], say: Callable[[str], None]) -> None:
    """With `opened` songs, it starts at the choice of a mode for them."""
    with (
        Window(WINDOW_SIZE, offscreen=False) as window,
        contextlib.closing(Theatre(window, None, say)) as theatre,
    ):
        if refused:
            theatre.tell(f"Left out: {len(refused)}. The first is {refused[0]}")
        house = House(theatre, opened)
        house.run()
    wait(house.work, PARTING_S)


class House:
    def __init__(self, theatre: Theatre, opened: Sequence[str] = ()) -> None:
        self._theatre, self._collection = theatre, Collection(theatre.notify, opened)
        self.lobby = Lobby(
            theatre.window.canvas,
            self._collection,
            theatre.tell,
            theatre.settings,
            Title,
            scene=Title,
            home=Title,
        )
        self._scenery, self._radio = Scenery(theatre, self.lobby.modes), Radio(theatre)
        self._refused: list[FileError] = []
        if opened:
            programme = Programme(listing(self._collection, OPENED), 0, together=True)
            self.lobby.source = OPENED
            self.lobby.go(partial(Choosing, programme=programme))
            self.lobby.home = Songs

    def run(self) -> None:
        theatre, lobby = self._theatre, self.lobby
        while not (lobby.quitting or theatre.window.closed):
            theatre.visit(partial(FrontPage, lobby, self._scenery, self._radio, theatre.notices))
            wish, lobby.wish = lobby.wish, None
            if isinstance(wish, Play):
                self._play(wish)
            elif wish:
                self._visit(wish)
            self._collection.save()

    @property
    def work(self) -> list[Future[Any]]:
        """Threads that may be importing."""
        return [*self._scenery.work, *self._radio.work]

    def _visit(self, import_page: ImportPage) -> None:
        theatre = self._theatre
        theatre.wait_for(self.work, "One moment")
        try:
            if not theatre.window.closed:
                theatre.visit(import_page())
        except SongwreckError as error:
            theatre.tell(str(error))

    def _play(self, wish: Play) -> None:
        theatre, (mode, programme) = self._theatre, wish
        game, first = self._load(self._request(wish)), True
        while game:
            self._note_start(game)
            following = programme and programme.following(mode, self._collection)
            onward = Onward(self._request(Play(mode, following)) if following else None)
            request = Showing(theatre, game, None, onward).run(count_in=first)
            game.conclude()
            self.lobby.go(self.lobby.home)
            first = request is onward.next_song
            if request is None or theatre.window.closed:
                return
            if first:
                programme, game = following, self._load(request)
            else:
                game = self._guarded(partial(theatre.restart, game, request))

    def _request(self, wish: Play) -> Request:
        return request_for(*wish, self._collection.choices, self._refuse)

    def _load(self, request: Request) -> Game | None:
        return self._guarded(partial(self._theatre.load, Loader(request, fork=False), may_cancel=True))

    def _guarded(self, make: Callable[[], Game | None]) -> Game | None:
        """Whatever stops a game from starting is told in the menu."""
        self._refused = []
        try:
            return make()
        except NoSongError:
            place, cause = self._refused[0].path, self._refused[0].cause
            track = self._collection.catalogue.at(place)._replace(trouble=absence(place) or cause)
            self._theatre.tell(f"Cannot play {track.title}. {track.reason}.")
            self.lobby.go(Songs)
        except SongwreckError as error:
            self._theatre.tell(str(error))
        except Exception as error:
            self._theatre.announce(f"The game could not be started: {error!r}. Please report it.")
        finally:
            for refusal in self._refused:
                self._collection.mark(refusal.path, absence(refusal.path) or refusal.cause)
        return None

    def _refuse(self, error: FileError) -> None:
        """From the loader's thread."""
        self._refused.append(error)

    def _note_start(self, game: Game) -> None:
        """Its songs are known to play, and leave the queue."""
        collection, played = self._collection, {str(path) for path in game.soundtrack.paths}
        remember(game.request, collection.choices)
        for place in played:
            collection.mark(place, None)
        collection.playlists.queue[:] = [place for place in collection.playlists.queue if place not in played]
        collection.save()
