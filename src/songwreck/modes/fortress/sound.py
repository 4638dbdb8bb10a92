"""The fortress's sound. Each cue plays where the guards heard it, through the same walls and doors."""

import math
import statistics
from collections.abc import Sequence

from songwreck.modes.fortress.air import DEVICE_M, EARS_M
from songwreck.modes.fortress.cues import CUES
from songwreck.modes.fortress.rules import FortressRules
from songwreck.sim.contract import Event
from songwreck.stage.soundscape import AMBIENCE, SONG
from songwreck.synth import Engine, Scene, Voice
from songwreck.synth.catalogue import find

GAIN = 3.0  # the night is quiet, so everything is turned up alike
REACH = 2.5  # and carries this much farther than in life, or headphones would be needed to play
WALL_DB = 20.0  # the loss that counts as wholly hidden
RADIO_RADIUS_M, RADIO_VOLUME = 8.0, 1.2
STEP_S, TURNS = 0.1, 6
_JINGLES = {"checkpoint": (76, 83), "caught": (58, 57, 52), "unlocked": (69, 73, 76, 81)}

Point = tuple[float, float, float]


class FortressSound:
    sounds = tuple(
        dict.fromkeys(
            ["radio", *(cue.sound for cue in CUES.values()), "crickets", "wind", "wood_fire", "mallet"]
        )
    )

    def __init__(self, rules: FortressRules, engine: Engine) -> None:
        self._rules, self._engine = rules, engine
        self._scene = Scene(engine, nearest=3, bus=AMBIENCE)
        self._scene.set_wind((3.5, 2), gusts=0.6)
        for light in rules.level.lights.all:
            if light.kind != "lamp":
                self._scene.add((light.x, light.y, light.z), size=5, can_burn="wood").burn(0.45)
        self._lasting: dict[object, Voice] = {}
        self._occlusions: dict[object, float] = {}
        self._turn: int | None = None

    def witness(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind == "sound":
                self._play(event.text, (event.x, event.y, event.z))
            for index, pitch in enumerate(_JINGLES.get(event.kind, ())):
                self._engine.play(
                    "mallet", at=self._engine.time + 0.03 + 0.11 * index, pitch=pitch, material="metal"
                )

    def update(self, song_s: float, heading: float | None) -> None:
        rules = self._rules
        heading = rules.player.heading if heading is None else heading
        self._engine.listen(self._ears, facing=(math.sin(heading), math.cos(heading)))
        turn = int(song_s / STEP_S * TURNS)
        if self._turn is None:
            self._engine.set_reverb(0.25, seconds=1.1)
            self._engine.play("crickets", volume=0.35, bus=AMBIENCE, fade=2, temperature=15)
        due = TURNS if self._turn is None else min(turn - self._turn, TURNS)
        self._turn = turn
        for late in range(due):
            self._take_turn((turn - late) % TURNS)

    def _take_turn(self, turn: int) -> None:
        """Each thing is seen to every `STEP_S`, but not all in the same frame."""
        if turn == TURNS - 1:
            self._scene.update(self._ears)
            return
        for device in self._rules.fittings.devices[turn :: TURNS - 1]:
            self._keep(device.place, device.kind, (*device.place, DEVICE_M), on=device.on)
        for guard in self._rules.guards[turn :: TURNS - 1]:
            self._keep(guard.posting, "snore", (*guard.place, DEVICE_M), on=guard.activity == "sleep")

    @property
    def _ears(self) -> Point:
        return *self._rules.player.place, EARS_M

    def _keep(self, key: object, name: str, place: Point, *, on: bool) -> None:
        """A sound that goes on for as long as its cause does."""
        if on and key in self._lasting:
            if (hidden := self._hidden(place)) != self._occlusions.get(key):
                self._occlusions[key] = hidden
                self._lasting[key].set(occlusion=hidden)
        elif on and name == "radio":
            self._lasting[key] = self._engine.play(
                "radio",
                position=place,
                radius=RADIO_RADIUS_M,
                volume=RADIO_VOLUME,
                occlusion=self._hidden(place),
                bus=SONG,
                static=0.1,
            )
        elif on:
            self._lasting[key] = self._play(name, place)
        elif key in self._lasting:
            voice = self._lasting.pop(key)
            self._occlusions.pop(key, None)
            if name == "generator":
                voice.set(running=0)
            voice.stop(fade=2.5 if name == "generator" else 0.15)

    def _play(self, name: str, place: Point) -> Voice:
        """The cue's gain widens it rather than raising it, so that nothing close by is deafening."""
        cue, own = CUES[name], math.dist(place[:2], self._ears[:2]) < 0.3
        gain = 10 ** (cue.gain_db / 20)
        return self._engine.play(
            cue.sound,
            position=None if own else place,
            volume=GAIN * min(gain, 1) if not own else gain * GAIN / 2,
            radius=find(cue.sound).radius * REACH * max(gain, 1),
            occlusion=0 if own else self._hidden(place),
            **cue.params,
        )

    def _hidden(self, place: Point) -> float:
        loss_db = self._rules.air.world.loss_db(place, self._ears, obstacles_only=True)
        return min(max(statistics.fmean(loss_db[2:6].tolist()) / WALL_DB, 0), 1)
