"""How the jukebox's panel looks. Places are units from its top left corner."""

from typing import Literal

from songwreck.app.jukebox.browsing import Browser
from songwreck.app.jukebox.deck import Deck
from songwreck.app.jukebox.shelf import Entry
from songwreck.stage.forms import RESTING, Box
from songwreck.stage.glyphs import Glyph, glyph
from songwreck.stage.nodes import Node
from songwreck.stage.widgets import (
    CORAL,
    GOLD,
    INK,
    MUTED,
    PAPER,
    Bar,
    Label,
    Panel,
    clock,
    keycap,
    picture,
    show,
)

WIDTH, HEIGHT, MARGIN = 540, 688, 24
ROWS, ROW_PITCH = 7, 46
_RIGHT, _INNER = WIDTH - MARGIN, WIDTH - 2 * MARGIN
_SEARCH_LETTERS = 28  # the last so many of a search are shown

Part = Literal["previous", "pause", "next", "volume", "list", "close"]


BOXES: dict[Part, Box] = {
    "close": Box(_RIGHT - 40, 22, 40, 40),
    "previous": Box(MARGIN, 126, 62, 46),
    "pause": Box(MARGIN + 68, 126, 62, 46),
    "next": Box(MARGIN + 136, 126, 62, 46),
    "volume": Box(MARGIN + 204, 126, _INNER - 204, 46),
    "list": Box(MARGIN, 276, _INNER, ROWS * ROW_PITCH),
}
SEARCH, SLIDER = Box(MARGIN, 222, _INNER, 46), Box(_RIGHT - 18 - 160, 149, 160, 0)


class _Button:
    def __init__(self, parent: Node, box: Box, shape: Glyph) -> None:
        self._back = Panel(parent, *box, radius=12)
        self._shape, self._glyph = shape, picture(parent, glyph(shape, PAPER), *box.middle, 30)

    def draw(self, focused: bool, shape: Glyph | None = None) -> None:
        self._back.tint(GOLD if focused else RESTING)
        self._glyph.set_texture(glyph(shape or self._shape, INK if focused else PAPER))


class _Row:
    """Reused for whichever song is at its place in the list."""

    def __init__(self, parent: Node, top: float) -> None:
        self.node, middle = parent.attach_new_node("song"), top + ROW_PITCH / 2 - 1
        self._back = Panel(self.node, MARGIN, top, _INNER, ROW_PITCH - 3, radius=12)
        self._mark = picture(self.node, glyph("play", GOLD), MARGIN + 17, middle, 18)
        self._title = Label(self.node, "", MARGIN + 32, middle, 20, most=262)
        self._byline = Label(self.node, "", _RIGHT - 14, middle, 18, align="right", most=172)
        self._drawn: tuple[Entry, bool, bool] | None = None

    def draw(self, entry: Entry, *, focused: bool, playing: bool) -> None:
        if (entry, focused, playing) == self._drawn:
            return
        self._drawn = entry, focused, playing
        self._back.tint(GOLD if focused else "#ffffff08")
        self._title.set(entry.title)
        self._title.tint(INK if focused else GOLD if playing else PAPER)
        self._byline.set(entry.byline)
        self._byline.tint(INK if focused else MUTED)
        self._mark.set_texture(glyph("play", INK if focused else GOLD))
        show(self._mark, playing)


class Card:
    def __init__(self, parent: Node) -> None:
        node = self.node = parent.attach_new_node("jukebox")
        Panel(node, 0, 0, WIDTH, HEIGHT, INK, 26)
        self._title = Label(node, "", MARGIN, 42, 30, most=_INNER - 52)
        self._byline = Label(node, "", MARGIN, 78, 19, colour=MUTED, most=_INNER - 130)
        self._time = Label(node, "", _RIGHT, 78, 19, colour=MUTED, align="right")
        self._progress = Bar(node, MARGIN, 105, _INNER)
        shapes: tuple[Literal["close", "previous", "pause", "next"], ...]
        shapes = ("close", "previous", "pause", "next")
        self._buttons = {shape: _Button(node, BOXES[shape], shape) for shape in shapes}
        self._volume_back = Panel(node, *BOXES["volume"], radius=12)
        self._volume_title = Label(node, "Volume", BOXES["volume"].x + 16, SLIDER.y, 20)
        self._volume = Bar(node, SLIDER.x, SLIDER.y, SLIDER.width)
        self._status = Label(node, "", MARGIN, 197, 18, most=_INNER)

        middle = SEARCH.middle[1]
        Panel(node, *SEARCH, PAPER, 12)
        picture(node, glyph("search", INK), MARGIN + 24, middle, 26)
        self._search = Label(node, "", MARGIN + 48, middle, 20, most=_INNER - 140)
        self._caret = Panel(node, 0, 0, 1, 1, CORAL)
        self._count = Label(node, "", _RIGHT - 14, middle, 18, colour="#5d6388", align="right")
        self._rows = [_Row(node, BOXES["list"].y + row * ROW_PITCH) for row in range(ROWS)]
        self._nothing = Label(node, "", *BOXES["list"].middle, 20, colour=MUTED, align="centre")
        self._thumb = Panel(node, 0, 0, 1, 1, MUTED)
        self._game = Label(node, "", MARGIN, 616, 18, colour=MUTED)
        x = float(MARGIN)
        for key, meaning in (("Enter", "Play"), ("Tab", "Buttons"), ("Esc", "Close")):
            x += keycap(node, key, x, 653) + 8
            x += Label(node, meaning, x, 652, 18).width + 24

    def draw_deck(self, deck: Deck, volume: float, focus: Part) -> None:
        index, song_s, duration = deck.playing
        self._title.set(deck.shelf[index].title)
        self._byline.set("Paused: nothing covers your steps" if deck.paused else deck.shelf[index].byline)
        self._byline.tint(CORAL if deck.paused else MUTED)
        self._time.set(f"{clock(int(song_s))} / {clock(round(duration))}")
        self._progress.set(song_s / duration)
        for part, button in self._buttons.items():
            button.draw(part == focus, "play" if part == "pause" and deck.paused else None)
        focused = focus == "volume"
        self._volume_back.tint(GOLD if focused else RESTING)
        self._volume_title.tint(INK if focused else PAPER)
        self._volume.set(volume)
        self._volume.fill.tint(INK if focused else GOLD)

    def draw_status(self, status: str, *, urgent: bool, holding: bool) -> None:
        self._status.set(status)
        self._status.tint(CORAL if urgent else GOLD)
        self._game.set(
            "The game waits for you." if holding else "The game goes on, until you type or scroll."
        )

    def draw_list(self, browser: Browser, deck: Deck, focus: Part) -> None:
        text, count, playing = browser.text[-_SEARCH_LETTERS:], len(browser.found), deck.playing[0]
        self._search.set(text or "Type a title or an artist")
        self._search.tint(INK if text else "#5d6388")
        self._caret.place(MARGIN + (50 + self._search.width if text else 43), SEARCH.y + 11, 3, 24)
        self._count.set("..." if deck.stocking else f"{count:,}")
        self._nothing.set("" if count else "Reading the library..." if deck.stocking else "No song matches")
        in_view = browser.in_view
        for place, row in enumerate(self._rows):
            show(row.node, place < len(in_view))
            if place < len(in_view):
                focused = focus == "list" and browser.top + place == browser.cursor
                row.draw(browser.shelf[in_view[place]], focused=focused, playing=in_view[place] == playing)
        show(self._thumb.node, count > ROWS)
        if count > ROWS:
            box = BOXES["list"]
            length = max(box.height * ROWS / count, 28)
            self._thumb.place(
                _RIGHT + 8, box.y + (box.height - length) * browser.top / (count - ROWS), 6, length
            )
