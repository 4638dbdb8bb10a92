"""What a listener makes of a sound."""

import hashlib
import math
import struct
from typing import TYPE_CHECKING, NamedTuple

from songwreck.hearing.checks import Point
from songwreck.hearing.sound import Sound

if TYPE_CHECKING:
    from songwreck.hearing.characters import Listener

BLUR = 0.3  # of the distance, for a sound that is barely audible
_HALVING_DB = 12.0
_KEY, _DRAWS = struct.Struct("<3Q"), struct.Struct("<2I")


class Percept(NamedTuple):
    """A sound that holds a listener's attention."""

    listener: "Listener"
    sound: Sound
    saliency_db: float  # above what could just be heard, so always positive
    position: Point  # where it seems to be
    blur_m: float  # the true place is no further than this from `position`
    new: bool  # true only in the first update in which this listener attends to this sound


def blurred(place: Point, blur_m: float, seed: int, listener: int, sound: int) -> Point:
    """Off to one side, by a draw that stays the same for as long as the sound lingers."""
    reach, turn = _DRAWS.unpack(hashlib.blake2s(_KEY.pack(seed, listener, sound), digest_size=8).digest())
    radius, angle = blur_m * math.sqrt(reach / 2**32), math.tau * turn / 2**32
    return place[0] + radius * math.cos(angle), place[1] + radius * math.sin(angle), place[2]


def blur_radius_m(blur: float, distance_m: float, audible_db: float) -> float:
    return float(blur * distance_m * 0.5 ** (max(audible_db, 0.0) / _HALVING_DB))
