"""Chooses when the stars fall: on the strongest beats and onsets, alike wherever a section repeats."""

import bisect
import itertools
import statistics
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from songwreck.arrays import Floats
from songwreck.library.soundtrack import frame_of
from songwreck.modes.ride.difficulty import PACINGS, Pacing
from songwreck.music import Analysis
from songwreck.sim.contract import Difficulty

SLOTS = 12  # to a beat, which holds both sixteenths and triplets
PHRASE_BEATS = 8
PULSELESS_BEAT_S = 0.5
SLOW_BEAT_S = 0.7  # an easy chart uses half-beats only between beats this far apart
SUPPORT_S = 0.045  # an onset this near is on the beat
DOWNBEAT, BEAT, HALF = 0.4, 0.28, 0.1  # added to an onset's strength
OWN_RANGE = 0.7  # how much of the density follows the song's own range, and not its character
AUDIBLE_DB, LOUD_DB = -24.0, -9.0  # against the song's average
FIRST_S, LAST_S = 1.5, 0.3  # clear of the song's ends


class Stroke(NamedTuple):
    time_s: float
    weight: float
    sounded: bool  # there is an onset
    section: int
    label: str
    slot: int  # from the section's first downbeat

    @property
    def phrase(self) -> int:
        return self.slot // (SLOTS * PHRASE_BEATS)


def choose_strokes(song: Analysis, difficulty: Difficulty) -> list[Stroke]:
    """In order of time."""
    pacing, strokes = PACINGS[difficulty], list(_candidates(song, difficulty))
    phrases = [
        list(group) for _, group in itertools.groupby(strokes, lambda each: (each.section, each.phrase))
    ]
    # Repeats vote together, on how dense a phrase is and on which of its slots matter.
    energies, weights = defaultdict(list), defaultdict(list)
    for phrase in phrases:
        first, last = (frame_of(song, each.time_s) for each in (phrase[0], phrase[-1]))
        energies[phrase[0].label, phrase[0].phrase].append(float(song.intensity[first : last + 1].mean()))
        for stroke in phrase:
            weights[stroke.label, stroke.slot].append(stroke.weight)

    chosen: list[Stroke] = []
    beat_s = 60 / song.tempo if song.tempo else PULSELESS_BEAT_S
    for phrase in phrases:
        repeats = energies[phrase[0].label, phrase[0].phrase]
        energy = OWN_RANGE * statistics.fmean(repeats) + (1 - OWN_RANGE) * song.character.energy
        beats = min((phrase[-1].slot - phrase[0].slot) // SLOTS + 1, PHRASE_BEATS)
        wanted = round(float(np.interp(energy, (0.1, 0.9), pacing.per_s)) * beats * beat_s)
        for stroke in sorted(phrase, key=lambda each: -sum(weights[each.label, each.slot])):
            if wanted and (stroke.sounded or difficulty != "hard"):
                wanted -= _admit(chosen, stroke, pacing.gap_s)
    _fill(song, chosen, strokes, pacing)
    return chosen


def _admit(chosen: list[Stroke], stroke: Stroke, gap_s: float) -> bool:
    place = bisect.bisect(chosen, stroke)
    clear = all(abs(other.time_s - stroke.time_s) >= gap_s for other in chosen[max(place - 1, 0) : place + 1])
    if clear:
        chosen.insert(place, stroke)
    return clear


def _fill(song: Analysis, chosen: list[Stroke], strokes: list[Stroke], pacing: Pacing) -> None:
    """Breaks up each dead stretch in loud music, with the strongest strokes in it."""
    for stroke in sorted(strokes, key=lambda each: (not each.sounded, -each.weight)):
        place = bisect.bisect(chosen, stroke)
        before_s = chosen[place - 1].time_s if place else FIRST_S
        after_s = chosen[place].time_s if place < len(chosen) else song.duration
        if after_s - before_s > pacing.dead_s and _loudness_db(song, stroke.time_s) > LOUD_DB:
            _admit(chosen, stroke, max(pacing.gap_s, pacing.dead_s / 4))


def _candidates(song: Analysis, difficulty: Difficulty) -> Iterator[Stroke]:
    pulsed = len(song.beats) > 1
    beats = song.beats if pulsed else np.arange(0, song.duration + 1, PULSELESS_BEAT_S)
    counts = np.arange(len(beats))
    times = _grid(beats, difficulty) if pulsed else np.zeros(0)
    if difficulty == "hard" or not pulsed:  # every onset, and the beats that lack one
        times = np.sort(np.concatenate([song.onsets, times[_strengths(song, times) == 0]]))
    elif difficulty == "normal":
        between = np.abs(_nearest(times, song.onsets) - song.onsets) > 2 * SUPPORT_S
        times = np.sort(np.concatenate([times, song.onsets[between & (song.onset_strengths > 0.5)]]))
    times = times[(times >= FIRST_S) & (times <= song.duration - LAST_S)]
    # Outside the tracked beats, the count goes on at their usual rate.
    outside = (times - times.clip(beats[0], beats[-1])) / np.median(np.diff(beats))
    slots = np.rint(SLOTS * (np.interp(times, beats, counts) + outside)).astype(int)
    bars = song.downbeats if len(song.downbeats) else beats
    starts = _nearest(bars, np.array([section.start for section in song.sections]))
    first_slots = SLOTS * np.rint(np.interp(starts, beats, counts)).astype(int)
    sections = np.maximum(np.searchsorted(starts, times + SUPPORT_S, side="right") - 1, 0)
    on_bar = np.abs(_nearest(bars, times) - times) < SUPPORT_S
    accents = np.select([on_bar, slots % SLOTS == 0, slots % SLOTS == SLOTS // 2], [DOWNBEAT, BEAT, HALF], 0)
    for time_s, strength, accent, section, slot in zip(
        *(each.tolist() for each in (times, _strengths(song, times), accents * pulsed, sections, slots)),
        strict=True,
    ):
        if _loudness_db(song, time_s) > AUDIBLE_DB:
            label = song.sections[section].label
            yield Stroke(
                time_s, strength + accent, strength > 0, section, label, slot - int(first_slots[section])
            )


def _grid(beats: Floats, difficulty: Difficulty) -> Floats:
    gaps = np.diff(beats)
    halves = (beats[:-1] + gaps / 2)[gaps > (SLOW_BEAT_S if difficulty == "easy" else 0)]
    return np.sort(np.concatenate([beats, halves]))


def _strengths(song: Analysis, times: Floats) -> Floats:
    """Of the onset at each time, or 0."""
    if not len(song.onsets):
        return np.zeros(len(times))
    onsets = _nearest(song.onsets, times)
    strengths = np.maximum(song.onset_strengths[np.searchsorted(song.onsets, onsets)], 0.01)
    return np.asarray(strengths * (np.abs(onsets - times) < SUPPORT_S))


def _nearest(marks: Floats, times: Floats) -> Floats:
    return np.asarray(marks[np.searchsorted((marks[1:] + marks[:-1]) / 2, times)])


def _loudness_db(song: Analysis, time_s: float) -> float:
    """The most in the moment that follows."""
    frame = frame_of(song, time_s)
    return float(song.loudness_db[frame : frame + 4].max())
