"""Scores the analyser, and the classic methods, on generated songs that nothing was fitted to.

python -m tools.training.score [--songs N]
"""

import argparse
import json
import warnings
from collections import defaultdict

import mir_eval
import numpy as np

from songwreck.arrays import Floats
from songwreck.music import Analysis, analyze, classic
from songwreck.music.spectra import SAMPLE_RATE
from tools.training import studio
from tools.training.composer import Song
from tools.training.corpus import whole_song

FIRST_UNSEEN_SONG = 1000

_SECTION_WINDOW_S, _TEMPO_TOLERANCE = 3.0, 0.04


def scores(song: Song, found: Analysis) -> dict[str, float]:
    """Each measure from 0 to 1, by mir_eval's definitions where it has one."""
    starts = np.array([section.start for section in found.sections[1:]])
    true_starts = np.array([start for start, _, _ in song.sections[1:]])
    return {
        "beat_f": mir_eval.beat.f_measure(song.beats, found.beats),
        "amlt": mir_eval.beat.continuity(song.beats, found.beats)[3],
        "downbeat_f": mir_eval.beat.f_measure(song.downbeats, found.downbeats),
        "onset_f": mir_eval.onset.f_measure(studio.onsets(song), found.onsets)[0],
        "tempo": _right_tempo(song, found.tempo),
        "metre": found.metre == song.style.beats,
        "key": found.key == song.key,
        "section_f": mir_eval.onset.f_measure(true_starts, starts, _SECTION_WINDOW_S)[0],
        "melody": _melody_share(song, found),
    }


def classic_scores(song: Song, audio: Floats) -> dict[str, float]:
    tempo, beats = classic.scheirer_beats(audio, rate=SAMPLE_RATE)
    onsets = classic.subband_onsets(audio, rate=SAMPLE_RATE)
    return {
        "subband_onset_f": mir_eval.onset.f_measure(studio.onsets(song), onsets)[0],
        "scheirer_beat_f": mir_eval.beat.f_measure(song.beats, beats),
        "scheirer_tempo": _right_tempo(song, tempo),
        "tzanetakis_tempo": _right_tempo(song, classic.tzanetakis_tempo(audio, rate=SAMPLE_RATE)),
    }


def _right_tempo(song: Song, tempo: float | None) -> bool:
    return abs((tempo or 0) * np.median(np.diff(song.beats)) / 60 - 1) <= _TEMPO_TOLERANCE


def _melody_share(song: Song, found: Analysis) -> float:
    """The share of the lead's sounding frames that have the right note, in the right octave."""
    truth = np.zeros(len(found.melody))
    for role, notes in song.parts.items():
        for start, held, pitch, _ in notes if role.startswith("lead") else ():
            truth[round(start * found.frame_rate) : round((start + held) * found.frame_rate)] = pitch
    return float(np.mean(found.melody[truth > 0] == truth[truth > 0])) if truth.any() else np.nan


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--songs", type=int, default=60)
    warnings.simplefilter("ignore")  # mir_eval warns of empty estimates, which score 0
    groups = defaultdict(list)
    for number in range(FIRST_UNSEEN_SONG, FIRST_UNSEEN_SONG + parser.parse_args().songs):
        song, audio = whole_song(number)
        row = scores(song, analyze(audio, rate=SAMPLE_RATE)) | classic_scores(song, audio)
        slow, waltz = np.median(np.diff(song.beats)) > 60 / 90, song.style.beats == 3
        for name, belongs in (("all", True), ("under 90 BPM", slow), ("waltzes", waltz)):
            groups[name] += [row] * bool(belongs)
    for name, rows in groups.items():
        means = (
            {key: round(float(np.nanmean([row[key] for row in rows])), 3) for key in rows[0]} if rows else {}
        )
        print(json.dumps({"group": name, "songs": len(rows), **means}))


if __name__ == "__main__":
    main()
