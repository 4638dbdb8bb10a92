"""Records the crowd and a streamed song from a null sink, while the main thread never rests.

A faint 22 kHz tone is added to the song. Any frame that is lost or put in makes its phase jump.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

import numpy as np

from benchmarks.synthesis import crowd
from songwreck.arrays import Floats
from songwreck.library.builtin import builtin_songs
from songwreck.music import stream
from songwreck.synth import RATE, Engine
from songwreck.synth.device import BUFFER_FRAMES, LATENCY_S
from songwreck.synth.portaudio import load_portaudio
from tests.rigs import null_sink

PILOT_HZ, PILOT = 22_013.0, 0.1
SETTLING_S = 2.0
WINDOW_FRAMES, JUMP_RADIANS, GAP_FRAMES = 256, 0.3, 8


def song() -> Iterator[Floats]:
    done = 0
    while True:
        for block in stream(builtin_songs()[1], rate=RATE):
            pilot = PILOT * np.sin(2 * np.pi * PILOT_HZ / RATE * np.arange(done, done + len(block)))
            done += len(block)
            yield (0.3 * block + pilot[:, None]).astype(np.float32)


def play(seconds: float, *, native: bool) -> None:
    """The baseline mixes the same sound, but from a Python callback, which needs the GIL."""
    with Engine(live=native, seed=0, detailed=crowd.DETAILED, song=song()) as engine:
        crowd.populate(engine)
        engine.song.resume()
        if not native:

            def callback(output: Floats, frames: int, *_: object) -> None:
                output[:] = engine.render(frames / RATE)

            options = {"samplerate": RATE, "channels": 2, "blocksize": BUFFER_FRAMES, "latency": LATENCY_S}
            device = load_portaudio().OutputStream(callback=callback, **options)
            device.start()
        start, counts = time.monotonic(), []
        while time.monotonic() < start + seconds + 2 * SETTLING_S:
            sum(number * number for number in range(200_000))  # a heavy frame of pure Python
            crowd.walk(engine)
            if time.monotonic() > start + SETTLING_S:
                counts.append(engine.census())
        if not native:
            device.close()
    print(json.dumps({"full": min(each.full for each in counts), "load": max(each.load for each in counts)}))


def count_dropouts(samples: Floats) -> int:
    """Silences and jumps. Those within 50 ms of each other count as one."""
    mono = samples.mean(axis=1, dtype=float)[: len(samples) // WINDOW_FRAMES * WINDOW_FRAMES]
    turned = mono * np.exp(-2j * np.pi * PILOT_HZ / RATE * np.arange(len(mono)))
    pilot = turned.reshape(-1, WINDOW_FRAMES) @ np.hanning(WINDOW_FRAMES)
    jumps = np.abs(np.angle(pilot[2:] * pilot[:-2].conj())) > JUMP_RADIANS
    gaps = (mono.reshape(-1, WINDOW_FRAMES) == 0).sum(axis=1)[1:-1] >= GAP_FRAMES
    faults = np.flatnonzero(jumps | gaps | (np.abs(pilot[1:-1]) < 0.2 * np.median(np.abs(pilot))))
    return int(np.sum(np.diff(faults, prepend=-RATE) * WINDOW_FRAMES > RATE // 20))


def record(seconds: float, *, native: bool) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder, null_sink(folder) as sink:
        with sink.record() as recording:
            command = [sys.executable, "-m", __name__, str(seconds), str(int(native))]
            said = subprocess.run(command, env=sink.env, stdout=subprocess.PIPE, check=True).stdout
        samples = recording.samples
    last = np.flatnonzero(samples.any(axis=1))[-1] - round(SETTLING_S * RATE / 2)
    heard = samples[max(last - round(seconds * RATE), 0) : last]
    return json.loads(said) | {"dropouts": count_dropouts(heard), "seconds": len(heard) / RATE}


if __name__ == "__main__":
    play(float(sys.argv[1]), native=sys.argv[2] == "1")
