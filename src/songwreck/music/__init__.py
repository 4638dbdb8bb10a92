"""Finds, decodes and understands songs: beats, key, loudness, sections and character."""

from songwreck.music.analysis import Analysis, Character, Section
from songwreck.music.decoding import stream
from songwreck.music.finding import find_songs
from songwreck.music.pipeline import ANALYSER_VERSION, analyze

__all__ = ["ANALYSER_VERSION", "Analysis", "Character", "Section", "analyze", "find_songs", "stream"]
