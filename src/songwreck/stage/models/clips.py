"""Movements, written as functions or key postures and baked into tables."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats

# For some bones, radians about x, y and z, and perhaps a fourth number that adds to the bone's size.
# "root" is in metres, and moves the whole model. A posture without it leaves the other bones as they were.
Posture = Mapping[str, Sequence[ArrayLike]]
Keys = Mapping[float, Posture]  # by phase, rising from 0 to 1
Clip = Callable[[float], Posture] | Keys

FRAMES, MOST_BONES = 32, 18
_LAST_PHASE = 0.9999


def once(share: float) -> float:
    """The phase of a clip that stops at its end. Otherwise clips go round."""
    return min(max(share, 0), _LAST_PHASE)


def tabulate(posture: Posture, bones: Mapping[str, int]) -> Floats:
    """A row for the root and then for each bone, of NaN where the posture does not say."""
    unsaid: list[ArrayLike] = [0.0 if "root" in posture else np.nan]
    table = unsaid * 4 * (MOST_BONES + 1)
    for name, values in posture.items():
        first = 0 if name == "root" else 4 * bones[name] + 4
        table[first : first + 4] = (*values, 0.0)[:4]
    return np.array(table, float).reshape(-1, 4)


def bake(clip: Clip, bones: Mapping[str, int]) -> Floats:
    """A table for each of `FRAMES` steps, and for the end. Key postures ease into each other."""
    phases = np.linspace(0, 1, FRAMES + 1)
    if callable(clip):
        return np.array([tabulate(clip(phase), bones) for phase in phases.tolist()])
    keys = np.array([tabulate(posture, bones) for posture in clip.values()])
    keys = np.where(np.isnan(keys).all(axis=0), np.nan, np.nan_to_num(keys))
    passed, share = np.divmod(np.interp(phases, list(clip), np.arange(len(keys))), 1)
    before, after = keys[passed.astype(int)], keys[np.minimum(passed.astype(int) + 1, len(keys) - 1)]
    return np.asarray(before + (after - before) * (share**2 * (3 - 2 * share))[:, None, None])
