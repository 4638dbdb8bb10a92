"""The yard's half of the Ears bench: its map, and the controls of its pieces."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec import structs

from songwreck.app.lab.chart import Chart
from songwreck.app.lab.colours import MINT
from songwreck.app.lab.ears import maps
from songwreck.app.lab.ears import yard as yards
from songwreck.app.lab.ears.reasons import draw_reasons
from songwreck.app.lab.ears.survey import Findings, Survey
from songwreck.app.lab.ears.yard import Kind, Piece, Yard, samples_for, sound_of
from songwreck.library.ears import Hearers
from songwreck.stage.benches.bench import Bench
from songwreck.stage.benches.boxes import REST, beside, inset, stacked
from songwreck.stage.benches.chores import Chore
from songwreck.stage.benches.panels import WELL
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.ranges import Range
from songwreck.stage.ui.widgets import CORAL, MUTED

PLACES = Range(-yards.REACH_M, yards.REACH_M, 0.25, "m")
GAINS = Range(-yards.MOST_GAIN_DB, yards.MOST_GAIN_DB, 1, "dB")
HEIGHTS, LOSSES = Range(0.5, yards.TALLEST_M, 0.5, "m"), Range(0, yards.MOST_LOSS_DB, 1, "dB")
FIRST_VIEW = Box(-14, -12.5, 28, 25)
_MOVERS = ("source", "listener")
_ADDED: tuple[Kind, ...] = ("source", "noise", "wall")


class Ground:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._chart, self._steered = bench, Chart(3, 120), False
        self.chosen, self._source, self._mover = 1, 1, 0
        self._end: int | None = None
        self._holding = False
        self.surveys = Chore[tuple[Findings, maps.Heat | None]]()

    def controls(self, yard: Yard, hearers: Hearers) -> Yard:
        kit, hands = self._bench.kit, self._bench.hands
        tip = "Show where the source could be and be heard, or where the listener could be and hear it."
        self._mover = kit.choice("Map moves the", _MOVERS, self._mover, tip=tip)
        tip = "The noise that is everywhere, against the game's own level."
        yard = structs.replace(
            yard, background_db=kit.slider("Background", yard.background_db, GAINS, tip=tip)
        )
        kit.heading("Add")
        for kind, cell in zip(_ADDED, kit.cells(3), strict=True):
            tip = f"Put a {kind} in the middle of the map."
            if kit.button(kind.capitalize(), cell, tip=tip, enabled=len(yard.pieces) < yards.MOST_PIECES):
                self.chosen, (east, south) = len(yard.pieces), self._chart.middle
                yard = yard.with_piece(self.chosen, yards.new_piece(kind, (east + 1, -south - 1)))
        kit.heading("Chosen")
        titles = [f"{number + 1}. {piece.kind}" for number, piece in enumerate(yard.pieces)]
        tip = "The piece to edit. A click on the map chooses one too."
        self.chosen = kit.choice("Piece", titles, min(self.chosen, len(titles) - 1), tip=tip)
        yard = yard.with_piece(self.chosen, self._piece_controls(yard.pieces[self.chosen], hearers))
        delete, again = kit.cells(2)
        if kit.button("Reset yard", again, tip="Put every piece back as it first was."):
            self.chosen, self._steered = 1, False
            return yards.FIRST_YARD
        asked = kit.button(
            "Delete",
            delete,
            tip="Remove it, as the Delete key does.",
            enabled=self.chosen > 0,
        )
        if self.chosen and (asked or hands.pressed("delete")):
            yard, self.chosen = yard.with_piece(self.chosen, None), self.chosen - 1
        return yard

    def drag(self, box: Box, yard: Yard) -> Yard:
        hands, chart = self._bench.hands, self._chart
        chart.box = inset(stacked(box, REST, 150)[0], 6)
        grip = hands.grip("map", chart.box)
        if grip.clicked:
            found = maps.grabbed(chart, yard, hands.x, hands.y) if hands.pressed("mouse1") else None
            self._holding, (self.chosen, self._end) = found is not None, found or (self.chosen, None)
        self._steered |= chart.steer(hands, dragged=grip.dragged and not self._holding)
        if not self._steered:
            chart.fit(FIRST_VIEW, 120)
        if grip.dragged and self._holding and (hands.dx or hands.dy):
            piece = yard.pieces[self.chosen].moved(self._end, hands.dx / chart.scale, -hands.dy / chart.scale)
            return yard.with_piece(self.chosen, piece)
        return yard

    def draw(self, box: Box, yard: Yard, hearers: Hearers, ears: Mapping[str, Any]) -> None:
        bench, chart, sources = self._bench, self._chart, yard.of_kind("source")
        self._source = next((each for each in (self.chosen, self._source, *sources) if each in sources), 0)
        source, area = sources.get(self._source), maps.area_of(chart)
        work = partial(_survey, yard, hearers, ears, source, area, chart.scale, bool(self._mover))
        key = yard, id(hearers), repr(ears), source, area, self._mover
        found, heat = self.surveys.want(key, work) or (None, None)
        top, reasons = stacked(box, REST, 150)
        for each in (top, reasons):
            bench.pen.card(each, WELL)
        pen = bench.view("map", chart.box)
        maps.draw_ground(pen, chart, heat, self.surveys.count)
        maps.draw_pieces(pen, chart, yard, hearers, self.chosen, found)
        if source:
            title, role = sound_of(source, hearers)[0], hearers.role
            captions = (
                f"{title}: where the {role} would hear it from",
                f"{title}: where a {role} would hear this one",
            )
            maps.draw_key(pen, chart.box, captions[self._mover].capitalize())
        if fault := self.surveys.fault:
            bench.pen.paragraph(str(fault), inset(reasons, 12), CORAL)
        elif found and self._source in found.explanations:
            draw_reasons(bench.pen, inset(reasons, 14, 8), found, self._source)
        else:
            words = "Warming up..." if source else "Add a source to see what is heard."
            bench.pen.text(words, *reasons.middle, MUTED, align="centre")

    def _piece_controls(self, piece: Piece, hearers: Hearers) -> Piece:
        kit, changes = self._bench.kit, dict[str, Any]()
        if piece.kind == "wall":
            changes["height_m"] = kit.slider(
                "Height", piece.height_m, HEIGHTS, tip="Sound bends over a low wall."
            )
            changes["loss_db"] = kit.slider(
                "Blocks", piece.loss_db, LOSSES, tip="How much it weakens what passes through it."
            )
        elif piece.kind != "listener":
            titles = list(samples_for(piece, hearers))
            before = titles.index(sound_of(piece, hearers)[0])
            tip = "Its sound, with the levels that the game gives it."
            if (after := kit.choice("Is", titles, before, tip=tip)) != before:
                changes["sound"] = titles[after]
            changes["gain_db"] = kit.slider("Louder by", piece.gain_db, GAINS)
        for end, (x, y) in enumerate(piece.points):
            title = ("From", "To")[end] if piece.kind == "wall" else "At"
            words, east, north = beside(kit.row(), 50, REST, REST, gap=4)
            kit.label(title, words)
            east_m = kit.number(f"{title}, east", x, PLACES, east, CORAL, tip="Metres east.") - x
            north_m = kit.number(f"{title}, north", y, PLACES, north, MINT, tip="Metres north.") - y
            piece = piece.moved(end, east_m, north_m) if east_m or north_m else piece
        return structs.replace(piece, **changes)


def _survey(
    yard: Yard,
    hearers: Hearers,
    ears: Mapping[str, Any],
    source: Piece | None,
    area: Box,
    scale: float,
    mover: bool,
) -> tuple[Findings, maps.Heat | None]:
    survey = Survey(yard, hearers, ears)
    heat = maps.paint_heat(survey, source, area, scale, of_listener=mover) if source else None
    return survey.findings(), heat
