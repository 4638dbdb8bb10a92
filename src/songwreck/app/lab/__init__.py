"""The lab: benches for a song's beats, a sound, a character's ears, and whatever the modes add."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from songwreck.errors import FileError, describe
from songwreck.library.builtin import resolve
from songwreck.modes import Room, all_modes
from songwreck.stage.benches.bench import Tour
from songwreck.stage.pages import Page, Visit
from songwreck.storage import decode_text, read_bounded


def _import_song() -> Callable[[Visit], Page]:
    from songwreck.app.lab.song.bench import SongBench

    return SongBench


def _import_sound() -> Callable[[Visit], Page]:
    from songwreck.app.lab.sound.bench import SoundBench

    return SoundBench


def _import_ears() -> Callable[[Visit], Page]:
    from songwreck.app.lab.ears.bench import EarsBench

    return EarsBench


SONG, SOUND, EARS = Room("Song", _import_song), Room("Sound", _import_sound), Room("Ears", _import_ears)


def benches() -> list[Room]:
    return [SONG, SOUND, EARS, *(room for mode in all_modes() for room in mode.rooms if room.in_lab)]


def check_file(path: Path) -> None:
    """Raises `FileError` if there is no such file. What is wrong inside one is for its bench to say."""
    try:
        resolve(path).stat()
    except OSError as error:
        raise FileError(path, describe(error)) from error
    if not resolve(path).is_file():
        raise FileError(path, "is not a file")


def bench_for(path: Path) -> Room:
    """JSON is not parsed, so that a broken patch still finds its bench. What none claims is a song."""
    if path.suffix.lower() != ".json":
        return next((room for room in benches() if room.opens == path.suffix.lower()), SONG)
    with contextlib.suppress(FileError):
        text = decode_text(read_bounded(path))
        return SOUND if '"nodes"' in text or '"output"' in text or '"params"' in text else EARS
    return SOUND


class LabPage:
    """One bench is open at a time."""

    def __init__(self, visit: Visit, path: Path | None = None) -> None:
        self._visit, self._rooms = visit, benches()
        self._next: int | None = None
        first = self._rooms.index(bench_for(path)) if path else 0
        self._paths = [path if index == first else None for index in range(len(self._rooms))]
        self.bench = self._open(first)

    def update(self, elapsed_s: float) -> None:
        if self._next is not None:
            self.bench.close()
            self.bench, self._next = self._open(self._next), None
        self.bench.update(elapsed_s)

    def close(self) -> None:
        self.bench.close()

    def _go(self, index: int) -> None:
        self._next = index

    def _open(self, index: int) -> Page:
        visit, titles = self._visit, [room.title for room in self._rooms]
        keep = partial(self._paths.__setitem__, index)
        tour = Tour(
            visit.staging, visit.notify, visit.leave, titles, index, self._go, self._paths[index], keep
        )
        return self._rooms[index].import_page()(tour)
