"""The line from an engine and its voices to the mixer: names, times and checks."""

import math
import random
import threading
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from songwreck.synth.commands import Command
from songwreck.synth.errors import SynthError
from songwreck.synth.format import RATE
from songwreck.synth.params import within
from songwreck.synth.patches import Patch
from songwreck.synth.realtime.layout import MAX_BUSES, MAX_COMMANDS

if TYPE_CHECKING:
    from songwreck.synth.mixer import Mixer

MAX_VOLUME = 100.0
MAX_SECONDS = 1e9
FARTHEST_M = 1e9
PATIENCE_S, NAP_S = 0.25, 0.005  # for a device to work off a burst of commands


class Desk:
    def __init__(
        self, mixer: "Mixer", voices: int, seed: int | None, *, live: bool, heard: Callable[[], bool]
    ) -> None:
        from songwreck.synth.rack import Rack  # not at the top, because importing it compiles

        self.mixer, self.rack, self.heard = mixer, Rack(mixer, voices), heard
        self.lock = threading.RLock()
        self.patches: dict[str, Patch] = {}
        self.random = random.Random(seed)
        self._live = live
        self._buses: dict[str, int] = {}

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
            if not self._live or waited_s > PATIENCE_S:
                raise SynthError(f"Over the limit of {MAX_COMMANDS:,} events waiting to be played.")
            time.sleep(NAP_S)
            waited_s += NAP_S


def frame_at(seconds: float | None) -> int:
    """0 is in the past, which means now."""
    return 0 if seconds is None else round(within("at", seconds, -MAX_SECONDS, MAX_SECONDS, "s") * RATE)


def vector(name: str, value: Sequence[float]) -> tuple[float, float, float]:
    """Two or three numbers, as three."""
    try:
        x, y, z = (*value, 0.0) if len(value) == 2 else value
        if not isinstance(value, str | bytes) and math.hypot(x, y, z) <= FARTHEST_M:
            return float(x), float(y), float(z)
    except (TypeError, ValueError, OverflowError):
        pass
    raise SynthError(f"{name} must be two or three finite numbers, not {value!r:.60}.")
