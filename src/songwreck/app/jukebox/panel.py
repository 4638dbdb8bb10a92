"""The jukebox's panel, worked by keys, mouse or gamepad."""

from collections.abc import Callable, Sequence
from functools import partial

from songwreck.app.jukebox.card import HEIGHT, INNER, MARGIN, RIGHT, WIDTH, Card
from songwreck.app.jukebox.deck import Deck
from songwreck.app.jukebox.shelf import LONGEST_SEARCH
from songwreck.app.menus.screens import SCREEN_LAYER
from songwreck.app.preferences.options import VOLUME
from songwreck.app.preferences.rows import row_for
from songwreck.library.settings import Settings
from songwreck.stage.input.controls import Controls
from songwreck.stage.input.intents import Intent
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.fields import TextField
from songwreck.stage.ui.forms import Box, Form, PushButton
from songwreck.stage.ui.glyphs import Glyph
from songwreck.stage.ui.lists import Column, Line, ListView
from songwreck.stage.ui.rows import Look
from songwreck.stage.ui.scrolling import BAR_WIDTH

EDGE, ROWS, ROW_PITCH = 16, 7, 46
_COLUMNS = Column(42, 252, size=20), Column(-14, 172, "right", 18)
_SHOULDERS: dict[str, Intent] = {"lshoulder": "previous", "rshoulder": "next"}


class JukeboxPanel:
    """The game and its music go on behind it, so that a change is heard and seen at once.

    Looking for a song takes time, so from the first letter or scroll it asks for the game to be held.
    """

    def __init__(self, canvas: Canvas, deck: Deck, settings: Settings) -> None:
        self._canvas, self._deck, self._shelf = canvas, deck, deck.shelf
        self._found: Sequence[int] = range(len(deck.shelf))
        self._fresh = True  # the key that opened it may still be down, and repeating
        self._starts: int | None = None  # the deck's count, when a song was chosen from the list
        self.holding = self.finished = False
        self._layer = canvas.layer(SCREEN_LAYER)
        self._card = Card(canvas.anchor(self._layer, "top_right"))
        node = self._card.node
        node.set_pos(-WIDTH - EDGE, 0, -EDGE)
        box = Box(MARGIN, 276, INNER + BAR_WIDTH, ROWS * ROW_PITCH)
        self._list = ListView(
            node,
            box,
            self._line,
            self._choose,
            count=len(self._found),
            columns=_COLUMNS,
            pitch=ROW_PITCH,
            eager=True,
        )
        self._list.scroller.slide_to(deck.playing[0] - 1)
        self._list.scroller.move_to(deck.playing[0])
        previous, self._pause, following = (
            self._button(0, "previous", partial(deck.step, -1)),
            self._button(1, "pause", deck.toggle),
            self._button(2, "next", partial(deck.step, 1)),
        )
        box = Box(MARGIN + 204, 126, INNER - 204, 46)
        self._volume = row_for(node, box, option=VOLUME, settings=settings, look=Look())
        box, hint = Box(MARGIN, 222, INNER, 46), "Type a title or an artist"
        self._field = TextField(
            canvas, node, box, hint=hint, symbol="search", longest=LONGEST_SEARCH, changed=self._search
        )
        close = PushButton(node, Box(RIGHT - 40, 22, 40, 40), "close", self._finish, symbol="close", size=22)
        parts = [self._list, previous, self._pause, following, self._volume, self._field, close]
        self.form = Form(canvas, parts, back=self._finish, typing_to=self._field)

    def update(self, controls: Controls) -> None:
        if self._shelf is not self._deck.shelf:  # the new one begins with the old one
            self._shelf, self._found = self._deck.shelf, self._deck.shelf.search(self._field.text)
            self._list.scroller.count = len(self._found)
        if controls.keys_pressed or not self._fresh:
            self._take_input(controls)
        self._fresh &= bool(controls.keys_held) and not controls.keys_pressed
        if self._starts is not None and not self._deck.waiting:
            self.finished |= self._deck.starts > self._starts
            self._starts = None

    def draw(self, status: str, *, urgent: bool) -> None:
        self._card.draw_deck(self._deck, len(self._found))
        self._card.draw_status(status, urgent=urgent, holding=self.holding)
        self._pause.symbol = "play" if self._deck.paused else "pause"
        self._list.empty.set("Reading the library..." if self._deck.stocking else "No song matches")
        self.form.draw()

    def close(self) -> None:
        self._layer.detach_node()

    def _take_input(self, controls: Controls) -> None:
        form, keys = self.form, controls.keys_pressed
        if not form.overlaid:
            place = self._canvas.locate(controls.pointer_px, self._card.node)
            outside = "mouse1" in keys and not Box(0, 0, WIDTH, HEIGHT).holds(*place)
            self.finished |= outside or "start" in keys
            for way in (_SHOULDERS[key] for key in keys if key in _SHOULDERS):
                form.obey(way)
        if form.focus is self._list:
            for move in controls.moves:
                self._volume.obey(move)
        scroller = self._list.scroller
        before = scroller.top, scroller.cursor
        form.update(controls)
        if (scroller.top, scroller.cursor) != before and {"mouse1", "enter", "face_a"}.isdisjoint(keys):
            self._browse()

    def _button(self, column: int, symbol: Glyph, work: Callable[[], None]) -> PushButton:
        def press() -> None:
            work()
            self.holding = False

        box = Box(MARGIN + 68 * column, 126, 62, 46)
        return PushButton(self._card.node, box, symbol, press, symbol=symbol, size=23)

    def _line(self, row: int) -> Line:
        index = self._found[row]
        entry = self._shelf[index]
        return Line((entry.title, entry.byline), "play" if index == self._deck.playing[0] else None)

    def _search(self, text: str) -> None:
        self._found = self._shelf.search(text)
        self._list.restock(len(self._found))
        self._browse()
        if not self.form.overlaid:
            self.form.focus = self._list

    def _browse(self) -> None:
        self.holding, self._starts = True, None

    def _choose(self, row: int) -> None:
        self._deck.choose(self._found[row])
        self.holding, self._starts = False, self._deck.starts

    def _finish(self) -> None:
        self.finished = True
