"""The songs of one game, played end to end and round again."""

import bisect
import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from songwreck.errors import FileError
from songwreck.library.analyses import begin_cached
from songwreck.library.builtin import builtin_songs, resolve
from songwreck.library.corrections import corrected, stored_correction
from songwreck.music import Analysis, find_songs, stream
from songwreck.music.pipeline import Unfinished
from songwreck.synth.format import RATE

Finding = tuple[Path, Unfinished] | FileError


@dataclass(frozen=True)
class Moment:
    """Where the soundtrack is, and what it is doing."""

    song: Analysis
    song_s: float
    lap: float  # 0 to 1 through the whole list, with an equal share for each song
    intensity: float
    beats: float  # counted from the song's start; the fraction is the phase
    pulse: float  # 1 on a beat, dying away; 0 in music with no pulse


def pulse_at(phase: float) -> float:
    """`Moment.pulse`, a share of the way from one beat to the next."""
    return (1 - phase) ** 3


def frame_of(song: Analysis, song_s: float) -> int:
    """The row of its curves, such as `intensity`, at that time. Past the end it is the last."""
    return min(int(song_s * song.frame_rate), len(song.intensity) - 1)


class Soundtrack:
    def __init__(self, paths: Sequence[Path], songs: Sequence[Analysis], mark: str = "") -> None:
        self.paths, self.songs = tuple(paths), tuple(songs)
        self.mark = mark  # of the corrections that the songs' beats have had
        self._frames = [max(round(song.duration * RATE), 1) for song in songs]
        self._starts_s = [frames / RATE for frames in itertools.accumulate(self._frames, initial=0)]

    def moment(self, played_s: float) -> Moment:
        index, song_s = self.locate(played_s)
        song = self.songs[index]
        beat = int(song.beats.searchsorted(song_s, "right"))
        beats, pulse = float(beat), 0.0
        if 0 < beat < len(song.beats):
            last_s, next_s = song.beats[beat - 1 : beat + 1].tolist()
            phase = (song_s - last_s) / (next_s - last_s)
            beats, pulse = beat + phase, pulse_at(phase)
        lap = (index + song_s / song.duration) / len(self.songs)
        return Moment(song, song_s, lap, float(song.intensity[frame_of(song, song_s)]), beats, pulse)

    def blocks(self, start_s: float = 0.0) -> Iterator[NDArray[np.float32]]:
        """Stereo sound without end. Each song lasts exactly as analysed, so that laps never drift."""
        first, song_s = self.locate(start_s)
        skip = round(song_s * RATE)
        for turn in itertools.count(first):
            index = turn % len(self.songs)
            frames, done = self._frames[index], 0
            silence = itertools.repeat(np.zeros((RATE // 10, 2), np.float32))
            for block in itertools.chain(stream(self.paths[index], rate=RATE), silence):
                wanted = block[max(skip - done, 0) : frames - done]
                if len(wanted):
                    yield wanted
                done += len(block)
                if done >= frames:
                    break
            skip = 0

    def start_of(self, index: int) -> float:
        return self._starts_s[index]

    def locate(self, played_s: float) -> tuple[int, float]:
        """Which song that is, and how far into it."""
        within = played_s % self._starts_s[-1]
        index = bisect.bisect_right(self._starts_s, within) - 1
        return index, within - self._starts_s[index]


def gather(paths: Sequence[Path], *, most: int, refuse: Callable[[FileError], None]) -> Soundtrack | None:
    """The first `most` usable songs of some files, folders and playlists; with no paths, a built-in song.

    Each unusable entry on the way goes to `refuse`. Returns None if nothing was usable.
    """
    return assemble(survey(paths, most), refuse)


def survey(paths: Sequence[Path], most: int) -> Iterator[Finding]:
    """The first half of `gather`: finding and decoding. Another process can do it."""
    usable = 0
    for entry in find_songs([resolve(path) for path in paths] or builtin_songs()[:1]):
        try:
            finding: Finding = entry if isinstance(entry, FileError) else (entry, begin_cached(entry))
        except FileError as error:
            finding = error
        yield finding
        usable += not isinstance(finding, FileError)
        if usable == most:
            return


def assemble(findings: Iterable[Finding], refuse: Callable[[FileError], None]) -> Soundtrack | None:
    """The second half of `gather`. The songs' beats are as the player has corrected them."""
    paths, songs, mark = [], [], ""
    for finding in findings:
        if isinstance(finding, FileError):
            refuse(finding)
        else:
            paths.append(finding[0])
            correction = stored_correction(finding[0])
            songs.append(corrected(finding[1](), correction))
            mark += correction.mark if correction else ""
    return Soundtrack(paths, songs, mark) if songs else None
