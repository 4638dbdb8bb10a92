"""Reads one file for the library, and leaves its analysis in the cache."""

import contextlib
import os
from dataclasses import replace
from pathlib import Path

import av

from songwreck.errors import FileError, describe
from songwreck.library import analyses
from songwreck.library.fingerprints import fingerprint
from songwreck.library.records import Song, SongId
from songwreck.library.store import Reading
from songwreck.music import Analysis, analyze
from songwreck.music.decoding import Tags, decode, tidy
from songwreck.music.spectra import SAMPLE_RATE


def examine(place: str) -> tuple[Song, str] | Reading:
    """The song and the stamp that its file had throughout, or else the problem."""
    try:
        stamp = analyses.stamp_of(place)
        try:
            song, analysis = _understand(Path(place), stamp)
        except FileError as error:
            # What the system refuses today it may allow tomorrow, but bad content stays bad.
            passing = isinstance(error.__cause__, OSError) and not isinstance(error.__cause__, av.FFmpegError)
            return Reading(None if passing else stamp, error.cause)
        if analyses.stamp_of(place) != stamp:
            return Reading(None, "changed while it was being read")
    except OSError as error:
        return Reading(None, describe(error))
    analyses.keep(place, stamp, analysis)
    analyses.write_entry(song, f"{stamp}\n".encode() + os.fsencode(place))
    facts = analysis.title, analysis.artist, analysis.duration, analysis.tempo, analysis.key
    return Song(place, song, *facts), stamp


def _understand(path: Path, stamp: str) -> tuple[SongId, Analysis]:
    tags = Tags()
    with contextlib.closing(decode(path, SAMPLE_RATE, tags)) as blocks:
        next(blocks)  # which reads the tags, or words what is wrong
    song = fingerprint(path)
    if known := analyses.recall(str(path), stamp):
        return song, known
    # Under a song's name, the cache notes which file it last had that song's analysis from.
    last_stamp, _, last_place = analyses.read_entry(song).partition(b"\n")
    if last_place and (known := analyses.recall(os.fsdecode(last_place), last_stamp.decode())):
        return song, replace(known, title=tags.title or tidy(path.stem) or "Untitled", artist=tags.artist)
    return song, analyze(path)
