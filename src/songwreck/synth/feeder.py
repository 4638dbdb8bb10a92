"""The thread that keeps the mixer's ring full."""

import contextlib
import itertools
import sys
import threading
from collections.abc import Callable, Iterator

import numpy as np

from songwreck.arrays import Floats
from songwreck.synth.format import CHANNELS, RATE

NAP_S = 0.05
STOPPING_S = 1.0
SWITCH_INTERVAL_S = 0.0002


class Feeder:
    """Hands `blocks` to `write`, which returns the frames that it took. Endless silence follows them."""

    def __init__(self, blocks: Iterator[Floats], write: Callable[[Floats], int]) -> None:
        self._write = write
        self._error: Exception | None = None
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(blocks,), name="song feeder", daemon=True)
        self._thread.start()

    def take_error(self) -> Exception | None:
        """What the blocks raised, if anything. It is given once."""
        error = self._error
        if error is not None:
            self._error = None
        return error

    def stop(self, *, wait: bool) -> None:
        """Pull no more blocks. A source that is stuck is not waited for long."""
        self._stopping.set()
        if wait:
            self._thread.join(STOPPING_S)

    def _run(self, blocks: Iterator[Floats]) -> None:
        try:
            self._feed(blocks)
        except Exception as error:
            self._error = error
        self._feed(itertools.repeat(np.zeros((RATE, CHANNELS), np.float32)))

    def _feed(self, blocks: Iterator[Floats]) -> None:
        while (block := _pull(blocks)) is not None:
            written = self._write(block)
            rest = block[written:]
            while len(rest) and not self._stopping.wait(NAP_S):
                rest = rest[self._write(rest) :]
            if self._stopping.is_set():
                return


def _pull(blocks: Iterator[Floats]) -> Floats | None:
    with _haste.asked():
        return next(blocks, None)


class _Haste:
    """Makes a busy main thread hand over the GIL quickly, for as long as any feeder asks.

    A decoder gives up the GIL several times a packet. Waiting Python's usual 5 ms to get it back each
    time, it decodes an MP3 at half the speed that it plays.
    """

    def __init__(self) -> None:
        self._lock, self._askers, self._usual_s = threading.Lock(), 0, 0.0

    @contextlib.contextmanager
    def asked(self) -> Iterator[None]:
        with self._lock:
            if self._askers == 0:
                self._usual_s = sys.getswitchinterval()
                sys.setswitchinterval(min(self._usual_s, SWITCH_INTERVAL_S))
            self._askers += 1
        try:
            yield
        finally:
            with self._lock:
                self._askers -= 1
                if self._askers == 0:
                    sys.setswitchinterval(self._usual_s)


_haste = _Haste()
