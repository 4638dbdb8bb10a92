"""The jukebox's panel, but for its controls. Places are units from its top left corner."""

from songwreck.app.jukebox.deck import Deck
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import CORAL, GOLD, INK, MUTED, Bar, Label, Panel, clock, keycap

WIDTH, HEIGHT, MARGIN = 540, 688, 24
RIGHT, INNER = WIDTH - MARGIN, WIDTH - 2 * MARGIN


class Card:
    def __init__(self, parent: Node) -> None:
        node = self.node = parent.attach_new_node("jukebox")
        Panel(node, 0, 0, WIDTH, HEIGHT, INK, 26)
        self._title = Label(node, "", MARGIN, 42, 30, most=INNER - 52)
        self._byline = Label(node, "", MARGIN, 78, 19, colour=MUTED, most=INNER - 130)
        self._time = Label(node, "", RIGHT, 78, 19, colour=MUTED, align="right")
        self._progress = Bar(node, MARGIN, 105, INNER)
        self._status = Label(node, "", MARGIN, 197, 18, most=INNER)
        self._game = Label(node, "", MARGIN, 616, 18, colour=MUTED)
        self._count = Label(node, "", RIGHT, 652, 18, colour=MUTED, align="right")
        x = float(MARGIN)
        for key, meaning in (("Enter", "Play"), ("Tab", "Buttons"), ("Esc", "Close")):
            x += keycap(node, key, x, 653) + 8
            x += Label(node, meaning, x, 652, 18).width + 24

    def draw_deck(self, deck: Deck, found: int) -> None:
        index, song_s, duration = deck.playing
        self._title.set(deck.shelf[index].title)
        self._byline.set("Paused: nothing covers your steps" if deck.paused else deck.shelf[index].byline)
        self._byline.tint(CORAL if deck.paused else MUTED)
        self._time.set(f"{clock(int(song_s))} / {clock(round(duration))}")
        self._progress.set(song_s / duration)
        self._count.set("..." if deck.stocking else f"{found:,} song{'s' * (found != 1)}")

    def draw_status(self, status: str, *, urgent: bool, holding: bool) -> None:
        self._status.set(status)
        self._status.tint(CORAL if urgent else GOLD)
        self._game.set(
            "The game waits for you." if holding else "The game goes on, until you type or scroll."
        )
