"""How often each bot reaches the keep, over many seeds and the built-in songs in turn."""

import argparse
import json
import statistics
from concurrent.futures import ProcessPoolExecutor

from songwreck.app.game import Request, Result, play_headless
from songwreck.library.builtin import builtin_songs
from songwreck.modes.fortress import MODE


def play(level: int, bot: str, seed: int) -> Result:
    song = builtin_songs()[seed % len(builtin_songs())]
    return play_headless(Request(MODE, [song], MODE.options(level), print, seed, bot=bot), None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=int, default=1)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--bots", nargs="+", default=["expert", "careless", "idle"])
    parser.add_argument("--jobs", type=int)
    arguments, figures = parser.parse_args(), {}
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for bot in arguments.bots:
            games = [pool.submit(play, arguments.level, bot, seed) for seed in range(arguments.seeds)]
            results = [game.result() for game in games]
            figures[bot] = {
                "won": statistics.mean(result.outcome == "won" for result in results),
                **{
                    name: statistics.mean(result.stats[name] for result in results)
                    for name in results[0].stats
                },
            }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
