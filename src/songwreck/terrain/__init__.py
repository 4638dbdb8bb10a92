"""Height maps, and islands made from songs. Needs no engine, and no other Songwreck library."""

from songwreck.terrain.algorithms import (
    TerrainError,
    fault_formation,
    midpoint_displacement,
    particle_deposition,
)
from songwreck.terrain.build import build_island
from songwreck.terrain.folder import load_island, save_island
from songwreck.terrain.island import Flag, Island
from songwreck.terrain.mission import Mission

__all__ = [
    "Flag",
    "Island",
    "Mission",
    "TerrainError",
    "build_island",
    "fault_formation",
    "load_island",
    "midpoint_displacement",
    "particle_deposition",
    "save_island",
]
