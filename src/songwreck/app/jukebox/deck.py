"""Changes the song that is heard, and tells the game from when."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from songwreck.app.errands import Errand, Preparation
from songwreck.app.game import Game
from songwreck.app.jukebox.shelf import Entry, Shelf, playlist, stock, stock_with_library
from songwreck.arrays import Floats
from songwreck.errors import FileError, SongwreckError, describe
from songwreck.library.soundtrack import Soundtrack
from songwreck.library.store import library_path
from songwreck.sim.contract import Tune
from songwreck.synth import Song
from songwreck.synth.streams import Splice

RESTART_AFTER_S = 4.0  # from then on, "previous" goes back to the start of the same song
NO_LIBRARY = "The library could not be read"


class _Change(NamedTuple):
    """One that the sound has been asked for."""

    splice: Future[Splice]
    song: int | None = None  # a new one's index on the shelf; None pauses or resumes
    tune: Tune | None = None  # with a new song


class Deck:
    """Songs go by their index on the shelf. Call `update` every frame, before the game advances.

    A song of the game's playlist is followed by the rest of it. Any other comes round again.
    """

    def __init__(
        self, game: Game, song: Song, notify: Callable[[str], None], refuse: Callable[[Entry, str], None]
    ) -> None:
        """`notify` hears of trouble with the library, and `refuse` of why a song cannot be played."""
        self._game, self._song, self._notify, self._refuse = game, song, notify, refuse
        self._own = playlist(game.soundtrack)
        self._stocking: Errand[tuple[Shelf, list[str]]] | None = None
        self.shelf = stock(self._own)
        self._tune, self._since_s, self._song_s = Tune(game.soundtrack, 0.0), 0.0, 0.0
        self._first = 0  # where the tune's songs begin on the shelf
        self._rest: Iterator[Floats] = iter(())  # of a paused song
        self.paused = False  # as soon as it is asked for
        self._pause_holds = False  # through the change of song that it was asked for during
        self._wish: int | None = None  # off either end, it goes round once the shelf is whole
        self._preparation: Preparation | None = None
        self._change: _Change | None = None
        self._unreadable: set[int] = set()
        self.starts = 0  # how many songs it has put on

    def open_library(self) -> None:
        """Until it has been read, only the playlist is on offer."""
        try:
            if library_path().exists():
                self._stocking = Errand(partial(stock_with_library, self._own))
                self.shelf = Shelf.of(self._own)
        except OSError as error:
            self._notify(f"{NO_LIBRARY}: {describe(error)}")

    @property
    def stocking(self) -> bool:
        return self._stocking is not None

    @property
    def changed(self) -> bool:
        return self._tune.changed

    @property
    def playing(self) -> tuple[int, float, float]:
        """The song, how far into it, and its length."""
        index, song_s = self._tune.soundtrack.locate(self._played_s(self._song_s))
        return self._first + index, song_s, self._tune.soundtrack.songs[index].duration

    @property
    def waiting(self) -> bool:
        """Whether a song has been asked for and has not begun."""
        return self._aim() is not None

    @property
    def awaited(self) -> Entry | None:
        """That song, once it is known."""
        aim = self._aim()
        return self.shelf[aim] if aim is not None and 0 <= aim < len(self.shelf) else None

    def choose(self, index: int) -> None:
        self._forget_wish()
        self._pause_holds = False
        self._wish = index if self.stocking else index % len(self.shelf)

    def step(self, way: int) -> None:
        """To the next song with 1, or the previous with -1, past any that could not be read."""
        index, song_s, _ = self.playing
        if (aim := self._aim()) is not None:
            index = aim + way
        elif way > 0 or song_s < RESTART_AFTER_S:
            index += way
        for _ in self._unreadable:
            index += way * (index % len(self.shelf) in self._unreadable)
        self.choose(index)

    def toggle(self) -> None:
        """Pause the music or resume it. The stream, and so the game, goes on."""
        self.paused, self._pause_holds = not self.paused, self.waiting

    def update(self, song_s: float) -> None:
        self._song_s = song_s
        if self._stocking and self._stocking.answer.done():
            self._take_stock(self._stocking.answer)
        if self._change is None and self._wish is not None and 0 <= self._wish < len(self.shelf):
            self._pursue(self._wish)
        if self._change is None and self.paused != self._tune.paused:
            self._change = _Change(self._song.replace(self._rest if self._tune.paused else ()))
        if self._change and self._change.splice.done():
            change, self._change = self._change, None
            self._land(change)

    def close(self) -> None:
        self._forget_wish()
        if self._stocking:
            self._stocking.abandon()

    def _aim(self) -> int | None:
        return self._change.song if self._change and self._wish is None else self._wish

    def _played_s(self, song_s: float) -> float:
        return self._tune.played_s + (0 if self._tune.paused else max(song_s - self._since_s, 0))

    def _take_stock(self, answer: Future[tuple[Shelf, list[str]]]) -> None:
        self._stocking = None
        try:
            self.shelf, notices = answer.result()
        except Exception as error:
            self.shelf, notices = stock(self._own), [f"{NO_LIBRARY}: {_cause(error)}"]
        for notice in notices:
            self._notify(notice)
        if self._wish is not None:
            self._wish %= len(self.shelf)

    def _pursue(self, index: int) -> None:
        if index < len(self._own):
            self._put_on(index, self._game.soundtrack, self._game.soundtrack.start_of(index))
            return
        self._preparation = self._preparation or Preparation(Path(self.shelf[index].place))
        try:
            analysis = self._preparation.poll()
        except Exception as error:
            self._forget_wish()
            self._give_up(index, error)
        else:
            if analysis:
                self._put_on(index, Soundtrack([self._preparation.path], [analysis]), 0.0)

    def _put_on(self, index: int, soundtrack: Soundtrack, start_s: float) -> None:
        self._forget_wish()
        splice = self._song.replace(soundtrack.blocks(start_s))
        self._change = _Change(splice, index, Tune(soundtrack, start_s, changed=True))

    def _land(self, change: _Change) -> None:
        try:
            start_s, rest = change.splice.result()
        except Exception as error:
            if change.song is None:
                self.paused = self._tune.paused
            self._give_up(self.playing[0] if change.song is None else change.song, error)
            return
        if change.tune and change.song is not None:
            self._tune, self._rest = change.tune, iter(())
            self._first = 0 if change.song < len(self._own) else change.song
            self._unreadable.discard(change.song)
            self.starts += 1
            self.paused &= self._pause_holds
        else:
            self._tune = replace(self._tune, played_s=self._played_s(start_s), paused=not self._tune.paused)
            self._rest = rest
        self._since_s = start_s
        self._game.retune(self._tune, start_s)

    def _give_up(self, index: int, error: Exception) -> None:
        self._unreadable.add(index)
        self._refuse(self.shelf[index], _cause(error))

    def _forget_wish(self) -> None:
        if self._preparation:
            self._preparation.abandon()
        self._wish = self._preparation = None


def _cause(error: Exception) -> str:
    if isinstance(error, FileError):
        return error.cause
    return str(error) if isinstance(error, SongwreckError) else repr(error)
