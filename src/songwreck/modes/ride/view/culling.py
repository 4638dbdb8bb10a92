"""The tests by which boxes and the scene's groups are left undrawn."""

from typing import Literal

import numpy as np

from songwreck.arrays import Floats
from songwreck.stage.cameras import Shot

Test = Literal["none", "depth", "frustum"]


def passing(
    test: Test, shot: Shot, aspect: float, centres: Floats, radii: Floats, far_m: Floats | float
) -> np.ndarray:
    """Which of some spheres are to be drawn."""
    if test == "none":
        return np.ones(len(centres), bool)
    ahead = centres @ shot.axes[1] - shot.axes[1] @ shot.eye
    within = (ahead + radii > shot.near_m) & (ahead - radii < far_m)
    return np.asarray(within if test == "depth" else within & shot.sees(centres, radii, aspect))
