"""What the results screen says of a ride."""

import statistics
from collections.abc import Sequence
from functools import partial

import numpy as np
from PIL import ImageDraw

from songwreck.arrays import Bytes, Ints
from songwreck.modes.ride.rules import RideRules
from songwreck.modes.ride.scoring import GRADES, POINTS, WIDEST_S, Card, judge
from songwreck.modes.ride.view.hud.coach import difficulty_of
from songwreck.modes.ride.view.hud.verdicts import COLOURS
from songwreck.stage.emblems import SIDE, blank, finished, inscribe
from songwreck.stage.ui.widgets import CORAL, GOLD, MUTED, PAPER
from songwreck.stage.view import Summary

BINS = 30
LEFT, RIGHT, TOP, FOOT = 90, 1110, 660, 1030  # pixels, of the histogram
BACK, TRACK = "#14172f", "#343a66"
GRADE_COLOURS = {
    "S": GOLD,
    "A": "#7df0a8",
    "B": COLOURS["good"],
    "C": COLOURS["fair"],
    "D": MUTED,
    "F": CORAL,
}


def summarise(rules: RideRules, *, autoplay: bool) -> Summary:
    if not rules.stars:
        return Summary("No stars", [("This music", "Too quiet or too short")])
    card = rules.card
    rows = [(verdict.capitalize(), str(card.counts[verdict])) for verdict in POINTS]
    early = card.counts["locked"]
    rows.append(("Missed", f"{card.missed}" + f" ({early} too early)" * bool(early)))
    if holds := sum(star.hold_s > 0 for star in rules.stars):
        rows.append(("Held", f"{card.held} of {holds}"))
    rows += [("Best combo", f"{card.best_combo} of {len(rules.stars)}"), ("Chart", difficulty_of(rules))]
    return Summary(_headline(rules), rows, _picture(card), None if autoplay else card.bias_s)


def histogram(errors_s: Sequence[float]) -> Ints:
    """Hits in each bin, from the earliest to the latest."""
    return np.histogram(np.clip(errors_s, -WIDEST_S, WIDEST_S), BINS, (-WIDEST_S, WIDEST_S))[0]


def next_grade(card: Card) -> str:
    """What to aim for."""
    better = [(least, grade) for grade, least in GRADES.items() if card.accuracy < least]
    return "{1} needs {0:.0%}".format(*min(better)) if better else "The top grade"


def _headline(rules: RideRules) -> str:
    if rules.level.options.section:
        return "Practice over"
    if rules.outcome != "won":
        return "Off the beat"
    return "Full combo!" if rules.card.best_combo == len(rules.stars) else "Ride complete"


def _picture(card: Card) -> Bytes:
    image = blank(BACK)
    draw = ImageDraw.Draw(image)

    write = partial(inscribe, image)

    def across(error_s: float) -> float:
        return LEFT + (RIGHT - LEFT) * (error_s / WIDEST_S + 1) / 2

    ring, colour = (130, 80, 550, 500), GRADE_COLOURS[card.grade]
    draw.ellipse(ring, outline=TRACK, width=30)
    draw.arc(ring, -90, -90 + 360 * card.accuracy, colour, 30)
    write(card.grade, 340, 284, 270, colour)
    write(f"{card.accuracy:.1%}", 850, 232, 130, PAPER)
    write("accuracy", 850, 336, 46, MUTED)
    write(next_grade(card), 850, 430, 46, GOLD)

    counts, bin_s = histogram(card.errors_s), 2 * WIDEST_S / BINS
    for index, count in enumerate(counts.tolist()):
        start_s = index * bin_s - WIDEST_S
        top = FOOT - 8 - (FOOT - TOP) * count / max(counts.max(), 1)
        box = across(start_s) + 3, top, across(start_s + bin_s) - 3, FOOT
        draw.rounded_rectangle(box, 6, COLOURS[judge(start_s + bin_s / 2)] if count else TRACK)
    for error_ms in range(-150, 151, 50):
        write(str(abs(error_ms)), across(error_ms / 1000), FOOT + 42, 36, MUTED)
    write("early", LEFT - 24, FOOT + 104, 42, PAPER, "lm")
    write("milliseconds", SIDE / 2, FOOT + 104, 36, MUTED)
    write("late", RIGHT + 24, FOOT + 104, 42, PAPER, "rm")
    if card.errors_s:
        median_s = statistics.median(card.errors_s)
        x, median_ms = across(median_s), round(1000 * median_s)
        draw.polygon([(x - 16, TOP - 44), (x + 16, TOP - 44), (x, TOP - 18)], PAPER)
        words = f"{abs(median_ms)} ms {'early' if median_ms < 0 else 'late'}" if median_ms else "on the beat"
        write(f"Typically {words}", min(max(x, 290), SIDE - 290), TOP - 82, 42, PAPER)
    return finished(image)
