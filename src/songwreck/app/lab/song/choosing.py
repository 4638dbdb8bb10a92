"""A card on which one of the built-in songs, or of the library's, is chosen."""

from collections.abc import Callable
from pathlib import Path

from songwreck.errors import SongwreckError
from songwreck.library.builtin import BUILT_IN, builtin_songs
from songwreck.library.store import Library
from songwreck.library.workers import on_thread
from songwreck.stage.input.controls import Controls
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.dialogs import MARGIN, Dialog
from songwreck.stage.ui.fields import TextField
from songwreck.stage.ui.forms import Box, Form, PushButton
from songwreck.stage.ui.lists import Column, Line, ListView
from songwreck.stage.ui.scrolling import BAR_WIDTH

_WIDTH, _HEIGHT = 800, 620
_INNER = _WIDTH - 2 * MARGIN
_Entry = tuple[str, str, str]  # title, artist and path


class SongChoice(Dialog):
    def __init__(
        self,
        canvas: Canvas,
        chosen: Callable[[Path], None],
        browse: Callable[[], None],
        say: Callable[[str], None],
    ) -> None:
        def choose(index: int) -> None:
            self.close()
            chosen(Path(self._found[index][2]))

        def go_browsing() -> None:
            self.close()
            browse()

        super().__init__(canvas, "Choose a song", _WIDTH, _HEIGHT)
        songs = zip(BUILT_IN, builtin_songs(), strict=True)
        self._all = [(song.title, "Built in", str(path)) for song, path in songs]
        self._found, self._say, self._read = self._all, say, False
        self._reading = on_thread(lambda: _library(say))
        box = Box(MARGIN, 88, _INNER, 44)
        self._field = TextField(canvas, self.card, box, hint="Search", symbol="search", changed=self._search)
        self._listing = ListView(
            self.card,
            Box(MARGIN, 144, _INNER + BAR_WIDTH, 400),
            lambda index: Line(self._found[index][:2], "note"),
            choose,
            count=len(self._found),
            columns=[Column(42, 440), Column(-14, 230, "right", 17)],
            eager=True,
        )
        self._listing.empty.set("No song matches")
        buttons = [
            PushButton(self.card, Box(MARGIN, 552, 200, 46), "Open a file", go_browsing, symbol="folder"),
            PushButton(self.card, Box(_WIDTH - MARGIN - 130, 552, 130, 46), "Cancel", self.close),
        ]
        self.form = Form(
            canvas, [self._listing, self._field, *buttons], back=self.close, typing_to=self._field
        )

    def update(self, controls: Controls) -> None:
        if self._reading.done() and not self._read:
            self._read = True
            try:
                self._all = self._all + self._reading.result()
            except SongwreckError as error:
                self._say(str(error))
            self._search(self._field.text, self._listing.cursor or 0)
        super().update(controls)

    def _search(self, text: str, cursor: int = 0) -> None:
        self._found = self._all
        for word in text.casefold().split():
            self._found = [entry for entry in self._found if word in f"{entry[0]} {entry[1]}".casefold()]
        self._listing.restock(len(self._found), cursor)


def _library(notify: Callable[[str], None]) -> list[_Entry]:
    with Library(notify) as library:
        entries = [(song.title, song.artist or "", song.path) for song in library.songs()]
    return sorted(entries, key=lambda entry: entry[0].casefold())
