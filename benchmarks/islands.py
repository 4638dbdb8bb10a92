"""Whether a song's island survives another encoding, and differs from other songs' islands.

Each song is encoded again as MP3 at 128 kbit/s and 6 dB quieter. Height maps are compared after
subtracting the mean island; different songs' islands are the baseline.
"""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np

from songwreck import music
from songwreck.arrays import Floats
from songwreck.terrain import Island, build_island, grid

DEBIAN_MUSIC = ("/usr/share/games/singularity/music", "/usr/share/hyperrogue/music")
SHORTEST_S = 60
SLICES = 24


def encode_again(song: Path, copy: Path) -> None:
    """Through our own decoder, because FFmpeg alone refuses some songs that the game reads."""
    raw = ["-f", "f32le", "-ar", "44100", "-ac", "2", "-i", "-"]
    command = ["ffmpeg", "-v", "error", "-y", *raw, "-af", "volume=-6dB", "-b:a", "128k", str(copy)]
    subprocess.run(command, input=np.vstack(list(music.stream(song, rate=44_100))).tobytes(), check=True)


def loudness_followed(song: Path, island: Island) -> float:
    """The correlation between each slice's plain RMS level and the height of its slice of the island."""
    power = np.square(np.vstack(list(music.stream(song, rate=22_050)))).mean(axis=1)
    levels = [np.sqrt(part.mean()) for part in np.array_split(power, SLICES)]
    slices = (grid.bearing(*grid.places()) * SLICES).astype(int)
    heights = [island.heights[slices == index].clip(0).mean() for index in range(SLICES)]
    return float(np.corrcoef(levels, heights)[0, 1])


def unusualness(islands: list[Island], mean: Floats) -> Floats:
    return np.array([island.levels.ravel() - mean for island in islands])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "paths", nargs="*", default=DEBIAN_MUSIC, help="by default, Debian's two music packages"
    )
    names, originals, copies, followed = [], [], [], []
    with tempfile.TemporaryDirectory() as scratch:
        for song in music.find_songs(parser.parse_args().paths):
            if not isinstance(song, Path):
                parser.error(str(song))
            analysis, copy = music.analyze(song), Path(scratch, "copy.mp3")
            if analysis.duration >= SHORTEST_S:
                encode_again(song, copy)
                names.append(song.stem)
                originals.append(build_island(analysis))
                copies.append(build_island(music.analyze(copy)))
                followed.append(loudness_followed(song, originals[-1]))
    count = len(names)
    if count < 3:
        parser.error(f"needs at least three songs of {SHORTEST_S} s")

    mean = np.mean([island.levels.ravel() for island in originals], axis=0)
    correlations = np.corrcoef(unusualness(originals, mean), unusualness(copies, mean))
    alike, others = np.diag(correlations, count), correlations[np.triu_indices(count, 1)]
    climates = [
        (one.mission.climate, other.mission.climate) for one, other in zip(originals, copies, strict=True)
    ]
    for name, correlation, pair, loudness in zip(names, alike, climates, followed, strict=True):
        print(f"{name:24} {correlation:.3f}  {pair[0]:9} {pair[1]:9}  follows loudness {loudness:.2f}")
    figures = {
        "songs": count,
        "same_island": np.mean((alike >= 0.9) & [one == other for one, other in climates]),
        "lowest_correlation": alike.min(),
        "median_between_songs": np.median(others),
        "median_height_to_loudness": np.median(followed),
    }
    rounded = {name: round(np.asarray(value).item(), 3) for name, value in figures.items()}
    print(json.dumps({**rounded, "climates": Counter(pair[0] for pair in climates)}))


if __name__ == "__main__":
    main()
