"""Plays the very sounds that hunters hear, as loud against each other as the rules have them."""

from typing import Any

from songwreck.modes.island.cues import CUES, gain_db
from songwreck.modes.island.rescue import Point
from songwreck.sim.contract import Event
from songwreck.synth import Engine
from songwreck.synth.catalogue import find

COMMON = 1.1  # which keeps a run under an ordinary song
LOUDEST = 1.6  # or the flare gun, at arm's length, would deafen
CARRY_M = 10.0  # a far sound is at full level within this, since the player's song is louder than a hunter's
DECOY_M = 5.0  # a stone's click is all peak, and would reach the limiter
SOUNDS = tuple(dict.fromkeys(cue.sound for cue in CUES.values()))
_VAST = ("explosion", "thunder")


def volume(name: str) -> float:
    """For the level that the rules give it at 1 m. A patch's own samples are those at its radius."""
    sound = CUES[name].sound
    level = COMMON * 10 ** (gain_db(name) / 20) * find(sound).radius
    return float(min(level, LOUDEST) if sound in _VAST else level)


def play(engine: Engine, name: str, place: Point | None = None, gain: float = 1, **changes: Any) -> None:
    """With no place, it is the castaway's own."""
    options = {"radius": CARRY_M, **CUES[name].params, **changes}
    engine.play(CUES[name].sound, position=place, volume=gain * volume(name), **options)


def answer(engine: Engine, event: Event) -> None:
    if event.kind != "message" and event.text in CUES:
        place = (event.x, event.y, event.z) if event.kind == "decoy" else None
        play(engine, event.text, place, radius=DECOY_M)
