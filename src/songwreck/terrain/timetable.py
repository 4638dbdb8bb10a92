"""When the rescue plane comes: at each song's last climax, and every few minutes in a long one."""

import itertools
import math
from collections.abc import Iterator, Sequence

import numpy as np
from scipy import ndimage

from songwreck.terrain.portrait import Song

SMOOTHING_S = 8
CLIMACTIC = 68  # the percentile of the song's intensity that a climax reaches
CLIMAX_S = 22  # the plane comes for the end of a longer one
LEAST_GAP_S, MOST_GAP_S = 120, 300


def passes(songs: Sequence[Song], earliest_s: float) -> Iterator[float]:
    """Seconds of play, without end, for songs that are played in turn and round again."""
    times, start_s = [climaxes(song) for song in songs], 0.0
    for index in itertools.cycle(range(len(songs))):
        for time_s in times[index]:
            if start_s + time_s >= earliest_s:
                yield start_s + time_s
                earliest_s = start_s + time_s + LEAST_GAP_S
        start_s += songs[index].duration


def climaxes(song: Song) -> list[float]:
    """The last, and before it as many others as leave no long wait."""
    seconds = np.arange(max(math.floor(song.duration), 1))
    frames_per_s = len(song.intensity) / song.duration
    smooth = ndimage.uniform_filter1d(song.intensity, max(round(SMOOTHING_S * frames_per_s), 1))
    level = smooth[(seconds * frames_per_s).astype(int)]
    high = level >= np.percentile(level, CLIMACTIC) - 1e-3
    start = end = int(np.flatnonzero(high)[-1])
    while start > max(end - CLIMAX_S, 0) and high[start - 1]:
        start -= 1
    times = [start]
    while times[0] > MOST_GAP_S:
        first = max(times[0] - MOST_GAP_S, LEAST_GAP_S)
        times.insert(0, first + int(level[first : times[0] - LEAST_GAP_S].argmax()))
    while len(level) - times[-1] > MOST_GAP_S:  # a long mix that ends quietly
        first = times[-1] + LEAST_GAP_S
        times.append(first + int(level[first : times[-1] + MOST_GAP_S].argmax()))
    return [float(time_s) for time_s in times]
