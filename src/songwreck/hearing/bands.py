"""The eight octave bands, and what air and ears do in each."""

import numpy as np

from songwreck.arrays import Floats

BANDS_HZ = (63, 125, 250, 500, 1000, 2000, 4000, 8000)
BANDS = len(BANDS_HZ)

AIR_DB_PER_KM = (0.1, 0.3, 1.1, 2.8, 5.0, 9.0, 22.9, 76.6)  # ISO 9613 at 20 °C and 70% humidity
THRESHOLD_DB = (37.5, 22.1, 11.4, 4.4, 2.4, -1.3, -5.4, 12.6)  # ISO 226:2003
SILENCE_DB = -200.0  # stands for nothing at all, so that no sum meets an infinity
LOUDEST_DB = 250.0

_YOUNGEST = 18
# ISO 7029:2017 as (a, b) from 125 Hz up. It has no 63 Hz, which borrows from its neighbour.
_AGEING = {
    "male": (
        (2.50e-6, 1.39e-4, 4.59e-4, 7.02e-4, 1.56e-3, 3.40e-3, 5.06e-3),
        (3.841, 2.832, 2.537, 2.494, 2.404, 2.325, 2.328),
    ),
    "female": (
        (6.16e-4, 3.98e-4, 2.61e-4, 2.21e-4, 3.12e-4, 7.37e-4, 2.53e-3),
        (2.451, 2.568, 2.708, 2.805, 2.792, 2.660, 2.439),
    ),
}
SEXES = tuple(_AGEING)


def age_loss_db(age: float, sex: str) -> tuple[float, ...]:
    """The median loss in each band."""
    years = max(age - _YOUNGEST, 0.0)
    losses = [a * years**b for a, b in zip(*_AGEING[sex], strict=True)]
    return (losses[0], *losses)


def power(level_db: float) -> float:
    return float(10 ** (level_db / 10))


def decibels(powers: Floats) -> Floats:
    levels: Floats = 10 * np.log10(np.maximum(powers, power(SILENCE_DB)))
    return levels
