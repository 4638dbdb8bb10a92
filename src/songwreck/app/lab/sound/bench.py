"""The Sound bench's controls."""

from functools import partial
from pathlib import Path

from songwreck.app.lab.chart import Chart
from songwreck.app.lab.sound import plots
from songwreck.app.lab.sound.takes import Take, export_take, picture_take
from songwreck.app.lab.sound.voicing import Voicing
from songwreck.app.lab.sound.wiring import Block, lay_out
from songwreck.app.lab.sound.workpiece import Workpiece, range_of
from songwreck.places import data_folder
from songwreck.stage.benches.bench import Bench
from songwreck.stage.benches.boxes import REST, beside, inset, stacked
from songwreck.stage.benches.chores import Chore
from songwreck.stage.benches.listing import Entry, Listing
from songwreck.stage.benches.panels import WELL
from songwreck.stage.pages import Visit
from songwreck.stage.speakers import LateEngine
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.ranges import Range
from songwreck.stage.ui.widgets import CORAL, MUTED
from songwreck.synth import Patch, sounds

FIRST = "bell"
LENGTHS = Range(1, 30, 1, "s")
WATCH_S = 0.25


class SoundBench(Bench):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._catalogue, self.piece = list(sounds().values()), Workpiece(sounds()[FIRST])
        self._speaker = LateEngine(self.staging.settings, self.say)
        self.voicing, self.takes = Voicing(self.staging.settings.effects_gain), Chore[Take]()
        self._listing = Listing(
            "catalogue", "The catalogue. Those marked with dots play until they are stopped."
        )
        self._listing.go_to(self._catalogue.index(self.piece.patch))
        self._chart, self._steered, self._folded = Chart(0.02, 2), False, True
        self._laid: tuple[Patch, bool] | None = None
        self._blocks: list[Block] = []
        self._seconds, self._unwatched_s, self._in_hand = 5.0, 0.0, ""
        if self.given:
            self._open(self.given)

    def lively(self) -> bool:
        take, played_s = self.takes.result, self.voicing.played_s
        return take is not None and played_s is not None and played_s < take.seconds

    def close(self) -> None:
        self._speaker.close()
        super().close()

    def arrange(self, body: Box, head: Box) -> None:
        shelf, middle, sliders = beside(body, 190, REST, 290)
        take, graph = stacked(middle, round(0.34 * middle.height), REST)
        self._watch()
        self._shelf(shelf)
        self._sliders(sliders)
        piece = self.piece
        if engine := self._speaker.engine():
            self.voicing.update(engine, piece.patch, piece.values, self.hands.elapsed_s)
            key = piece.patch, tuple(piece.values.values()), self._seconds
            if not self.voicing.loading.busy:  # the sound comes first, and compiles for both
                self.takes.want(key, partial(picture_take, piece.patch, dict(piece.values), self._seconds))
        self._take(take)
        self._graph(graph)
        self.entitle(piece.file.name if piece.file else piece.patch.name, head)

    def _watch(self) -> None:
        self._unwatched_s += self.hands.elapsed_s
        if self._unwatched_s > WATCH_S:
            self._unwatched_s = 0
            if self.piece.refresh():
                self.say("The file has changed, and has been read again.")
                self.voicing.wanted |= not self.piece.patch.continuous

    def _shelf(self, box: Box) -> None:
        kit, piece = self.kit, self.piece

        def describe(index: int) -> Entry:
            patch = self._catalogue[index]
            return Entry(patch.name.replace("_", " "), "..." * patch.continuous, patch is piece.patch)

        with kit.panel("shelf", box):
            if (index := self._listing.draw(kit, kit.rest(1), len(self._catalogue), describe)) is not None:
                piece.choose(self._catalogue[index])
                self.voicing.wanted, self._steered = True, False
                self.remember(None)
            if kit.button("Open a file", tip="A patch file. It is read again whenever it changes."):
                self.pick("Open a patch", "open", (".json",), self._folder("patches"), self._open)

    def _sliders(self, box: Box) -> None:
        kit, piece, voicing, patch = self.kit, self.piece, self.voicing, self.piece.patch
        before, self._in_hand = dict(piece.values), ""
        with kit.panel("sliders", box):
            title = "Strike" if not patch.continuous else "Stop" if voicing.wanted else "Play"
            if kit.play_button(title, tip="Hear the sound.", on=True):
                voicing.wanted = not (patch.continuous and voicing.wanted)
            if patch.summary:
                kit.note(patch.summary, most_lines=5)
            for param in patch.params:
                title, value = param.name.replace("_", " "), piece.values[param.name]
                if param.choices:
                    piece.values[param.name] = kit.choice(f"{title} ", param.choices, int(value))
                else:
                    span = f"{param.min:g} to {param.max:g} {param.unit}".rstrip()
                    tip = f"From {span}. Press Enter, or A, to type a value."
                    piece.values[param.name] = kit.slider(f"{title} ", value, range_of(param), tip=tip)
                self._in_hand = param.name if self.hands.focus == kit.named(f"{title} ") else self._in_hand
            if patch.params and kit.button("Usual values"):
                piece.reset()
            voicing.wanted |= piece.values != before and not patch.continuous
            self._files()

    def _files(self) -> None:
        kit, piece = self.kit, self.piece
        kit.heading("Graph")
        tip = "When off, arithmetic is left out, and units that are alike are one block."
        self._folded = not kit.switch("Every node", not self._folded, tip=tip)
        if kit.button("Fit it in view", enabled=self._steered):
            self._steered = False
        kit.heading("Files")
        if piece.patch.continuous:
            self._seconds = kit.slider(
                "Length", self._seconds, LENGTHS, tip="The length of the picture, and of a WAV file."
            )
        name = piece.file.stem if piece.file else piece.patch.name
        patch, wav = kit.cells(2)
        if kit.button("Save patch", patch, tip="Write a file to edit, with these values as its usual ones."):
            self.pick(
                "Save the patch", "save", (".json",), self._folder("patches") / f"{name}.json", self._save
            )
        if kit.button("Export WAV", wav, tip="Write the take that is pictured."):
            self.pick("Export a take", "save", (".wav",), self._folder("takes") / f"{name}.wav", self._export)

    def _take(self, box: Box) -> None:
        self.pen.card(box, WELL)
        pen, voicing, take = self.view("take", box := inset(box, 8)), self.voicing, self.takes.result
        if take:
            played_s = None if self.piece.patch.continuous else voicing.played_s
            plots.draw_take(pen, box, take, self.takes.count, played_s)
        else:
            pen.text("Warming up...", *box.middle, MUTED, align="centre")

    def _graph(self, box: Box) -> None:
        hands, chart, piece = self.hands, self._chart, self.piece
        if fault := piece.fault or self.takes.fault or self.voicing.loading.fault:
            banner, box = stacked(box, 76, REST)
            self.pen.panel(banner, "#5a2230", 12)
            self.pen.paragraph(piece.trouble or f"The last good sound is kept. {fault}", inset(banner, 12, 8))
            self.pen.panel(Box(banner.x, banner.y + 10, 4, banner.height - 20), CORAL)
        if self._laid != (piece.patch, self._folded):
            self._steered &= self._laid is not None and self._laid[1] == self._folded
            self._laid, self._blocks = (piece.patch, self._folded), lay_out(piece.patch, folded=self._folded)
        self.pen.card(box, WELL)
        chart.box = inset(box, 6)
        self._steered |= chart.steer(hands, dragged=hands.grip("graph", box).dragged)
        if not self._steered:
            chart.fit(plots.bounds_of(self._blocks), 1.2)
        lit = next(
            (each for each in self._blocks if each.kind == "param" and each.title == self._in_hand), None
        )
        if box.holds(hands.x, hands.y):
            place = chart.under(hands.x, hands.y)
            if pointed := next((each for each in self._blocks if plots.box_of(each).holds(*place)), None):
                lit, self.kit.tip = pointed, pointed.describe()
        plots.draw_graph(self.view("graph", chart.box), chart, self._blocks, lit)

    def _folder(self, usual: str) -> Path:
        return self.piece.path.parent if self.piece.path else data_folder() / usual

    def _open(self, path: Path) -> None:
        self.piece.open(path)
        self.voicing.wanted, self._steered = self.piece.fault is None, False
        self.hands.focus = "sliders/play"  # or the catalogue would seem to have the choice
        self.remember(path)

    def _save(self, path: Path) -> None:
        self.piece.save_as(path)
        self.remember(path)
        self.say(f"Saved {path}. Edit it in any text editor, and hear each change here.")

    def _export(self, path: Path) -> None:
        seconds = export_take(self.piece.patch, self.piece.values, self._seconds, path)
        self.say(f"Wrote {seconds:.2f} s to {path}")
