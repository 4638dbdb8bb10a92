"""Finds the long notes, and clears the way for one of them in every few bars to be held."""

import bisect
import itertools
import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from songwreck.modes.ride.rhythm import Stroke
from songwreck.music import Analysis

SHORTEST_HOLD_S, LONGEST_HOLD_S, LET_GO_S = 0.55, 4.0, 0.3  # the last is left free before the next star
PHRASES_APART, CLEARED_S = 2, 0.9  # how often other stars give way to a note, and for how long at most
NOTE_SETTLES_S, SAME_NOTE = 0.1, 0.6  # the second is in semitones
SUSTAIN_DB, BREAK_STRENGTH = 6.0, 0.3


def with_holds(song: Analysis, strokes: Sequence[Stroke]) -> list[tuple[Stroke, float]]:
    """The strokes that stay, each with the seconds for which it is held, or 0."""
    notes_s = {stroke: _note_s(song, stroke.time_s) for stroke in strokes}
    times_s, hidden = [stroke.time_s for stroke in strokes], set[Stroke]()
    for stroke in _featured(notes_s):
        if stroke not in hidden:
            until_s = stroke.time_s + min(notes_s[stroke], CLEARED_S) + LET_GO_S
            hidden.update(strokes[bisect.bisect(times_s, stroke.time_s) : bisect.bisect(times_s, until_s)])
    kept = [stroke for stroke in strokes if stroke not in hidden]
    ends_s = [*(stroke.time_s for stroke in kept), song.duration][1:]
    holds_s = (
        min(notes_s[each], end_s - each.time_s - LET_GO_S) for each, end_s in zip(kept, ends_s, strict=True)
    )
    return [(each, hold_s * (hold_s >= SHORTEST_HOLD_S)) for each, hold_s in zip(kept, holds_s, strict=True)]


def _featured(notes_s: dict[Stroke, float]) -> list[Stroke]:
    """The longest and strongest note of every few phrases. The repeats of a section vote together."""
    long = [stroke for stroke, note_s in notes_s.items() if note_s >= SHORTEST_HOLD_S]
    votes = defaultdict[tuple[str, int], float](float)
    for stroke in long:
        votes[stroke.label, stroke.slot] += min(notes_s[stroke], 2 * CLEARED_S) * stroke.weight
    passages = itertools.groupby(long, lambda each: (each.section, each.phrase // PHRASES_APART))
    return [max(passage, key=lambda each: votes[each.label, each.slot]) for _, passage in passages]


def _note_s(song: Analysis, time_s: float) -> float:
    """How long the melody stays on one note from then, or the sound rings on with nothing new."""
    first, last = (round((time_s + each) * song.frame_rate) for each in (NOTE_SETTLES_S, LONGEST_HOLD_S))
    notes, levels_db = song.melody[first:last], song.loudness_db[first:last]
    held = np.cumprod((notes > 0) & (np.abs(notes - notes[:1]) < SAME_NOTE)).sum() / song.frame_rate
    rings = np.cumprod(levels_db > levels_db[:1] - SUSTAIN_DB).sum() / song.frame_rate
    soon = slice(*np.searchsorted(song.onsets, (time_s + NOTE_SETTLES_S, time_s + LONGEST_HOLD_S)))
    breaks_s = song.onsets[soon][song.onset_strengths[soon] > BREAK_STRENGTH] - time_s - NOTE_SETTLES_S
    return NOTE_SETTLES_S + float(max(held, min(rings, breaks_s.min(initial=math.inf))))
