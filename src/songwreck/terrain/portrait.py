"""Bends a song, or a playlist, into the ring of curves from which its island is made.

Everything that shapes the land is a continuous function of the sound, never a hash of it,
so that another encoding of a song gives the same island.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from scipy import ndimage

from songwreck.arrays import Floats
from songwreck.terrain.algorithms import TerrainError

MAX_SONGS = 12
RING_POINTS = 360
SIGNATURE_SIZE = 6


class Passage(Protocol):
    @property
    def start(self) -> float: ...
    @property
    def end(self) -> float: ...
    @property
    def label(self) -> str: ...


class Feel(Protocol):
    @property
    def energy(self) -> float: ...
    @property
    def roughness(self) -> float: ...
    @property
    def brightness(self) -> float: ...
    @property
    def major(self) -> float: ...


@runtime_checkable
class Song(Protocol):
    """What an island needs to know of a song. `songwreck.music.Analysis` has all of it."""

    @property
    def duration(self) -> float: ...
    @property
    def intensity(self) -> Floats: ...
    @property
    def bands_db(self) -> Floats: ...
    @property
    def chroma(self) -> Floats: ...
    @property
    def climax(self) -> float: ...
    @property
    def sections(self) -> Sequence[Passage]: ...
    @property
    def character(self) -> Feel: ...


@dataclass(frozen=True)
class Arc:
    """A stretch of the ring, from one bearing to another."""

    start: float
    end: float
    label: str


@dataclass(frozen=True, eq=False)
class Portrait:
    loudness: Floats  # (RING_POINTS,), 0 to 1
    bass: Floats  # (RING_POINTS,), about -1 to 1: how much more bass than usual
    arcs: tuple[Arc, ...]
    climax: float  # a bearing
    signature: Floats  # (SIGNATURE_SIZE,), a unit vector that stands in for a seed
    energy: float
    roughness: float
    brightness: float
    major: float

    @property
    def jaggedness(self) -> float:
        """0 for a ballad, 1 for a fast, rough song."""
        return (self.energy + self.roughness) / 2


def portray(songs: Sequence[Song]) -> Portrait:
    """One song runs once round the ring. Several share it equally, the liveliest standing highest."""
    if not songs:
        raise TerrainError("an island needs at least one song")
    songs = songs[:MAX_SONGS]
    if strays := [song for song in songs if not isinstance(song, Song)]:
        raise TerrainError(f"each argument is the analysis of one song, not {strays[0]!r:.60}")
    count, feels = len(songs), [song.character for song in songs]
    energies = np.array([feel.energy for feel in feels])
    liveliest = int(energies.argmax())
    statures = 1 - 0.8 * (energies.max() - energies)
    if count == 1:
        duration = songs[0].duration
        arcs = [Arc(part.start / duration, part.end / duration, part.label) for part in songs[0].sections]
    else:
        arcs = [Arc(index / count, (index + 1) / count, str(index + 1)) for index in range(count)]
    loudness = _round_the_ring([song.intensity * tall for song, tall in zip(songs, statures, strict=True)])
    chroma = np.mean([song.chroma for song in songs], axis=0)
    return Portrait(
        loudness=loudness,
        bass=np.tanh(_round_the_ring([_bass_db(song) for song in songs]) / 6),
        arcs=tuple(arcs),
        climax=(liveliest + songs[liveliest].climax / songs[liveliest].duration) / count,
        signature=_signature(chroma, loudness),
        energy=float(energies.mean()),
        roughness=float(np.mean([feel.roughness for feel in feels])),
        brightness=float(np.mean([feel.brightness for feel in feels])),
        major=float(np.mean([feel.major for feel in feels])),
    )


def smooth_ring(curve: Floats, degrees: float) -> Floats:
    return np.asarray(ndimage.gaussian_filter1d(curve, degrees * RING_POINTS / 360, mode="wrap"))


def along_ring(curve: Floats, bearings: Floats | float) -> Floats:
    """The value of a ring curve at each bearing."""
    closed = np.concatenate([curve[-1:], curve, curve[:1]])
    index = np.asarray(bearings) * RING_POINTS + 0.5
    return np.asarray(np.interp(index, np.arange(len(closed)), closed), np.float32)


def _bass_db(song: Song) -> Floats:
    tilt = song.bands_db[:, :2].mean(axis=1) - song.bands_db[:, 2:7].mean(axis=1)
    return np.asarray(np.clip(tilt - np.median(tilt), -12, 12))


def _round_the_ring(curves: Sequence[Floats]) -> Floats:
    """Lay curves of any lengths end to end, averaged into equal shares of RING_POINTS."""
    parts = []
    for curve in curves:
        total = np.concatenate([[0], np.cumsum(curve, dtype=float)])
        edges = np.interp(np.linspace(0, len(curve), RING_POINTS + 1), np.arange(len(total)), total)
        parts.append(np.diff(edges) * RING_POINTS / len(curve))
    return np.asarray(np.concatenate(parts).reshape(RING_POINTS, -1).mean(axis=1))


def _signature(chroma: Floats, loudness: Floats) -> Floats:
    """Project the song's harmony and form onto a sphere: near songs land near each other."""
    form = np.fft.rfft(loudness)[2:8] / RING_POINTS
    traits = np.concatenate([chroma - chroma.mean(), form.real, form.imag, [0.01]])
    point = (np.random.default_rng(0).random((SIGNATURE_SIZE, len(traits))) - 0.5) @ traits
    return np.asarray(point / np.linalg.norm(point))
