"""The descriptor of a sound or a noise."""

import math
import struct
from typing import TYPE_CHECKING

from songwreck.hearing import checks
from songwreck.hearing.checks import Levels, Place, Point

if TYPE_CHECKING:
    from songwreck.hearing.broadcaster import Broadcaster
    from songwreck.hearing.characters import Emitter

_ROW = struct.Struct("16d")  # layout.SOUND


class Sound:
    """What `World.emit` gives. Its `position` and `levels_db` can be set at any time."""

    def __init__(
        self,
        broadcaster: "Broadcaster",
        position: Place,
        levels_db: Levels,
        kind: str,
        duration: float | None,
        transcript: str,
        noise: bool,
        emitter: "Emitter | None",
        channel: str,
    ) -> None:
        self._position, self._levels_db = (
            checks.point("position", position),
            checks.levels("levels_db", levels_db),
        )
        self._kind, self._transcript = checks.text("kind", kind), checks.text("transcript", transcript)
        self._channel, self._noise, self._emitter = checks.text("channel", channel), bool(noise), emitter
        if duration is None:
            duration = math.inf if noise else 0.0
        self._duration = checks.within("duration", duration, 0, math.inf)
        self._broadcaster, self._serial = broadcaster, broadcaster.serial()
        self._labels = (
            broadcaster.word("channel", channel),
            emitter._serial if emitter else -1,
            broadcaster.word("name", emitter.name) if emitter else -1,
            broadcaster.word("kind", kind),
            self._serial,
        )
        self._live, self._ends = True, math.inf
        self._heard_by: set[int] = set()
        self._pack()

    def __repr__(self) -> str:
        return f"<{'Noise' if self._noise else 'Sound'} {self._kind!r} at {self._position}>"

    @property
    def position(self) -> Point:
        """In metres: x east, y north, z up. It does not follow the emitter."""
        return self._position

    @position.setter
    def position(self, position: Place) -> None:
        self._position = checks.point("position", position)
        self._pack()

    @property
    def levels_db(self) -> tuple[float, ...]:
        """dB SPL at 1 m in each of `BANDS_HZ`."""
        return self._levels_db

    @levels_db.setter
    def levels_db(self, levels_db: Levels) -> None:
        self._levels_db = checks.levels("levels_db", levels_db)
        self._pack()

    @property
    def kind(self) -> str:
        return self._kind

    @property
    def transcript(self) -> str:
        return self._transcript

    @property
    def duration(self) -> float:
        """Seconds that it lingers after the first update that meets it."""
        return self._duration

    @property
    def noise(self) -> bool:
        """A noise masks other sounds, and is never noticed itself."""
        return self._noise

    @property
    def emitter(self) -> "Emitter | None":
        return self._emitter

    @property
    def channel(self) -> str:
        return self._channel

    @property
    def live(self) -> bool:
        """False once it has been stopped, or an update has found its time to be over."""
        return self._live

    def stop(self) -> None:
        """End it now. Stopping twice does no harm."""
        self._broadcaster.stop(self)

    def _pack(self) -> None:
        powers = [10.0 ** (level * 0.1) for level in self._levels_db]
        self._row = _ROW.pack(*self._position, *self._labels, *powers)
