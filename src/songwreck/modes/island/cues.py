"""The sounds that hunters can hear or that cover them, for both audiences: the synthesiser and the ears.

`levels.json` holds each one's octave-band levels, measured from its patch. After changing either, run
`python -m songwreck.modes.island.cues`.
"""

import functools
from pathlib import Path

import numpy as np

from songwreck.arrays import Floats
from songwreck.sim.cues import Cue, bake, baked

LOUD_DB = (63.0, 63.0, 62.0, 61.0, 59.0, 57.0, 55.0, 51.0)  # a song's loud passage, at every ear: 70 dB SPL
MARGIN_DB = 4.0  # a band is heard down to this far below its masker
TABLE = Path(__file__).with_name("levels.json")

# The game's speeds are heroic. These are those of a real person at the same pace, and then its dB.
_PACES = {"creep": (0.6, -13.0), "walk": (1.8, 3.0), "run": (4.5, 13.0)}
_SURFACES_DB = {
    "sand": -3,
    "stone": -2,
    "snow": -1,
    "grass": 0,
    "mud": 0,
    "gravel": 0,
    "leaves": 2,
    "water": 2,
}
VOICES = {"plain": (1.9, 0), "keen": (1.5, 3), "old": (2.3, -3)}  # metres and semitones

# Here a cue's dB say how far its strongest band stands above a loud passage, at 1 m.
CUES: dict[str, Cue] = {
    **{
        f"{pace} {surface}": Cue(
            "step",
            "step",
            "your steps",
            db + more_db,
            {"surface": surface, "speed": speed, "footwear": "trainer"},
        )
        for pace, (speed, db) in _PACES.items()
        for surface, more_db in _SURFACES_DB.items()
    },
    **{
        f"shout {kind}": Cue(
            "shout", "shout", "a shout", 17, {"size": size, "pitch": pitch, "duration": 0.45, "effort": 0.9}
        )
        for kind, (size, pitch) in VOICES.items()
    },
    "stroke": Cue("splash", "step", "your swimming", -2, {"size": 0.2, "speed": 1.3}),
    "splash": Cue("splash", "step", "a splash", 10, {"size": 0.5, "speed": 4}),
    "stumble": Cue("step", "stumble", "your dash", 19, {"surface": "gravel", "speed": 8, "weight": 160}),
    "fumble": Cue("impact", "stumble", "the beacon", 19, {"material": "metal", "size": 0.5, "speed": 3}),
    "dig": Cue("step", "step", "your digging", 6, {"surface": "sand", "speed": 5, "weight": 200}),
    "kindle": Cue("impact", "step", "your flint", 0, {"material": "stone", "size": 0.06, "speed": 3}),
    "rustle": Cue(
        "step", "step", "your climbing", -3, {"surface": "leaves", "speed": 1.2, "footwear": "bare"}
    ),
    "stone": Cue("bounce", "decoy", "a stone", 23, {"material": "stone", "size": 0.1, "height": 3}),
    "plop": Cue("splash", "decoy", "a stone", 23, {"size": 0.1, "speed": 10}),
    "shot": Cue("explosion", "shot", "the flare gun", 34, {"charge": 0.02, "debris": 0}),
    "rain": Cue("rain", "noise", "rain", -3, {"rate": 35}),
    "squall": Cue("wind", "noise", "wind", -3, {"speed": 14}),
    "thunder": Cue("thunder", "noise", "thunder", 14, {"range": 150}),
    "surf": Cue("surf", "noise", "surf", 24, {"height": 1.2}),
}


@functools.cache
def gain_db(name: str) -> float:
    """What the patch's own level is raised by. Patches vary too widely to play by as they are."""
    return CUES[name].gain_db - float(np.max(np.subtract(baked(TABLE)[name], LOUD_DB)))


@functools.cache
def levels_db(name: str) -> Floats:
    """dB SPL at 1 m."""
    return np.add(baked(TABLE)[name], gain_db(name))


if __name__ == "__main__":
    bake(CUES, TABLE)
