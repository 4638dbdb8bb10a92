"""Lets the player hear a volume or a device as they choose it."""

from collections.abc import Callable

from songwreck.library.settings import Settings
from songwreck.stage.soundscape import BUS_GAINS
from songwreck.stage.speakers import open_engine
from songwreck.synth import Engine

GAP_S = 0.15
_PITCHES = {"volume": 72, "music": 76, "effects": 67, "audio_device": 79}


class Sampler:
    """It opens the device only when it is first needed."""

    def __init__(self, settings: Settings, notify: Callable[[str], None]) -> None:
        self._settings, self._notify = settings, notify
        self._engine: Engine | None = None
        self._device: str | None = None
        self._due: str | None = None
        self._wait_s = 0.0

    def play(self, field: str) -> None:
        """For the setting that has just changed, if it is one that can be heard."""
        self._due = field if field in _PITCHES else None

    def update(self, elapsed_s: float) -> None:
        self._wait_s -= elapsed_s
        if self._due is None or self._wait_s > 0:
            return
        settings, field = self._settings, self._due
        if self._device != settings.audio_device:
            self.close()
        self._device, self._due, self._wait_s = settings.audio_device, None, GAP_S
        self._engine = self._engine or open_engine(settings, self._notify, voices=8)
        gain = settings.effects_gain * BUS_GAINS["effects"] if field == "effects" else settings.music_gain
        self._engine.play("mallet", volume=gain, pitch=_PITCHES[field])

    def close(self) -> None:
        if self._engine:
            self._engine.close()
        self._engine = self._due = None
