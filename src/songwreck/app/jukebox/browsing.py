"""A search of the shelf, and the part of its results that is in view."""

from collections.abc import Sequence

from songwreck.app.jukebox.shelf import Shelf
from songwreck.stage.scrolling import Scroller

LONGEST_SEARCH = 60  # characters


class Browser(Scroller):
    def __init__(self, shelf: Shelf, rows: int, start: int) -> None:
        """It opens at the song `start`."""
        super().__init__(rows, len(shelf))
        self.shelf, self.text = shelf, ""
        self.found: Sequence[int] = range(len(shelf))
        self.scroll(start - 1)
        self.move_to(start)

    @property
    def chosen(self) -> int | None:
        return self.found[self.cursor] if self.found else None

    @property
    def in_view(self) -> Sequence[int]:
        return self.found[self.top : self.top + self.rows]

    def search(self, text: str) -> None:
        if (text := text.lstrip()[:LONGEST_SEARCH]) != self.text:
            self.text, self.found, self.top, self.cursor = text, self.shelf.search(text), 0, 0
            self.count = len(self.found)

    def restock(self, shelf: Shelf) -> None:
        """The new shelf begins with the old one."""
        self.shelf, self.found = shelf, shelf.search(self.text)
        self.count = len(self.found)
