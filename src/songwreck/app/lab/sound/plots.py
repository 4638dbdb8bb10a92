"""Draws a take's spectrogram and a patch's graph."""

import math
from collections.abc import Sequence

from songwreck.app.lab.chart import Chart
from songwreck.app.lab.colours import MINT, SKY
from songwreck.app.lab.sound.takes import Take, height_of
from songwreck.app.lab.sound.wiring import Block
from songwreck.stage.benches.boxes import REST, inset, stacked
from songwreck.stage.benches.pen import SMALL, Pen
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.widgets import CORAL, GOLD, INK, PAPER

BLOCK_WIDTH, BLOCK_HEIGHT, COLUMN_PITCH, ROW_PITCH = 118, 22, 128, 36
SMALLEST_TEXT = 6
MOST_CURVES = 400  # beyond that, wires are straight
_FILLS = {"param": MINT, "unit": SKY, "sum": "#8a90c0", "output": CORAL}
_MARKED_HZ = {100: "100 Hz", 1000: "1 kHz", 10_000: "10 kHz"}
_CURVE = [(step / 8, (step / 8) ** 2 * (3 - step / 4)) for step in range(9)]


def draw_take(pen: Pen, box: Box, take: Take, number: int, played_s: float | None) -> None:
    """`number` changes with the take."""
    wave, spectrogram = stacked(box, 44, REST, gap=4)
    pen.picture("wave", wave, number, lambda: take.wave)
    pen.picture("spectrogram", spectrogram, number, lambda: take.spectrogram)
    for hz, words in _MARKED_HZ.items():
        y = spectrogram.y + spectrogram.height * height_of(hz)
        pen.path([(box.x, y), (box.x + box.width, y)], "#ffffff20", 1)
        pen.tag(words, box.x + box.width - 4, y, align="right")
    pen.tag(
        f"{take.seconds:.2f} s, peak {take.peak_db:.0f} dB", box.x + box.width - 4, box.y + 11, align="right"
    )
    if played_s is not None and played_s < take.seconds:
        x = box.x + box.width * played_s / take.seconds
        pen.path([(x, box.y), (x, box.y + box.height)], PAPER)


def box_of(block: Block) -> Box:
    return Box(
        block.column * COLUMN_PITCH - BLOCK_WIDTH / 2, block.row * ROW_PITCH, BLOCK_WIDTH, BLOCK_HEIGHT
    )


def bounds_of(blocks: Sequence[Block]) -> Box:
    half = (max(abs(block.column) for block in blocks) + 0.5) * COLUMN_PITCH
    return inset(Box(-half, 0, 2 * half, max(block.row for block in blocks) * ROW_PITCH + BLOCK_HEIGHT), -6)


def draw_graph(pen: Pen, chart: Chart, blocks: Sequence[Block], lit: Block | None) -> None:
    """A wire that a longer way implies is shown only for the `lit` block."""
    scale, view = chart.scale, inset(chart.box, -BLOCK_WIDTH * chart.scale)
    boxes = {b: Box(*chart.shown(*box_of(b)[:2]), BLOCK_WIDTH * scale, BLOCK_HEIGHT * scale) for b in blocks}
    wires = [
        (source, block)
        for block in blocks
        for source in block.sources
        if (source in block.direct or lit in (source, block))
        and (view.holds(*boxes[block][:2]) or view.holds(*boxes[source][:2]))
    ]
    curve = _CURVE if len(wires) <= MOST_CURVES else [_CURVE[0], _CURVE[-1]]
    for source, block in sorted(wires, key=lambda wire: lit in wire):
        (x, y), (to_x, to_y) = boxes[source].middle, boxes[block].middle
        y, to_y = y + boxes[source].height / 2, to_y - boxes[block].height / 2
        colour = GOLD if lit in (source, block) else "#a05a58" if to_y < y else "#6a72b8"
        passes_blocks = abs(block.row - source.row) > 1 and abs(block.column - source.column) < 1
        bow = passes_blocks * math.copysign(
            2 * COLUMN_PITCH * scale, source.column
        )  # into the gap beside them
        points = [
            (x + (to_x - x) * over + bow * down * (1 - down), y + (to_y - y) * down) for down, over in curve
        ]
        pen.path(points, colour, 1.5)
    size = min(SMALL * scale, 24)
    for block, box in boxes.items():
        if view.holds(box.x, box.y):
            pen.panel(box, GOLD if block is lit else _FILLS[block.kind], 8 * scale)
            if size >= SMALLEST_TEXT:
                title = block.title + f" x{len(block.nodes)}" * (len(block.nodes) > 1)
                pen.text(title, *box.middle, INK, size=size, align="centre", most=box.width - 2)
