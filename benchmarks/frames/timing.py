"""Times frames in a process of their own, since a graphics driver reads its environment only once."""

import cProfile
import importlib
import multiprocessing
import os
import pstats
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from typing import Any, Self

WARM_UP_FRAMES = 30
PROFILE_LINES = 60
_subject: Any = None


class Timer:
    """`subject` is "module:Class" in this folder. Its `frame` is timed, and its `prepare` is not."""

    def __init__(self, environment: dict[str, str], subject: str, *arguments: object) -> None:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self._pool.submit(_begin, environment, subject, arguments).result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown()

    def times_ms(self, frames: int, *, cpu_time: bool) -> list[float]:
        return self._pool.submit(_times_ms, frames, cpu_time).result()

    def print_profile(self, frames: int, order: str) -> None:
        self._pool.submit(_print_profile, frames, order).result()


def _begin(environment: dict[str, str], subject: str, arguments: tuple[object, ...]) -> None:
    global _subject
    os.environ.update(environment)
    module, name = subject.split(":")
    _subject = getattr(importlib.import_module(f"{__package__}.{module}"), name)(*arguments)
    _times_ms(WARM_UP_FRAMES, cpu_time=False)


def _times_ms(frames: int, cpu_time: bool) -> list[float]:
    clock, times_ms = time.process_time if cpu_time else time.perf_counter, []
    for _ in range(frames):
        _subject.prepare()
        start = clock()
        _subject.frame()
        times_ms.append(1000 * (clock() - start))
    return times_ms


def _print_profile(frames: int, order: str) -> None:
    profile = cProfile.Profile()
    for _ in range(frames):
        _subject.prepare()
        profile.runcall(_subject.frame)
    pstats.Stats(profile, stream=sys.stderr).strip_dirs().sort_stats(order).print_stats(PROFILE_LINES)
