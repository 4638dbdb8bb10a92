"""`songwreck library add|remove|list`."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from json import dumps
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from songwreck.cli.console import INTERRUPTED, Complaints, printable, say
from songwreck.cli.usage import group
from songwreck.library.records import Song
from songwreck.library.scanning import add_songs, remove_songs
from songwreck.library.store import Library, library_path
from songwreck.music.analysis import clock

_Paths = Annotated[list[Path], Parameter(name="PATH")]

library = group("library", "an action")


@library.command(name="add")
def _add(paths: _Paths, /) -> int:
    """Register and analyse songs. Run it again to carry on, or to pick up changes.

    Parameters
    ----------
    paths
        Songs, folders or playlists.
    """
    complain = Complaints()
    try:
        with Library(complain) as store, _progress_bar() as progress:
            tally = add_songs(store, paths, refuse=complain, progress=progress)
    except KeyboardInterrupt:
        say("Stopped. The songs that were finished are kept; run the same command to carry on.")
        return INTERRUPTED
    counts = [f"{count:,} {end}" for end, count in vars(tally).items() if count or end == "added"]
    say(f"Songs: {', '.join(counts)}.")
    return complain.status


@library.command(name="remove")
def _remove(paths: _Paths, /) -> int:
    """Take songs off the list. Their files, scores and corrections are kept.

    Parameters
    ----------
    paths
        Songs, folders or playlists. Songs and folders need not exist any more.
    """
    complain = Complaints()
    with Library(complain) as store:
        say(f"Songs: {remove_songs(store, paths, refuse=complain):,} removed.")
    return complain.status


@library.command(name="list")
def _list(*, json: bool = False) -> int:
    """Show the songs in the library.

    Parameters
    ----------
    json
        Print one JSON object for each song.
    """
    complain, songs = Complaints(), []
    if not _is_unmade():
        with Library(complain) as store:
            songs = store.songs()
    if songs:
        print("\n".join(map(_json_line if json else _line, songs)), flush=True)
    elif not json:
        say("The library is empty. Add songs with: songwreck library add PATH...")
    return complain.status


def _is_unmade() -> bool:
    """Looking at a library does not make one, which a read-only home would refuse."""
    try:
        library_path().stat()
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return False


def _json_line(song: Song) -> str:
    tempo = song.tempo and round(song.tempo, 2)
    return dumps(song._asdict() | {"duration": round(song.duration, 3), "tempo": tempo})


def _line(song: Song) -> str:
    name = f"{song.artist} - {song.title}" if song.artist else song.title
    line = f"{clock(song.duration):>6}  {name}  ({song.path})"
    return line if line.isprintable() else printable(line)


@contextlib.contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield _log_progress
        return
    from rich import progress
    from rich.console import Console

    columns = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
    console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)
    with progress.Progress(
        "{task.description}", *columns, console=console, transient=True, refresh_per_second=4
    ) as bar:
        task = bar.add_task("Finding songs", total=None)
        yield lambda done, total: bar.update(task, description="Analysing", completed=done, total=total)


def _log_progress(done: int, total: int) -> None:
    """For a log, where a bar cannot be redrawn: a line for each hundred songs."""
    if done and done % 100 == 0:
        say(f"Analysed {done:,} of {total:,}")
