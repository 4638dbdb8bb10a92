"""One long sitting at the real game: random input everywhere, and a new song and mode 100 times.

It has a display, a sound server and a home folder of its own. `crashes` counts unforeseen exceptions on any
thread, shown as a notice or not, driver errors, hangs, dead ends and deaths. `memory_growth` compares
resident memory, children included, at the end and after the warm-up. The baseline is an empty window that
draws as many frames. Linux only.
"""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.soaking.records import Plan
from benchmarks.soaking.rig import soak
from benchmarks.soaking.songs import make_songs
from songwreck.music import find_songs


def main() -> None:
    parser, usual = argparse.ArgumentParser(description=__doc__), Plan()
    parser.add_argument("paths", nargs="*", type=Path, help="songs or folders to copy in and play")
    parser.add_argument("--seed", type=int, default=usual.seed)
    parser.add_argument("--changes", type=int, default=usual.changes, help="of song and mode")
    parser.add_argument("--first", type=int, default=usual.first, help="the change to begin at")
    parser.add_argument("--warm-up", type=int, default=usual.warm_up, help="in changes")
    parser.add_argument("--steps", type=int, default=usual.steps, help="frames of random input in a burst")
    options = vars(parser.parse_args())
    songs = [
        song for song in find_songs(options.pop("paths")) if isinstance(song, Path) or sys.exit(str(song))
    ]
    with tempfile.TemporaryDirectory(prefix="soak") as scratch:
        (music := Path(scratch, "Music")).mkdir()
        for number, song in enumerate(songs):
            shutil.copyfile(song, music / f"{number} {song.name}")  # random input may save over one
        if not songs:
            make_songs(music)
        print(json.dumps(soak(Plan(**options), Path(scratch))))


if __name__ == "__main__":
    main()
