"""The way through a song: a Catmull-Rom spline that climbs in the calm and dives at a drop."""

import math
import zlib

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from songwreck.arrays import Floats, Ints
from songwreck.music import Analysis

KNOT_S = 1.0
BEFORE_S, AFTER_S = 4.0, 12.0  # the track runs on past the song's ends, and then straight for ever
SPEEDS_MPS = (28.0, 92.0)  # in the calmest music and the wildest
SLOPES = (0.26, -0.14)  # radians above level, likewise
DROP_S, DROP_SLOPE, STEEPEST = 3.0, 0.9, 0.5  # a rise in intensity over that time dives by that much more
SWAY, BANK_S, MOST_BANK = 0.34, 2.2, 0.42  # radians; the second is radians of bank for a radian a second
_CHORD_S = 0.35  # the way ahead is taken over this, since the spline's curvature jumps at its knots
_CATMULL_ROM = np.array([(0, 2, 0, 0), (-1, 0, 1, 0), (2, -5, 4, -1), (-1, 3, -3, 1)]) / 2
_POWERS = np.arange(4)
_STENCIL_S = np.array([0, -_CHORD_S, _CHORD_S])


class Track:
    """Metres east, north and up, by song time. It always leads north."""

    def __init__(self, song: Analysis) -> None:
        labels = list(dict.fromkeys(section.label for section in song.sections))
        self._starts_s = np.array([section.start for section in song.sections])
        self._themes = np.array([labels.index(section.label) for section in song.sections])
        self._times_s = times = np.arange(-BEFORE_S, song.duration + AFTER_S, KNOT_S)

        heard = np.interp(times, np.arange(len(song.intensity)) / song.frame_rate, song.intensity)
        self._energies = energy = ndimage.gaussian_filter1d(heard, 0.8, mode="nearest")
        drop = np.maximum(energy - np.interp(times - DROP_S, times, energy), 0)
        slope = (np.interp(energy, (0, 1), SLOPES) - DROP_SLOPE * drop).clip(-STEEPEST, STEEPEST)
        heading = ndimage.gaussian_filter1d(self._sway(song) * (0.45 + 0.55 * energy), 1.0, mode="nearest")
        strides = np.interp(energy, (0, 1), SPEEDS_MPS) * KNOT_S
        level = strides * np.cos(slope)
        steps = np.column_stack([level * np.sin(heading), level * np.cos(heading), strides * np.sin(slope)])
        bank = (BANK_S * np.gradient(heading, KNOT_S)).clip(-MOST_BANK, MOST_BANK)
        self.knots = np.column_stack([_summed(steps), bank, _summed(strides)])  # place, bank and distance
        self._onward = (self.knots[-1] - self.knots[-3]) / 2 * (1, 1, 1, 0, 1)  # in each knot's time
        self._cubics = np.lib.stride_tricks.sliding_window_view(self.knots, 4, axis=0) @ _CATMULL_ROM.T

    def at(self, times_s: ArrayLike) -> Floats:
        """For each time: east, north, up, the bank to the right in radians, and the metres flown."""
        along = np.maximum(np.subtract(times_s, self._times_s[1]) / KNOT_S, 0)
        within = np.minimum(along, len(self._cubics) - 1e-9)
        span = within.astype(int)
        curve = self._cubics[span] @ ((within - span)[..., None] ** _POWERS)[..., None]
        return np.asarray(curve[..., 0] + (along - within)[..., None] * self._onward)

    def stance(self, time_s: float, *, banked: bool = True) -> tuple[Floats, Floats, float]:
        """The place, the rows of `axes_of`, and the metres flown."""
        here, behind, ahead = self.at(time_s + _STENCIL_S)
        east, north, up = (ahead - behind)[:3].tolist()
        bank = float(here[3]) * banked
        axes = axes_of(math.atan2(east, north), math.atan2(up, math.hypot(east, north)), bank)
        return here[:3], axes, float(here[4])

    def time_at(self, flown_m: float) -> float:
        beyond_s = KNOT_S * max(flown_m - self.knots[-1, 4], 0) / self._onward[4]
        return float(np.interp(flown_m, self.knots[:, 4], self._times_s) + beyond_s)

    def energy(self, time_s: float) -> float:
        """The song's intensity, as smooth as the track."""
        return float(np.interp(time_s, self._times_s, self._energies))

    def theme(self, time_s: float) -> tuple[int, float]:
        """A number that a section shares with its repeats, and the seconds since the section began."""
        section = int(self._sections(time_s))
        return int(self._themes[section]), time_s - float(self._starts_s[section])

    def _sections(self, times_s: ArrayLike) -> Ints:
        return np.asarray(self._starts_s[1:].searchsorted(np.asarray(times_s), "right"))

    def _sway(self, song: Analysis) -> Floats:
        """Each section has its own bends, and its repeats have the same."""
        sections = self._sections(self._times_s)
        seeds = np.array([zlib.crc32(each.label.encode()) for each in song.sections])[sections]
        turns = (self._times_s - self._starts_s[sections]) / (11 + seeds % 6) + seeds // 8 % 4 / 4
        bends = np.sin(math.tau * turns) + 0.35 * np.sin(0.6 * math.tau * turns)
        return np.asarray(SWAY * bends * (self._times_s < song.duration))


def axes_of(heading: float, pitch: float, bank: float) -> Floats:
    """Rows for right, forward and up."""
    sin, cos, rise, level = math.sin(heading), math.cos(heading), math.sin(pitch), math.cos(pitch)
    lean, upright = math.sin(bank), math.cos(bank)
    up_x, up_y = -rise * sin, -rise * cos
    return np.array(
        [
            (cos * upright - up_x * lean, -sin * upright - up_y * lean, -level * lean),
            (level * sin, level * cos, rise),
            (up_x * upright + cos * lean, up_y * upright - sin * lean, level * upright),
        ]
    )


def _summed(rates: Floats) -> Floats:
    return np.asarray(np.cumsum(rates, axis=0) - rates / 2)
