"""Keeps the player's stock between games, and never loses a file that it could not read."""

from collections.abc import Callable
from pathlib import Path

from songwreck.errors import FileError, SongwreckError
from songwreck.modes.evolve.stock import Line, Stock
from songwreck.places import data_folder
from songwreck.storage import is_damage, set_aside, stamp_of

Notify = Callable[[str], None]


def path_of(line: Line) -> Path:
    return data_folder() / "evolve" / f"{line.kind}s.json"


def recall(stock: Stock, notify: Notify) -> None:
    for line in stock.lines:
        _read(line, line.population.load, notify)


def keep(stock: Stock, notify: Notify) -> None:
    """What another game has stored meanwhile is taken in first."""
    for line in stock.lines:
        if _read(line, line.population.adopt, notify):
            try:
                line.population.save(path_of(line))
            except FileError as error:
                notify(str(error))
            else:
                line.stored = stamp_of(path_of(line))


def _read(line: Line, take: Callable[[Path], object], notify: Notify) -> bool:
    """Take in the file if it has changed. Says whether it may now be replaced."""
    path = path_of(line)
    if (stamp := stamp_of(path)) in (None, line.stored):
        return True
    try:
        try:
            take(path)
            line.stored = stamp
        except FileError as damage:
            if not is_damage(damage):
                raise
            notify(f"{damage}. Your {line.kind}s start afresh; the file is kept as {set_aside(path).name}.")
    except SongwreckError as error:
        notify(f"{str(error).rstrip('.')}. This game's {line.kind}s will not be saved.")
        return False
    return True
