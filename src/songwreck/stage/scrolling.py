"""Which rows of a long list are in view, and which of them the cursor is on."""


class Scroller:
    def __init__(self, rows: int, count: int = 0) -> None:
        self.rows, self.count = rows, count
        self.top = self.cursor = 0

    def move_to(self, cursor: int) -> None:
        """The view follows the cursor."""
        self.cursor = max(min(cursor, self.count - 1), 0)
        self.slide_to(min(max(self.top, self.cursor - self.rows + 1), self.cursor))

    def slide_to(self, top: int) -> None:
        """The cursor stays on its row, in view or not."""
        self.top = max(min(top, self.count - self.rows), 0)

    def scroll(self, rows: int) -> None:
        """The cursor is kept in view."""
        self.slide_to(self.top + rows)
        self.cursor = min(max(self.cursor, self.top), self.top + self.rows - 1)
