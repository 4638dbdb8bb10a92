"""The selected one, large, with its figures."""

from songwreck.cppn import Member
from songwreck.modes.evolve.armoury.panes import CARD, SLATE, Pane, Scenery
from songwreck.music.harmony import PITCH_NAMES
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.widgets import GOLD, MUTED

HEADING, TRAITS_WIDTH, BAR_WIDTH, MOST_PITCH = 70, 220, 100, 34
_BAR_COLOURS = {"red": "#ff6b6b", "green": "#5ce08c", "blue": "#5ca8ff"}


class Portrait(Pane):
    most_strokes = 2048

    def __init__(self, parent: Node, box: Box, scenery: Scenery, name_width: float) -> None:
        super().__init__(parent, box, "portrait", scenery)
        self.enabled, self._name_width = False, name_width

    def paint(self, *, focused: bool) -> list[tuple[Box, Member]]:
        pen, member = self.pen, self.collection.selected
        pen.text(self.collection.name_of(member), 2, 17, size=30, most=self._name_width)
        pen.text(self._facts(), 2, 53, MUTED, size=16, most=self.width)
        height, left = self.height - HEADING, self.width - TRAITS_WIDTH
        pen.panel(Box(0, HEADING, self.width, height), CARD, 12)
        traits = self.collection.traits()
        pitch = min((height - 14) / len(traits), MOST_PITCH)
        for row, (name, share) in enumerate(traits.items()):
            x, y = self.width - BAR_WIDTH - 16, HEADING + height / 2 + pitch * (row - (len(traits) - 1) / 2)
            pen.text(name.capitalize(), left + 14, y, MUTED, size=16)
            pen.panel(Box(x, y - 4, BAR_WIDTH, 8), SLATE)
            pen.panel(
                Box(x, y - 4, min(max(share * BAR_WIDTH, 8), BAR_WIDTH), 8), _BAR_COLOURS.get(name, GOLD)
            )
        return [(Box(3, HEADING + 3, left - 3, height - 6), member)]

    def _facts(self) -> str:
        collection, member = self.collection, self.collection.selected
        genome, used = member.genome, round(member.use)
        facts = [f"Born in generation {member.generation:,}"]
        if collection.line.kind == "weapon":
            facts.append(f"{counted(used, 'bullet')} fired" if used else "Never fired")
        else:
            phrase = collection.phrase
            compass = (int(phrase.pitches.min()), int(phrase.pitches.max()))
            lowest, highest = (f"{PITCH_NAMES[pitch % 12]}{pitch // 12 - 1}" for pitch in compass)
            facts.append(f"{counted(used, 'note')} played" if used else "Never played")
            facts.append(f"{phrase.voice.capitalize()}, {lowest} to {highest}")
        links = sum(each.enabled for each in genome.connections)
        return "   /   ".join(
            [*facts, f"{counted(len(genome.hidden), 'hidden node')}, {counted(links, 'link')}"]
        )


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
