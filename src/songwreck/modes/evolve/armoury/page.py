"""Lays the armoury out to fill the window, and does what its buttons ask."""

import contextlib
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path

from songwreck.errors import SongwreckError
from songwreck.library.folders import Place
from songwreck.modes.evolve.armoury.collection import Collection
from songwreck.modes.evolve.armoury.gallery import Gallery
from songwreck.modes.evolve.armoury.lineage import Lineage
from songwreck.modes.evolve.armoury.notice import Notice
from songwreck.modes.evolve.armoury.panes import NIGHT, Scenery
from songwreck.modes.evolve.armoury.portrait import Portrait, counted
from songwreck.modes.evolve.armoury.speaker import Speaker
from songwreck.modes.evolve.armoury.wiring import Wiring
from songwreck.modes.evolve.sharing import shared_folder
from songwreck.modes.evolve.stock import Stock
from songwreck.sim.contract import TICK_HZ
from songwreck.stage.pages import Visit
from songwreck.stage.ui.dialogs import EVERYWHERE, Dialog
from songwreck.stage.ui.forms import Box, Form, PushButton
from songwreck.stage.ui.glyphs import Glyph
from songwreck.stage.ui.picker import Picker, Want
from songwreck.stage.ui.widgets import MUTED, Label, Panel, show

LAYER, MARGIN, GAP = 12, 24, 8
HEADER, BUTTON, TAB, ACTION = 84, 44, 34, 108
WIDEST, GALLERY_SHARE, PORTRAIT_SHARE = 1900, 0.39, 0.42
_KEY = "Solid links add and dashed ones subtract. Thicker is stronger."
_KIN = "The fitter parent is above. Choose one to look at it."


class Armoury:
    def __init__(self, visit: Visit, seed: int | None = None) -> None:
        """The seed is that of a stock which has never been stored."""
        self._visit, self._window = visit, visit.staging.window
        self.collection = Collection(Stock(secrets.randbits(31) if seed is None else seed), visit.notify)
        self._scenery, self._speaker = Scenery(self.collection), Speaker(visit.staging.settings, visit.notify)
        self._layer, self._size = self._window.canvas.layer(LAYER), (0, 0)
        self.dialog: Dialog | None = None
        self._clock_s, self._listening, self._ancestry, self._delved = 0.0, False, False, False
        self._lay_out()

    def update(self, elapsed_s: float) -> None:
        controls, collection = self._visit.staging.controls, self.collection
        if self._window.size != self._size:
            self._lay_out()
        self._clock_s += elapsed_s
        self._scenery.tick = int(self._clock_s * TICK_HZ)
        self._speaker.update(collection.phrase if self._listening else None, self._clock_s)
        collection.ripen()
        if self.dialog and not self.dialog.closed:
            self.dialog.update(controls)
            self.form.draw()
        else:
            if {"previous", "next"} & {*controls.moves} and "tab" not in controls.keys_pressed:
                collection.open(next(line for line in collection.stock.lines if line is not collection.line))
            self.form.update(controls)
        self._delved &= self.form.focus is not self._gallery and not controls.pointer_moved
        self._caption()

    def close(self) -> None:
        if self.dialog:
            self.dialog.close()
        self.collection.close()
        self._speaker.close()
        self._layer.detach_node()

    def _lay_out(self) -> None:
        canvas, self._size = self._window.canvas, self._window.size
        canvas.fit(*self._size)
        self._scenery.units_per_px = 2 * canvas.half_width / self._size[0]
        width, height = min(2 * canvas.half_width, WIDEST) - 2 * MARGIN, 2 * canvas.half_height - MARGIN
        self._layer.get_children().detach()
        Panel(self._layer, *EVERYWHERE, NIGHT)
        self._node = self._layer.attach_new_node("armoury")
        self._node.set_pos(-width / 2, 0, canvas.half_height)
        self._buttons: dict[str, PushButton] = {}
        self._lay_out_header(width)
        left = round(GALLERY_SHARE * width)
        self._gallery = Gallery(
            self._node, Box(0, HEADER, left - 14, height - HEADER), self._scenery, self._delve
        )
        portrait = Box(left, HEADER - 2, width - left, round(PORTRAIT_SHARE * (height - HEADER)))
        actions: list[tuple[str, Glyph, Callable[[], None]]] = [
            ("Equip", "tick", self.collection.equip),
            ("Lock", "star", partial(self._try, "It cannot be locked", self.collection.toggle_lock)),
            ("Listen", "volume", self._toggle_listening),
            ("Share", "up", partial(self._share, whole=False)),
        ]
        x = width - len(actions) * (ACTION + GAP) + GAP
        for index, (title, symbol, press) in enumerate(actions):
            self._add(title, Box(x + index * (ACTION + GAP), HEADER - 4, ACTION, 38), press, symbol, 17)
        y = portrait.y + portrait.height + 12
        for index, title in enumerate(("Network", "Ancestry")):
            press = partial(setattr, self, "_ancestry", bool(index))
            self._add(title, Box(left + index * (112 + GAP), y, 112, TAB), press, None, 17)
        self._note = Label(self._node, "", width - 2, y + TAB / 2, 15, colour=MUTED, align="right")
        box = Box(left, y + TAB + GAP, width - left, height - y - TAB - GAP)
        self._wiring = Wiring(self._node, box, "network", self._scenery)
        self._lineage = Lineage(self._node, box, "ancestry", self._scenery)
        panes = self._wiring, self._lineage, Portrait(self._node, portrait, self._scenery, x - left - GAP)
        self._caption()
        self.form = Form(canvas, [self._gallery, *self._buttons.values(), *panes], back=self._back)

    def _lay_out_header(self, width: float) -> None:
        self._add("Back", Box(0, 18, BUTTON, BUTTON), self._visit.leave, "back")
        Label(self._node, "Armoury", BUTTON + 14, 40, 32)
        for index, line in enumerate(self.collection.stock.lines):
            box = Box(214 + index * (122 + GAP), 18, 122, BUTTON)
            self._add(f"{line.kind.capitalize()}s", box, partial(self.collection.open, line))
        self._census = Label(self._node, "", round(GALLERY_SHARE * width) + 2, 40, 16, colour=MUTED, most=430)
        self._add("Take in", Box(width - 288, 18, 132, BUTTON), self._take_in, "down")
        self._add("Share all", Box(width - 148, 18, 148, BUTTON), partial(self._share, whole=True), "up")

    def _add(
        self, title: str, box: Box, press: Callable[[], None], symbol: Glyph | None = None, size: float = 19
    ) -> None:
        self._buttons[title] = PushButton(self._node, box, title, press, symbol=symbol, size=size)

    def _caption(self) -> None:
        collection, controls = self.collection, self._visit.staging.controls
        population, weapons = collection.line.population, collection.line.kind == "weapon"
        lit = {
            "Weapons": weapons,
            "Tunes": not weapons,
            "Network": not self._ancestry,
            "Ancestry": self._ancestry,
        }
        for title, chosen in lit.items():
            self._buttons[title].chosen = chosen
        for title, other, chosen in (
            ("Equip", "In use", collection.equipped),
            ("Lock", "Unlock", collection.locked),
            ("Listen", "Hush", self._listening),
        ):
            self._buttons[title].chosen = chosen
            self._buttons[title].retitle(other if chosen else title)
        show(self._wiring.node, not self._ancestry)
        show(self._lineage.node, self._ancestry)
        self._note.set(_KIN if self._ancestry else _KEY)
        key, kept = controls.name_of("rshoulder" if controls.on_pad else "e"), len(population.favourites)
        others = f"{key}: {'tunes' if weapons else 'weapons'}"
        self._census.set(
            f"Generation {population.generation:,}   /   {counted(kept, 'favourite')}   /   {others}"
        )

    def _delve(self) -> None:
        """From the gallery to the selected one's buttons. Going back then returns there."""
        self.form.focus, self._delved = self._buttons["Equip"], True

    def _back(self) -> None:
        if self._delved:
            self.form.focus = self._gallery
        else:
            self._visit.leave()

    def _toggle_listening(self) -> None:
        self._listening = not self._listening

    def _share(self, *, whole: bool) -> None:
        collection = self.collection
        name = f"My {collection.line.kind}s" if whole else collection.name_of(collection.selected)
        share = partial(collection.share, only=None if whole else collection.selected)
        with contextlib.suppress(OSError):  # the picker then starts nearby
            shared_folder().mkdir(parents=True, exist_ok=True)
        self._pick(
            f"Share {name.lower() if whole else name}", "save", "It cannot be shared", share, f"{name}.json"
        )

    def _take_in(self) -> None:
        self._pick("Take in weapons or tunes", "open", "That file cannot be taken in", self.collection.adopt)

    def _pick(
        self, heading: str, want: Want, failure: str, work: Callable[[Path], str], name: str = ""
    ) -> None:
        self.dialog = Picker(
            self._window.canvas,
            heading,
            lambda path: self._try(failure, partial(work, path)),
            want=want,
            suffixes=(".json",),
            start=shared_folder() if shared_folder().is_dir() else None,
            name=name,
            places=[Place("Shared", shared_folder())] * shared_folder().is_dir(),
        )

    def _try(self, failure: str, work: Callable[[], str | None]) -> None:
        try:
            if line := work():
                self._visit.notify(line)
        except SongwreckError as error:
            self.dialog = Notice(self._window.canvas, failure, f"{str(error).rstrip('.')}.")
