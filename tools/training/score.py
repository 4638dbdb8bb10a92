"""Scores the analyser, and the classic methods, on generated songs that nothing was fitted to.

python -m tools.training.score [--songs N] [--excerpts N] [--classic]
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
from tools.training.corpus import EXCERPT_S, hard_excerpt, tune, whole_song
from tools.training.styles import STYLES

FIRST_UNSEEN_SONG = 1000  # earlier songs fitted the key, and earlier excerpts chose the search's settings

_SECTION_WINDOW_S, _TEMPO_TOLERANCE = 3.0, 0.04


def pulse_scores(song: Song, found: Analysis) -> dict[str, float]:
    """Each measure from 0 to 1, by mir_eval's definitions where it has one."""
    beats, downbeats = (
        times[(times >= 0) & (times < found.duration)] for times in (song.beats, song.downbeats)
    )
    return {
        "beat_f": mir_eval.beat.f_measure(beats, found.beats),
        "amlt": mir_eval.beat.continuity(beats, found.beats)[3],
        "downbeat_f": mir_eval.beat.f_measure(downbeats, found.downbeats),
        "tempo": _right_tempo(song, found.tempo),
        "metre": found.metre == song.style.beats,
    }


def song_scores(song: Song, found: Analysis) -> dict[str, float]:
    """The measures that need a whole song without effects. Melody notes must be in the right octave."""
    starts = np.array([section.start for section in found.sections[1:]])
    true_starts = np.array([start for start, _, _ in song.sections[1:]])
    truth = tune(song, len(found.melody))
    return {
        "onset_f": mir_eval.onset.f_measure(studio.onsets(song), found.onsets)[0],
        "key": found.key == song.key,
        "section_f": mir_eval.onset.f_measure(true_starts, starts, _SECTION_WINDOW_S)[0],
        "melody_notes": np.mean((found.melody == truth)[truth > 0]) if truth.any() else np.nan,
        "melody_rests": np.mean(found.melody[truth == 0] == 0),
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--songs", type=int, default=60, help="and a fifth as many ballads, and waltzes")
    parser.add_argument(
        "--excerpts", type=int, default=100, help=f"of {EXCERPT_S} s, rearranged, under effects"
    )
    parser.add_argument("--classic", action="store_true", help="score the classic methods on the songs too")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")  # mir_eval warns of empty estimates, which score 0
    groups, styles = defaultdict(list), {style.name: style for style in STYLES}
    counts = {"any style": arguments.songs, "ballad": arguments.songs // 5, "waltz": arguments.songs // 5}
    for name, count in counts.items():
        for number in range(FIRST_UNSEEN_SONG, FIRST_UNSEEN_SONG + count):
            song, audio = whole_song(number, style=styles.get(name))
            found = analyze(audio, rate=SAMPLE_RATE)
            row = pulse_scores(song, found) | song_scores(song, found)
            groups[name].append(row | (classic_scores(song, audio) if arguments.classic else {}))
    for song, audio in map(hard_excerpt, range(FIRST_UNSEEN_SONG, FIRST_UNSEEN_SONG + arguments.excerpts)):
        groups["hard excerpts"].append(pulse_scores(song, analyze(audio, rate=SAMPLE_RATE)))
    for name, rows in groups.items():
        means = {key: round(float(np.nanmean([row[key] for row in rows])), 3) for key in rows[0]}
        print(json.dumps({"group": name, "songs": len(rows), **means}))


if __name__ == "__main__":
    main()
