"""Good and bad news as short phrases in the song's key."""

from typing import NamedTuple

from songwreck.music.harmony import PITCH_NAMES
from songwreck.sim.contract import Event
from songwreck.sim.playback import Playback
from songwreck.synth import Engine

LOWEST_TONIC = 66  # a MIDI note
SCHEDULING_S = 0.03
STREAK_S, STREAK_NOTES = 2.5, 4  # dashes or strokes this close together climb the chord
SOUNDS = ("mallet", "pluck", "pad")
_MAJOR, _MINOR = (0, 4, 7), (0, 3, 7)


class Phrase(NamedTuple):
    notes: tuple[int, ...]  # counted up the chord from the tonic
    voice: str  # a mallet's material, or another instrument
    volume: float = 0.8
    gap_s: float = 0.085


PHRASES = {
    "dash": Phrase((0,), "glass", 0.5),
    "fanned": Phrase((-3,), "wood", 0.6),
    "blaze": Phrase((0, 1, 2, 3, 4, 6), "metal", 0.5),
    "alarm": Phrase((-5, -5, -4, -5, -5, -3), "wood", 0.8, 0.14),
    "calm": Phrase((2, 1, 0), "glass", 0.35, 0.25),
    "spring": Phrase((0, 3), "pluck", 0.5, 0.06),
    "slipped": Phrase((2, 4), "pluck", 0.9),
    "fruit": Phrase((2, 3), "wood"),
    "wood": Phrase((-1, 0), "wood"),
    "stones": Phrase((0, 1), "wood"),
    "treetop": Phrase((0, 2, 4), "pluck", 0.9, 0.13),
    "campfire": Phrase((-3, -1, 1), "pluck", 0.5, 0.13),
    "trapped": Phrase((3, 2, 3), "wood"),
    "cairn": Phrase((0, 1, 2, 3), "metal", 0.45),
    "cache": Phrase((1, 2, 3, 5), "metal", 0.45),
    "flares": Phrase((0, 2, 3, 5), "glass", 0.65),
    "flare_gun": Phrase((0, 2, 3, 4, 5), "glass", 0.65),
    "restocked": Phrase((3, 5), "glass", 0.4, 0.3),
    "message": Phrase((3, 2), "glass", 0.4, 0.14),
    "refused": Phrase((-3, -3), "wood", 0.6, 0.11),
    "noticed": Phrase((-7, -6), "pluck", 0.9, 0.07),
    "unseen": Phrase((2, 1, 0, -1), "pluck", 0.9, 0.2),
    "plane_heard": Phrase((0, 2, 3), "metal", 0.5, 0.22),
    "plane_here": Phrase((3, 2, 3, 5), "metal", 0.55, 0.15),
    "plane_missed": Phrase((0, -1, -3), "pad", 0.5, 0.5),
    "signalled": Phrase((0, 1, 2, 3, 5, 6), "metal", 0.6, 0.12),
    "died": Phrase((-3, -4, -6), "pad", 0.7, 0.45),
}


class Chimes:
    def __init__(self, music: Playback, engine: Engine) -> None:
        self._music, self._engine = music, engine
        self._streak, self._dashed_s = 0, -STREAK_S
        self._last: tuple[str, float] | None = None

    def answer(self, event: Event) -> None:
        music, phrase = self._music, PHRASES.get(event.kind)
        if phrase is None or self._last == (event.kind, music.time_s):  # two at once would only be louder
            return
        self._last, raised = (event.kind, music.time_s), 0
        if event.kind in ("dash", "fanned"):
            self._streak = self._streak + 1 if music.time_s < self._dashed_s + STREAK_S else 0
            self._dashed_s, raised = music.time_s, self._streak % STREAK_NOTES
        tonic, chord = chord_of(None if music.heard else music.now.song.key)
        start_s = self._engine.time + SCHEDULING_S
        for index, note in enumerate(phrase.notes):
            octave, degree = divmod(note + raised, len(chord))
            pitch, at = tonic + 12 * octave + chord[degree], start_s + index * phrase.gap_s if index else None
            if phrase.voice in SOUNDS:
                self._engine.play(phrase.voice, volume=phrase.volume, at=at, pitch=pitch)
            else:
                self._engine.play("mallet", volume=phrase.volume, at=at, pitch=pitch, material=phrase.voice)


def chord_of(key: str | None) -> tuple[int, tuple[int, int, int]]:
    """A tonic as a MIDI note, and its triad. With no key, an open fifth and octave suit anything."""
    if key is None:
        return LOWEST_TONIC, (0, 7, 7)
    name, _, mode = key.partition(" ")
    return LOWEST_TONIC + (PITCH_NAMES.index(name) - LOWEST_TONIC) % 12, _MINOR if mode == "minor" else _MAJOR
