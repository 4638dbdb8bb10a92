"""Small operations on curves over time. SciPy has most of them, but takes too long to import."""

import numpy as np

from songwreck.arrays import Floats, Ints


def smooth(curve: Floats, frames: float) -> Floats:
    """Hann-weighted mean of a 1-D curve, `frames` wide at half height, renormalised at the ends."""
    half = max(1, round(frames))
    window = np.hanning(2 * half + 1)
    span = slice(half, half + len(curve))
    return np.convolve(curve, window)[span] / np.convolve(np.ones(len(curve)), window)[span]


def moving_mean(values: Floats, radius: int) -> Floats:
    """Mean of the rows within `radius` of each row, in time independent of the radius."""
    totals = np.cumsum(np.concatenate([np.zeros_like(values[:1]), values]), axis=0, dtype=np.float64)
    index = np.arange(len(values))
    first, last = np.maximum(index - radius, 0), np.minimum(index + radius + 1, len(values))
    means: Floats = ((totals[last] - totals[first]).T / (last - first)).T
    return means


def moving_max(curve: Floats, radius: int) -> Floats:
    """Greatest value within `radius` of each point of a 1-D curve."""
    result, width = np.pad(curve, radius, mode="edge"), 1
    while width <= 2 * radius:  # each pass doubles the width that a value covers
        shift = min(width, 2 * radius + 1 - width)
        result, width = np.maximum(result[shift:], result[:-shift]), width + shift
    return result


def pool(values: Floats, size: int) -> Floats:
    """Means of consecutive groups of `size` rows; the last group may be short."""
    starts = np.arange(0, len(values), size)
    counts = np.diff(starts, append=len(values)).astype(values.dtype)
    means: Floats = (np.add.reduceat(values, starts, axis=0).T / counts).T
    return means


def peaks(curve: Floats, radius: int, floor: Floats | float) -> Ints:
    """Indices of the points above `floor` that nothing within `radius` exceeds; of a plateau, the first."""
    if not len(curve):
        return np.zeros(0, int)
    rising = np.diff(curve, prepend=-np.inf) > 0
    return np.flatnonzero((curve >= moving_max(curve, radius)) & (curve > floor) & rising)


def refine(curve: Floats, indices: Ints) -> Floats:
    """Move each index by up to half a step, to the top of a parabola through its neighbours."""
    before, at, after = (curve[(indices + step).clip(0, len(curve) - 1)].astype(float) for step in (-1, 0, 1))
    bend = np.maximum(2 * at - before - after, 1e-9)
    refined: Floats = indices + np.clip((after - before) / (2 * bend), -0.5, 0.5)
    return refined


def viterbi(fits: Floats, moves: Floats) -> Ints:
    """The best state for each step, given scores `fits[step, state]` and `moves[to, from]`."""
    scores, origins, each = np.zeros(len(moves)), np.zeros(fits.shape, int), np.arange(len(moves))
    for origin, fit in zip(origins, fits, strict=True):
        options = scores + moves
        origin[:] = options.argmax(axis=1)
        scores = options[each, origin] + fit
    states = [int(scores.argmax())]
    for origin in origins[:0:-1]:
        states.append(origin[states[-1]])
    return np.array(states[::-1])


def decibels(power: Floats, floor_db: float) -> Floats:
    """Power in dB, bending smoothly into a floor."""
    levels: Floats = 10 * np.log10(power + 10 ** (floor_db / 10))
    return levels
