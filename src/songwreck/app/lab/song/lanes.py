"""Draws a song against time: the whole of it in a strip, and the part round the playhead in lanes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from songwreck.app.lab.colours import HEAT, LILAC, MINT, SKY, waveform
from songwreck.app.lab.song.tape import Tape
from songwreck.arrays import Floats
from songwreck.music import Analysis
from songwreck.music.analysis import clock
from songwreck.music.spectra import fine_centres_hz
from songwreck.stage.benches.boxes import REST, stacked
from songwreck.stage.benches.pen import SMALL, Pen
from songwreck.stage.colours import ramp
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.widgets import CORAL, GOLD, INK, MUTED, PAPER, TRACK

PLAYHEAD = 0.35  # of the way across
COLUMNS, WAVE_ROWS = 1024, 128  # of a picture as wide as the view
SECTION_COLOURS = (SKY, CORAL, MINT, LILAC, GOLD, "#f4b8e4", "#81c8be", MUTED)
FLASH_S = 0.15
_TICKS_S = (0.1, 0.5, 1, 2, 5, 10, 30, 60)
_TICK_ROOM, _NUMBER_ROOM, _LINE_ROOM = 80, 44, 14
_MARKED_HZ = {100: "100 Hz", 1000: "1 kHz", 8000: "8 kHz"}
_HEAT = ramp(HEAT)


@dataclass(frozen=True)
class Stretch:
    """The part of a song that a box shows."""

    box: Box
    start_s: float
    span_s: float

    def x(self, time_s: float) -> float:
        return self.box.x + (time_s - self.start_s) / self.span_s * self.box.width

    def among(self, times_s: Floats) -> slice:
        return slice(*times_s.searchsorted([self.start_s, self.start_s + self.span_s]).tolist())


def draw_overview(pen: Pen, box: Box, tape: Tape, song: Analysis, shown: Stretch, now_s: float) -> None:
    whole, (sections, wave) = Stretch(box, 0, song.duration), stacked(box, 18, REST, gap=2)
    edges_s = np.linspace(0, song.duration, COLUMNS + 1)
    pen.picture("whole", wave, tape, lambda: waveform([(tape.heights(edges_s)[0], "#5d63a8")], WAVE_ROWS))
    _sections(pen, whole, sections, song)
    left, right = whole.x(shown.start_s), whole.x(shown.start_s + shown.span_s)
    pen.panel(Box(left, wave.y, right - left, wave.height), "#ffffff30", 4)
    pen.path([(whole.x(now_s), box.y), (whole.x(now_s), box.y + box.height)], PAPER)


def draw_lanes(
    pen: Pen,
    shown: Stretch,
    tape: Tape,
    song: Analysis,
    analysed: Analysis,
    now_s: float,
    taps_s: Sequence[float],
) -> None:
    box = shown.box
    sections, wave, spectrum, onsets, beats, ruler = _lanes(box)
    _pictures(pen, shown, tape, wave, spectrum)
    if not tape.measured:
        pen.text("Measuring the spectrum...", *spectrum.middle, MUTED, size=SMALL, align="centre")
    _sections(pen, shown, sections, song)
    for lane in (onsets, beats):
        pen.path(
            [(lane.x, lane.y + lane.height + 2), (lane.x + lane.width, lane.y + lane.height + 2)], TRACK, 1
        )
    near, floor = shown.among(song.onsets), onsets.y + onsets.height - 3
    for time_s, strength in zip(song.onsets[near].tolist(), song.onset_strengths[near].tolist(), strict=True):
        x, colour = shown.x(time_s), PAPER if 0 <= now_s - time_s < FLASH_S else MINT
        pen.path([(x, floor), (x, floor - strength * (onsets.height - 8))], colour, 3)
    _beats(pen, shown, beats, wave.y, song, now_s)
    for time_s in analysed.beats[shown.among(analysed.beats)].tolist() if analysed is not song else ():
        pen.dot(shown.x(time_s), beats.y + beats.height - 6, 3, MUTED)
    for time_s in taps_s:
        pen.dot(shown.x(time_s), beats.middle[1], 7, CORAL)
    _ruler(pen, shown, ruler, song.duration)
    pen.path([(shown.x(now_s), box.y), (shown.x(now_s), ruler.y)], PAPER, 3)


def draw_titles(pen: Pen, box: Box) -> None:
    """In the margin to the left of the lanes."""
    lanes, right, centres = _lanes(box), box.x + box.width - 6, fine_centres_hz()
    for title, lane in zip(("Section", "Wave", "", "Onsets", "Beats"), lanes, strict=False):
        pen.text(title, right, lane.middle[1], MUTED, size=SMALL, align="right")
    for hz, words in _MARKED_HZ.items():
        y = lanes[2].y + lanes[2].height * float(np.interp(hz, centres, np.linspace(1, 0, len(centres))))
        pen.text(words, right, y, MUTED, size=SMALL, align="right")


def _lanes(box: Box) -> list[Box]:
    return stacked(box, 22, round(0.22 * box.height), REST, 44, 56, 22, gap=4)


def _pictures(pen: Pen, shown: Stretch, tape: Tape, wave: Box, spectrum: Box) -> None:
    """They are painted wider than the view, and slid along, so that they do not shimmer."""
    page_s = 2 ** math.ceil(math.log2(shown.span_s))
    start_s = shown.start_s // page_s * page_s
    edges_s = start_s + np.arange(4 * COLUMNS + 1) * page_s / (2 * COLUMNS)
    key = tape, tape.measured, start_s, page_s
    left, width = shown.x(start_s), shown.x(start_s + 2 * page_s) - shown.x(start_s)
    pen.picture(
        "wave",
        wave._replace(x=left, width=width),
        key,
        lambda: waveform(list(zip(tape.heights(edges_s), ("#4c74c8", SKY), strict=True)), WAVE_ROWS),
    )
    pen.picture(
        "spectrum", spectrum._replace(x=left, width=width), key, lambda: _HEAT[tape.spectrum(edges_s)]
    )


def _sections(pen: Pen, shown: Stretch, lane: Box, song: Analysis) -> None:
    labels = list(dict.fromkeys(section.label for section in song.sections))
    for section in song.sections:
        left = max(shown.x(section.start), lane.x - 8)
        right = min(shown.x(section.end), lane.x + lane.width + 8)
        if right - left > 2:
            colour = SECTION_COLOURS[labels.index(section.label) % len(SECTION_COLOURS)]
            pen.panel(Box(left + 1, lane.y, right - left - 2, lane.height), colour, 6)
            if right - left > 34:
                pen.text(section.label, max(left, lane.x) + 8, lane.middle[1], INK, size=SMALL)


def _beats(pen: Pen, shown: Stretch, lane: Box, top: float, song: Analysis, now_s: float) -> None:
    bars = {time_s: number for number, time_s in enumerate(song.downbeats.tolist(), 1)}
    room = shown.box.width / shown.span_s * 60 / (song.tempo or 1)
    for time_s in song.beats[shown.among(song.beats)].tolist():
        x, bar, lit = shown.x(time_s), bars.get(time_s), 0 <= now_s - time_s < FLASH_S
        if bar or room > _LINE_ROOM:
            pen.path([(x, top), (x, lane.y)], GOLD + "90" if bar else "#ffffff38", 1)
        ends = (x, lane.y + (6 if bar else 22)), (x, lane.y + lane.height - 14)
        pen.path(ends, GOLD if bar else PAPER, min(8 if lit else 4, room / 2))
        if bar and room * (song.metre or 1) > _NUMBER_ROOM:
            pen.text(str(bar), x + 7, lane.y + 11, GOLD, size=SMALL)
    if not len(song.beats):
        pen.text(
            "No pulse was found. Tap one in.",
            lane.x + 0.65 * lane.width,
            lane.middle[1],
            MUTED,
            align="centre",
        )


def _ruler(pen: Pen, shown: Stretch, lane: Box, duration_s: float) -> None:
    step_s = next((each for each in _TICKS_S if each / shown.span_s * lane.width > _TICK_ROOM), _TICKS_S[-1])
    first, last = max(shown.start_s, 0), min(shown.start_s + shown.span_s, duration_s)
    for count in range(math.ceil(first / step_s), math.floor(last / step_s) + 1):
        words, x = (
            exact_clock(count * step_s) if step_s < 1 else clock(count * step_s),
            shown.x(count * step_s),
        )
        pen.path([(x, lane.y), (x, lane.y + 12)], MUTED, 1)
        pen.text(words, x + 5, lane.middle[1] - 2, MUTED, size=SMALL)


def exact_clock(seconds: float) -> str:
    minutes, tenths = divmod(round(10 * seconds), 600)
    return f"{minutes}:{tenths / 10:04.1f}"
