"""The three Pure Data patches, rebuilt node for node from stock units, and timed beside the originals."""

import math
import re
import resource
import statistics
import subprocess
import time
from pathlib import Path

import numpy as np

from songwreck.synth import RATE, Engine, Patch, patch
from songwreck.synth import units as u

VOICES, SECONDS = 100, 20.05
VOLUME = 0.005  # keeps the sum clear of the limiter
PD = ["pd", "-batch", "-nogui", "-nosound", "-nomidi", "-noprefs", "-nrt", "-r", str(RATE)]
PD_WINDOW_FRAMES, PD_UNITY_DB = 16384, 100
MODES_HZ = (220, 607.2, 1188, 1964.6, 2926, 4092, 5456, 7018)


def band(signal: u.Input, hz: u.Input, q: float) -> u.Signal:
    """The `q` of Pure Data's filters gives a band twice as wide as the usual one, and a little gain."""
    return u.bandpass(signal, hz, q / 2) * (1 + 1 / q)


@patch(continuous=True)
def fire() -> u.Signal:
    noise = u.noise()
    hiss = u.thin(noise, 1000) * ((u.smooth(noise, 1) * 10) ** 4 * 600) * 0.3
    lapping = u.thin(u.clip(u.thin(band(noise, 30, 5) * 100, 25), -0.9, 0.9), 25) * 0.6
    crackle = band(noise, 2500, 1) * u.smooth(u.clip(noise - 0.9997) * 400_000, 30)
    return hiss + lapping + crackle


@patch(continuous=True)
def wind() -> u.Signal:
    noise = u.noise()
    speed = u.clip(u.smooth(u.smooth(noise, 0.5), 0.5) * 50 + 0.4)
    whistles = band(noise, speed * 400 + 600, 60) + band(noise, speed * 1000 + 1000, 60)
    return band(noise, 800, 1) * speed + whistles * (speed * speed)


@patch(continuous=True)
def modal() -> u.Signal:
    blow = u.maximum(1 - u.elapsed(u.strike() + u.metro(2)) * 1000, 0)
    sound: u.Input = 0
    for number, hz in enumerate(MODES_HZ, 1):
        lost = math.tau * hz / RATE / 200  # in each sample, at a `q` of 200
        sound += u.resonator(blow, hz, math.log(1000) / lost / RATE) * (2 * lost / number)
    return sound


def run_pd(file: Path) -> tuple[float, float]:
    """Its CPU seconds, and the level that it prints at the end."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    said = subprocess.run([*PD, str(file)], capture_output=True, text=True, check=True).stderr
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds, float(re.findall(r"rms_dB: (\S+)", said)[0]) - PD_UNITY_DB


def run_ours(sound: Patch) -> tuple[float, float]:
    """The whole engine's CPU seconds, with its stereo gains and limiter, and the level as `env~` takes it."""
    engine = Engine(live=False, voices=VOICES, detailed=VOICES)
    for _ in range(VOICES):
        engine.play(sound, volume=VOLUME)
    start = time.process_time()
    samples = engine.render(SECONDS)
    seconds = time.process_time() - start
    assert engine.census().full == VOICES
    end = len(samples) // (PD_WINDOW_FRAMES // 2) * (PD_WINDOW_FRAMES // 2)
    last = samples[end - PD_WINDOW_FRAMES : end, 0].astype(float) / VOLUME
    return seconds, 10 * math.log10(np.average(last**2, weights=np.hanning(PD_WINDOW_FRAMES)))


def compare(folder: Path, runs: int) -> dict[str, float]:
    """Each patch's speed-up."""
    ratios = {}
    for sound in (fire, wind, modal):
        results = [
            (run_pd(folder / "run_empty.pd")[0], *run_pd(folder / f"run_{sound.name}.pd"), *run_ours(sound))
            for _ in range(runs)
        ]
        empty_s, pd_s, pd_db, our_s, our_db = map(statistics.median, zip(*results, strict=True))
        ratios[sound.name] = (pd_s - empty_s) / our_s
        each_ns = 1e9 / (VOICES * SECONDS * RATE)
        print(
            f"{sound.name}: Pure Data {(pd_s - empty_s) * each_ns:.1f} ns a voice and sample"
            f" at {pd_db:.1f} dB, ours {our_s * each_ns:.2f} ns at {our_db:.1f} dB"
        )
    return ratios
