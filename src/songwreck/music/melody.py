"""The tune: the note of a singer or a lead instrument, frame by frame, heard by a small network.

Every candidate note goes through the same layers, so the key does not matter. A row is one candidate in
one frame: a short dilation compares notes, and a multiple of `len(PITCHES)` compares frames.
tools/training/train_melody.py defines the same layers and writes melody.npz.
"""

from functools import cache

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.curves import moving_mean
from songwreck.music.network import Layers, rectified
from songwreck.music.spectra import LOWEST_NOTE, NOTES, Spectra

PITCHES = np.arange(50, 89)  # MIDI numbers: D3 to E6

# Semitones from a candidate: its overtones, its neighbours, and the notes whose overtone it may be.
_HEARD = np.array([0, 12, 19, 24, 28, 31, -1, 1, 11, 13, 7, -5, -7, -12, -19, -24])
MELODY_CUES = len(_HEARD) + 1

_CONTEXT_FRAMES = 60
_QUIETEST_CONTEXT = 0.02
_CHUNK_FRAMES, _REACH_FRAMES = 288, 16  # small enough to stay in the processor's cache
_REST_LOGIT = -0.7  # the network's own rest is 0, but in doubt a note is more use


def find_melody(spectra: Spectra) -> Floats:
    """(frames,) MIDI note numbers in the song's own tuning, 0 for a rest."""
    levels, melody = note_levels(spectra.notes), np.zeros(len(spectra.notes), np.float32)
    for start in range(0, 0 if spectra.silent else len(levels), _CHUNK_FRAMES):
        first, end = max(start - _REACH_FRAMES, 0), start + _CHUNK_FRAMES
        logits = _forward(melody_cues(levels[first : end + _REACH_FRAMES]))[start - first : end - first]
        melody[start:end] = PITCHES[logits.argmax(axis=1)] * (logits.max(axis=1) > _REST_LOGIT)
    return melody


def note_levels(notes: Floats) -> Floats:
    """`Spectra.notes`, compressed, against the strongest candidates of the 3 s either side."""
    usual = moving_mean(notes[:, PITCHES[0] - LOWEST_NOTE :].max(axis=1), _CONTEXT_FRAMES)
    levels: Floats = np.log1p(notes * (8 / (usual[:, None] + _QUIETEST_CONTEXT)).astype(np.float32))
    return levels


def melody_cues(levels: Floats) -> Floats:
    """(frames * len(PITCHES), MELODY_CUES): the levels around each candidate, and its height."""
    columns = PITCHES[:, None] + _HEARD - LOWEST_NOTE
    columns[(columns < 0) | (columns >= NOTES)] = NOTES
    columns = np.column_stack([columns, NOTES + 1 + np.arange(len(PITCHES))])
    constants = np.array([0, *np.linspace(-1, 1, len(PITCHES))], np.float32)
    table = np.hstack([levels, np.tile(constants, (len(levels), 1))])
    return table.take(columns, axis=1).reshape(-1, MELODY_CUES)


def _forward(cues: Floats) -> Floats:
    layers = _layers()
    rows = layers.residual("alone", rectified(layers.convolve("enter", cues)))
    frames = rows.reshape(-1, len(PITCHES), rows.shape[1])
    frames += layers.convolve("rivals", frames.swapaxes(0, 1).copy().max(axis=0))[:, None]
    return layers.convolve("note", layers.residual("among", rows)).reshape(-1, len(PITCHES))


@cache
def _layers() -> Layers:
    return Layers("melody.npz")
