"""The ride's sound: an answer to every tap, in the song's key, over a quiet engine."""

import math
from collections.abc import Sequence

from songwreck.modes.ride import patches
from songwreck.modes.ride.rules import RideRules
from songwreck.music.harmony import PITCH_NAMES
from songwreck.sim.contract import Event
from songwreck.stage.soundscape import AMBIENCE
from songwreck.synth import Engine, Voice

LOWEST_TONIC = 77  # a MIDI note
LANE_STEPS = (-5, 0, 7, 12)  # semitones: the tonic and its fifth are in the key, major or minor
SHINES = {"perfect": 1.0, "good": 0.55, "fair": 0.15}
WIDTH = 0.45  # how far to the side the outermost star is heard, a metre ahead being 1
THRUST_GAP_S = 0.25


class RideSound:
    sounds = (
        patches.star_hit,
        patches.star_hold,
        patches.star_miss,
        patches.star_lock,
        patches.empty_tap,
        patches.ship_drive,
    )

    def __init__(self, rules: RideRules, engine: Engine) -> None:
        self._rules, self._engine = rules, engine
        song = rules.level.song
        pitch_class = PITCH_NAMES.index(song.key.split()[0]) if song.key else int(song.chroma.argmax())
        self._tonic = LOWEST_TONIC + (pitch_class - LOWEST_TONIC) % 12
        self._tone: Voice | None = None
        self._drive: Voice | None = None
        self._thrust_s = -math.inf

    def witness(self, events: Sequence[Event]) -> None:
        for event in events:
            self._answer(event)
        hold = self._rules.hold
        if hold and not self._tone:
            self._tone = self._engine.play(patches.star_hold, pitch=self._pitch(hold.star) - 12)

    def update(self, song_s: float, heading: float | None) -> None:
        if song_s >= self._thrust_s + THRUST_GAP_S:
            self._thrust_s, rules = song_s, self._rules
            thrust = 0 if rules.outcome else rules.level.soundtrack.moment(max(rules.time_s, 0)).intensity
            self._drive = self._drive or self._engine.play(patches.ship_drive, bus=AMBIENCE, fade=1)
            self._drive.set(thrust=min(max(thrust, 0), 1))

    def _answer(self, event: Event) -> None:
        play, place = self._engine.play, (WIDTH * event.x, 1)
        if event.kind in ("held", "dropped") and self._tone:
            self._tone.stop()
            self._tone = None
        if event.kind in SHINES:
            shine, pitch = SHINES[event.kind], self._pitch(int(event.text))
            play(patches.star_hit, position=place, volume=1.15 + 0.5 * shine, pitch=pitch, shine=shine)
        elif event.kind == "held":  # softly, since a note seldom ends on a beat
            play(patches.star_hit, position=place, volume=0.5, pitch=self._tonic + 12)
        elif event.kind == "locked":
            play(patches.star_lock, position=place, volume=1.3, pitch=self._tonic - 36)
        elif event.kind in ("missed", "dropped"):
            play(patches.star_miss, position=place)
        elif event.kind == "empty":
            play(patches.empty_tap)

    def _pitch(self, star: int) -> int:
        return self._tonic + LANE_STEPS[self._rules.stars[star].lane]
