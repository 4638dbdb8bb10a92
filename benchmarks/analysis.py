"""How long a 4-minute MP3 takes to analyse, warm and with decoding, beside decoding alone.

Times are CPU seconds on one thread, the best of several runs. librosa, from the `bench` extra, is timed
on loading, onsets and beats. With --hour, a one-hour mix is analysed too, for time and peak memory.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import av

from songwreck.library.builtin import builtin_songs
from songwreck.music import analyze

SONG_S, HOUR_S = 240, 3600
BASELINE_RATE = 22_050
IN_A_NEW_PROCESS = """
import resource, sys, time
from songwreck.music import analyze
analyze(sys.argv[1])
start = time.process_time()
analyze(sys.argv[2])
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(time.process_time() - start, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""


def decode(path: Path) -> None:
    """To 22 kHz mono. Resampling in batches makes this a harder baseline than the usual loop."""
    resampler, queue = av.AudioResampler("flt", "mono", BASELINE_RATE), av.AudioFifo()
    with av.open(path) as container:
        for frame in container.decode(audio=0):
            frame.pts = None
            queue.write(frame)
            if queue.samples >= BASELINE_RATE:
                for resampled in resampler.resample(queue.read()):
                    resampled.to_ndarray()


def with_librosa(path: Path) -> None:
    import librosa

    samples, rate = librosa.load(path, sr=BASELINE_RATE)
    envelope = librosa.onset.onset_strength(y=samples, sr=rate)
    librosa.onset.onset_detect(onset_envelope=envelope, sr=rate)
    librosa.beat.beat_track(onset_envelope=envelope, sr=rate)


def best_seconds(jobs: dict[str, Callable[[Path], object]], path: Path, runs: int) -> dict[str, float]:
    """The jobs take turns, so that a busy machine slows them alike. The first round only warms them."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(runs + 1):
        for name, job in jobs.items():
            start = time.process_time()
            job(path)
            times[name].append(time.process_time() - start)
    return {name: round(min(seconds[1:]), 3) for name, seconds in times.items()}


def looped(source: Path, seconds: int, target: Path, *options: str) -> Path:
    command = ["ffmpeg", "-v", "error", "-stream_loop", "-1", "-i", str(source), "-t", str(seconds), "-vn"]
    subprocess.run([*command, *options, str(target)], check=True)
    return target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("song", nargs="?", default=builtin_songs()[1], help="looped or cut to four minutes")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--hour", action="store_true")
    arguments = parser.parse_args()
    if os.environ.get("OPENBLAS_NUM_THREADS") != "1":  # idle BLAS threads spin, which counts as CPU time
        command = [sys.executable, "-m", "benchmarks.analysis", *sys.argv[1:]]
        sys.exit(subprocess.call(command, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"}))

    jobs: dict[str, Callable[[Path], object]] = {"seconds": analyze, "decode_seconds": decode}
    if find_spec("librosa"):
        jobs["librosa_seconds"] = with_librosa
    else:
        print("librosa is not installed, so it is not timed.", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        mp3 = looped(arguments.song, SONG_S, Path(scratch, "song.mp3"), "-ar", "44100", "-b:a", "192k")
        result: dict[str, float | None] = {"librosa_seconds": None}
        if arguments.hour:  # first, as a child inherits the peak memory of its parent
            mix = looped(mp3, HOUR_S, Path(scratch, "mix.mp3"), "-c", "copy")
            output = subprocess.check_output([sys.executable, "-c", IN_A_NEW_PROCESS, mp3, mix], text=True)
            result["hour_seconds"], result["hour_peak_mb"] = (round(float(x), 1) for x in output.split())
        seconds = best_seconds(jobs, mp3, arguments.runs)
    result |= {**seconds, "ratio_to_decode": round(seconds["seconds"] / seconds["decode_seconds"], 2)}
    print(json.dumps(result))


if __name__ == "__main__":
    main()
