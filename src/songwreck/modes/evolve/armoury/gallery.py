"""A scrolling grid of previews."""

import math
from collections.abc import Callable

from songwreck.cppn import Member
from songwreck.modes.evolve.armoury.panes import CARD, SLATE, Pane, Scenery
from songwreck.stage.benches.pen import Pen
from songwreck.stage.hud.icons import Outline
from songwreck.stage.input.intents import Intent
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import Box, Pointer
from songwreck.stage.ui.scrolling import Scroller
from songwreck.stage.ui.widgets import GOLD, INK, MUTED, PAPER

CARD_WIDTH, CARD_HEIGHT, GAP, CAPTION, BAR = 215, 132, 12, 34, 20
STAR: Outline = tuple(
    ((1 - n % 2 / 2) * math.sin(n * math.pi / 5), -(1 - n % 2 / 2) * math.cos(n * math.pi / 5))
    for n in range(10)
)


class Gallery(Pane):
    """Arrows and clicks select. Accepting the selected one calls `taken`."""

    def __init__(self, parent: Node, box: Box, scenery: Scenery, taken: Callable[[], None]) -> None:
        super().__init__(parent, box, "gallery", scenery)
        self._taken, self._columns = taken, int((box.width - BAR + GAP) // (CARD_WIDTH + GAP))
        self._scroller = Scroller(int((box.height + GAP) // (CARD_HEIGHT + GAP)))
        self._pitch = (box.width - BAR + GAP) / self._columns, (box.height + GAP) / self._scroller.rows
        self._followed: object = None
        self._index, self._badges = 0, Pen(self.node, 64)  # over the previews

    def look(self) -> object:
        return super().look(), self._scroller.top

    def point(self, pointer: Pointer) -> None:
        scroller = self._scroller
        scroller.slide_to(scroller.top + pointer.wheel)
        if pointer.dragging and pointer.x > self.width - BAR:
            scroller.slide_to(round(pointer.y / self.height * scroller.count - scroller.rows / 2))
        elif pointer.clicked:
            for box, member in self._cards():
                if box.holds(pointer.x, pointer.y):
                    self.collection.select(member)

    def obey(self, intent: Intent) -> bool:
        members, columns, index = self.collection.members, self._columns, self._index
        if intent == "accept":
            self._taken()
            return True
        page, column = columns * self._scroller.rows, index % columns
        steps: dict[Intent, int] = {
            "left": -(column > 0),
            "right": column < columns - 1,
            "up": -columns * (index >= columns),
            "down": columns * (index // columns < (len(members) - 1) // columns),
            "page_up": -page,
            "page_down": page,
            "home": -len(members),
            "end": len(members),
        }
        if (wanted := min(max(index + steps.get(intent, 0), 0), len(members) - 1)) != index:
            self.collection.select(members[wanted])
            self._follow()
        return wanted != index

    def paint(self, *, focused: bool) -> list[tuple[Box, Member]]:
        self._follow()
        pen, population, previews = self.pen, self.collection.line.population, []
        for box, member in self._cards():
            if member is self.collection.selected:
                self.ring(box, focused=focused)
            pen.panel(box, CARD, 12)
            previews.append((Box(box.x + 3, box.y + 3, box.width - 6, box.height - CAPTION), member))
            left, right, y = box.x + 12, box.x + box.width - 10, box.y + box.height - CAPTION / 2 + 1
            if member in population.favourites:
                pen.sprites.icon(STAR, GOLD, left + 6, y, 22)
                left += 19
            if member is population.current:
                self._badges.panel(Box(box.x + 9, box.y + 9, 60, 21), GOLD)
                self._badges.text("In use", box.x + 39, box.y + 19.5, INK, size=15, align="centre")
            met = member.use or member is population.current or member in population.favourites
            pen.text(self.collection.name_of(member), left, y, PAPER if met else MUTED, most=right - left)
        self._badges.show()
        scroller = self._scroller
        if scroller.count > scroller.rows:
            per_row = self.height / scroller.count
            pen.panel(Box(self.width - 8, 0, 6, self.height), CARD)
            pen.panel(Box(self.width - 8, scroller.top * per_row, 6, scroller.rows * per_row), SLATE)
        return previews

    def _follow(self) -> None:
        """Bring a newly selected one into view."""
        members, selected, scroller = self.collection.members, self.collection.selected, self._scroller
        scroller.count = math.ceil(len(members) / self._columns)
        self._index = members.index(selected) if selected in members else min(self._index, len(members) - 1)
        if (selected, self._index) != self._followed:
            self._followed = selected, self._index
            scroller.move_to(self._index // self._columns)

    def _cards(self) -> list[tuple[Box, Member]]:
        (across, down), columns = self._pitch, self._columns
        shown = self.collection.members[self._scroller.top * columns :][: columns * self._scroller.rows]
        return [
            (Box(index % columns * across, index // columns * down, across - GAP, down - GAP), member)
            for index, member in enumerate(shown)
        ]
