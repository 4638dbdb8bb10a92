"""Who heard the player's latest sound, and why: a table, a tag on each guard, and where it seemed to be."""

from collections.abc import Sequence

from songwreck.arrays import Floats
from songwreck.modes.fortress.rules import FortressRules
from songwreck.modes.fortress.state import Hearing
from songwreck.modes.fortress.view.hud import gauges, pins
from songwreck.modes.fortress.view.hud.gauges import GREEN, MARGIN
from songwreck.stage.cameras import Shot
from songwreck.stage.nodes import Node
from songwreck.stage.ui import widgets
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.widgets import CORAL, GOLD, MUTED, Label, Panel, icon, picture

ROWS, ROW_HEIGHT, WIDTH, TOP = 4, 68, 410, 170
MOST_CAUSES = 4
_LEFT = -MARGIN - WIDTH + 16
_TAG_HEIGHT = 28

Box = tuple[float, float, float, float]  # the middle, with y up, and then the width and height


def telling(hearings: Sequence[Hearing]) -> list[Hearing]:
    """For each guard, the last sound that it heard, or else the last that it missed. The loudest first."""
    latest: dict[int, Hearing] = {}
    for hearing in hearings:
        if hearing.seemed or hearing.guard not in latest or not latest[hearing.guard].seemed:
            latest[hearing.guard] = hearing
    return sorted(latest.values(), key=lambda each: (not each.seemed, -each.saliency_db))[:ROWS]


def causes(hearing: Hearing) -> str:
    greatest = sorted(hearing.changes, key=lambda change: -abs(change[1]))[:MOST_CAUSES]
    return ",  ".join(f"{name} {db:+.0f}" for name, db in greatest)


def clear_of(taken: Sequence[Box], box: Box) -> Box:
    """That box, moved down until it touches none of the others."""
    x, y, width, height = box
    for other_x, other_y, other_width, other_height in sorted(taken, key=lambda each: -each[1]):
        if abs(x - other_x) < (width + other_width) / 2 and abs(y - other_y) < (height + other_height) / 2:
            y = other_y - (height + other_height) / 2
    return x, y, width, height


class _Row:
    def __init__(self, table: Node, world: Node, y: float) -> None:
        self.nodes = line, self._cross, self._tag, self._guess = [
            each.attach_new_node("row") for each in (table, world, world, world)
        ]
        self._name = Label(line, "", _LEFT, y, 17)
        self._verdict = Label(line, "", -MARGIN - 16, y, 17, align="right")
        self._sound = Label(line, "", _LEFT, y + 20, 14, colour=MUTED, most=WIDTH - 32)
        self._causes = Label(line, "", _LEFT, y + 38, 14, colour=MUTED, most=WIDTH - 24)
        self._back = Panel(self._tag, 0, 0, 1, 1)
        self._caption = Label(self._tag, "", 0, 0, 15, align="centre")
        picture(self._cross, icon(gauges.CROSS, CORAL), 0, 0, 24)
        self._guess_back = Panel(self._guess, 0, 0, 1, 1)
        self._guesser = Label(self._guess, "", 0, 0, 14, colour=CORAL, align="centre")

    def show(self, hearing: Hearing, name: str) -> None:
        word, colour = ("Heard", CORAL) if hearing.seemed else ("Missed", GREEN)
        self.nodes[0].show()
        self._name.set(name)
        self._verdict.set(f"{word}  {hearing.saliency_db:+.0f} dB")
        self._sound.set(f"{hearing.what.capitalize()}, {hearing.level_db:.0f} dB")
        self._causes.set(causes(hearing))
        self._caption.set(f"{name}: {word.lower()}")
        self._guesser.set(f"{name} thinks here")
        for label in (self._verdict, self._caption):
            label.tint(colour)
        for back, label in ((self._back, self._caption), (self._guess_back, self._guesser)):
            back.place(-label.width / 2 - 10, -13, label.width + 20, 26)

    def pin(self, hearing: Hearing, stance: Floats, shot: Shot, canvas: Canvas, taken: list[Box]) -> None:
        """Each tag keeps clear of the boxes already taken, and takes one."""
        tags = []
        if spot := pins.project((float(stance[0]), float(stance[1]), -0.2), shot, canvas):
            tags.append((self._tag, (*spot, self._caption.width + 22, _TAG_HEIGHT)))
        if spot := hearing.seemed and pins.project((*hearing.seemed, 0.0), shot, canvas):
            self._cross.show()
            self._cross.set_pos(spot[0], 0, spot[1])
            tags.append((self._guess, (spot[0], spot[1] - 26, self._guesser.width + 22, _TAG_HEIGHT)))
        for node, box in tags:
            taken.append(clear_of(taken, box))
            node.show()
            node.set_pos(taken[-1][0], 0, taken[-1][1])


class Overlay:
    def __init__(self, layer: Node, canvas: Canvas, rules: FortressRules) -> None:
        self._canvas, self._rules = canvas, rules
        self.node = layer.attach_new_node("overlay")
        world, table = self.node.attach_new_node("tags"), canvas.anchor(self.node, "top_right")
        self._back = Panel(table, 0, 0, 1, 1)
        Label(table, "Who heard what", _LEFT, TOP + 24, 20, colour=GOLD)
        self._empty = Label(table, "Make a sound near a guard.", _LEFT, TOP + 54, 15, colour=MUTED)
        self._rows = [_Row(table, world, TOP + 58 + ROW_HEIGHT * row) for row in range(ROWS)]
        self._told: list[Hearing] = []

    def update(self, stances: Floats, shot: Shot) -> None:
        """The table stays after the sound is over, so that there is time to read it."""
        self._told = telling(self._rules.hearings) or self._told
        widgets.show(self._empty.node, not self._told)
        canvas, height = self._canvas, 46 + ROW_HEIGHT * max(len(self._told), 0.45)
        self._back.place(-MARGIN - WIDTH, TOP, WIDTH, height)
        for row in self._rows:
            for node in row.nodes:
                node.hide()
        taken: list[Box] = [
            (canvas.half_width - MARGIN - WIDTH / 2, canvas.half_height - TOP - height / 2, WIDTH, height)
        ]
        for row, hearing in zip(self._rows, self._told, strict=False):
            row.show(hearing, self._rules.guards[hearing.guard].posting.name)
            row.pin(hearing, stances[hearing.guard], shot, canvas, taken)
