"""The thread that keeps the mixer's ring full."""

import contextlib
import sys
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from typing import TYPE_CHECKING

from songwreck.synth.streams import Splice, Stream, splice

if TYPE_CHECKING:
    from songwreck.synth.mixer import Mixer

NAP_S = 0.05
STOPPING_S = 1.0
SWITCH_INTERVAL_S = 0.0002


class Feeder:
    """Hands a stream to the mixer, as fast as it is taken."""

    def __init__(self, stream: Stream, mixer: "Mixer") -> None:
        self._stream, self._mixer = stream, mixer
        self._error: Exception | None = None
        self._successors: deque[tuple[Stream, Future[Splice]]] = deque()
        self._stopping, self._wanted = False, threading.Event()
        self._thread = threading.Thread(target=self._run, name="song feeder", daemon=True)
        self._thread.start()

    def replace(self, stream: Stream) -> Future[Splice]:
        """It is answered if it was asked before `stop`."""
        answer: Future[Splice] = Future()
        answer.set_running_or_notify_cancel()
        self._successors.append((stream, answer))
        self._wanted.set()
        return answer

    def take_error(self) -> Exception | None:
        """What the blocks raised, if anything. It is given once."""
        error = self._error
        if error is not None:
            self._error = None
        return error

    def stop(self, *, wait: bool) -> None:
        """Pull no more blocks. A source that is stuck is not waited for long."""
        self._stopping = True
        self._wanted.set()
        if wait:
            self._thread.join(STOPPING_S)

    def _run(self) -> None:
        while not self._stopping or self._successors:
            if self._successors:
                self._switch(*self._successors.popleft())
            elif not self._feed():
                self._wanted.wait(NAP_S)
                self._wanted.clear()

    def _feed(self) -> bool:
        """Whether the ring may have room for more."""
        try:
            with _haste.asked():
                block = next(self._stream)
        except Exception as error:
            self._error = error
            self._stream.end()
            return True
        written = self._mixer.write(block)
        self._stream.put_back(block[written:])
        return written == len(block)

    def _switch(self, stream: Stream, answer: Future[Splice]) -> None:
        try:
            with _haste.asked():
                done = splice(self._mixer, self._stream, stream)
        except Exception as error:
            answer.set_exception(error)
        else:
            self._stream = stream
            answer.set_result(done)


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
