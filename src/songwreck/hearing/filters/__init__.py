"""The filters that a listener's chain is made of. Any function of `Pairs` is a filter too."""

from songwreck.hearing.filters.managers import Graph, Regions
from songwreck.hearing.filters.standard import (
    Air,
    Distance,
    HearingLoss,
    Masking,
    Relationship,
    Relevance,
    Terrain,
    Walls,
)

__all__ = [
    "Air",
    "Distance",
    "Graph",
    "HearingLoss",
    "Masking",
    "Regions",
    "Relationship",
    "Relevance",
    "Terrain",
    "Walls",
]
