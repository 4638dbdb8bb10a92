"""Every sound in the fortress, for both of its audiences: the synthesiser and the guards' ears.

`levels.json` holds each one's octave-band levels, measured from its patch. After changing either, run
`python -m songwreck.modes.fortress.cues`.
"""

import functools
from pathlib import Path

import numpy as np

from songwreck.arrays import Floats
from songwreck.sim.cues import Cue, bake, baked

NIGHT_DB = (48.0, 40.0, 36.0, 37.0, 39.0, 40.0, 40.0, 36.0)  # wind and crickets, everywhere
TABLE = Path(__file__).with_name("levels.json")


_PACES = {"creep": (0.6, 0.0), "walk": (1.5, 0.0), "run": (4.0, 5.0)}  # m/s and dB
_FLOORS = {"grass": 0.0, "gravel": 0.0, "wood": 3.0, "metal": 3.0, "stone": 2.0}
_VOICES = {"plain": (1.85, 0), "old": (1.75, -3), "keen": (1.5, 3), "sleeper": (2.3, -1)}  # m and semitones

CUES: dict[str, Cue] = {
    **{
        f"{pace} {floor}": Cue(
            "step",
            "step",
            f"{pace} on {floor}",
            db + more_db,
            {"surface": floor, "speed": speed, "footwear": "trainer"},
        )
        for pace, (speed, db) in _PACES.items()
        for floor, more_db in _FLOORS.items()
    },
    **{
        f"{gait} {floor}": Cue(
            "step",
            "march",
            "a guard's step",
            db + 6 * (floor in ("grass", "stone")),
            {"surface": floor, "speed": speed, "weight": 100},
        )
        for gait, (speed, db) in {"march": (1.4, 2.0), "charge": (4.0, 4.0)}.items()
        for floor in _FLOORS
    },
    **{
        f"{way} {kind}": Cue(sound, way, title, db, {"size": size, "pitch": pitch, **params})
        for kind, (size, pitch) in _VOICES.items()
        for way, (sound, title, db, params) in {
            "chat": ("mutter", "chatter", 2.0, {"duration": 1.5}),
            "call": ("mutter", "a call", 0.0, {"duration": 0.7, "effort": 0.75}),
            "alarm": ("shout", "a shout", -9.0, {"duration": 0.55, "effort": 0.9}),
        }.items()
    },
    "snore": Cue("snore", "snore", "a snore", 4, {"size": 2.3}),
    "creak": Cue("door_creak", "door", "a door", -9, {"width": 1.8, "duration": 0.6, "angle": 90}),
    "ease": Cue("door_creak", "door", "a door, eased", -25, {"width": 1.8, "duration": 2, "angle": 60}),
    "switch": Cue("switch", "switch", "a switch", -3, {"kind": "lever"}),
    "lock": Cue("switch", "switch", "the lock", -4, {"material": "metal", "size": 0.3}),
    "clink": Cue(
        "impact", "switch", "a bottle, picked up", -18, {"material": "glass", "size": 0.15, "speed": 0.6}
    ),
    "shatter": Cue("shatter", "crash", "a bottle", -7, {"size": 0.25}),
    "plop": Cue("splash", "crash", "a splash", -6, {"size": 0.15, "speed": 8}),
    "generator": Cue(
        "engine",
        "noise",
        "a generator",
        10,
        {"rpm": 1300, "cylinders": 1, "capacity": 3, "load": 0.4, "from_rest": 0},
    ),
    "telephone": Cue("telephone", "bell", "a telephone", -4, {"ring": 1.2, "pause": 1.0}),
    "alarm_clock": Cue("alarm_clock", "bell", "an alarm clock", -4, {"wound": 20}),
}


@functools.cache
def levels_db(name: str) -> Floats:
    """dB SPL at 1 m."""
    return np.add(baked(TABLE)[name], CUES[name].gain_db)


if __name__ == "__main__":
    bake(CUES, TABLE)
