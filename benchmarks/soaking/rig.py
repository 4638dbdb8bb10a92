"""Gives the game a machine of its own, starts it again if it dies, and adds up what it reports."""

import contextlib
import os
import shutil
import subprocess
import sys
import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

import msgspec

from benchmarks.soaking.records import Change, Crash, Plan, Reached, Reading, Report
from tests.rigs import null_sink, virtual_display

SCREEN = "640x360"  # so that no setting can make the window larger
ROOT = Path(__file__).parents[2]


class Ledger:
    def __init__(self, plan: Plan) -> None:
        self._plan, self.change = plan, plan.first - 1
        self.reached: Counter[str] = Counter()
        self.readings: dict[int, Reading] = {}  # by change, of the present process
        self.crashes = 0

    def enter(self, record: Report) -> None:
        match record:
            case Reached(what, count):
                self.reached[what] += count
                if what.endswith(" games"):
                    print(f"Change {self.change}: {what.split()[0]}", file=sys.stderr)
            case Change(number):
                self.change = number
            case Reading():
                self.readings[self.change] = record
                print(f"After change {self.change}: {record}", file=sys.stderr)
            case Crash(what, step):
                self.crashes += 1
                where = f"seed {self._plan.seed}, change {self.change}" + (f", step {step}" if step else "")
                print(f"CRASH at {where}: {what}", file=sys.stderr)


def soak(plan: Plan, scratch: Path, session: str = "benchmarks.soaking.session") -> dict[str, Any]:
    """`scratch` is the player's home folder, with their songs in `Music`."""
    ledger = Ledger(plan)
    with _machine(scratch) as env:
        while ledger.change < plan.changes:
            rest = msgspec.structs.replace(plan, first=ledger.change + 1)
            ledger.readings.clear()
            _sit([session, msgspec.json.encode(rest).decode()], env, ledger)
            if ledger.change < rest.first:
                break
        warm_frames = ledger.reached["frames"] * plan.warm_up // plan.changes
        frames = map(str, (warm_frames, ledger.reached["frames"] - warm_frames))
        with _started(["benchmarks.soaking.baseline", *frames], env) as baseline:
            empty = list(_reports(baseline.stdout))
    warm, last = ledger.readings.get(plan.warm_up), ledger.readings.get(plan.changes)
    return {
        "crashes": ledger.crashes,
        "memory_growth": _growth(warm, last),
        "baseline_growth": _growth(*empty),
        "after_warm_up": msgspec.to_builtins(warm and msgspec.structs.asdict(warm)),
        "at_end": msgspec.to_builtins(last and msgspec.structs.asdict(last)),
        "memory_mb": {change: reading.memory_mb for change, reading in ledger.readings.items()},
        "reached": dict(sorted(ledger.reached.items())),
    }


def _growth(first: Reading | None, last: Reading | None) -> float | None:
    """None if no one process lived to give both."""
    return round(last.memory_mb / first.memory_mb - 1, 3) if first and last else None


@contextlib.contextmanager
def _machine(scratch: Path) -> Iterator[dict[str, str]]:
    if missing := [program for program in ("Xvfb", "pulseaudio", "parec") if not shutil.which(program)]:
        sys.exit(f"This needs {', '.join(missing)}, which scripts/test installs on Debian and Ubuntu.")
    with virtual_display(SCREEN) as display, null_sink(scratch / ".sink") as sink:
        env = {name: value for name, value in sink.env.items() if not name.startswith(("XDG_", "WAYLAND_"))}
        yield env | {
            "DISPLAY": display,
            "HOME": str(scratch),
            "SONGWRECK_HOME": str(scratch / "Songwreck"),
            "SONGWRECK_DEBUG": "1",
            "OPENBLAS_NUM_THREADS": "1",  # as `songwreck` sets it, which here is after NumPy's import
            "PYTHONPATH": os.pathsep.join(filter(None, (str(ROOT), env.get("PYTHONPATH")))),
        }


def _sit(arguments: Sequence[str], env: dict[str, str], ledger: Ledger) -> None:
    """A traceback on the terminal is a crash too: it comes from a child process, or a hang."""

    def relay(terminal: IO[str]) -> None:
        for line in terminal:
            sys.stderr.write(line)
            if line.startswith("Traceback") or "Assertion failed" in line:
                ledger.enter(Crash("see the terminal"))

    with _started(arguments, env, stderr=subprocess.PIPE) as game:
        (relaying := threading.Thread(target=relay, args=(game.stderr,))).start()
        last = None
        for record in _reports(game.stdout):
            ledger.enter(record)
            last = last if isinstance(record, Reached) else record
        relaying.join()
        if (game.wait() or ledger.change not in ledger.readings) and not isinstance(last, Crash):
            ledger.enter(Crash(f"the game hung, died or left early, with status {game.returncode}"))


@contextlib.contextmanager
def _started(
    arguments: Sequence[str], env: dict[str, str], **options: Any
) -> Iterator[subprocess.Popen[str]]:
    command, pipe = [sys.executable, "-m", *arguments], subprocess.PIPE
    with subprocess.Popen(
        command, env=env, cwd=env["HOME"], stdout=pipe, errors="replace", **options
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def _reports(lines: IO[str]) -> Iterator[Report]:
    return (msgspec.json.decode(line, type=Report) for line in lines)
