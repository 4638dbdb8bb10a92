"""Whether the song is really the castaway's cover: how each bot fares on the islands of real songs."""

import argparse
import json
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.islands import DEBIAN_MUSIC, SHORTEST_S
from songwreck import music
from songwreck.app.game import HEADLESS_S
from songwreck.library.soundtrack import gather
from songwreck.modes.island.bots import BOTS
from songwreck.modes.island.bots.survivor import Survivor
from songwreck.modes.island.level import Level, make_level
from songwreck.modes.island.options import Options
from songwreck.modes.island.rules import IslandRules
from songwreck.sim.contract import TICK_HZ, Difficulty

NEAR_M = 20.0  # just beyond a hunter's sight
DEAF_TO_THE_SONG = {"runner": "run", "walker": "walk", "creeper": "creep"}
PLAYERS = {**BOTS, **{name: partial(Survivor, pace=pace) for name, pace in DEAF_TO_THE_SONG.items()}}


def play(level: Level, name: str, seed: int, difficulty: Difficulty) -> dict[str, float]:
    """A creeper's game ends with the first plane."""
    rules, bot = IslandRules(level, seed, difficulty), PLAYERS[name]()
    for tick in range(1, round(HEADLESS_S * TICK_HZ)):
        rules.step(bot.act(rules.observe()), tick / TICK_HZ)
        if rules.outcome or (name == "creeper" and rules.flights.coming.number > 1):
            break
    won = rules.outcome == "won"
    first_plane = won and rules.flights.coming.number == 1
    figures = {"won": won, "first_plane": first_plane, "score": rules.score, "seconds": round(rules.time_s)}
    return {**figures, **rules.stats()}


def safe_share(level: Level) -> float:
    """Of the song, in which a run over grass is not heard from `NEAR_M`, inland and in still weather."""
    rules = IslandRules(level, 0, "normal")
    rules.sky.rainfall = 0
    times_s = np.arange(0, level.soundtrack.songs[0].duration, 0.5).tolist()
    return float(np.mean(rules.air.reaches_m(["run grass"], (0, 0, 1000), times_s) < NEAR_M))


def try_song(path: Path, arguments: argparse.Namespace) -> dict[str, list[dict[str, float]]] | None:
    soundtrack = gather([path], most=1, refuse=print)
    if soundtrack is None or soundtrack.songs[0].duration < SHORTEST_S:
        return None
    level = make_level(soundtrack, Options())
    games = {
        name: [play(level, name, seed, arguments.difficulty) for seed in range(arguments.seeds)]
        for name in arguments.bots
    }
    safe, plane_s = safe_share(level), level.earliest_plane_s
    print(
        f"{path.stem[:20]:20} {soundtrack.songs[0].duration:3.0f} s, plane {plane_s:3.0f}, safe {safe:.2f}",
        end="",
    )
    for name, runs in games.items():
        told = ("{}{planes_missed}/{noticed}/{bitten}".format("LW"[bool(run["won"])], **run) for run in runs)
        print(f"  {name}", *told, end="")
    print(flush=True)
    return {**games, "song": [{"safe_share": safe, "safe_30_to_70": 0.3 <= safe <= 0.7}]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[Path(folder) for folder in DEBIAN_MUSIC])
    parser.add_argument("--bots", nargs="*", default=list(PLAYERS), choices=list(PLAYERS))
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--difficulty", default="normal")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    paths = [path for path in music.find_songs(arguments.paths) if isinstance(path, Path)]
    print("Each game is Won or Lost, then planes missed/noticed/bitten.")
    with ProcessPoolExecutor(arguments.jobs) as pool:
        songs = [song for song in pool.map(partial(try_song, arguments=arguments), paths) if song]
    if not songs:
        parser.error("give some songs, or install Debian's singularity-music and hyperrogue-music")
    figures: dict[str, object] = {"songs": len(songs)}
    for name in songs[0]:
        runs = [run for song in songs for run in song[name]]
        figures[name] = {key: round(statistics.mean(run[key] for run in runs), 2) for key in runs[0]}
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
