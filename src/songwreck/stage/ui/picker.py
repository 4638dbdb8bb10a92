"""A card over everything else, on which a folder or a file is chosen."""

import os
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Literal

from songwreck.errors import FileError
from songwreck.library.folders import Item, Place, list_folder, usual_places
from songwreck.library.workers import on_thread
from songwreck.stage.input.controls import Controls
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.dialogs import MARGIN, Dialog
from songwreck.stage.ui.fields import TextField
from songwreck.stage.ui.forms import Box, Form, Part, PushButton
from songwreck.stage.ui.lists import Line, ListView
from songwreck.stage.ui.widgets import CORAL, MUTED, Label

Want = Literal["folder", "open", "save"]
_WIDTH, _HEIGHT, _SIDE, _MOST_PLACES = 920, 648, 190, 8
_LEFT = MARGIN + _SIDE + 16
_INNER = _WIDTH - MARGIN - _LEFT
_VERBS: dict[Want, str] = {"folder": "Use this folder", "open": "Open", "save": "Save"}
_LONGEST_PATH = 4096


class Picker(Dialog):
    """Give `update` all the input until it is `closed`. By then `chosen` has been called, unless cancelled.

    Files with `suffixes` are listed, such as (".wav",). A name to save gains the first if it has none of
    them, and replacing a file takes a second press.
    """

    def __init__(
        self,
        canvas: Canvas,
        heading: str,
        chosen: Callable[[Path], None],
        *,
        want: Want,
        suffixes: Collection[str] = (),
        start: Path | None = None,
        name: str = "",
        places: Sequence[Place] = (),
    ) -> None:
        super().__init__(canvas, heading, _WIDTH, _HEIGHT)
        self._chosen, self._want, self._suffixes, card = chosen, want, tuple(suffixes), self.card
        self._items: list[Item] = []
        self._replacing: Path | None = None
        self._path = TextField(
            canvas,
            card,
            Box(_LEFT + 54, 88, _INNER - 54, 44),
            hint="Type a path",
            longest=_LONGEST_PATH,
            entered=self._go,
        )
        box = Box(_LEFT, 146, _INNER, 360 if want == "save" else 400)
        self.listing = ListView(card, box, self._describe, self._take, eager=True, name="files")
        self._name = TextField(
            canvas,
            card,
            Box(_LEFT, 510, _INNER, 44),
            text=name,
            hint="File name",
            entered=lambda _: self._confirm(),
        )
        if want != "save":
            self._name.node.hide()
        self._note = Label(card, "", MARGIN, 598, 17, most=_WIDTH - 2 * MARGIN - 360)
        parts: list[Part] = [
            self.listing,
            self._name,
            PushButton(
                card, Box(_WIDTH - MARGIN - 200, 574, 200, 46), _VERBS[want], self._confirm, symbol="tick"
            ),
            PushButton(card, Box(_WIDTH - MARGIN - 340, 574, 130, 46), "Cancel", self.close),
            PushButton(card, Box(_LEFT, 88, 44, 44), "Up", self._go_up, symbol="up"),
            self._path,
        ]
        for row, (title, path) in enumerate([*places, *usual_places()][:_MOST_PLACES]):
            parts.append(
                PushButton(card, Box(MARGIN, 88 + 50 * row, _SIDE, 44), title, partial(self._open, path))
            )
        self.form = Form(canvas, parts, back=self.close)
        self.form.focus = self._name if want == "save" else self.listing
        start = Path(os.path.abspath(start or Path.home()))  # noqa: PTH100 (links keep their names)
        self._open(next((path for path in (start, *start.parents) if os.path.isdir(path)), start))  # noqa: PTH112

    @property
    def reading(self) -> bool:
        return self._reading is not None

    def update(self, controls: Controls) -> None:
        if self._reading and self._reading.done():
            self._show(self._reading)
        if self.form.focus is self.listing and not self.form.overlaid:
            self._take_letters(controls.typed)
        if "start" in controls.keys_pressed and not self.form.overlaid:
            self._confirm()
        else:
            super().update(controls)

    def _open(self, folder: Path, came_from: str = "") -> None:
        """On a thread, since a folder may be huge or its drive asleep."""
        self.folder, self._came_from, self._items, self._readable = folder, came_from, [], True
        self._reading: Future[list[Item]] | None = on_thread(partial(list_folder, folder, self._suffixes))
        self._path.set(str(folder))
        self.listing.restock(0)
        self.listing.empty.set("Reading...")
        self._say("")

    def _show(self, reading: Future[list[Item]]) -> None:
        self._reading = None
        try:
            self._items = reading.result()
        except FileError as error:
            self._readable = False
            self.listing.empty.set(f"This folder cannot be read: {error.cause}.")
            return
        names = [item.name for item in self._items]
        self.listing.restock(len(names), names.index(self._came_from) if self._came_from in names else 0)
        self.listing.empty.set("Nothing to choose in here")
        folders = sum(item.is_folder for item in self._items)
        counts = ((folders, "folder"), (len(names) - folders, "file"))
        self._say(", ".join(f"{count:,} {noun}{'s' * (count > 1)}" for count, noun in counts if count))

    def _describe(self, index: int) -> Line:
        name, is_folder = self._items[index]
        return Line([name], "folder" if is_folder else "file")

    def _take_letters(self, typed: Sequence[str]) -> None:
        """A slash starts a path, Backspace goes up, and a letter finds the next name that starts with it."""
        for key in typed:
            if key in ("/", "~"):
                self._path.set("")
                self.form.focus = self._path
                return
            if key == "backspace":
                self._go_up()
            elif len(key) == 1:
                found = [
                    at for at, item in enumerate(self._items) if item.name[0].casefold() == key.casefold()
                ]
                later = [at for at in found if at > self.listing.scroller.cursor]
                if found:
                    self.listing.scroller.move_to((later or found)[0])

    def _go_up(self) -> None:
        self._open(self.folder.parent, self.folder.name)

    def _resolve(self, text: str) -> Path:
        return Path(os.path.normpath(self.folder / os.path.expanduser(text.strip())))  # noqa: PTH111 (never raises)

    def _go(self, text: str) -> None:
        path = self._resolve(text)
        if os.path.isdir(path):  # noqa: PTH112
            self._open(path)
            self.form.focus = self.listing
        elif self._want == "save":
            self._save(path)
        elif self._want == "folder" or not os.path.isfile(path):  # noqa: PTH113
            self._say(f"There is no such {'folder' if self._want == 'folder' else 'file'}.", bad=True)
        elif self._fits(path):
            self._finish(path)
        else:
            self._say(f"Its name must end in {' or '.join(self._suffixes)}.", bad=True)

    def _take(self, index: int) -> None:
        name, is_folder = self._items[index]
        if is_folder:
            self._open(self.folder / name)
        elif self._want == "open":
            self._finish(self.folder / name)
        elif self._want == "save":
            self._name.set(name)
            self.form.focus = self._name

    def _confirm(self) -> None:
        if self._path.text != str(self.folder):  # typed, and not yet entered
            self._go(self._path.text)
            if self.closed or self._want != "folder" or self._path.text != str(self.folder):
                return
        if not self._readable:
            self._say("Choose a folder that can be read.", bad=True)
        elif self._want == "folder":
            self._finish(self.folder)
        elif self._want == "open" and self.listing.cursor is not None:
            self._take(self.listing.cursor)
        elif self._want == "save" and self._name.text.strip():
            self._save(self._resolve(self._name.text))
        else:
            self._say(
                "Give it a name." if self._want == "save" else "There is no file to open here.", bad=True
            )

    def _save(self, path: Path) -> None:
        if self._suffixes and not self._fits(path):
            path = Path(f"{path}{self._suffixes[0]}")
        if os.path.isdir(path) or not os.access(path.parent, os.W_OK | os.X_OK):  # noqa: PTH112
            self._say("Nothing can be saved there.", bad=True)
        elif os.path.lexists(path) and path != self._replacing:
            self._replacing = path
            self._say("That file exists. Save again to replace it.", bad=True)
        else:
            self._finish(path)

    def _fits(self, path: Path) -> bool:
        return path.name.lower().endswith(tuple(suffix.lower() for suffix in self._suffixes))

    def _finish(self, path: Path) -> None:
        self.close()
        self._chosen(path)

    def _say(self, text: str, *, bad: bool = False) -> None:
        self._note.set(text)
        self._note.tint(CORAL if bad else MUTED)
