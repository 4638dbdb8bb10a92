"""Things that sound only because of what happens to them. Of thousands, only the nearest few get a voice."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np

from songwreck.arrays import Floats
from songwreck.synth.catalogue import find
from songwreck.synth.desk import vector
from songwreck.synth.engine import Engine
from songwreck.synth.errors import SynthError, unknown
from songwreck.synth.gusts import FASTEST_MPS, Gusts
from songwreck.synth.params import whole, within
from songwreck.synth.voice import Voice

FUELS = ("wood", "gas", "liquid")
UPDATE_S = 0.05
HANDOVER_S = 0.8  # for a thing to fade in or out as the listener passes
HOLD = 0.8  # a thing that sounds counts as this much nearer, or two would take turns
RUSH_M = 7.0  # the open wind is heard this far upwind and downwind, so that a gust crosses the ears


class Thing:
    """From `Scene.add`. Its methods raise `SynthError` for what it was not marked as able to do."""

    def __init__(self, scene: "Scene", position: tuple[float, float, float], size: float) -> None:
        self._scene, self._position, self._size = scene, position, size
        self._fuel: str | None = None
        self._material: str | None = None
        self._intensity = 0.0

    def burn(self, intensity: float) -> None:
        """From 0, which puts it out, to 1."""
        if self._fuel is None:
            raise SynthError("This thing cannot burn: add it with can_burn, or it has been removed.")
        self._intensity = within("intensity", intensity, 0, 1)
        self._scene._fires.include(self, f"{self._fuel}_fire" if self._intensity else None)

    def shatter(self, force: float = 0.5) -> None:
        """Break it, at the next `Scene.update`. That removes it."""
        if self._material is None:
            raise SynthError("This thing cannot shatter: add it with can_fragment, or it has been removed.")
        self._scene._breaking.append((self, self._material, within("force", force, 0, 1)))
        self.remove()

    def remove(self) -> None:
        self._fuel = self._material = None
        for choir in self._scene._choirs:
            choir.include(self, None)


class Scene:
    """Wind, fire and breakage around the listener, on one bus. Use it from one thread at a time.

    Of the things that howl, that rustle, that burn and that shatter at once, the `nearest` few of each sound.
    """

    def __init__(self, engine: Engine, *, nearest: int = 4, bus: str = "ambience") -> None:
        self._engine, self._bus, self._nearest = engine, bus, whole("nearest", nearest, 1, 256)
        with engine._desk.lock:
            engine._desk.bus(bus)
        self._gusts = Gusts(Random(engine._desk.random.random()))
        self._choirs = self._howlers, self._rustlers, self._fires = _Choir(), _Choir(), _Choir()
        self._breaking: list[tuple[Thing, str, float]] = []
        self._rush: list[Voice] = []
        self._updated_s: float | None = None

    def add(
        self,
        position: Sequence[float],
        *,
        size: float = 1.0,
        can_howl: bool = False,
        can_rustle: bool = False,
        can_burn: str | None = None,
        can_fragment: str | None = None,
    ) -> Thing:
        """`size` is its width in metres. `can_burn` is wood, gas or liquid, and `can_fragment` a material."""
        thing = Thing(self, vector("position", position), within("size", size, 0.001, 1000, "m"))
        if can_burn is not None and can_burn not in FUELS:
            raise unknown("a fuel", can_burn, FUELS)
        if can_fragment is not None:
            find("shatter").settings({"material": can_fragment})
        thing._fuel, thing._material = can_burn, can_fragment
        self._howlers.include(thing, "howl" if can_howl else None)
        self._rustlers.include(thing, "leaves" if can_rustle else None)
        return thing

    def set_wind(self, velocity: Sequence[float], *, gusts: float = 0.5) -> None:
        """Its mean velocity, east and north, up to 40 m/s. `gusts` runs from 0, which is steady, to 1."""
        east, north, _ = vector("velocity", velocity)
        within("the wind's speed", math.hypot(east, north), 0, FASTEST_MPS, "m/s")
        self._gusts.strength, self._gusts.velocity = within("gusts", gusts, 0, 1), (east, north)

    def wind_at(self, position: Sequence[float]) -> float:
        """The speed there in m/s, gusts included: for trees and flags to move with what is heard."""
        return self._gusts.speed_at(vector("position", position))

    def update(self, listener: Sequence[float]) -> None:
        """Call it every frame, with the position given to `Engine.listen`."""
        here, now_s = vector("listener", listener), self._engine.time
        self._breaking.sort(key=lambda broken: math.dist(broken[0]._position, here))
        for thing, material, force in self._breaking[: self._nearest]:
            size = _fitted("shatter", "size", thing._size)
            self._engine.play(
                "shatter", position=thing._position, bus=self._bus, material=material, size=size, force=force
            )
        self._breaking.clear()
        if self._updated_s is not None and now_s < self._updated_s + UPDATE_S:
            return
        self._gusts.blow(0 if self._updated_s is None else now_s - self._updated_s)
        self._updated_s, windy = now_s, any(self._gusts.velocity)
        self._move_rush(here)
        for choir in self._choirs:
            for thing in choir.choose(here, self._nearest if windy or choir is self._fires else 0):
                self._sound(choir, thing)

    def _sound(self, choir: "_Choir", thing: Thing) -> None:
        sound, voice = choir.sounds[thing], choir.voices.get(thing)
        values: dict[str, Any] = {"intensity": thing._intensity}
        if choir is not self._fires:
            values = {"speed": self._gusts.speed_at(thing._position), "gusts": 0}
        if voice and voice.playing:
            voice.set(**values)
            return
        if choir is self._howlers:
            values["width"] = _fitted(sound, "width", thing._size)
        radius = max(find(sound).radius, thing._size / 2)
        choir.voices[thing] = self._engine.play(
            sound, position=thing._position, radius=radius, bus=self._bus, fade=HANDOVER_S, **values
        )

    def _move_rush(self, here: tuple[float, float, float]) -> None:
        mean = math.hypot(*self._gusts.velocity)
        if not mean or not all(voice.playing for voice in self._rush):
            while self._rush:
                self._rush.pop().stop(fade=HANDOVER_S)
        for index, side in enumerate((-1, 1) if mean else ()):
            east, north = (side * RUSH_M * part / mean for part in self._gusts.velocity)
            place = (here[0] + east, here[1] + north, here[2])
            speed = self._gusts.speed_at(place)
            if index < len(self._rush):
                self._rush[index].set(position=place, speed=speed)
            else:
                self._rush.append(
                    self._engine.play(
                        "wind",
                        position=place,
                        volume=math.sqrt(0.5),
                        bus=self._bus,
                        fade=HANDOVER_S,
                        speed=speed,
                        gusts=0,
                    )
                )


class _Choir:
    """The things that could make one kind of sound, and the voices of those that do."""

    def __init__(self) -> None:
        self.sounds: dict[Thing, str] = {}
        self.voices: dict[Thing, Voice] = {}
        self._listed: tuple[list[Thing], Floats] | None = None

    def include(self, thing: Thing, sound: str | None) -> None:
        """None leaves it out."""
        if (sound is None) == (thing in self.sounds):
            self._listed = None
        if sound is None:
            self.sounds.pop(thing, None)
        else:
            self.sounds[thing] = sound

    def choose(self, here: Sequence[float], count: int) -> list[Thing]:
        """The nearest. The voices of the others fade out."""
        if self._listed is None:
            self._listed = (
                list(self.sounds),
                np.reshape([each._position for each in self.sounds], (-1, 3)).T.copy(),
            )
        things, places = self._listed
        squares = np.square(places - np.reshape(here, (3, 1))).sum(axis=0)
        indices = np.argpartition(squares, count)[:count] if count < len(things) else range(len(things))
        rivals = dict.fromkeys(
            [*(things[index] for index in indices), *(each for each in self.voices if each in self.sounds)]
        )
        chosen = sorted(
            rivals, key=lambda each: math.dist(each._position, here) * (HOLD if each in self.voices else 1)
        )[:count]
        for thing in [each for each in self.voices if each not in chosen]:
            self.voices.pop(thing).stop(fade=HANDOVER_S)
        return chosen


def _fitted(sound: str, name: str, value: float) -> float:
    param = next(each for each in find(sound).params if each.name == name)
    return min(max(value, param.min), param.max)
