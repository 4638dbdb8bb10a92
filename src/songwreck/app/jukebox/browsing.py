"""A search of the shelf, and the part of its results that is in view."""

from collections.abc import Sequence

from songwreck.app.jukebox.shelf import Shelf

LONGEST_SEARCH = 60  # characters


class Browser:
    def __init__(self, shelf: Shelf, rows: int, start: int) -> None:
        """It opens at the song `start`."""
        self.shelf, self.rows, self.text = shelf, rows, ""
        self.found: Sequence[int] = range(len(shelf))
        self.top = self.cursor = 0  # among those found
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

    def restock(self, shelf: Shelf) -> None:
        """The new shelf begins with the old one."""
        self.shelf, self.found = shelf, shelf.search(self.text)

    def move_to(self, cursor: int) -> None:
        self.cursor = max(min(cursor, len(self.found) - 1), 0)
        self.top = min(max(self.top, self.cursor - self.rows + 1), self.cursor)

    def scroll(self, rows: int) -> None:
        self.top = max(min(self.top + rows, len(self.found) - self.rows), 0)
        self.cursor = min(max(self.cursor, self.top), self.top + self.rows - 1)
