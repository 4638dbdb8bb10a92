"""The jukebox's panel, worked by keys, mouse or gamepad."""

from songwreck.app.jukebox.browsing import Browser
from songwreck.app.jukebox.card import BOXES, HEIGHT, ROW_PITCH, ROWS, SLIDER, WIDTH, Card, Part
from songwreck.app.jukebox.deck import Deck
from songwreck.app.screens import SCREEN_LAYER
from songwreck.library.settings import Settings
from songwreck.stage.benches.ranges import Range
from songwreck.stage.canvas import Canvas
from songwreck.stage.controls import Controls

EDGE, WHEEL_ROWS = 16, 3
VOLUMES = Range(0, 1, 0.1)
_TAB_ORDER: tuple[Part, ...] = ("list", "previous", "pause", "next", "volume")
_LIST_STEPS = {"arrow_up": -1, "arrow_down": 1, "page_up": -ROWS, "page_down": ROWS}
_SIDEWAYS = {"arrow_left": -1, "arrow_right": 1}
_PAD_KEYS = {way: f"arrow_{way}" for way in ("up", "down", "left", "right")} | {
    "page_up": "page_up",
    "page_down": "page_down",
    "accept": "enter",
    "next": "tab",
    "previous": "tab",
}


class JukeboxPanel:
    """The game and its music go on behind it, so that a change is heard and seen at once.

    Looking for a song takes time, so from the first letter or scroll it asks for the game to be held.
    """

    def __init__(self, canvas: Canvas, deck: Deck, settings: Settings) -> None:
        self._canvas, self._deck, self._settings = canvas, deck, settings
        self._layer = canvas.layer(SCREEN_LAYER)
        self._card = Card(canvas.anchor(self._layer, "top_right"))
        self._card.node.set_pos(-WIDTH - EDGE, 0, -EDGE)
        self._browser = Browser(deck.shelf, ROWS, deck.playing[0])
        self._focus: Part = "list"
        self._dragging = False
        self._fresh = True  # the key that opened it may still be down, and repeating
        self._starts: int | None = None  # the deck's count, when a song was chosen from the list
        self.holding = self.finished = False

    def update(self, controls: Controls) -> None:
        if self._browser.shelf is not self._deck.shelf:
            self._browser.restock(self._deck.shelf)
        self._point(controls)
        if controls.keys_pressed or not self._fresh:
            self._type(controls)
        for move in controls.moves if controls.on_pad and (controls.keys_pressed or not self._fresh) else ():
            if move in _PAD_KEYS:
                self._press(_PAD_KEYS[move], back=move == "previous")
        self._fresh &= bool(controls.keys_held) and not controls.keys_pressed
        if "back" in controls.moves or "start" in controls.keys_pressed:
            self.finished = True
        elif self._starts is not None and not self._deck.waiting:
            self.finished |= self._deck.starts > self._starts
            self._starts = None

    def draw(self, status: str, *, urgent: bool) -> None:
        self._card.draw_deck(self._deck, self._settings.volume, self._focus)
        self._card.draw_status(status, urgent=urgent, holding=self.holding)
        self._card.draw_list(self._browser, self._deck, self._focus)

    def close(self) -> None:
        self._layer.detach_node()

    def _point(self, controls: Controls) -> None:
        x, y = self._canvas.locate(controls.pointer_px, self._card.node)
        browser, clicked = self._browser, "mouse1" in controls.keys_pressed
        if wheel := controls.keys_pressed.count("wheel_down") - controls.keys_pressed.count("wheel_up"):
            browser.scroll(WHEEL_ROWS * wheel)
            self._browse()
        part = next((part for part, box in BOXES.items() if box.holds(x, y)), None)
        row = int((y - BOXES["list"].y) // ROW_PITCH)
        if part == "list" and row >= len(browser.in_view):
            part = None
        if part and not self._dragging and (clicked or wheel or controls.pointer_moved):
            self._focus = part
            if part == "list":
                browser.move_to(browser.top + row)
        along = (x - SLIDER.x) / SLIDER.width
        if self._dragging or (clicked and part == "volume" and along > -0.1):
            self._settings.volume = round(min(max(along, 0), 1), 2)
            self._dragging = "mouse1" in controls.keys_held
        elif clicked and part:
            self._activate()
        elif clicked and not (0 <= x <= WIDTH and 0 <= y <= HEIGHT):
            self.finished = True

    def _type(self, controls: Controls) -> None:
        """A search is made once for all the letters of a frame, or before a key that needs its results."""
        text = self._browser.text
        for key in controls.typed:
            if len(key) == 1 or key == "backspace":
                text = text + key if len(key) == 1 else text[:-1]
                self._browse()
            else:
                self._browser.search(text)
                self._press(key, back=not controls.keys_held.isdisjoint(("lshift", "rshift")))
        self._browser.search(text)

    def _press(self, key: str, *, back: bool) -> None:
        place = _TAB_ORDER.index(self._focus) if self._focus in _TAB_ORDER else 0
        if key == "enter":
            self._activate()
        elif key == "tab":
            self._focus = _TAB_ORDER[(place + (-1 if back else 1)) % len(_TAB_ORDER)]
        elif key in _LIST_STEPS:
            self._browser.move_to(self._browser.cursor + _LIST_STEPS[key] * (self._focus == "list"))
            self._browse()
        elif self._focus in ("list", "volume"):
            self._settings.volume = VOLUMES.stepped(self._settings.volume, _SIDEWAYS[key])
        else:
            self._focus = _TAB_ORDER[max(place + _SIDEWAYS[key], 1)]

    def _browse(self) -> None:
        self._focus, self.holding, self._starts = "list", True, None

    def _activate(self) -> None:
        deck, chosen = self._deck, self._browser.chosen
        if self._focus == "close":
            self.finished = True
        elif self._focus == "pause":
            deck.toggle()
        elif self._focus in ("previous", "next"):
            deck.step(1 if self._focus == "next" else -1)
        elif self._focus == "list" and chosen is not None:
            deck.choose(chosen)
            self._starts = deck.starts
        else:
            return
        self.holding = False
