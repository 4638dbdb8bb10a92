"""Shows why a source is heard or not: what each filter takes, and the eight bands at the ear."""

import math

import numpy as np

from songwreck.app.lab.colours import LILAC, MINT, SKY
from songwreck.app.lab.ears.survey import Findings
from songwreck.hearing import BANDS_HZ, Explanation
from songwreck.stage.benches.boxes import REST, beside, stacked
from songwreck.stage.benches.pen import SMALL, Pen
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.widgets import CORAL, GOLD, MUTED, PAPER

SHOWN_DB = (-10.0, 80.0)
LEAST_DB = 0.05  # a filter that does less is not listed
_PITCH = 19


def draw_reasons(pen: Pen, box: Box, found: Findings, source: int) -> None:
    steps, bands = beside(box, REST, REST, gap=20)
    _steps(pen, steps, found.explanations[source])
    _bands(pen, bands, found, source)


def _steps(pen: Pen, box: Box, why: Explanation) -> None:
    """A waterfall, from the source's level down to the saliency."""
    rows = [("source", why.source_db), *(step for step in why.steps if abs(step.change_db) > LEAST_DB)]
    totals = np.cumsum([0, *(change_db for _, change_db in rows)]).clip(-40, 200).tolist()
    left, width, low = box.x + 164, box.width - 164, min(totals)
    xs = [left + width * (total - low) / max(max(totals) - low, 1) for total in totals]
    pitch = min(_PITCH, box.height / (len(rows) + 1))
    bars = [*zip(rows, xs, xs[1:], strict=False), ((why.verdict, why.saliency_db), xs[0], xs[-1])]
    for row, ((name, change_db), start, end) in enumerate(bars):
        y, last = box.y + pitch * (row + 0.5), row == len(rows)
        pen.text(name, box.x, y, GOLD if last else PAPER, size=SMALL, most=104)
        words = f"{change_db:+z.1f}" if math.isfinite(change_db) else "all"
        pen.text(words, left - 10, y, GOLD if last else MUTED, size=SMALL, align="right")
        colour = GOLD if last and change_db > 0 else SKY if not row else MINT if change_db > 0 else CORAL
        pen.panel(Box(min(start, end), y - 5, max(abs(end - start), 2), 10), colour, 3)
    pen.path([(xs[0], box.y), (xs[0], box.y + pitch * len(bars))], MUTED, 1)


def _bands(pen: Pen, box: Box, found: Findings, source: int) -> None:
    key, plot, names = stacked(box, 16, REST, 16, gap=3)
    for (words, colour), cell in zip(
        (("at the ear", SKY), ("noise", LILAC), ("threshold", MINT)),
        beside(key, REST, REST, REST),
        strict=True,
    ):
        pen.text(words, *cell.middle, colour, size=SMALL, align="centre")
    cells, floor = beside(plot, *[REST] * len(BANDS_HZ), gap=6), plot.y + plot.height
    arriving, masking, threshold = (
        np.interp(levels_db, SHOWN_DB, (floor, plot.y)).tolist()
        for levels_db in (found.arriving_db[source], found.masking_db, found.threshold_db)
    )
    for cell, hz, top, *bounds in zip(cells, BANDS_HZ, arriving, masking, threshold, strict=True):
        pen.panel(Box(cell.x, top, cell.width, floor - top), "#4c74c8", 3)
        if top < min(bounds):
            pen.panel(Box(cell.x, top, cell.width, min(bounds) - top), GOLD, 3)
        words = f"{hz // 1000}k" if hz >= 1000 else str(hz)
        pen.text(words, cell.middle[0], names.middle[1], MUTED, size=SMALL, align="centre")
    for heights, colour in ((masking, LILAC), (threshold, MINT)):
        pen.path([(cell.middle[0], y) for cell, y in zip(cells, heights, strict=True)], colour, 3)
