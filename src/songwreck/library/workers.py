"""Runs jobs on every core, in processes that may crash and that never outlive their parent.

The standard pools will not do: one fails every job when a worker dies, the other waits for ever,
and both leave their workers running when the parent is killed.
"""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from songwreck.errors import SongwreckError

_Job = TypeVar("_Job")
_Answer = TypeVar("_Answer")

_ATTEMPTS = 2  # the first death may be no fault of the job's, as when memory runs short


class WorkerError(SongwreckError):
    """A job killed its worker, or raised."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def on_thread(work: Callable[[], _Answer]) -> Future[_Answer]:
    """Unlike an executor's, the thread is not waited for at exit: a drive may hang."""
    answer: Future[_Answer] = Future()

    def run() -> None:
        try:
            answer.set_result(work())
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=run, name="errand", daemon=True).start()
    return answer


def in_parallel(
    work: Callable[[_Job], _Answer], jobs: Iterable[_Job], workers: int
) -> Generator[tuple[_Job, _Answer | WorkerError], None, None]:
    """Yield each job with its answer as it is ready. Closing the generator stops the workers at once."""
    waiting = deque((job, 1) for job in jobs)
    busy: dict[Worker, tuple[_Job, int]] = {}
    idle: list[Worker] = []
    try:
        while waiting or busy:
            while waiting and len(busy) < workers:
                worker = idle.pop() if idle else Worker(work)
                busy[worker] = waiting.popleft()
                worker.send(busy[worker][0])
            ready = wait([worker.pipe for worker in busy])
            for worker in [worker for worker in busy if worker.pipe in ready]:
                job, attempt = busy[worker]
                try:
                    answer = worker.pipe.recv()
                except (EOFError, OSError):
                    worker.stop()
                    del busy[worker]
                    if attempt < _ATTEMPTS:
                        waiting.append((job, attempt + 1))
                    else:
                        yield job, WorkerError("the process that was reading it crashed")
                else:
                    idle.append(worker)
                    del busy[worker]
                    yield job, answer
    finally:
        for worker in (*busy, *idle):
            worker.stop()


class Worker:
    """A process that answers each job that it is sent, on its `pipe`."""

    def __init__(self, work: Callable[[Any], object]) -> None:
        processes = multiprocessing.get_context("spawn")  # a fork would copy threads' locks and the database
        self.pipe, far_end = processes.Pipe()
        self._process = processes.Process(target=_serve, args=(work, far_end), daemon=True)
        with far_end, _interrupts_held():
            self._process.start()

    def send(self, job: object) -> None:
        with contextlib.suppress(OSError):  # it has died, which reading the pipe will show
            self.pipe.send(job)

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


@contextlib.contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits this, so that Ctrl-C during its imports prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it later would undo the mask
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def _serve(work: Callable[[Any], object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                answer = work(job)
            except Exception as error:
                answer = WorkerError(f"reading it failed with {error!r}")
            pipe.send(answer)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
