"""For each mode, the largest shares of ten degrees of vision that flash too often. Over 0.25 fails."""

import argparse
import json
from pathlib import Path

import numpy as np

from songwreck.library.settings import Settings
from songwreck.library.soundtrack import gather
from songwreck.modes import all_modes
from songwreck.stage.window import Window
from tools.flashes.analyser import analyse
from tools.flashes.filming import film, racing_song


def main() -> None:
    modes = {mode.name: mode for mode in all_modes()}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("song", nargs="?", type=Path, help="in place of a made-up one of 200 BPM")
    parser.add_argument("--modes", nargs="+", choices=modes, default=list(modes))
    parser.add_argument("--between", nargs=2, type=float, default=(20, 50), metavar="SECOND")
    parser.add_argument("--rows", type=int, default=180)
    parser.add_argument("--fps", type=int, default=30)
    parser.add_argument("--quality", choices=("low", "medium", "high"), default="low")
    parser.add_argument("--no-limiter", action="store_true")
    given = parser.parse_args()
    soundtrack = gather([given.song], most=1, refuse=parser.error) if given.song else racing_song()
    settings = Settings(quality=given.quality, flash_limiter=not given.no_limiter)
    times_s = np.arange(*given.between, 1 / given.fps)
    with Window((given.rows * 16 // 9, given.rows), offscreen=True) as window:
        for name in given.modes:
            verdict = analyse(film(window, modes[name], soundtrack, settings, times_s), given.fps)
            shares = {kind: round(share, 3) for kind, share in verdict._asdict().items()}
            print(json.dumps({"mode": name, **shares, "passed": verdict.passed}), flush=True)


if __name__ == "__main__":
    main()
