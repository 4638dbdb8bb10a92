"""Keeps a live voice in step with the patch on the bench and its sliders."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from songwreck.stage.benches.chores import Chore
from songwreck.synth import Engine, Patch, Voice

RESTRIKE_S = 0.3  # while a slider of a one-shot is dragged


class Voicing:
    def __init__(self, volume: float) -> None:
        self.loading = Chore[Patch]()
        self.wanted = False  # a continuous patch is to sound, or a one-shot is waiting to be struck
        self.played_s: float | None = None
        self._volume = volume
        self._voice: Voice | None = None
        self._sounding: tuple[Patch, dict[str, Any]] | None = None

    def update(self, engine: Engine, patch: Patch, values: Mapping[str, Any], elapsed_s: float) -> None:
        """A patch is compiled on a thread, and until then the last one sounds on."""
        if self.played_s is not None:
            self.played_s += elapsed_s
        if self._sounding and self._sounding[0].continuous and not self.wanted:
            self._hush()
        if self.loading.want(patch, partial(engine.load, patch)) != patch:
            return
        before, now = self._sounding, (patch, dict(values))
        if before and (before[0].name, before[0].continuous) != (patch.name, patch.continuous):
            self._hush()
        if patch.continuous and self._voice:  # loading has crossfaded it to any new version
            if now != before:
                self._voice.set(**values)
        elif self.wanted and (self.played_s is None or self.played_s > RESTRIKE_S or now == before):
            self._voice, self.played_s = engine.play(patch, volume=self._volume, **values), 0.0
            self.wanted = patch.continuous
        elif self.wanted:
            return
        self._sounding = now

    def _hush(self) -> None:
        if self._voice:
            self._voice.stop()
        self._voice = self.played_s = None
