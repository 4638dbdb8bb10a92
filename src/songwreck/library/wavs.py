"""Writes WAV files, whole or not at all.

Sound comes as float32 blocks of shape (frames, 2) at `RATE`. They may be endless, and if they end too
soon, silence follows.
"""

import contextlib
import itertools
import os
import wave
from collections.abc import Iterable

import numpy as np

from songwreck.arrays import Floats
from songwreck.errors import FileError
from songwreck.storage import draft_of, writing
from songwreck.synth.format import CHANNELS, RATE

WAV_SAMPLE_BYTES = 2
WAV_FULL_SCALE = 2**15 - 1
MAX_WAV_HOURS = 6  # the format counts bytes in 32 bits


def write_wav(path: str | os.PathLike[str], blocks: Iterable[Floats], seconds: float) -> None:
    """Write the first `seconds` of the sound as 16-bit stereo."""
    if seconds > MAX_WAV_HOURS * 3600:
        raise FileError(path, f"would be over the limit of {MAX_WAV_HOURS} hours for a WAV file")
    sound, total = Cutter(blocks), round(seconds * RATE)
    with draft_of(path) as draft, contextlib.ExitStack() as stack:
        with writing(path):
            file = wave.open(str(draft), "wb")  # noqa: SIM115
        stack.callback(_abandon, file)
        file.setparams((CHANNELS, WAV_SAMPLE_BYTES, RATE, 0, "NONE", "not compressed"))
        for start in range(0, total, RATE):
            samples = np.rint(sound.take(min(RATE, total - start)) * WAV_FULL_SCALE).astype(np.int16)
            with writing(path):
                file.writeframes(samples.tobytes())
        with writing(path):
            file.close()


class Cutter:
    """Cuts blocks of any size to the lengths asked for, pulling no more of them than it needs."""

    def __init__(self, blocks: Iterable[Floats]) -> None:
        self._blocks = itertools.chain(blocks, itertools.repeat(np.zeros((RATE, CHANNELS), np.float32)))
        self._rest: Floats = np.zeros((0, CHANNELS), np.float32)

    def take(self, frames: int) -> Floats:
        samples, filled = np.empty((frames, CHANNELS), np.float32), 0
        while filled < frames:
            if not len(self._rest):
                self._rest = next(self._blocks)
            count = min(frames - filled, len(self._rest))
            samples[filled : filled + count], self._rest = self._rest[:count], self._rest[count:]
            filled += count
        return np.nan_to_num(samples, copy=False).clip(-1, 1)


def _abandon(file: wave.Wave_write) -> None:
    """Close a file that is about to be deleted, without hiding the error that led to that."""
    with contextlib.suppress(OSError):
        file.close()
