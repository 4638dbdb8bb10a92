"""Small noises that answer the castaway's doings, and that no hunter hears."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from songwreck.sim.contract import Event
from songwreck.synth import Engine


class Noise(NamedTuple):
    sound: str
    volume: float
    params: Mapping[str, Any]
    after_s: float = 0.0
    lasting_s: float = 0.0  # for a continuous sound, which is faded in and out


_CHEW = {"surface": "snow", "speed": 6, "weight": 25, "footwear": "bare"}
NOISES: dict[str, tuple[Noise, ...]] = {
    "dash": (Noise("wind", 0.5, {"speed": 32, "gusts": 0}, lasting_s=0.3),),
    "throw": (Noise("wind", 0.5, {"speed": 38, "gusts": 0}, lasting_s=0.18),),
    "eat": (Noise("step", 1.6, _CHEW), Noise("step", 1.1, _CHEW, 0.22), Noise("step", 0.8, _CHEW, 0.42)),
    "hole": (Noise("step", 1.3, {"surface": "gravel", "speed": 2, "weight": 260}),),
    "cache": (Noise("impact", 1.2, {"material": "wood", "size": 0.6, "speed": 3}),),
    "campfire": (Noise("gas_fire", 1.0, {"intensity": 1}, lasting_s=0.9),),
    "cairn": (Noise("gas_fire", 1.0, {"intensity": 1}, lasting_s=0.9),),
    "fanned": (Noise("gas_fire", 0.7, {"intensity": 1}, lasting_s=0.25),),
    "blaze": (Noise("gas_fire", 1.0, {"intensity": 1}, lasting_s=1.8),),
    "bite": (
        Noise("step", 1.6, {"surface": "mud", "speed": 8, "weight": 200}),
        Noise("shout", 0.7, {"size": 1.6, "pitch": 4, "vowel": "o", "duration": 0.25, "effort": 0.8}, 0.07),
    ),
    "died": (Noise("step", 2.0, {"surface": "sand", "speed": 6, "weight": 300}, 0.6),),
}
SOUNDS = tuple(noise.sound for noises in NOISES.values() for noise in noises)


def answer(engine: Engine, event: Event) -> None:
    for sound, volume, params, after_s, lasting_s in NOISES.get(event.kind, ()):
        if lasting_s:
            voice = engine.play(sound, volume=volume, fade=lasting_s / 3, **params)
            voice.stop(fade=2 * lasting_s / 3, at=engine.time + lasting_s / 3)
        else:
            engine.play(sound, volume=volume, at=engine.time + after_s if after_s else None, **params)
