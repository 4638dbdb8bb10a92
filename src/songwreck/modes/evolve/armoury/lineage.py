"""The selected one's ancestors. Any of them can be selected in turn."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from songwreck.cppn import Member
from songwreck.modes.evolve.armoury.panes import CARD, SLATE, Pane, grown
from songwreck.stage.input.intents import Intent
from songwreck.stage.ui.forms import Box, Pointer
from songwreck.stage.ui.widgets import GOLD, MUTED, PAPER

TITLES = ("Parents", "Grandparents", "Great-grandparents")
COLUMNS = ((0.02, 0.27), (0.335, 0.305), (0.685, 0.295))  # the left and the width, as shares
TOP, BOTTOM, GAP = 32, 8, 3
_KIN = "#272c54"
_WAYS: dict[Intent, tuple[int, int]] = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class _Kin(NamedTuple):
    member: Member
    depth: int
    box: Box
    child: Box | None


class Lineage(Pane):
    most_strokes = 768
    _cursor = 0

    def look(self) -> object:
        return self.collection.selected, self._cursor

    def point(self, pointer: Pointer) -> None:
        for index, kin in enumerate(self._family()):
            if kin.box.holds(pointer.x, pointer.y):
                self._cursor = index
                super().point(pointer)

    def obey(self, intent: Intent) -> bool:
        if not (family := self._family()):
            return False
        here = family[self._cursor % len(family)]
        if intent == "accept":
            self._cursor = 0
            self.collection.select(here.member)
            return True
        (deeper, down), y = _WAYS.get(intent, (0, 0)), here.box.middle[1]
        ahead = [kin for kin in family if kin.depth == here.depth + deeper]
        ahead = [kin for kin in ahead if deeper or (kin.box.middle[1] - y) * down > 0]
        if ahead:
            self._cursor = family.index(min(ahead, key=lambda kin: abs(kin.box.middle[1] - y)))
        return bool(ahead)

    def paint(self, *, focused: bool) -> list[tuple[Box, Member]]:
        pen, family, whole = self.pen, self._family(), Box(0, 0, self.width, self.height)
        if focused and not family:
            pen.panel(grown(whole, 2), GOLD, 14)
        pen.panel(whole, CARD, 12)
        if not family:
            lost = "Its parents are too far back to be remembered."
            founder = (
                "It is a founder, with no parents. Play on, and the ones that you use will have children."
            )
            pen.text(
                lost if self.collection.selected.parents else founder, *whole.middle, MUTED, align="centre"
            )
        for depth in {kin.depth for kin in family}:
            pen.text(TITLES[depth], COLUMNS[depth][0] * self.width + 4, 18, MUTED, size=15)
        for _, _, box, child in family:
            if child:
                (x, y), to_y = (child.x + child.width, child.middle[1]), box.middle[1]
                bends = [(n / 10, (1 - math.cos(n * math.pi / 10)) / 2) for n in range(11)]
                pen.path(
                    [(x + (box.x - x) * along, y + (to_y - y) * down) for along, down in bends], SLATE, 2.5
                )
        previews = []
        for index, kin in enumerate(family):
            if focused and index == self._cursor % len(family):
                self.ring(kin.box, focused=True)
            previews.append((self._paint_card(kin), kin.member))
        return previews

    def _paint_card(self, kin: _Kin) -> Box:
        """Returns the place of its preview: above the words, or beside them if it is low."""
        pen, (x, y, width, height) = self.pen, kin.box
        name, born = self.collection.name_of(kin.member), f"gen. {kin.member.generation:,}"
        pen.panel(kin.box, _KIN, 12)
        if kin.depth == 0:
            pen.text(name, x + 10, y + height - 14, size=16, most=width - 76)
            pen.text(born, x + width - 10, y + height - 14, MUTED, size=14, align="right", most=54)
            return Box(x + 2, y + 2, width - 4, height - 29)
        left, middle = x + width - 118, y + height / 2
        pen.text(name, left, middle - 9 * (height > 44), PAPER, size=14, most=114)
        if height > 44:
            pen.text(born, left, middle + 10, MUTED, size=14, most=114)
        return Box(x + 2, y + 2, width - 128, height - 4)

    def _family(self) -> list[_Kin]:
        return list(self._parents(self.collection.selected, None, 0, TOP, self.height - TOP - BOTTOM))

    def _parents(
        self, member: Member, child: Box | None, depth: int, top: float, span: float
    ) -> Iterator[_Kin]:
        parents = self.collection.line.population.parents(member)[:2] if depth < len(COLUMNS) else ()
        for index, parent in enumerate(parents):
            (left, width), share = COLUMNS[depth], span / len(parents)
            height = min(share - GAP * (3 - depth), (self.height - TOP) / (2, 4, 5.5)[depth])
            y = top + share * index
            box = Box(left * self.width, y + (share - height) / 2, width * self.width, height)
            yield _Kin(parent, depth, box, child)
            yield from self._parents(parent, box, depth + 1, y, share)
