"""How long the menu takes to open, and a new 4-minute MP3 to become an island on screen.

Each run is a new process with an empty data folder. The menu is timed until it is on screen and has
taken input, and the island until it has drawn its first frame and closed its window. The baselines only
open an empty Panda3D window, and for the island decode the same file.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from songwreck.library.builtin import builtin_songs
from songwreck.stage.window import has_display

SONG_S = 240
EMPTY_WINDOW = """
from panda3d.core import load_prc_file_data
from direct.showbase.ShowBase import ShowBase
load_prc_file_data("", "print-pipe-types 0\\ngl-version 3 3\\nwin-size 1280 720\\naudio-library-name null")
ShowBase().graphicsEngine.render_frame()
"""
DECODING = """
import sys, av
for _ in av.open(sys.argv[1]).decode(audio=0): pass
"""
DONE = "print('done')"
# A frame reaches the screen as the next is drawn.
MENU = """
import itertools, os
from songwreck.cli import main
from songwreck.stage.window import Window
def render(window, usual=Window.render, frames=itertools.count(1)):
    usual(window)
    if next(frames) == 2:
        print("done")
        os._exit(0)
Window.render = render
main([])
"""


def seconds_to_report(*arguments: str) -> float:
    """From starting Python to its first line of output."""
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as messages:
        env, start = os.environ | {"SONGWRECK_HOME": home}, time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-u", *arguments], env=env, stdout=subprocess.PIPE, stderr=messages
        ) as run:
            reported = run.stdout and run.stdout.readline()
            seconds = time.perf_counter() - start
        if run.returncode or not reported:
            messages.seek(0)
            sys.exit(messages.read().decode())
        return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("song", nargs="?", default=builtin_songs()[1], help="looped or cut to four minutes")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    if not has_display():
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x720x24"]
        sys.exit(subprocess.call([*screen, sys.executable, "-m", "benchmarks.start", *sys.argv[1:]]))

    with tempfile.TemporaryDirectory() as scratch:
        mp3 = str(Path(scratch, "song.mp3"))
        source = ["-stream_loop", "-1", "-i", str(arguments.song), "-t", str(SONG_S)]
        subprocess.run(
            ["ffmpeg", "-v", "error", *source, "-vn", "-ar", "44100", "-b:a", "192k", mp3], check=True
        )
        play = ("-m", "songwreck", "play", "island", mp3, "--seconds", "0")
        print(f"first launch, which compiles if need be: {seconds_to_report(*play):.2f} s")
        commands = (
            play,
            ("-c", EMPTY_WINDOW + DECODING + DONE, mp3),
            ("-c", MENU),
            ("-c", EMPTY_WINDOW + DONE),
        )
        runs = [[seconds_to_report(*command) for command in commands] for _ in range(arguments.runs)]
    ours, baselines, menus, windows = zip(*runs, strict=True)
    figures = {
        "seconds_to_island": statistics.median(ours),
        "slowest_seconds": max(ours),
        "baseline_seconds": statistics.median(baselines),
        "seconds_to_menu": statistics.median(menus),
        "slowest_menu_seconds": max(menus),
        "menu_baseline_seconds": statistics.median(windows),
    }
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
