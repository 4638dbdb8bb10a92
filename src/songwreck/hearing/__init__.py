"""Characters that hear: sounds by octave band, through air, walls and noise, to ears that differ.

world = World()
guard = world.add_listener((10, 0, 1.7))
world.emit((0, 0, 0), 60, kind="step")
for percept in world.update(0.0): ...

Behaviour trees are in `songwreck.hearing.cognition`, which is imported only on demand.
"""

from songwreck.hearing import filters
from songwreck.hearing.bands import BANDS_HZ
from songwreck.hearing.characters import Emitter, Listener
from songwreck.hearing.errors import HearingError
from songwreck.hearing.explanation import Explanation
from songwreck.hearing.heightmap import HeightMap
from songwreck.hearing.obstacles import Door
from songwreck.hearing.pairs import Pairs
from songwreck.hearing.percept import Percept
from songwreck.hearing.profile import EarProfile
from songwreck.hearing.profilefile import load_profile, save_profile
from songwreck.hearing.sound import Sound
from songwreck.hearing.world import World

__all__ = [
    "BANDS_HZ",
    "Door",
    "EarProfile",
    "Emitter",
    "Explanation",
    "HearingError",
    "HeightMap",
    "Listener",
    "Pairs",
    "Percept",
    "Sound",
    "World",
    "filters",
    "load_profile",
    "save_profile",
]
