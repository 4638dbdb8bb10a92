from dataclasses import replace
from itertools import combinations

import av
import numpy as np
import pytest
from scipy import signal

from tools.compose import drums, struck, sustained, synths
from tools.compose.dsp import RATE, clock, gain, oscillator, saw
from tools.compose.harmony import chord, lead_voices, pitch
from tools.compose.mastering import CEILING_DB, limit, loudness, master
from tools.compose.mixer import mix
from tools.compose.notation import bass, figure, hits, melody, progression
from tools.compose.opus import write_opus
from tools.compose.score import Section, Song, Touch, Track
from tools.compose.songs import SONGS

INSTRUMENTS = {t.instrument.__name__: t.instrument for song in SONGS.values() for t in song.band.values()}
TUNED = [
    name
    for name, instrument in INSTRUMENTS.items()
    if instrument.__module__ != drums.__name__ and instrument is not struck.church_bell
]
PARTS = {"tune": melody("C5 E5 G5 E5"), "pad": figure("x", "G3"), "kick": hits("xxxx")}
JINGLE = Song(
    title="Jingle",
    key="C major",
    tempo=200,
    band={
        "tune": Track(sustained.flute, 0, echo=0.2),
        "pad": Track(synths.saw_pad, -6, pump=0.5),
        "kick": Track(drums.soft_kick, -6, low_cut_hz=30),
    },
    form=(Section("verse", "C | Am", -9, PARTS), Section("chorus", "C | Am", 0, PARTS)),
    reverb_seconds=0.5,
    tail_seconds=1.5,
)


def played(part, chords):
    return [(note.start, note.length, note.pitch) for note in part(progression(chords))]


def sounded(name, hz):
    return np.atleast_2d(INSTRUMENTS[name](Touch(hz, 0.8, 0.8, np.random.default_rng(1))))


def test_a_melody_holds_across_the_barline_and_rests():
    assert played(melody("C4 . . F#4 | - Bb3"), "C | C") == [(0, 1, 60), (3, 3, 66), (6, 2, 58)]


def test_a_pattern_repeats_until_its_fill():
    assert [start for start, _, _ in played(hits("x.", fill=".xxx"), "C | C | C")] == [0, 4, 9, 10, 11]


def test_a_held_bass_note_follows_the_chords_and_their_inversions():
    assert played(bass("1", "E1"), "C G/B") == [(0, 2, pitch("C2")), (2, 2, pitch("B1"))]


def test_a_ringing_string_stops_when_plucked_again_or_at_the_next_chord():
    notes = played(figure("1 2 1 .", "C4", ring=True), "C")
    assert [length for _, length, _ in notes] == [2, 3, 2]


@pytest.mark.parametrize(
    ("part", "complaint"),
    [
        (melody("C4 D4 E4"), "bar 1 has 3 symbols"),
        (melody("C4 | D4 | E4"), "3 bars do not fit"),
        (melody("H4"), "not a pitch"),
        (figure("q", "C4"), "not a figure"),
    ],
)
def test_a_slip_in_a_score_is_refused(part, complaint):
    with pytest.raises(ValueError, match=complaint):
        played(part, "C | G")


def test_voices_spell_each_chord_and_move_little():
    chords = [chord(symbol) for symbol in ("C", "Am7", "F", "G7", "C")]
    voicings = lead_voices(chords, pitch("G3"))
    assert [{p % 12 for p in voicing} for voicing in voicings] == [set(c.tones) for c in chords]
    semitones = np.abs(np.diff(voicings, axis=0))
    assert semitones.max() <= 4
    assert semitones.mean() <= 1.5


@pytest.mark.parametrize("song", SONGS.values(), ids=SONGS)
def test_scores_use_exactly_their_band(song):
    assert {name for section in song.form for name in section.parts} == set(song.band)


@pytest.mark.parametrize("song", SONGS.values(), ids=SONGS)
def test_no_two_notes_grind_a_semitone_apart_for_a_beat(song):
    tuned = {name for name, track in song.band.items() if track.instrument.__name__ in TUNED}
    for section in song.form:
        changes = progression(section.chords)
        notes = [note for name in tuned & set(section.parts) for note in section.parts[name](changes)]
        clashes = [
            (a, b)
            for a, b in combinations(notes, 2)
            if abs(a.pitch - b.pitch) % 12 == 1
            and min(a.start + a.length, b.start + b.length) - max(a.start, b.start) > 0.9
        ]
        assert not clashes, section.name


@pytest.mark.parametrize("name", INSTRUMENTS)
def test_notes_start_and_end_without_a_click(name):
    sound = np.abs(sounded(name, 220))
    assert sound[:, [0, 1, -2, -1]].max() < 0.01 * sound.max()


@pytest.mark.parametrize("name", TUNED)
def test_instruments_are_in_tune_to_ten_cents(name):
    hz, power = signal.periodogram(sounded(name, 440).sum(axis=0), RATE, nfft=4 * RATE)
    near = (hz > 370) & (hz < 520)
    assert np.average(hz[near], weights=power[near]) == pytest.approx(440, rel=0.006)


def test_a_high_saw_has_nothing_between_its_harmonics():
    hz, power = signal.periodogram(oscillator(saw, 3100, np.zeros(RATE)), RATE, "blackmanharris")
    between = np.abs((hz + 1550) % 3100 - 1550) > 20
    assert power[between].sum() < 1e-8 * power.sum()


def test_loudness_agrees_with_the_ebu_test_tone():
    tone = gain(-23) * np.sin(2 * np.pi * 1000 * clock(3))
    assert loudness(np.stack([tone, tone])) == pytest.approx(-23, abs=0.1)


def test_the_limiter_catches_a_peak_and_leaves_the_rest():
    sound = np.full((2, RATE), 0.5)
    sound[1, RATE // 2] = -3
    limited = limit(sound)
    assert np.abs(limited).max() == pytest.approx(gain(CEILING_DB))
    assert limited[:, : RATE // 3] == pytest.approx(0.5)
    assert np.abs(np.diff(limited[0])).max() < 0.002


def test_sections_come_out_at_their_written_levels():
    sound = mix(JINGLE)
    verse, chorus = (
        loudness(sound[:, round((start + 0.5) * RATE) : round((end - 0.3) * RATE)])
        for start, end, _ in JINGLE.timeline()
    )
    assert chorus - verse == pytest.approx(9, abs=1)


def test_the_seed_decides_every_byte_of_a_tagged_file(tmp_path):
    def rendered(seed):
        write_opus(tmp_path / "song.opus", master(mix(replace(JINGLE, seed=seed))), JINGLE.title)
        return (tmp_path / "song.opus").read_bytes()

    assert rendered(1) == rendered(1) != rendered(2)
    with av.open(tmp_path / "song.opus") as container:
        assert container.streams.audio[0].metadata["title"] == "Jingle"
