"""What the results screen says of a game, with the last weapon as an emblem."""

import itertools
import math

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from songwreck.arrays import Bytes
from songwreck.modes.evolve import weapons
from songwreck.modes.evolve.options import LAST_LEVEL
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.sound import export
from songwreck.modes.evolve.view.hud.look import WELL, colour_of, legible
from songwreck.stage.emblems import SIDE, blank, finished, inscribe
from songwreck.stage.ui.widgets import MUTED, PAPER, clock
from songwreck.stage.view import Summary

MIDDLE, INNER, OUTER = (600, 520), 40, 470  # pixels
PETALS, REACH, PITCHES = 8, 22.0, (48, 54, 60, 72, 78, 84, 66)


def summarise(rules: EvolveRules) -> Summary:
    stats, boss, level = rules.stats(), rules.horde.boss, rules.level.options.level
    rows = [
        *[shortfall(rules)] * (rules.outcome != "won"),
        ("Play time", clock(round(rules.time_s))),
        ("Foes destroyed", str(rules.tally.kills)),
        ("Generations bred", "{weapon} weapon, {tune} tune".format(**rules.generations)),
    ]
    for kind in rules.generations:
        size = f"{stats[f'{kind}_nodes']} nodes, {stats[f'{kind}_connections']} links"
        rows.append((f"{kind.capitalize()} network", size))
    if rules.outcome == "won":
        headline = "Last level cleared" if level == LAST_LEVEL else f"Level {level} of {LAST_LEVEL} cleared"
    else:
        headline = f"Lost to the {boss.kind.capitalize()}" if boss else "Ship lost"
    return Summary(headline, rows, emblem(rules), offers=export.offers(rules))


def shortfall(rules: EvolveRules) -> tuple[str, str]:
    """How near a win was, as a row."""
    if boss := rules.horde.boss:
        return "Boss's hull left", f"{math.ceil(100 * boss.hull / boss.most)}%"
    return "Way to the boss", f"{min(math.floor(100 * rules.time_s / rules.level.boss_s), 100)}%"


def emblem(rules: EvolveRules) -> Bytes:
    """The weapon's flight at several pitches, fired all round."""
    offsets, colours = weapons.fly(rules.stock.weapons.network, PITCHES)
    colours = legible(colours)
    flights = offsets[..., 0] + 1j * offsets[..., 1]
    inside = np.logical_and.accumulate(np.abs(flights) < REACH)
    flights = INNER + flights * (OUTER - INNER) / np.abs(flights[inside]).max()
    image = blank("#000000")
    draw = ImageDraw.Draw(image)
    for index, pitch in enumerate(PITCHES):
        path, width = flights[inside[:, index], index], 8 if pitch == PITCHES[-1] else 3
        fading = np.minimum(np.linspace(3.5, 0, len(path)), 1)[:, None]
        tints = [colour_of(each) for each in (colours[: len(path), index] * fading).tolist()]
        for petal, half in itertools.product(range(PETALS), (path, path.conj())):
            points = half * np.exp(1j * math.tau * (petal / PETALS + 0.25)) + complex(*MIDDLE)
            places = np.column_stack([points.real, points.imag]).ravel().tolist()
            for tick in range(0, len(path) - 1, 2):
                draw.line(places[2 * tick : 2 * tick + 6], tints[tick], width)
    glow = image.reduce(4).filter(ImageFilter.GaussianBlur(5)).point(lambda level: min(2 * level, 160))
    image = ImageChops.screen(image, glow.resize(image.size, Image.Resampling.BILINEAR))
    image = ImageChops.screen(image, blank(WELL))
    inscribe(image, rules.stock.weapons.name, SIDE / 2, 1050, 76, PAPER)
    inscribe(image, f"to the tune of {rules.stock.tunes.name}", SIDE / 2, 1130, 46, MUTED)
    return finished(image)
