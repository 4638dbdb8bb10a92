"""The command: `python -m tools.compose [SONG...] [-o FOLDER]`."""

import argparse
from pathlib import Path

from songwreck.library.builtin import SONGS_FOLDER
from tools.compose.mastering import master
from tools.compose.mixer import mix
from tools.compose.opus import write_opus
from tools.compose.songs import SONGS


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.compose", description="Render the built-in songs.")
    parser.add_argument("songs", nargs="*", metavar="SONG", help=f"{', '.join(SONGS)}; all by default")
    parser.add_argument("-o", "--output", type=Path, default=SONGS_FOLDER, metavar="FOLDER")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.songs if name not in SONGS]:
        parser.error(f"no song is called {unknown[0]}: choose from {', '.join(SONGS)}")
    arguments.output.mkdir(parents=True, exist_ok=True)
    for name in arguments.songs or SONGS:
        song = SONGS[name]
        path = arguments.output / song.file_name
        write_opus(path, master(mix(song)), song.title)
        print(f"{path}: {song.seconds:.0f} s, {path.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
