"""Whether the ride's stars fall on the music, given a folder of excerpts with their true beats and onsets.

The baseline is as many stars again, evenly spaced.
"""

import argparse
import json
from pathlib import Path

import numpy as np

from songwreck.app.game import Game, Request, find_soundtrack
from songwreck.modes.ride import MODE
from songwreck.modes.ride.chart import make_chart

BEAT_S, ONSET_S = 0.05, 0.03


def near(times: np.ndarray, truth: np.ndarray, within_s: float) -> float:
    return float(np.mean(np.abs(times[:, None] - truth).min(axis=1) <= within_s))


def measure(path: Path) -> dict[str, float]:
    truth = json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    soundtrack = find_soundtrack(Request(MODE, [path], MODE.options(), print))
    [song], beats = soundtrack.songs, np.array(truth["beats"])
    charts = {difficulty: make_chart(song, difficulty) for difficulty in MODE.difficulties}
    easy, hard = (np.array([star.time_s for star in charts[name]]) for name in ("easy", "hard"))
    grid = np.concatenate([beats, (beats[1:] + beats[:-1]) / 2])
    figures = {
        "easy_on_beat": near(easy, grid, BEAT_S),
        "baseline_on_beat": near(np.linspace(1, song.duration, len(easy)), grid, BEAT_S),
        "easy_per_s": len(easy) / song.duration,
        "hard_to_easy": len(hard) / len(easy),
        "holds": np.mean([star.hold_s > 0 for star in charts["normal"]]),
    }
    if truth.get("onsets"):
        figures["hard_on_onset"] = near(hard, np.array(truth["onsets"]), ONSET_S)
    for bot, count in (("expert", "missed"), ("idle", "hit")):
        figures[f"{bot}_{count}"] = 0
        for difficulty in charts:
            game = Game(Request(MODE, [path], MODE.options(), print, 0, difficulty, bot), soundtrack)
            game.advance(song.duration + 1)
            figures[f"{bot}_{count}"] += game.result().stats[count]
    print(f"{path.stem[:28]:28}", *(f"{name} {figure:.2f}" for name, figure in figures.items()), flush=True)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="NAME.ogg beside NAME.json")
    pieces = [measure(path) for path in sorted(parser.parse_args().folder.glob("*.ogg"))]
    if not pieces:
        parser.error("that folder has no .ogg files")
    figures: dict[str, object] = {"pieces": len(pieces)}
    for name in dict.fromkeys(name for piece in pieces for name in piece):
        values = [piece[name] for piece in pieces if name in piece]
        figures[name] = {way.__name__: round(float(way(values)), 3) for way in (np.mean, min, max)}
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
