"""The sounds that answer what happens: chimes in the song's key, shouts, thunder and the rescue."""

import math
from random import Random

from songwreck.modes.island.rescue import Flare as Rescue
from songwreck.modes.island.rules import IslandRules
from songwreck.music.harmony import PITCH_NAMES
from songwreck.sim.contract import Event
from songwreck.synth import Engine, Voice

LOWEST_TONIC = 66  # a MIDI note
NOTE_GAP_S, SCHEDULING_S = 0.085, 0.03
CHIME_VOLUME = 0.9
SOUND_MPS = 343.0
_MAJOR, _MINOR = (0, 4, 7), (0, 3, 7)
# The notes of each phrase, counted up the chord, and what its bars are made of.
_CHIMES = {
    "fruit": ((2, 3), "wood"),
    "cairn": ((0, 1, 2, 3), "metal"),
    "flare_gun": ((0, 2, 3, 4, 5), "glass"),
}


class Cues:
    def __init__(self, rules: IslandRules, engine: Engine, random: Random) -> None:
        self._rules, self._engine, self._random = rules, engine, random
        self._rescue: tuple[Rescue, Voice, Voice] | None = None

    def answer(self, event: Event, song_s: float) -> None:
        play, random = self._engine.play, self._random
        if event.kind in _CHIMES:
            notes, material = _CHIMES[event.kind]
            tonic, chord = chord_of(self._rules.level.soundtrack.moment(song_s).song.key)
            start_s = self._engine.time + SCHEDULING_S
            for index, note in enumerate(notes):
                pitch = tonic + 12 * (note // 3) + chord[note % 3]
                play(
                    "mallet",
                    volume=CHIME_VOLUME,
                    at=start_s + index * NOTE_GAP_S,
                    pitch=pitch,
                    material=material,
                )
        elif event.kind == "noticed":
            place, size = (event.x, event.y, event.z + 1.6), random.uniform(1.6, 2.3)
            play(
                "shout",
                position=place,
                radius=9,
                volume=1.5,
                size=size,
                vowel=random.choice("aeo"),
                duration=0.35,
            )
        elif event.kind == "flare":
            play("explosion", volume=1.5, charge=0.02, debris=0)
        elif event.kind == "lightning":
            metres, bearing = random.uniform(200, 900), random.uniform(0, math.tau)
            place = (event.x + 30 * math.sin(bearing), event.y + 30 * math.cos(bearing), event.z + 20)
            play(
                "thunder", position=place, radius=30, at=self._engine.time + metres / SOUND_MPS, range=metres
            )

    def update(self, song_s: float, heading: float) -> None:
        rules, play = self._rules, self._engine.play
        if not rules.signalled:
            return
        if self._rescue is None:
            body = rules.player
            rescue = Rescue(song_s, (body.x, body.y, body.z), heading)
            self._rescue = (
                rescue,
                play("gas_fire", radius=6, intensity=0.9),
                play("propeller", radius=30, fade=2, from_rest=0),
            )
        rescue, flare, plane = self._rescue
        if place := rescue.place(song_s):
            flare.set(position=place)
        elif flare.playing:
            flare.stop(fade=0.5)
        here, ahead = (
            self._rules.flights.plane.pose(song_s)[0],
            self._rules.flights.plane.pose(song_s + 0.1)[0],
        )
        plane.set(
            position=here, velocity=[(later - now) / 0.1 for now, later in zip(here, ahead, strict=True)]
        )


def chord_of(key: str | None) -> tuple[int, tuple[int, int, int]]:
    """A tonic as a MIDI note, and its triad. With no key, an open fifth and octave suit anything."""
    if key is None:
        return LOWEST_TONIC, (0, 7, 7)
    name, _, mode = key.partition(" ")
    return LOWEST_TONIC + (PITCH_NAMES.index(name) - LOWEST_TONIC) % 12, _MINOR if mode == "minor" else _MAJOR
