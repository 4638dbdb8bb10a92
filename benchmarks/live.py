"""What the live analyser costs and how soon it hears, beside a plain spectral-flux onset detector.

Both take 10 ms blocks of 48 kHz stereo, on one thread. `core_percent` is CPU time with the blocks back to
back, the best of several runs. `paced_percent` has them arrive in real time, so that every block finds cold
caches; what the loop costs with nothing in it is taken off. Delays run from the start of a note to the end
of the frame that reports it. With --songs, beats and onsets are also scored on generated songs.
"""

import argparse
import json
import os
import subprocess
import sys
import time
import warnings
from collections import deque
from collections.abc import Callable

import mir_eval
import numpy as np

from songwreck.arrays import Floats
from songwreck.library.builtin import builtin_songs
from songwreck.music import LiveAnalyser, stream

RATE, BLOCK = 48_000, 480
TIMED_S, PACED_S = 30, 10
NOTES, PROMPT_S, MISSED_S = 120, 0.03, 0.1

Detector = Callable[[Floats], bool]  # takes a block, and says whether an onset has just been heard


def analyser() -> Detector:
    live = LiveAnalyser(RATE)
    return lambda block: any(frame.onset for frame in live.feed(block))


class PlainFlux:
    """The textbook detector in NumPy: the rise of the log spectrum, against twice its recent mean."""

    SIZE, APART = 2048, 5

    def __init__(self) -> None:
        self._window, self._held = np.hanning(self.SIZE), np.zeros(self.SIZE)
        self._before, self._fluxes, self._since = 0.0, deque([0.0], maxlen=20), 0

    def __call__(self, block: Floats) -> bool:
        self._held = np.concatenate([self._held[len(block) :], block.mean(axis=1)])
        levels = np.log1p(np.abs(np.fft.rfft(self._held * self._window)))
        flux, self._before = np.maximum(levels - self._before, 0).sum(), levels
        heard = self._since >= self.APART and flux > 2 * sum(self._fluxes) / len(self._fluxes)
        self._fluxes.append(flux)
        self._since = 0 if heard else self._since + 1
        return bool(heard)


def blocks_of(samples: Floats) -> Floats:
    return samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK, 2)


def percent(detect: Detector, samples: Floats, *, paced: bool = False) -> float:
    start = time.process_time()
    for block in blocks_of(samples):
        detect(block)
        if paced:
            time.sleep(BLOCK / RATE)
    return 100 * (time.process_time() - start) * RATE / len(samples)


def notes() -> tuple[Floats, Floats]:
    """Drums and plucked notes from 55 Hz to 1.8 kHz, over 20 dB of strength, in noise; and their times."""
    rng, ring = np.random.default_rng(0), np.arange(RATE) / RATE
    starts = 1 + np.cumsum(rng.uniform(0.15, 0.5, NOTES))
    samples = 1e-3 * rng.normal(size=round((starts[-1] + 2) * RATE))
    for start in starts:
        phase = 2 * np.pi * 55 * 32 ** rng.random() * ring
        pluck = np.exp(-8 * ring) * sum(np.sin(n * phase) / n**2 for n in range(1, 6))
        drum = np.exp(-40 * ring) * rng.uniform(-1, 1, RATE)
        note = (drum if rng.random() < 0.3 else pluck) * np.minimum(ring / 0.005, 1)
        samples[round(start * RATE) :][:RATE] += 0.3 * 10 ** -rng.random() * note
    return np.column_stack([samples, samples]).astype(np.float32), starts


def promptness(detect: Detector) -> dict[str, float]:
    samples, starts = notes()
    heard = (1 + np.flatnonzero([detect(block) for block in blocks_of(samples)])) * BLOCK / RATE
    delays = np.append(heard, np.inf)[np.searchsorted(heard, starts)] - starts
    found = delays[delays < MISSED_S]
    return {
        "delay_ms": 1e3 * np.median(found),
        "worst_delay_ms": 1e3 * found.max(),
        "within_30_ms": np.mean(delays <= PROMPT_S),
        "false_onsets": np.sum(heard > starts[0]) - len(found),
    }


def song_scores(count: int) -> dict[str, float]:
    """By mir_eval, on songs that the network never met. Beats in the first 5 s do not count, as is usual."""
    from tools.training import corpus, score, studio

    warnings.simplefilter("ignore")  # mir_eval warns of empty estimates, which score 0
    rows = []
    for number in range(score.FIRST_UNSEEN_SONG, score.FIRST_UNSEEN_SONG + count):
        song, audio = corpus.whole_song(number, samples=False)
        frames = LiveAnalyser(score.SAMPLE_RATE).feed(audio)
        beats = np.array([frame.beat for frame in frames if frame.beat is not None])
        onsets = np.array([frame.time for frame in frames if frame.onset])
        beat_f = mir_eval.beat.f_measure(*map(mir_eval.beat.trim_beats, (song.beats, beats)))
        rows.append((beat_f, mir_eval.onset.f_measure(studio.onsets(song), onsets)[0]))
    return dict(zip(("songs_beat_f", "songs_onset_f"), np.mean(rows, axis=0), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--songs", type=int, default=0)
    arguments = parser.parse_args()
    if os.environ.get("OPENBLAS_NUM_THREADS") != "1":  # idle BLAS threads spin, which counts as CPU time
        command = [sys.executable, "-m", "benchmarks.live", *sys.argv[1:]]
        sys.exit(subprocess.call(command, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"}))

    song = np.vstack(list(stream(builtin_songs()[1])))[: TIMED_S * RATE]
    opening, result = song[: PACED_S * RATE], {}
    idle = percent(lambda _: False, opening, paced=True)
    for prefix, make in (("", analyser), ("baseline_", PlainFlux)):
        detect = make()
        percent(detect, opening)  # compiles, and fills the analyser's memory
        figures = {
            "core_percent": min(percent(detect, song) for _ in range(arguments.runs)),
            "paced_percent": percent(detect, opening, paced=True) - idle,
        }
        result |= {prefix + name: value for name, value in (figures | promptness(make())).items()}
    result["ratio_to_baseline"] = result["core_percent"] / result["baseline_core_percent"]
    if arguments.songs:
        result |= song_scores(arguments.songs)
    print(json.dumps({name: round(float(value), 3) for name, value in result.items()}))


if __name__ == "__main__":
    main()
