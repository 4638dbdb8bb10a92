"""The patches that a mixer has loaded. It frees none that the callback may still read."""

from dataclasses import dataclass

import numpy as np

from songwreck.synth.compiler.machine import compiled
from songwreck.synth.errors import SynthError
from songwreck.synth.format import RATE
from songwreck.synth.mixer import Mixer, aligned_zeros
from songwreck.synth.patches import Patch
from songwreck.synth.realtime import layout
from songwreck.synth.rows import LANES
from songwreck.synth.waits import silence_s

MOST_BYTES = 64 * 2**20  # for one patch's voices; pages that are never touched cost nothing
SPARE_GROUPS = 4  # for voices on their way between levels of detail
_ROW_BYTES = LANES * 4


@dataclass
class _Slot:
    index: int
    sent: int = 0  # the commands that there had been when the last for it was sent
    frame: int = -1  # the latest that one falls due


class Rack:
    def __init__(self, mixer: Mixer, voices: int) -> None:
        self._mixer, self._voices = mixer, voices + layout.SPARE_VOICES
        self._groups = self._voices // LANES + SPARE_GROUPS
        self._slots: dict[Patch, _Slot] = {}

    def slot(self, patch: Patch) -> int:
        """Where the patch is, loading it if need be."""
        found = self._slots.get(patch)
        if found is None:
            found = self._slots[patch] = self._load(patch)
        return found.index

    def prepare(self, patch: Patch) -> None:
        """Compile it, if need be. That is slow and may raise, so do it before taking a lock."""
        if patch not in self._slots:
            compiled(patch)

    def hold(self, patch: Patch, frame: int) -> None:
        """Keep its place until the command that was just sent, for that frame, has been obeyed."""
        slot = self._slots[patch]
        slot.sent, slot.frame = self._mixer.sent, max(slot.frame, frame)

    def _load(self, patch: Patch) -> _Slot:
        code = compiled(patch)
        self._unload([old for old in self._slots if old.name == patch.name])
        if len(self._slots) == layout.MAX_PATCHES:
            self._unload(list(self._slots))
        free = set(range(layout.MAX_PATCHES)) - {slot.index for slot in self._slots.values()}
        if not free:
            raise SynthError(f"Over the limit of {layout.MAX_PATCHES} different patches playing at once.")
        index, groups = min(free), min(self._groups, MOST_BYTES // (code.rows * _ROW_BYTES))
        memory, tape = (
            aligned_zeros(groups * code.rows * _ROW_BYTES),
            np.zeros(layout.TAPE_FRAMES, np.float32),
        )
        shelf = np.zeros((self._voices, code.first_line), np.uint32)
        self._mixer.held[index] = code, memory, tape, shelf
        record = self._mixer.patches[index]
        record["code"], record["memory"], record["tape"] = (
            (code.full, code.plain),
            memory.ctypes.data,
            tape.ctypes.data,
        )
        record["groups"], record["rows"], record["params"] = groups, code.rows, len(patch.params)
        record["first_seed"], record["seeds"] = code.first_seed, code.seeds
        record["shelf"], record["first_line"] = shelf.ctypes.data, code.first_line
        record["continuous"], record["gap_frames"] = patch.continuous, round(silence_s(patch) * RATE)
        return _Slot(index)

    def _unload(self, patches: list[Patch]) -> None:
        """Those of them that have no voice, and none to come."""
        progress = self._mixer.progress()
        for patch in patches:
            slot = self._slots[patch]
            if (
                progress.taken >= slot.sent
                and progress.frame > slot.frame
                and not self._mixer.voices_of(slot.index)
            ):
                del self._slots[patch], self._mixer.held[slot.index]
