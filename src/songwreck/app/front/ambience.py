"""The island behind the menu and the music that goes with it. Both join the menu once they are ready."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from songwreck.app.errands import Preparation
from songwreck.app.front.catalogue import Track
from songwreck.app.loading import importing
from songwreck.app.theatre import Theatre
from songwreck.arrays import Floats
from songwreck.errors import FileError
from songwreck.library.builtin import builtin_songs
from songwreck.library.soundtrack import Soundtrack
from songwreck.library.workers import on_thread
from songwreck.modes import AnyMode
from songwreck.music import stream
from songwreck.stage.curtain import stilled
from songwreck.stage.drawing.quality import is_software
from songwreck.stage.pages import Backdrop
from songwreck.stage.speakers import open_engine
from songwreck.synth import RATE, Engine
from songwreck.synth.player import warm_up
from songwreck.synth.streams import Splice

THEME_GAIN, PREVIEW_GAIN = 0.3, 0.7
PREVIEW_FROM, LATEST_PREVIEW_S = 0.3, 45.0  # a share of the song; all before it must be decoded
FADE_S, LONGEST_FRAME_S = 1.2, 0.25

_Loaded = TypeVar("_Loaded")


class Scenery:
    """The first mode that has a backdrop supplies it, for the default song."""

    def __init__(self, theatre: Theatre, modes: Sequence[AnyMode]) -> None:
        self._theatre = theatre
        self._import = next((mode.import_backdrop for mode in modes if mode.import_backdrop), None)
        self._analysis: Preparation | None = None
        self._imported: Future[Callable[[Soundtrack], Backdrop]] | None = None
        self._made: Future[Backdrop] | None = None
        self._shown: Backdrop | None = None
        self._still: contextlib.ExitStack | None = None
        self._flown_s, self.clearness = 0.0, 0.0  # from 0 to 1, as it fades in

    @property
    def work(self) -> list[Future[Any]]:
        return [future for future in (self._imported, self._made) if future]

    def update(self, song_s: float | None, elapsed_s: float, *, watched: bool) -> None:
        """With no graphics card, it moves only while `watched`, so that lists stay smooth."""
        theatre, elapsed_s = self._theatre, min(elapsed_s, LONGEST_FRAME_S)
        moving = watched or not is_software(theatre.window.renderer)
        if self._shown is None and not (moving and self._open()):
            return
        if self._still and moving:
            self._wake()
        if self._shown and (moving or not self.clearness):
            self._flown_s += elapsed_s * (not theatre.settings.reduced_motion)
            self._shown.draw(self._flown_s if song_s is None else song_s, self._flown_s)
        elif self._still is None:
            self._still = contextlib.ExitStack()
            self._still.enter_context(stilled(theatre.window))
        self.clearness = min(self.clearness + elapsed_s / FADE_S, 1)

    def rest(self) -> None:
        self._wake()
        if self._shown:
            self._shown.close()
        self._shown, self.clearness = None, 0.0

    def _wake(self) -> None:
        if self._still:
            self._still.close()
        self._still = None

    def _open(self) -> bool:
        try:
            if backdrop := self._prepare():
                backdrop.open(self._theatre.window, self._theatre.quality)
                self._shown = backdrop
        except Exception as error:
            self._import = None
            self._theatre.notify(f"The menu has no backdrop: {error!r}")
        return self._shown is not None

    def _prepare(self) -> Backdrop | None:
        if self._import is None:
            return None
        self._analysis = self._analysis or Preparation(builtin_songs()[0])
        self._imported = self._imported or on_thread(partial(_imported, self._import))
        if self._made is None and (song := self._analysis.poll()) and self._imported.done():
            self._made = on_thread(
                partial(self._imported.result(), Soundtrack([self._analysis.path], [song]))
            )
        return self._made.result() if self._made and self._made.done() else None


class Radio:
    """Plays the default song softly, or a passage of whichever the player is looking at."""

    def __init__(self, theatre: Theatre) -> None:
        self._theatre = theatre
        self._warm: Future[None] | None = None
        self._engine: Engine | None = None
        self._place: str | None = None  # None for the theme
        self._change: Future[Splice] | None = None
        self._since_s = 0.0

    @property
    def work(self) -> list[Future[None]]:
        return [self._warm] if self._warm else []

    @property
    def theme_s(self) -> float | None:
        """How far the theme has played, if it is playing."""
        if self._engine is None or self._place or self._change:
            return None
        return max(self._engine.song.position() - self._since_s, 0)

    def update(self, track: Track | None) -> None:
        self._warm = self._warm or on_thread(partial(_imported, warm_up))
        if self._engine is None:
            if not self._warm.done() or self._warm.exception():  # a game will say what is wrong
                return
            self._engine = open_engine(self._theatre.settings, self._theatre.notify, song=_theme(), voices=1)
            self._engine.song.resume()
        song, place = self._engine.song, track.place if track else None
        song.position()
        if self._change and self._change.done():
            self._since_s = 0 if self._change.exception() else self._change.result().start_s
            self._change = None
        if self._change is None and place != self._place:
            self._place, self._change = place, song.replace(_preview(track) if track else _theme())
        song.volume = self._theatre.settings.music_gain * (PREVIEW_GAIN if self._place else THEME_GAIN)

    def rest(self) -> None:
        """Let go of the sound device."""
        if self._engine:
            self._engine.close()
        self._engine = self._place = self._change = None
        self._since_s = 0.0


def _imported(load: Callable[[], _Loaded]) -> _Loaded:
    with importing():
        return load()


def _theme() -> Iterator[Floats]:
    while True:
        yield from stream(builtin_songs()[0], rate=RATE)


def _preview(track: Track) -> Iterator[Floats]:
    """To the song's end. One that cannot be read is silent, and is marked elsewhere."""
    skip, done = RATE * min(PREVIEW_FROM * (track.duration or 0), LATEST_PREVIEW_S), 0
    with contextlib.suppress(FileError):
        for block in stream(Path(track.place), rate=RATE):
            if (done := done + len(block)) > skip:
                yield block
