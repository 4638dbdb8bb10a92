"""AudioInSpace's experiments (Hoover and others, 2015) as one picture, with `songwreck.cppn` alone.

    python examples/audioinspace.py experiments.png

Three weapons are bred to a repeated note, each for its own taste. Each is then shown with that note,
with a tune bred for it, and with pitches that rise and fall between 20 and 90.
"""

import argparse
import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from songwreck.cppn import Genome, Network, Population

WEAPON = ("dx", "dy", "age", "pitch"), ("x", "y", "red", "green", "blue")
TUNE = ("x", "y", "age", "hit", "red", "green", "blue"), ("pitch", "duration")
EIGHTH, LIFE, SHOWN = 8, 48, 290  # in ticks of 1/30 s
WALL = 0.7  # a bullet that gets this far has hit
CELL_PX, ROLL_PX, SCALE_PX = (500, 290), 56, 220

Tune = Callable[[np.ndarray], tuple[int, int]]  # from the last bullet to a pitch and its ticks


@dataclass
class Take:
    paths: np.ndarray  # (bullets, LIFE, 5): x, y and a colour
    notes: list[tuple[int, int]]  # the tick and pitch of each


def perform(weapon: Network, tune: Tune, ticks: int) -> Take:
    """A note fires a bullet and steers all that are in the air. Its end, or a hit, starts the next."""
    paths, ages, notes = np.zeros((ticks, LIFE + 1, 5)), np.zeros(0, int), []
    due, last = 0, np.zeros(7)
    for tick in range(ticks):
        if tick >= due or last[3]:
            pitch, length = tune(last)
            due, ages = tick + length, np.append(ages, 0)
            notes.append((tick, pitch))
        flying = np.flatnonzero(ages < LIFE)
        places = paths[flying, ages[flying], :2]
        outputs = weapon(np.column_stack([places, ages[flying] / LIFE, [(pitch - 55) / 35] * len(flying)]))
        ages[flying] += 1
        moved = places + outputs[:, :2] * (0.04, 0.03) + (0.03, 0)
        paths[flying, ages[flying]] = np.hstack([moved, (outputs[:, 2:] + 1) / 2])
        last = np.array([*moved[-1], ages[-1] / LIFE, moved[-1, 0] > WALL, *outputs[-1, 2:]])
    return Take(paths[: len(ages), 1:][ages == LIFE], notes)


def repeated(_: np.ndarray) -> tuple[int, int]:
    return 67, EIGHTH


def rising_and_falling() -> Tune:
    pitches: Iterator[int] = itertools.cycle([*range(20, 90, 4), *range(90, 20, -4)])
    return lambda _: (next(pitches), EIGHTH)


def played_by(genome: Genome) -> Tune:
    network = Network(genome)

    def tune(last: np.ndarray) -> tuple[int, int]:
        pitch, duration = network(last)
        return round(55 + 35 * pitch), round(EIGHTH * 2**duration)

    return tune


def look_of(genome: Genome) -> list[float] | None:
    """Width, weave and colour; or None for a weapon that falls short, strays, or ignores the pitch."""
    gains = np.zeros((5, 4))
    gains[0, 0], gains[1, 1] = 0.04, 0.03
    starts = [(0, 0, 0, (pitch - 55) / 35) for pitch in (67, 30, 85)]
    outputs = Network(genome).flow(starts, gains=gains, drift=(0.03, 0, 1 / LIFE, 0), steps=LIFE)
    x, y = np.cumsum(outputs[..., :2] * (0.04, 0.03) + (0.03, 0), axis=0).T
    if x[:, -1].min() < 2 or np.abs(y).max() > 0.42 or y.std(axis=0).mean() < 0.04:
        return None
    if outputs[..., 2:].std(axis=1).max(axis=1).mean() < 0.25:
        return None
    weave = np.abs(np.diff(outputs[::3, 0, 1])).sum() / 8
    return [4 * np.abs(y[0]).mean(), np.tanh(weave), *(outputs[:, 0, 2:].mean(axis=0) + 1) / 2]


def bred(population: Population, liking: Callable[..., float], generations: int) -> Genome:
    """The simulated player stays longer with what they like, and keeps the best of the last generation."""
    while population.generation < generations or len(population.offered) < population.settings.rated:
        population.use(100 * max(liking(*population.current.traits), 0) ** 2)
        population.advance()
    return max(population.offered, key=lambda member: liking(*member.traits)).genome


def tune_for(weapon: Network, seed: int, generations: int) -> Genome:
    def sound_of(genome: Genome) -> list[float]:
        ticks, pitches = np.array(perform(weapon, played_by(genome), SHOWN).notes).T
        return [len(set(pitches)) / len(pitches), pitches.std() / 25, len(set(np.diff(ticks))) / 8]

    tunes = Population(*TUNE, seed=seed, audition=sound_of)
    return bred(tunes, lambda variety, compass, lilt: (variety + compass + lilt) / 3, generations)


def picture_of(take: Take, title: str) -> Image.Image:
    """Every bullet's path and its mirror image, over the notes."""
    width, height = CELL_PX
    image = Image.new("RGB", (2 * width, 2 * height))
    pen, middle = ImageDraw.Draw(image), height - ROLL_PX + 24
    for path, side in itertools.product(take.paths, (1, -1)):
        points = 2 * SCALE_PX * path[:, :2] * (0.8, 0.9 * side) + (40, middle)
        colours = (50 + 205 * path[:, 2:] / (path[:, 2:].max(axis=1, keepdims=True) + 0.01)).astype(int)
        for tick in range(LIFE - 1):
            pen.line(points[tick : tick + 2].ravel().tolist(), tuple(colours[tick].tolist()), 3)
    image = image.reduce(2)
    image = ImageChops.add(image, image.filter(ImageFilter.GaussianBlur(5)))
    image = ImageChops.screen(image, Image.new("RGB", CELL_PX, "#0c0e22"))
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, height - ROLL_PX, width, height), "#1b1f3d")
    for (start, pitch), (end, _) in itertools.pairwise(take.notes):
        y = height - 6 - (pitch - 20) * (ROLL_PX - 12) / 70
        pen.line((start * width / SHOWN, y, end * width / SHOWN - 3, y), "#ffcf5c", 3)
    pen.text((10, 8), title, "white", ImageFont.load_default(15))
    pen.rectangle((0, 0, width, height), outline="black", width=2)
    return image


TASTES: dict[str, Callable[..., float]] = {
    "blue": lambda width, weave, red, green, blue: blue - red + 0.4 * weave,
    "wide": lambda width, weave, red, green, blue: width * (1 - blue / 2),
    "weaving": lambda width, weave, red, green, blue: weave * (0.5 + green / 2),
}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("output")
    parser.add_argument("--generations", type=int, default=50, help="of weapons; tunes get a fifth as many")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args(arguments)
    sheet = Image.new("RGB", (3 * CELL_PX[0], len(TASTES) * CELL_PX[1]))
    for row, (taste, liking) in enumerate(TASTES.items()):
        weapons = Population(*WEAPON, seed=options.seed + row, audition=look_of)
        weapon = Network(bred(weapons, liking, options.generations))
        inputs = {
            f"Bred to be {taste} ({len(weapon.genome.hidden)} hidden nodes): a repeated note": repeated,
            "An evolved tune": played_by(tune_for(weapon, options.seed, options.generations // 5)),
            "Pitches rising and falling from 20 to 90": rising_and_falling(),
        }
        for column, (title, tune) in enumerate(inputs.items()):
            sheet.paste(
                picture_of(perform(weapon, tune, SHOWN), title), (column * CELL_PX[0], row * CELL_PX[1])
            )
    sheet.save(options.output)


if __name__ == "__main__":
    main()
