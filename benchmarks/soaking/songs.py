"""Ordinary and awkward songs, cut from the built-in ones or made up."""

from pathlib import Path

import numpy as np
import soundfile

from songwreck.library.builtin import builtin_songs

RATE = 16_000


def make_songs(folder: Path) -> None:
    (calm, rate), (driving, _), (dark, _) = (
        soundfile.read(song, dtype="float32") for song in builtin_songs()
    )
    random, time_s = np.random.default_rng(0), np.arange(20 * RATE) / RATE
    songs = {
        "Calm cut.flac": (calm[40 * rate : 70 * rate], rate),
        "Driving cut.mp3": (driving[60 * rate : 85 * rate], rate),
        "Dark mono.wav": (dark[50 * rate : 90 * rate : 2, 0], rate // 2),
        "Twice as fast.wav": (driving[: 40 * rate : 2], rate),
        "Slow and clipped.wav": (np.clip(20 * dark[60 * rate : 70 * rate : 2], -1, 1), rate // 6),
        "Whisper é夜 אב.flac": (calm[: 15 * rate] / 1000, rate),
        "Blink.wav": (driving[60 * rate : 60 * rate + rate // 5], rate),
        "Three seconds.wav": (driving[70 * rate : 73 * rate], rate),
        "Silence.wav": (0 * time_s, RATE),
        "Noise.wav": (random.uniform(-0.9, 0.9, (len(time_s), 6)), RATE),
        "Drone.wav": (0.5 * np.sin(2 * np.pi * 110 * time_s), RATE),
        "One click.wav": (1.0 * (time_s == 10), RATE),
    }
    for name, (samples, song_rate) in songs.items():
        soundfile.write(folder / name, samples, song_rate)
    (folder / "Not music.mp3").write_bytes(random.bytes(20_000))
