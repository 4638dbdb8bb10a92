"""How fast the spectrum rises: the plain measure of attacks, on which density and sections rest."""

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.spectra import FINE_BANDS, Spectra

GROUPS = 4  # of fine bands: up to about 400 Hz, 1.4 kHz, 4 kHz and beyond

_LAG_FRAMES = 2
_FLOOR_DB = -45.0  # from the song's mean; well above an encoder's noise
_JITTER_DB = 1.0  # steady sound and an encoder's errors rise and fall by about this
_CHUNK_FRAMES = 4096


def spectral_flux(spectra: Spectra) -> Floats:
    """(fine frames, GROUPS): the mean rise in dB over 20 ms, in each group of bands.

    Each band is compared with the loudest of its neighbours, so that vibrato is no attack
    (Böck and Widmer's SuperFlux).
    """
    flux = np.empty((len(spectra.fine), GROUPS), np.float32)
    floor = np.float32(10 ** (_FLOOR_DB / 10))
    for start in range(0, len(flux), _CHUNK_FRAMES):
        power = spectra.fine[max(start - _LAG_FRAMES, 0) : start + _CHUNK_FRAMES]
        if start == 0:
            power = np.pad(power, ((_LAG_FRAMES, 0), (0, 0)))
        levels = 10 * np.log10(power + floor)
        earlier = levels[:-_LAG_FRAMES]
        before = earlier.copy()
        np.maximum(before[:, 1:], earlier[:, :-1], out=before[:, 1:])
        np.maximum(before[:, :-1], earlier[:, 1:], out=before[:, :-1])
        rise = np.maximum(levels[_LAG_FRAMES:] - before - _JITTER_DB, 0)
        flux[start : start + len(rise)] = rise.reshape(-1, GROUPS, FINE_BANDS // GROUPS).mean(axis=2)
    return flux
