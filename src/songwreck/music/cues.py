"""The rhythm network's inputs. Training and analysis both make them here."""

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.curves import moving_mean
from songwreck.music.harmony import BASS_NOTES, TREBLE_NOTES, pitch_classes
from songwreck.music.spectra import FINE_BANDS, FINE_PER_FRAME, Spectra

HARMONIC_CUES = 10
CUES = FINE_BANDS + HARMONIC_CUES

_CONTEXT_FRAMES = 60  # levels are relative to the 3 s either side, so a quiet verse reads like a loud one
_QUIETEST_CONTEXT = 1e-3  # of the song's mean power
_FLOOR = 10**-5.5
_CHANGE_FRAMES = (3, 8, 20)  # a note, a beat and half a bar or so
_REGISTERS = (slice(0, 18), slice(18, 33), slice(33, 48), slice(48, None))  # columns of `Spectra.notes`


def rhythm_cues(spectra: Spectra, start: int, end: int) -> Floats:
    """(5 * (end - start), CUES) float32 near unit size, at FINE_RATE, for a range of frames.

    The first columns are log band levels. The rest say how much the harmony changes, whatever the key.
    """
    first = max(start - _CONTEXT_FRAMES, 0)
    around, wanted = slice(first, end + _CONTEXT_FRAMES), slice(start - first, end - first)
    gain = (1 / (moving_mean(spectra.power[around], _CONTEXT_FRAMES) + _QUIETEST_CONTEXT)).astype(np.float32)
    fine = spectra.fine[start * FINE_PER_FRAME : end * FINE_PER_FRAME]
    levels = np.log10(fine * np.repeat(gain[wanted], FINE_PER_FRAME)[:, None] + np.float32(_FLOOR)) + 3

    notes = spectra.notes[around] * np.sqrt(gain)[:, None]
    registers = pitch_classes(notes**2 * 10, BASS_NOTES), pitch_classes(notes, TREBLE_NOTES)
    columns = [_change(classes, frames) for classes in registers for frames in _CHANGE_FRAMES]
    loud = np.pad(np.log1p(30 * notes), ((1, 1), (0, 0)))
    columns += [3 * np.maximum(loud[2:] - loud[:-2], 0)[:, register].mean(axis=1) for register in _REGISTERS]
    times = start - first + np.arange(len(fine)) / FINE_PER_FRAME
    harmonic = np.stack([np.interp(times, np.arange(len(notes)), column) for column in columns], axis=1)
    return np.hstack([levels, harmonic], dtype=np.float32)


def _change(classes: Floats, frames: int) -> Floats:
    """The distance between the directions of the mean chroma before each frame and after it."""
    totals = np.cumsum(np.pad(classes, ((frames + 1, frames), (0, 0))), axis=0, dtype=np.float64)
    means = (totals[frames:] - totals[:-frames]) / frames
    means /= np.linalg.norm(means, axis=1, keepdims=True) + 0.03
    distances: Floats = 2 * np.linalg.norm(means[frames + 1 :] - means[: -frames - 1], axis=1)
    return distances
