"""The line from an engine and its voices to the mixer: names, times and checks."""

import math
import operator
import threading
import time
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

import numpy as np

from songwreck.synth.commands import Command
from songwreck.synth.errors import SynthError
from songwreck.synth.format import RATE
from songwreck.synth.params import within
from songwreck.synth.patches import Patch
from songwreck.synth.player import Player
from songwreck.synth.realtime.layout import MAX_BUSES, MAX_COMMANDS

if TYPE_CHECKING:
    from songwreck.synth.mixer import Mixer

MAX_VOLUME = 100.0
MAX_SECONDS = 1e9
FARTHEST_M = 1e9
PATIENCE_S, NAP_S = 0.25, 0.005  # for a device to work off a burst of commands
CHECK_S = 0.05  # between looks at the device
_NOT_VECTORS = (str, bytes, set, frozenset, dict)


class Desk:
    """It points to no engine or voice, so that dropping those frees the mixer and the device at once."""

    def __init__(self, mixer: "Mixer", player: Player | None, voices: int, random: Random) -> None:
        from songwreck.synth.rack import Rack  # not at the top, because importing it compiles

        self.mixer, self.player, self.rack, self.random = mixer, player, Rack(mixer, voices), random
        self.lock = threading.RLock()
        self.patches: dict[str, Patch] = {}
        self.closed = False
        self._buses: dict[str, int] = {}
        self._checked_s = -math.inf

    def heard(self) -> bool:
        """Whether commands are still obeyed."""
        if self.player and (now_s := time.monotonic()) > self._checked_s + CHECK_S:
            self._checked_s = now_s
            self.player.check()
        return not self.closed and (self.player is None or self.player.audible())

    def bus(self, name: str) -> int:
        """A bus comes to be when it is first named."""
        if not isinstance(name, str):
            raise SynthError(f"A bus is named by a string, not {name!r:.60}.")
        if name not in self._buses and len(self._buses) == MAX_BUSES:
            raise SynthError(f"Over the limit of {MAX_BUSES} buses.")
        return self._buses.setdefault(name, len(self._buses))

    def send(self, command: Command) -> None:
        """With nobody to hear it, a command is dropped."""
        waited_s = 0.0
        while self.heard() and not self.mixer.send(command):
            if not self.player or waited_s > PATIENCE_S:
                raise SynthError(f"Over the limit of {MAX_COMMANDS:,} events waiting to be played.")
            time.sleep(NAP_S)
            waited_s += NAP_S


def seeded(seed: int | None) -> Random:
    try:
        return Random(None if seed is None else operator.index(seed))
    except TypeError:
        raise SynthError(f"seed must be a whole number or None, not {seed!r:.60}.") from None


def frame_at(seconds: float | None) -> int:
    """0 is in the past, which means now."""
    return 0 if seconds is None else round(within("at", seconds, -MAX_SECONDS, MAX_SECONDS, "s") * RATE)


def vector(name: str, value: Sequence[float]) -> tuple[float, float, float]:
    """Two or three numbers, as three."""
    try:
        plain = value.tolist() if isinstance(value, np.ndarray) else value
        x, y, z = (*plain, 0.0) if len(plain) == 2 else plain
        if not isinstance(value, _NOT_VECTORS) and math.hypot(x, y, z) <= FARTHEST_M:
            return float(x), float(y), float(z)
    except (TypeError, ValueError, OverflowError):
        pass
    raise SynthError(f"{name} must be two or three finite numbers, not {value!r:.60}.")
