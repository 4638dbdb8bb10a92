"""The yard from above: where a sound is heard, and the pieces, which can be dragged."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from songwreck.app.lab.chart import Chart
from songwreck.app.lab.colours import LILAC, MINT, SKY, as_levels
from songwreck.app.lab.ears.survey import Findings, Survey
from songwreck.app.lab.ears.yard import Piece, Yard, sound_of
from songwreck.arrays import Bytes
from songwreck.library.ears import Hearers
from songwreck.stage.benches.pen import SMALL, Pen
from songwreck.stage.colours import ramp
from songwreck.stage.hud.icons import DIAMOND, DOT, PEAK
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.widgets import GOLD, INK, MUTED, PAPER

CELL, SMOOTHING = 5, 3  # units of the canvas to a traced place, and texels to one
BLUR_CELLS = 0.7  # or a shadow's edge would be a staircase
SHOWN_DB, GRAB = 30.0, 16
_LEVELS = np.vstack(
    [ramp(("#14162e", "#20264e", "#33427e"))[::2], ramp(("#8a3470", "#e0605a", "#ffc45c"))[::2]]
)
_EDGE = np.array([255, 247, 230, 255])
_SIGNS = {"listener": (PEAK, MINT), "source": (DOT, SKY), "noise": (DIAMOND, LILAC)}


class Heat(NamedTuple):
    area: Box  # in metres east and south
    pixels: Bytes


def area_of(chart: Chart) -> Box:
    return Box(
        *chart.under(chart.box.x, chart.box.y), chart.box.width / chart.scale, chart.box.height / chart.scale
    )


def paint_heat(survey: Survey, source: Piece, area: Box, scale: float, *, of_listener: bool) -> Heat:
    """Warm where it is heard and cool where it is not, with a pale line between."""
    columns, rows = (max(round(length * scale / CELL), 2) for length in area[2:])
    east, south = np.meshgrid(
        area.x + (np.arange(columns) + 0.5) / columns * area.width,
        area.y + (np.arange(rows) + 0.5) / rows * area.height,
    )
    places = np.column_stack([east.ravel(), -south.ravel()])
    coarse = survey.saliency_db(source, places, of_listener=of_listener).reshape(rows, columns)
    image = Image.fromarray(ndimage.gaussian_filter(coarse, BLUR_CELLS).astype(np.float32))
    levels_db = np.asarray(image.resize((SMOOTHING * columns, SMOOTHING * rows), Image.Resampling.BILINEAR))
    pixels = _LEVELS[as_levels(0.5 + levels_db / (2 * SHOWN_DB))]
    edge = 1.3 - np.abs(levels_db) / (np.hypot(*np.gradient(levels_db)) + 1e-6)
    edge *= ndimage.maximum_filter(levels_db > 0, 3)  # a steep fall alone is no edge
    near = edge > 0
    pixels[near] = pixels[near] + (_EDGE - pixels[near]) * edge[near, None].clip(0, 1)
    return Heat(area, pixels)


def grabbed(chart: Chart, yard: Yard, x: float, y: float) -> tuple[int, int | None] | None:
    """The piece at a place on the canvas, and which of its ends, or None for a wall's length."""
    near: list[tuple[float, int, int | None]] = []
    for number, piece in enumerate(yard.pieces):
        points = [complex(*_spot(chart, point)) - complex(x, y) for point in piece.points]
        near += [(abs(point), number, end) for end, point in enumerate(points)]
        if len(points) == 2 and (span := points[1] - points[0]):
            share = min(max((-points[0] / span).real, 0), 1)
            near.append((abs(points[0] + share * span) / 4 + 0.8 * GRAB, number, None))
    away, number, end = min(near, key=lambda each: each[0])
    return (number, end) if away < GRAB else None


def draw_ground(pen: Pen, chart: Chart, heat: Heat | None, number: int) -> None:
    box, area = chart.box, area_of(chart)
    if heat:
        size = (length * chart.scale for length in heat.area[2:])
        pen.picture("heat", Box(*chart.shown(*heat.area[:2]), *size), number, lambda: heat.pixels)
    step_m = next(each for each in (1, 2, 5, 10, 20, 50) if each * chart.scale > 48 or each == 50)
    for count in range(math.ceil(area.x / step_m), math.ceil((area.x + area.width) / step_m)):
        x = chart.shown(count * step_m, 0)[0]
        pen.path([(x, box.y), (x, box.y + box.height)], "#ffffff12", 1)
    for count in range(math.ceil(area.y / step_m), math.ceil((area.y + area.height) / step_m)):
        y = chart.shown(0, count * step_m)[1]
        pen.path([(box.x, y), (box.x + box.width, y)], "#ffffff12", 1)
    pen.tag(f"Squares of {step_m} m", box.x + box.width - 6, box.y + box.height - 16, align="right")


def draw_pieces(
    pen: Pen, chart: Chart, yard: Yard, hearers: Hearers, chosen: int, found: Findings | None
) -> None:
    ear = _spot(chart, yard.pieces[0].points[0])
    for number, wall in yard.of_kind("wall").items():
        ends, width = [_spot(chart, point) for point in wall.points], 4 + min(wall.height_m, 6)
        pen.path(ends, INK, width + 4)
        pen.path(ends, GOLD if number == chosen else MUTED, width)
        for end in ends * (number == chosen):
            pen.sprites.icon(DOT, PAPER, *end, 20)
    for number, piece in enumerate(yard.pieces):
        if piece.kind == "wall":
            continue
        (x, y), (sign, colour) = _spot(chart, piece.points[0]), _SIGNS[piece.kind]
        if found and piece.kind == "source" and number in found.blurs_m:
            pen.dot(x, y, min(found.blurs_m[number] * chart.scale, 2000), "#ffffff28")
            pen.path([(x, y), ear], PAPER)
        if number == chosen:
            pen.dot(x, y, 21, INK)
            pen.dot(x, y, 19, GOLD)
        pen.sprites.icon(sign, colour, x, y, 30)
    for number, piece in enumerate(yard.pieces):
        if piece.kind != "wall":
            x, y = _spot(chart, piece.points[0])
            title = hearers.role if piece.kind == "listener" else sound_of(piece, hearers)[0]
            pen.tag(title, x, y + 32, _SIGNS[piece.kind][1], "centre")
            if found and piece.kind == "source" and (why := found.explanations.get(number)):
                pen.tag(why.verdict, x, y + 53, GOLD if why.heard else MUTED, "centre")


def draw_key(pen: Pen, box: Box, caption: str) -> None:
    pen.tag(caption, box.x + 6, box.y + 16, PAPER)
    key = Box(box.x + 6, box.y + box.height - 28, 268, 22)
    pen.panel(key, INK + "d8", 8)
    for step, colour in enumerate(_LEVELS[8::16].tolist()):
        pen.panel(Box(key.x + 76 + 8 * step, key.y + 5, 9, 12), "#{:02x}{:02x}{:02x}".format(*colour), 0)
    pen.path([(key.x + 140, key.y + 3), (key.x + 140, key.y + 19)], PAPER)
    pen.text("unheard", key.x + 8, key.middle[1], MUTED, size=SMALL)
    pen.text("+30 dB", key.x + 211, key.middle[1], GOLD, size=SMALL)


def _spot(chart: Chart, point: tuple[float, float]) -> tuple[float, float]:
    return chart.shown(point[0], -point[1])
