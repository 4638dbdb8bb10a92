"""What this process and its descendants hold, as Linux counts it."""

import contextlib
import os
from pathlib import Path

from benchmarks.soaking.records import Reading


def take_reading() -> Reading:
    family = _family(Path("/proc", str(os.getpid())))
    pages = threads = files = 0
    for process in family:
        with contextlib.suppress(OSError):  # it has just ended
            pages += int((process / "statm").read_text().split()[1])
            threads += len(list((process / "task").iterdir()))
            files += len(list((process / "fd").iterdir()))
    return Reading(round(pages * os.sysconf("SC_PAGE_SIZE") / 1e6, 1), threads, files, len(family) - 1)


def _family(process: Path) -> list[Path]:
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            parents[stat.parent] = stat.read_bytes().rpartition(b")")[2].split()[1].decode()
    family = [process]
    for member in family:
        family += [child for child, parent in parents.items() if parent == member.name]
    return family
