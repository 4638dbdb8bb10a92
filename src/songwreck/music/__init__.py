"""Finds, decodes and understands songs: beats, key, loudness, sections and character."""

import importlib
from typing import TYPE_CHECKING

from songwreck.music.analysis import Analysis, Character, Section
from songwreck.music.decoding import stream
from songwreck.music.finding import find_songs
from songwreck.music.pipeline import ANALYSER_VERSION, analyze

__all__ = [
    "ANALYSER_VERSION",
    "Analysis",
    "Character",
    "LiveAnalyser",
    "LiveFrame",
    "Section",
    "analyze",
    "find_songs",
    "stream",
]

if TYPE_CHECKING:
    from songwreck.music.live.analyser import LiveAnalyser
    from songwreck.music.live.frame import LiveFrame
else:

    def __getattr__(name: str) -> object:
        """Live analysis is imported on first use, as most games start without it."""
        if name in ("LiveAnalyser", "LiveFrame"):
            return getattr(importlib.import_module("songwreck.music.live.analyser"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
