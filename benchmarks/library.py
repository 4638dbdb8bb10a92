"""How long the library takes to rescan files that have not changed, and to list many songs.

Each run is a new process, timed from starting Python. The rescanned files are copies of one short
song, with one in twenty unreadable, and are first added as a player would add them. The baselines
only walk the folder and look up each file, and only print the table's rows as JSON.
"""

import argparse
import contextlib
import json
import os
import resource
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile

UNREADABLE_EVERY = 20
WALK = """
import os, sys
for folder, _, names in os.walk(sys.argv[1]):
    for name in names: os.stat(os.path.join(folder, name))
"""
DUMP = """
import json, sqlite3, sys
query = "SELECT CAST(path AS TEXT), song, title, artist, duration, tempo, key FROM files"
for row in sqlite3.connect(sys.argv[1]).execute(query): print(json.dumps(row))
"""


def run(*arguments: object) -> tuple[float, float, subprocess.CompletedProcess[str]]:
    """Wall and CPU seconds, and what was printed."""
    cpu, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True)
    return time.perf_counter() - start, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu, done


def compare(name: str, ours: tuple, baseline: tuple, runs: int, worked) -> dict[str, float]:
    rows = []
    for _ in range(runs):
        wall, cpu, done = run(*ours)
        if not worked(done):
            sys.exit(f"The {name} went wrong:\n{done.stderr[-500:]}")
        rows.append((wall, cpu, run(*baseline)[0]))
    walls, cpus, baselines = zip(*rows, strict=True)
    return {
        f"{name}_seconds": statistics.median(walls),
        f"{name}_slowest_seconds": max(walls),
        f"{name}_cpu_seconds": statistics.median(cpus),
        f"{name}_baseline_seconds": statistics.median(baselines),
    }


def write_collection(folder: Path, files: int) -> int:
    """Ten tracks an album and five albums an artist. Returns how many are readable."""
    sample = folder.with_name("sample.flac")
    soundfile.write(sample, np.sin(np.arange(2400) / 5), 24_000)
    song = sample.read_bytes()
    for number in range(files):
        path = folder / f"Artist {number // 50}" / f"Album {number // 10}" / f"{number % 10} Track.flac"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(song if (number + 1) % UNREADABLE_EVERY else b"not a song")
    return files - files // UNREADABLE_EVERY


def invent_songs(database: Path, songs: int) -> None:
    """Listing reads no song, so rows will do."""
    rows = (
        (f"/music/Artist {n // 50}/Album {n // 10}/{n} Track.mp3".encode(), f"{n:032x}", f"Track {n}")
        for n in range(songs)
    )
    with contextlib.closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("DELETE FROM files")
        connection.executemany(
            "INSERT INTO files (path, song, title, artist, duration, tempo, key, added_at)"
            " VALUES (?, ?, ?, 'Artist', 241.25, 120.5, 'A minor', 0)",
            rows,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--files", type=int, default=10_000, help="to rescan")
    parser.add_argument("--songs", type=int, default=50_000, help="to list")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SONGWRECK_HOME"] = scratch
        music, database = Path(scratch, "Music"), Path(scratch, "library.sqlite")
        unchanged = f"0 added, {write_collection(music, options.files):,} unchanged"
        add = ("-m", "songwreck", "library", "add", music)
        wall, cpu, done = run(*add)
        print(f"first scan, {wall:.1f} s ({cpu:.1f} s of CPU): {done.stderr.splitlines()[-1]}")
        figures = compare(
            "rescan", add, ("-c", WALK, music), options.runs, lambda done: unchanged in done.stderr
        )
        invent_songs(database, options.songs)
        figures |= compare(
            "list",
            ("-m", "songwreck", "library", "list", "--json"),
            ("-c", DUMP, database),
            options.runs,
            lambda done: done.stdout.count("\n") == options.songs,
        )
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
