"""The controls that correct a song's beats."""

from songwreck.app.lab.song.mending import Mending
from songwreck.app.lab.song.tapper import Tapper
from songwreck.stage.benches.boxes import REST, beside
from songwreck.stage.benches.kit import Kit
from songwreck.stage.ui.ranges import Range
from songwreck.stage.ui.widgets import GOLD

SHIFT = Range(-9000, 9000, 5, "ms")


def beat_controls(kit: Kit, mend: Mending, tapper: Tapper, audio_offset_s: float) -> None:
    """Three rows."""
    line, undo, redo, reset = beside(kit.row(), REST, 70, 70, 70, gap=4)
    kit.pen.text(_verdict(mend), line.x + 4, line.middle[1], GOLD, most=line.width - 4)
    kit.undo_buttons(mend.history, undo, redo)
    if kit.button("Reset", reset, tip="Go back to the beats as analysed.", enabled=bool(mend.history.value)):
        mend.reset()
    _rate(kit, mend, tapper, audio_offset_s)
    _timing(kit, mend)


def _verdict(mend: Mending) -> str:
    song, first = mend.song, mend.analysed.tempo
    tempo = f"{song.tempo:.2f} BPM in {song.metre}" if song.tempo else "No pulse"
    if song is mend.analysed:
        return f"{tempo}, as analysed"
    return f"{tempo}, corrected" + (f" from {first:.0f}" if first and first != song.tempo else "")


def _rate(kit: Kit, mend: Mending, tapper: Tapper, audio_offset_s: float) -> None:
    halve, double, tap = kit.cells(3)
    for title, cell, way in (("Halve", halve, -1), ("Double", double, 1)):
        if kit.button(title, cell, tip=f"{title} the tempo, for every mode.", enabled=mend.can_double(way)):
            mend.double(way)
    title = f"Tapped {len(tapper.taps_s)}" if tapper.taps_s else "Tap the beat"
    tip = "Start on the first beat of a bar, and tap eight or more. T taps too."
    if kit.button(title, tap, tip=tip, name="tap", on=bool(tapper.taps_s)) or kit.hands.pressed("t"):
        tapper.tap(kit.hands.elapsed_s / 2 + audio_offset_s)  # on average, it came half a frame ago


def _timing(kit: Kit, mend: Mending) -> None:
    shift, half, whole = kit.cells(3)
    words, value = beside(shift, 56, REST, gap=0)
    kit.label("Shift", words)
    tip = "Move every beat later, or earlier below zero. Drag across it, or use left and right."
    shift_ms = kit.number("Shift", 1000 * mend.shift_s, SHIFT, value, GOLD, tip=tip)
    if shift_ms != 1000 * mend.shift_s:
        mend.shift_to(shift_ms / 1000, kit.hands.gesture)
    pulsed = mend.song.tempo is not None
    if kit.button("Half a beat later", half, tip="For clicks that fall on the off-beat.", enabled=pulsed):
        mend.shift_by_beats(0.5)
    if kit.button("A beat later", whole, tip="For bars that begin on the wrong beat.", enabled=pulsed):
        mend.shift_by_beats(1)
