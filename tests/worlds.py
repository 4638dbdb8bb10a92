"""Made-up songs, islands and levels, small enough to reason about."""

from pathlib import Path

import numpy as np
import soundfile
from msgspec.structs import replace

from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.island.level import make_level
from songwreck.modes.island.options import Options
from songwreck.music import Analysis, Character, Section
from songwreck.terrain import Island, grid, save_island
from songwreck.terrain.island import LEVEL_M
from songwreck.terrain.mission import Mission, Region, Start

POP_FORM = (("A", 0.1), ("B", 0.45), ("C", 0.8), ("B", 0.45), ("D", 0.05), ("C", 1.0), ("A", 0.2))
MEADOW_M = 5.0


def song(form=POP_FORM, *, energy=0.5, roughness=0.5, brightness=0.5, major=0.5, key=0, duration=210.0):
    """What the analyser would say of a song whose equal sections have these labels and intensities."""
    frames, each_s = int(duration * 20), duration / len(form)
    levels = np.array([level for _, level in form])
    beats = np.arange(0.25, duration, 0.5)
    intensity = levels[np.arange(frames) * len(form) // frames]
    return Analysis(
        title="Made up",
        artist=None,
        key="C major",
        duration=duration,
        frame_rate=20.0,
        intensity=intensity,
        loudness_db=18 * (intensity - 1),
        bands_db=np.outer(18 * (intensity - 1), np.ones(8)),
        chroma=np.roll([5, 1, 3, 1, 4, 3, 1, 4, 1, 3, 1, 2], key) / 29,
        climax=(levels.argmax() + 0.5) * each_s,
        sections=tuple(Section(n * each_s, (n + 1) * each_s, label) for n, (label, _) in enumerate(form)),
        character=Character(energy, roughness, brightness, major),
        tempo=120.0,
        beats=beats,
        downbeats=beats[::4],
        onsets=beats,
        onset_strengths=np.ones(len(beats)),
        onset_bands=np.full(len(beats), 5),
    )


def soundtrack(*songs):
    return Soundtrack([Path("made-up.wav")] * len(songs), songs)


def meadow(**changes):
    """A flat, bare disc of land, 250 m in radius, with the castaway in the middle facing north."""
    mission = Mission(
        1, "temperate", 10.0, "clear", 0.5, 35, 0.1, 60, Start(0, 0), (Region(0, "A", "meadow"),)
    )
    levels = np.where(grid.distance_to(0, 0) < 250, round((10 + MEADOW_M) / LEVEL_M), 0).astype(np.uint8)
    return Island(levels, np.zeros_like(levels), replace(mission, **changes))


def level_of(island, folder, music=None):
    save_island(island, folder, overwrite=True)
    return make_level(soundtrack(music or song()), Options(folder))


def write_tune(path, *, seconds=12.0, hz=220.0, rate=22_050):
    """A plucked note twice a second, swelling to its loudest two thirds of the way through."""
    time = np.arange(int(seconds * rate)) / rate
    swell = 0.1 + 0.6 * np.exp(-(((time / seconds - 2 / 3) / 0.15) ** 2))
    soundfile.write(path, swell * np.exp(-6 * (time % 0.5)) * np.sin(2 * np.pi * hz * time), rate)
    return path
