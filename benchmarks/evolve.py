"""How often each bot clears a level of evolve, and whether the offers follow a player's taste."""

import argparse
import json
import statistics
from concurrent.futures import Executor, ProcessPoolExecutor
from pathlib import Path

from benchmarks.evolving import tastes
from songwreck.app.game import Request, Result, play_headless
from songwreck.modes.evolve import MODE

GENERATIONS, SITTING_S, OFFERS = 15, 300, 10


def play(arguments: argparse.Namespace, bot: str, seed: int) -> Result:
    songs = [arguments.songs[seed % len(arguments.songs)]] if arguments.songs else []
    request = Request(MODE, songs, MODE.options(arguments.level), print, seed, arguments.difficulty, bot)
    return play_headless(request, None)


def bots(pool: Executor, arguments: argparse.Namespace) -> dict[str, object]:
    figures = {}
    for bot in arguments.bots:
        games = [pool.submit(play, arguments, bot, seed) for seed in range(arguments.seeds)]
        results = [game.result() for game in games]
        figures[bot] = {
            "won": statistics.mean(result.outcome == "won" for result in results),
            "seconds": round(statistics.mean(result.seconds for result in results)),
            "blows": statistics.mean(result.stats["blows"] for result in results),
        }
    return figures


def contest(name: str, seed: int) -> tuple[float, ...]:
    """After the generations: the trait for a player who likes it, and for one who chooses at random."""
    return tuple(tastes.breed(tastes.TASTES[name], seed, GENERATIONS, cares=cares) for cares in (True, False))


def sitting(name: str, seed: int) -> tuple[float, ...]:
    """The trait in the last offers of five minutes' play, and in the first."""
    offers = tastes.play(tastes.TASTES[name], seed, SITTING_S)
    count = min(OFFERS, len(offers) // 2)
    return statistics.mean(offers[-count:]), statistics.mean(offers[:count])


def compare(pool: Executor, trial: object, seeds: int) -> dict[str, object]:
    figures = {}
    for name in tastes.TASTES:
        pairs = list(pool.map(trial, [name] * seeds, range(seeds)))
        trait, baseline = (round(statistics.mean(each), 2) for each in zip(*pairs, strict=True))
        figures[name] = {"ahead": sum(a > b for a, b in pairs), "trait": trait, "baseline": baseline}
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("songs", nargs="*", type=Path, help="played in turn; by default, its own music")
    parser.add_argument("--parts", nargs="+", choices=["bots", "taste", "sitting"])
    parser.add_argument("--level", type=int, default=1)
    parser.add_argument("--difficulty", choices=MODE.difficulties, default="normal")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--bots", nargs="+", default=["expert", "careless", "idle"])
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        parts = {
            "bots": lambda: bots(pool, arguments),
            "taste": lambda: compare(pool, contest, arguments.seeds),
            "sitting": lambda: compare(pool, sitting, arguments.seeds),
        }
        print(json.dumps({name: parts[name]() for name in arguments.parts or parts}))


if __name__ == "__main__":
    main()
