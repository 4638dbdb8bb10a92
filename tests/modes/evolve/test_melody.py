import dataclasses
import itertools

import numpy as np
import pytest

from songwreck.cppn import save_genome
from songwreck.modes.evolve import tunes
from songwreck.modes.evolve.backing import Backing
from songwreck.modes.evolve.harmony import Harmony
from songwreck.modes.evolve.metre import SHORTEST_STEP_S, Metre
from songwreck.modes.evolve.tunes import LEAD_S
from songwreck.music.harmony import PITCH_NAMES
from songwreck.sim.contract import TICK_S
from tests.modes.evolve.games import genome, kinds, kit, place, run
from tests.worlds import song, soundtrack

LONGEST = {"duration": 0.99}


def pitches(rules):
    return [note.pitch for note in rules.melody.notes]


def test_the_tune_changes_where_the_weapon_fires(empty_field, tmp_path):
    heights = []
    for pitch in (0.1, 0.7):
        rules = empty_field(**kit(tmp_path, {"y": {"pitch": 0.5}}, {"pitch": pitch}))
        run(rules, 3)
        heights.append(np.abs(rules.bullets.all["path"][:, 0, 1]).max())
    assert heights[1] > 2 * heights[0]


def test_the_weapon_changes_what_the_tune_plays(empty_field, tmp_path):
    heights = []
    for blue in (-0.9, 0.9):
        rules = empty_field(**kit(tmp_path, {"blue": blue}, {"pitch": {"blue": 3}}))
        run(rules, 3)
        heights.append(np.mean(pitches(rules)[1:]))
    assert heights[1] > heights[0] + 12


@pytest.mark.parametrize("seed", range(3))
def test_bred_networks_change_each_other_too(empty_field, seed):
    def after(*picks):
        rules = empty_field(seed=seed)
        run(rules, 6, picks=picks, north=0.1)
        return pitches(rules), rules.bullets.all["offset"].tolist()

    notes, bullets = after()
    assert after("next_weapon")[0] != notes
    assert after("next_tune")[1] != bullets


def test_each_note_fires_two_mirrored_bullets_and_the_next_begins_as_it_ends(empty_field):
    rules = empty_field()
    events = run(rules, 0.8)
    upper, lower = (rules.bullets.all["path"][side::2] for side in (0, 1))
    assert len(upper) == kinds(events).count("note") > 1
    assert upper == pytest.approx(lower * (1, -1))
    for note, following in itertools.pairwise(rules.melody.notes):
        assert note.time_s + note.length_s == pytest.approx(following.time_s)


def test_a_hit_cuts_its_note_short(empty_field, tmp_path):
    counts = []
    for target_x in (30, 11):
        rules = empty_field(**kit(tmp_path, tune=LONGEST))
        drum = place(rules, "drum", target_x)
        drum.hull = drum.most = drum.ready_s = 1000
        for _ in range(300):
            drum.x = target_x
            run(rules)
        counts.append(len(rules.melody.notes))
    assert counts[1] >= 2 * counts[0]


def test_a_note_is_known_in_time_to_be_played_on_its_sample(empty_field):
    rules, known = empty_field(), 0
    run(rules, 0.5)
    for _ in range(400):
        known = len(rules.melody.notes)
        run(rules, picks=("next_tune",) * (known % 7 == 0))
        for note in rules.melody.notes[known:]:
            assert LEAD_S - TICK_S - 1e-9 <= note.time_s - rules.time_s <= LEAD_S
    assert known > 10


def test_the_first_note_is_any_of_c_major_pentatonic(empty_field):
    firsts = set()
    for seed in range(16):
        run(rules := empty_field(seed=seed), 0.2)
        firsts.add(pitches(rules)[0])
    assert firsts == {60, 62, 64, 67, 69}


@pytest.mark.parametrize("key", ["A minor", "F# major", "Eb minor", "E major"])
def test_with_a_song_it_plays_in_that_key_and_on_that_beat(empty_field, key):
    tonic, mode = key.split()
    scale = (0, 2, 4, 5, 7, 9, 11) if mode == "major" else (0, 2, 3, 5, 7, 8, 10)
    rules = empty_field(soundtrack(dataclasses.replace(song(), key=key)))
    run(rules, 5, north=0.2)
    assert len(set(pitches(rules))) > 2
    assert {(pitch - PITCH_NAMES.index(tonic)) % 12 for pitch in pitches(rules)} <= set(scale)
    sixteenths = np.array([note.time_s - 0.25 for note in rules.melody.notes]) / 0.125
    assert sixteenths == pytest.approx(sixteenths.round())


def test_over_its_own_backing_a_note_on_a_beat_is_of_the_chord():
    backing = Backing(2)
    harmony, metre = Harmony(backing), Metre(backing.songs[0])
    for number in range(0, 1000, 4):
        assert harmony.pitch(40 + number % 47, metre[number]) % 12 in backing.chord(metre[number].bar)


def test_no_pitch_is_played_three_times_running(empty_field, tmp_path):
    run(rules := empty_field(soundtrack(song()), **kit(tmp_path)), 4)
    assert max(len(list(same)) for _, same in itertools.groupby(pitches(rules))) == 2


@pytest.mark.parametrize(
    ("tune", "called"),
    [
        ({"pitch": -0.9} | LONGEST, {"warden"}),
        ({"pitch": 0.9}, {"comet"}),
        ({"pitch": -0.9}, set()),
        ({}, set()),
    ],
)
def test_long_low_notes_call_a_warden_and_high_ones_comets(empty_field, tmp_path, tune, called):
    events = run(empty_field(**kit(tmp_path, tune=tune)), 10)
    assert {event.text for event in events if event.kind == "called"} == called


@pytest.mark.parametrize("tune", [{"pitch": -0.9} | LONGEST, {"pitch": 0.9}])
def test_nothing_is_called_to_crowd_the_boss(empty_field, tmp_path, tune):
    rules = empty_field(**kit(tmp_path, tune=tune))
    rules.time_s = rules.level.boss_s - 10
    assert "called" not in kinds(run(rules, 10))


def test_another_tune_is_heard_at_once_but_hammering_the_key_fires_little_faster(empty_field, tmp_path):
    rules = empty_field(**kit(tmp_path, tune=LONGEST))
    save_genome(genome(tunes, pitch=0.2, **LONGEST), tmp_path / "other.json")
    rules.stock.tunes.population.adopt(tmp_path / "other.json")
    run(rules, 0.6)
    assert "note" in kinds(run(rules, 0.3, picks=("kept_tune",)))
    hammered = [event for _ in range(40) for event in run(rules, 0.15, picks=("kept_tune",))]
    assert kinds(hammered).count("note") < 2 * kinds(run(rules, 6)).count("note")


def with_beats(beats, duration=30.0, between=()):
    beats = np.array(beats, float)
    onsets = np.sort(np.concatenate([beats, *(beats[:-1] + share * np.diff(beats) for share in between)]))
    changes = {"beats": beats, "downbeats": beats[1::4], "onsets": onsets, "onset_strengths": onsets * 0 + 1}
    return dataclasses.replace(song(duration=duration), **changes)


@pytest.mark.parametrize(
    "music",
    [
        *(with_beats(np.arange(0.1, 30, 60 / bpm)) for bpm in (30, 70, 139, 200, 400)),
        with_beats([]),
        with_beats([3]),
        with_beats([], duration=0.1),
        with_beats([0.1, 0.6], duration=0.7),
        with_beats([*np.arange(8, 12, 0.5), *np.arange(20.3, 25, 0.5)]),
    ],
)
def test_steps_are_playable_for_ever_whatever_the_beats(music):
    metre = Metre(music)
    steps = [metre[number] for number in range(1000)]
    gaps = np.diff([step.time_s for step in steps])
    assert SHORTEST_STEP_S <= np.median(gaps) <= 2 * SHORTEST_STEP_S
    assert 0.05 < gaps.min() <= gaps.max() < 0.33
    assert all(step.left > 0 and step.place + step.left <= 64 for step in steps)
    for lap in range(2):
        for beat in music.beats[1:-1] + lap * music.duration:
            assert min(abs(step.time_s - beat) for step in steps) < 1e-9


@pytest.mark.parametrize(("between", "in_beat"), [((2 / 3,), 3), ((1 / 2,), 4), ((), 4)])
def test_a_swung_song_gets_triplets(between, in_beat):
    assert Metre(with_beats(np.arange(0, 30, 0.5), between=between)).in_beat == in_beat
