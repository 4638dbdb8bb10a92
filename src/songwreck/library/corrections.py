"""Applies the player's correction of a song's beats to its analysis."""

import contextlib
import math
import sqlite3
from dataclasses import replace
from pathlib import Path

import numpy as np

from songwreck.arrays import Floats
from songwreck.errors import FileError
from songwreck.library import schema
from songwreck.library.fingerprints import fingerprint
from songwreck.library.records import Correction
from songwreck.library.store import CORRECTION, library_path
from songwreck.music import Analysis

PATIENCE_S = 2.0  # for a library that another process is writing
USUAL_METRE = 4


def corrected(song: Analysis, correction: Correction | None) -> Analysis:
    """Its `tempo`, `beats` and `downbeats` as the player would have them. Nothing else is touched."""
    if correction is None:
        return song
    if correction.tapped_tempo:
        song = _on_grid(song, correction.tapped_tempo, correction.tapped_at_s)
    if not song.tempo or len(song.beats) < 2:
        return song
    doublings = round(math.log2((correction.tempo_from(song.tempo) or song.tempo) / song.tempo))
    beats, downbeats, metre = song.beats, song.downbeats, song.metre or USUAL_METRE
    for _ in range(abs(doublings)):
        first = int(beats.searchsorted(downbeats[0])) if len(downbeats) else 0
        if doublings > 0:
            beats = np.interp(np.arange(2 * len(beats) - 1) / 2, np.arange(len(beats)), beats)
        else:
            beats = beats[first % 2 :: 2]
        first = 2 * first if doublings > 0 else first // 2
        downbeats = beats[first % metre :: metre]
    beats, downbeats = (_within(times + correction.shift_s, song) for times in (beats, downbeats))
    return replace(song, tempo=song.tempo * 2.0**doublings, beats=beats, downbeats=downbeats)


def stored_correction(path: Path) -> Correction | None:
    """It only reads, so a library that is missing, damaged or locked has none, and holds up no game."""
    with contextlib.suppress(sqlite3.Error, FileError, ValueError, TypeError):
        address = f"{library_path().absolute().as_uri()}?mode=ro"
        with contextlib.closing(sqlite3.connect(address, PATIENCE_S, uri=True)) as connection:
            connection.row_factory = sqlite3.Row
            if connection.execute("PRAGMA user_version").fetchone()[0] > len(schema.MIGRATIONS):
                return None
            if not connection.execute("SELECT 1 FROM corrections").fetchall():
                return None  # without reading the song
            rows = connection.execute("SELECT * FROM corrections WHERE song = ?", [fingerprint(path)])
            for row in map(dict, rows.fetchall()):  # an older format has fewer columns
                return Correction(**{name: row[name] for name in CORRECTION if name in row})
    return None


def _on_grid(song: Analysis, tempo: float, downbeat_s: float) -> Analysis:
    period_s, metre = 60 / tempo, song.metre or USUAL_METRE
    counts = np.arange(math.ceil(-downbeat_s / period_s), (song.duration - downbeat_s) / period_s)
    beats = np.maximum(downbeat_s + counts * period_s, 0)
    return replace(
        song, tempo=tempo, beats=beats, downbeats=beats[counts % metre == 0], metre=metre, pulse=1.0
    )


def _within(times: Floats, song: Analysis) -> Floats:
    return times[(times >= 0) & (times < song.duration)]
