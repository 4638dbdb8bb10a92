"""What a listener makes of a sound."""

import hashlib
import math
import struct
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from songwreck.arrays import Floats
from songwreck.hearing.checks import Point
from songwreck.hearing.sound import Sound

if TYPE_CHECKING:
    from songwreck.hearing.characters import Listener

BLUR = 0.3  # of the distance, for a sound that is barely audible
_HALVING_DB = 12.0
_KEY, _DRAWS = struct.Struct("<3Q"), struct.Struct("<2I")


@dataclass(slots=True, repr=False)
class Percept:
    """A sound that holds a listener's attention."""

    listener: "Listener"
    sound: Sound
    saliency_db: float  # above what could just be heard, so always positive
    new: bool  # true only in the first update in which this listener attends to this sound
    blur_m: float  # the true place is no further than this from `position`
    _source: Point

    def __repr__(self) -> str:
        return f"<Percept of {self.sound.kind!r} by {self.listener.name!r}, {self.saliency_db:.1f} dB>"

    @property
    def position(self) -> Point:
        """Where it seems to be: off to one side, by a draw that stays the same while the sound lingers."""
        key = _KEY.pack(self.listener._world._seed, self.listener._serial, self.sound._serial)
        reach, turn = _DRAWS.unpack(hashlib.blake2s(key, digest_size=8).digest())
        radius, angle = self.blur_m * math.sqrt(reach / 2**32), math.tau * turn / 2**32
        x, y, z = self._source
        return x + radius * math.cos(angle), y + radius * math.sin(angle), z


def blur_share(audible_db: Floats) -> Floats:
    """Of the blur of a sound that is barely audible."""
    shares: Floats = np.exp2(np.maximum(audible_db, 0) / -_HALVING_DB)
    return shares
