"""The frame round every bench: its tabs, its line of help, its dialogs, and the care of unsaved work."""

import contextlib
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from songwreck.errors import SongwreckError
from songwreck.library.folders import Place
from songwreck.stage.benches.boxes import REST, beside, inset, stacked
from songwreck.stage.benches.footer import Footer
from songwreck.stage.benches.hands import Hands
from songwreck.stage.benches.history import History
from songwreck.stage.benches.kit import Kit
from songwreck.stage.benches.pen import Pen
from songwreck.stage.colours import rgba
from songwreck.stage.pages import Visit
from songwreck.stage.ui.dialogs import Dialog, Options, Prompt
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.lists import Line
from songwreck.stage.ui.picker import Picker, Want
from songwreck.stage.ui.widgets import INK

BENCH_LAYER, _BACKDROP_SORT = 14, 99  # the second is just under the canvas
REST_AFTER_S, RESTING_FRAME_S = 1.5, 0.08
HEAD, FOOT, TAB_WIDTH, EDGE = 52, 50, 96, 10
KEEP_EVERY_S = 3.0


@dataclass(frozen=True)
class Tour(Visit):
    """A visit to one of the lab's benches."""

    titles: Sequence[str]
    here: int
    go: Callable[[int], None]  # to another, after this frame
    path: Path | None  # a file to open
    keep: Callable[[Path | None], None]  # the file to open on coming back


class Bench:
    """A `Page`. Its `arrange` declares its controls afresh in every frame, and draws its views."""

    see_through = False  # a scene of its own lies behind it

    def __init__(self, visit: Visit) -> None:
        self.staging, self._visit, self._canvas = visit.staging, visit, visit.staging.window.canvas
        self.given = visit.path if isinstance(visit, Tour) else None
        self._layer = self._canvas.layer(BENCH_LAYER)
        self._corner = self._canvas.anchor(self._layer, "top_left")
        self.pen = Pen(self._corner)
        self._backdrop = visit.staging.window.output.make_display_region()  # quicker than a panel
        self._backdrop.set_sort(_BACKDROP_SORT)
        self._backdrop.set_clear_color(rgba(INK))
        self._backdrop.set_clear_color_active(not self.see_through)
        self.hands = Hands(visit.staging.controls)
        self.kit = Kit(self.pen, self.hands, partial(self.prompt, hint="Number"))
        self.dialog: Dialog | None = None
        self.whole = Box(0, 0, 0, 0)
        self._fresh = True  # what was pressed while it opened was not meant for it
        self._unkept_s = self._idle_s = 0.0
        self._views: dict[str, Pen] = {}
        self.footer = Footer()
        self.say = self.footer.say

    def arrange(self, body: Box, head: Box) -> None:
        """`head` is the room beside the tabs."""
        raise NotImplementedError

    def lively(self) -> bool:
        """Whether it moves by itself, and so needs every frame."""
        return False

    def unsaved(self) -> str | None:
        """The name of the work that closing would lose."""
        return None

    def save(self, then: Callable[[], None]) -> None:
        """Save that work, and go on only if it was saved."""

    def discard(self) -> None:
        """The player has agreed to lose it: go back to what is saved."""

    def keep(self) -> None:
        """Put on disk what a closed window would lose. It is called every few seconds, and on closing."""

    def update(self, elapsed_s: float) -> None:
        canvas, controls, window = self._canvas, self.staging.controls, self.staging.window
        canvas.fit(*window.size)
        if dialog := self.dialog:
            dialog.update(controls)
            if dialog.closed and self.dialog is dialog:
                self.dialog = None
        deaf, self._fresh = dialog is not None or self._fresh, False
        self.hands.begin(canvas.locate(controls.pointer_px, self._corner), elapsed_s, deaf=deaf)
        self.whole = Box(0, 0, 2 * canvas.half_width, 2 * canvas.half_height)
        head, body, foot = stacked(self.whole, HEAD, REST, FOOT, gap=0)
        for box in (head, foot) * self.see_through:
            self.pen.card(inset(box, -2), INK, 0)
        self.kit.tip = ""
        tabs, spare, way_out = beside(inset(head, EDGE), TAB_WIDTH * len(self._titles) or 1, REST, TAB_WIDTH)
        with self.reporting():
            self.arrange(inset(body, EDGE, EDGE * self.see_through), spare)
        self._head(head, tabs, way_out)
        self.footer.draw(self.pen, inset(foot, EDGE + 4, 0), self.kit.tip, elapsed_s, on_pad=controls.on_pad)
        self.hands.end()
        self._unkept_s += elapsed_s
        if self._unkept_s > KEEP_EVERY_S and not controls.keys_held:
            self._unkept_s = 0
            self.attempt(self.keep)
        for pen in (self.pen, *self._views.values()):
            pen.units_per_px = self.whole.width / window.size[0]
            pen.show()
        self._rest(elapsed_s)

    def close(self) -> None:
        if self.dialog:
            self.dialog.close()
        self._layer.detach_node()
        self.staging.window.output.remove_display_region(self._backdrop)
        try:
            self.keep()
        except SongwreckError as error:
            self._visit.notify(str(error))

    def remember(self, path: Path | None) -> None:
        """What to open again after a visit to another bench."""
        if isinstance(self._visit, Tour):
            self._visit.keep(path)

    def view(self, name: str, box: Box) -> Pen:
        """A pen that draws over the panels, and only inside the box."""
        if name not in self._views:
            self._views[name] = Pen(self._corner, 8192)
        self._views[name].clip(box)
        return self._views[name]

    def entitle(self, title: str, box: Box, history: History[Any] | None = None) -> None:
        """Work that has a `history` gets its buttons, and is marked while it is unsaved."""
        if history:
            with self.kit.panel("head", box, None):
                box, undo, redo = beside(box, REST, 80, 80, gap=4)
                self.kit.undo_buttons(history, undo, redo)
            title += " (unsaved)" * bool(self.unsaved())
        self.pen.text(title, box.x + 12, box.middle[1], size=21, most=box.width - 20)

    @contextlib.contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except SongwreckError as error:
            self.say(str(error), bad=True)

    def attempt(self, work: Callable[..., object], *arguments: object) -> None:
        with self.reporting():
            work(*arguments)

    def offer(self, heading: str, options: Sequence[tuple[str, Callable[[], object]]]) -> None:
        lines = [(Line([title]), partial(self.attempt, work)) for title, work in options]
        self.dialog = Options(self._canvas, heading, lines)

    def prompt(self, heading: str, text: str, answered: Callable[[str], None], hint: str = "Name") -> None:
        self.dialog = Prompt(self._canvas, heading, partial(self.attempt, answered), text, hint)

    def pick(
        self, heading: str, want: Want, suffixes: Collection[str], at: Path, chosen: Callable[[Path], None]
    ) -> None:
        """`at` is the folder to start in, or for saving the file to suggest. A missing folder is made."""
        folder, name = (at.parent, at.name) if want == "save" else (at, "")
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        self.dialog = Picker(
            self._canvas,
            heading,
            partial(self.attempt, chosen),
            want=want,
            suffixes=suffixes,
            start=folder,
            name=name,
            places=[Place(folder.name[:14].capitalize(), folder)] * (folder != Path.home()),
        )

    def guard(self, then: Callable[[], None]) -> None:
        """Do something that would lose unsaved work, once the player has been asked."""

        def drop() -> None:
            self.discard()
            self.keep()
            then()

        if name := self.unsaved():
            self.offer(
                f"Save {name} first?", [("Save", partial(self.save, then)), ("Lose the changes", drop)]
            )
        else:
            self.attempt(then)

    @property
    def _titles(self) -> Sequence[str]:
        return self._visit.titles if isinstance(self._visit, Tour) else ()

    def _rest(self, elapsed_s: float) -> None:
        """An idle bench leaves the processor to its slow work, or to the player's text editor."""
        controls = self.staging.controls
        stirred = controls.keys_pressed or controls.keys_held or controls.pointer_moved or self.lively()
        self._idle_s = 0 if stirred else self._idle_s + elapsed_s
        if self._idle_s > REST_AFTER_S and self.staging.window.on_screen:
            time.sleep(RESTING_FRAME_S)

    def _head(self, head: Box, tabs: Box, way_out: Box) -> None:
        visit, kit, hands = self._visit, self.kit, self.hands
        with kit.panel("head", head, None):
            if isinstance(visit, Tour):
                there = (visit.here + hands.take("next") - hands.take("previous")) % len(visit.titles)
                for index, box in enumerate(beside(tabs, *[REST] * len(visit.titles), gap=4)):
                    there = index if kit.button(visit.titles[index], box, on=index == visit.here) else there
                if there != visit.here:
                    self.guard(partial(visit.go, there))
            if kit.button("Leave", way_out) or hands.take("back"):
                self.guard(visit.leave)
