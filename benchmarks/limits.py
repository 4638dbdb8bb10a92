"""Tries each limit just under and just over, in a new process with caps on its memory and CPU time.

Over a limit, a file must be refused quickly, by a message that names the limit. Under it, the file is read
and used, and so is one of a quarter the size, as the baseline: `growth` is the CPU time for each unit of
size over the baseline's, and is 1 if time grows linearly. Imports are not counted. Linux only.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.limiting.cases import CASES
from songwreck.errors import SongwreckError

MEMORY_MB, CPU_SECONDS = 2048, 600
BASELINE_SHARE = 4
_ROOT = Path(__file__).parent.parent


def attempt(name: str, path: Path) -> dict[str, object]:
    """In this process."""
    use, refusal = CASES[name].load(), None
    start = time.process_time()
    try:
        use(path)
    except SongwreckError as error:
        refusal = str(error)
    status = Path("/proc/self/status").read_text()  # getrusage would count the parent's peak too
    peak_mb = int(status.partition("VmHWM:")[2].split()[0]) // 1024
    return {"refusal": refusal, "cpu_seconds": round(time.process_time() - start, 3), "peak_mb": peak_mb}


def capped(name: str, size: int, folder: Path) -> dict[str, object]:
    path = CASES[name].make(folder, size)
    command = [sys.executable, "-m", "benchmarks.limits", name, "--attempt", str(path)]
    settings = {"SONGWRECK_HOME": str(folder), "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | settings, cwd=_ROOT)
    if done.returncode:
        return {"crash": (done.stderr.splitlines() or [f"status {done.returncode}"])[-1]}
    return json.loads(done.stdout)


def measure(name: str) -> dict[str, object]:
    case, runs = CASES[name], []
    for size in (case.limit // BASELINE_SHARE, case.limit, case.limit + 1):
        with tempfile.TemporaryDirectory() as folder:
            runs.append(capped(name, size, Path(folder)))
    if crashes := [run["crash"] for run in runs if "crash" in run]:
        return {"held": False, "crash": crashes[0]}
    baseline, under, over = runs
    return {
        "held": not (baseline["refusal"] or under["refusal"]) and case.words in (over["refusal"] or ""),
        "under_cpu_seconds": under["cpu_seconds"],
        "under_peak_mb": under["peak_mb"],
        "baseline_peak_mb": baseline["peak_mb"],
        "growth": round(under["cpu_seconds"] / max(baseline["cpu_seconds"], 0.001) / BASELINE_SHARE, 2),
        "over_cpu_seconds": over["cpu_seconds"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help=f"any of {', '.join(CASES)}; all by default")
    parser.add_argument("--attempt", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if unknown := set(options.cases) - CASES.keys():
        parser.error(f"there is no case called {unknown.pop()}")
    if options.attempt:
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_MB * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)
        print(json.dumps(attempt(options.cases[0], options.attempt)))
        return
    results = {}
    for name in options.cases or CASES:
        results[name] = measure(name)
        print(f"{name}: {results[name]}", file=sys.stderr, flush=True)
    print(json.dumps({"broken": sum(not each["held"] for each in results.values()), "cases": results}))


if __name__ == "__main__":
    main()
