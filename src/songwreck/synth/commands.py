"""What Python asks of the callback."""

import math
from collections.abc import Sequence
from typing import NamedTuple

KEEP = math.nan  # in a command, leaves a value as it is
NOWHERE = (KEEP, KEEP, KEEP)


class Command(NamedTuple):
    """The numbers in it must already have been checked: the callback trusts them."""

    kind: int
    frame: int = 0
    voice: int = 0
    patch: int = 0
    bus: int = 0
    seed: int = 0
    position: Sequence[float] = NOWHERE
    velocity: Sequence[float] = NOWHERE
    volume: float = KEEP
    occlusion: float = KEEP
    radius: float = KEEP
    seconds: float = KEEP
    params: Sequence[float] = ()
    marks: int = 0
