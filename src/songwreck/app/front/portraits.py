"""A song's cover, results and island, which are fetched while the player looks at it."""

import functools
import io
import os
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from songwreck.app.children import give_way
from songwreck.app.errands import NICENESS
from songwreck.app.front.catalogue import Track
from songwreck.app.front.librarian import absence
from songwreck.app.front.wins import read_wins
from songwreck.errors import FileError
from songwreck.library import analyses
from songwreck.library.corrections import corrected, stored_correction
from songwreck.library.covers import cover_of
from songwreck.library.records import Score
from songwreck.library.workers import Worker, on_thread
from songwreck.stage.ui.posters import Poster

PICTURE_PX = 384
KEPT_ISLANDS = 24
_SLEEVES = (("#ffb36b", "#d9506a"), ("#6fdcc8", "#2a6fb0"), ("#c79bff", "#5848b8"), ("#b5e27a", "#2c8f73"))


class Sleeve(NamedTuple):
    cover: Image.Image | None
    blank: Image.Image  # for a song that has none
    wins: Sequence[Score]  # the best first
    trouble: str | None


class Survey(NamedTuple):
    track: Track  # as analysed
    island: Image.Image | None


def fetch_sleeve(track: Track, notify: Callable[[str], None]) -> Future[Sleeve]:
    """`notify` is called on another thread."""
    return on_thread(functools.partial(_sleeve, track, notify))


def _sleeve(track: Track, notify: Callable[[str], None]) -> Sleeve:
    return Sleeve(
        cover_of(Path(track.place), PICTURE_PX),
        blank_cover(track),
        read_wins(track, notify),
        absence(track.place),
    )


def blank_cover(track: Track) -> Image.Image:
    return _blank_cover(zlib.crc32(os.fsencode(track.place)) % len(_SLEEVES))


@functools.cache
def _blank_cover(index: int) -> Image.Image:
    """A record on a plain ground."""
    poster, (light, dark) = Poster(), _SLEEVES[index]
    poster.wash([light, dark])
    poster.disc(80, 50, 39, "#171a33")
    for radius in (34, 29, 24, 19):
        poster.ring(80, 50, radius, "#343a66", 0.7)
    poster.disc(80, 50, 13, light)
    poster.disc(80, 50, 2, "#171a33")
    return ImageOps.fit(poster.finish(), (PICTURE_PX, PICTURE_PX))


class Surveyor:
    """Draws islands in another process, one at a time, analysing a song first if need be."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._asked: Track | None = None
        self._done: dict[str, Survey] = {}
        self._stale: set[str] = set()

    def known(self, track: Track) -> Survey | None:
        return self._done.get(track.place)

    def survey(self, track: Track) -> Survey | None:
        """Ask each frame until there is one."""
        if self._worker and self._asked and self._worker.pipe.poll():
            self._receive(self._worker, self._asked)
        if (track.place not in self._done or track.place in self._stale) and self._asked is None:
            self._worker, self._asked = self._worker or Worker(_survey), track
            self._worker.send(track)
        return self.known(track)

    def rest(self) -> None:
        """Each song will be looked at again, since it may be mended, or its beats corrected."""
        self._stop()
        self._done = {place: survey for place, survey in self._done.items() if survey.island}
        self._stale = set(self._done)

    def _stop(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = self._asked = None

    def _receive(self, worker: Worker, track: Track) -> None:
        self._asked, answer = None, None
        self._stale.discard(track.place)
        try:
            answer = worker.pipe.recv()
        except (EOFError, OSError):
            self._stop()
        self._done[track.place] = answer if isinstance(answer, Survey) else Survey(track, None)
        if len(self._done) > KEPT_ISLANDS:
            del self._done[next(iter(self._done))]


_give_way_once = functools.cache(give_way)


def _survey(track: Track) -> Survey:
    _give_way_once(NICENESS)
    try:
        song = analyses.cached_analysis(track.place)
    except FileError as error:
        return Survey(track._replace(trouble=absence(track.place) or error.cause), None)
    correction = stored_correction(Path(track.place))
    song = corrected(song, correction)
    track = Track(track.place, song.title, song.artist or "", song.duration, song.tempo, song.key, track.id)
    key, stamp = f"island\0{track.place}", f"{analyses.stamp_of(track.place)} {correction}".encode()
    kept_stamp, _, data = analyses.read_entry(key).partition(b"\n")
    if kept_stamp != stamp:
        from songwreck.terrain import build_island  # not at the top, to spare start-up
        from songwreck.terrain.preview import shaded_map

        picture, file = shaded_map(build_island(song)), io.BytesIO()
        picture.resize((PICTURE_PX, PICTURE_PX), Image.Resampling.LANCZOS).save(file, "JPEG", quality=92)
        analyses.write_entry(key, stamp + b"\n" + (data := file.getvalue()))
    return Survey(track, Image.open(io.BytesIO(data)).convert("RGB"))
