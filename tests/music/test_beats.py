import mir_eval
import numpy as np
import pytest

from songwreck.music import analyze
from songwreck.music.beats import find_pulse
from tests.music.sounds import RATE, band, chords, drums, noise, tone, worst_miss


def bumps(times, seconds, height=0.8):
    distances = np.abs(np.arange(seconds * 100)[:, None] - 100 * np.asarray(times)).min(axis=1)
    return (height * np.exp(-0.5 * (distances / 1.8) ** 2)).astype(np.float32)


@pytest.mark.parametrize("tempo", [72, 101.5, 128, 174])
def test_steady_drums_give_their_tempo_and_beats_within_10_ms(tempo):
    hits = np.arange(1, 19, 60 / tempo)
    found = analyze(drums(hits, 22), rate=RATE)
    assert found.tempo == pytest.approx(tempo, rel=0.002)
    assert found.beats == pytest.approx(hits, abs=0.01)
    assert found.pulse > 0.5


@pytest.mark.parametrize(
    "periods", [0.5 + 0.025 * np.sin(np.arange(56) / 5), [0.6] * 24 + [0.45] * 32], ids=["wanders", "jumps"]
)
def test_beats_follow_a_tempo_that_changes(periods):
    hits = np.cumsum(periods)
    assert worst_miss(hits, analyze(drums(hits, 31), rate=RATE).beats) < 0.015


@pytest.mark.parametrize("style", ["pop", "waltz", "dance", "swing"])
def test_a_band_gives_its_beats_bars_and_metre(style):
    song, _, found = band(style)
    assert mir_eval.beat.f_measure(song.beats, found.beats) > 0.9
    assert mir_eval.beat.f_measure(song.downbeats, found.downbeats) > 0.8
    assert found.metre == song.style.beats


def test_a_slow_ballad_is_tracked_steadily_though_perhaps_in_double_time():
    song, _, found = band("ballad")
    assert mir_eval.beat.continuity(song.beats, found.beats)[3] > 0.9
    assert np.median(np.abs(np.subtract.outer(song.beats, found.beats)).min(axis=1)) < 0.01


@pytest.mark.parametrize(
    "samples",
    [
        noise(20),
        tone(45, 20) + tone(52.1, 20),
        chords([(60, 4), (57, 3)], 10),
        drums(np.cumsum(np.random.default_rng(2).exponential(0.5, 60)), 30),
    ],
    ids=["noise", "drone", "held chords", "random knocks"],
)
def test_sound_with_no_pulse_has_no_tempo(samples):
    found = analyze(samples, rate=RATE)
    assert (found.tempo, found.metre, found.pulse, len(found.beats)) == (None, None, 0, 0)


def test_the_count_carries_on_through_a_break():
    beats = np.arange(1, 29, 0.5)
    sounded = beats[(beats < 12) | (beats > 16)]
    pulse = find_pulse(bumps(sounded, 30), bumps(sounded, 30), bumps(sounded[sounded % 2 == 1], 30))
    assert pulse.beats == pytest.approx(beats, abs=0.02)
    assert pulse.downbeats == pytest.approx(beats[::4], abs=0.02)


def test_a_sparse_passage_does_not_halve_the_tempo():
    beats = np.arange(1, 89, 0.5)
    weak = beats[(beats > 65) & (beats % 1 == 0.5)]
    activation = bumps(np.setdiff1d(beats, weak), 90) + bumps(weak, 90, 0.12)
    assert np.diff(find_pulse(activation, activation, bumps(beats[::4], 90)).beats).max() < 0.55


def test_bars_follow_a_change_of_metre():
    beats = np.arange(1, 39, 0.5)
    downbeats = np.concatenate([beats[:24:4], beats[24::3]])
    pulse = find_pulse(bumps(beats, 40), bumps(beats, 40), bumps(downbeats, 40))
    assert pulse.downbeats == pytest.approx(downbeats, abs=0.005)
    assert pulse.metre == 3


def test_a_syncopated_passage_of_a_steady_song_stays_on_the_beat():
    beats = np.arange(1, 59, 0.487)
    pushed = (beats > 25) & (beats < 37)
    activation = bumps(beats + 0.243 * pushed, 60) + bumps(beats[pushed], 60, 0.1)
    onset = bumps(np.concatenate([beats, beats + 0.243]), 60)
    assert find_pulse(onset, activation, bumps(beats[::4], 60)).beats == pytest.approx(beats, abs=0.02)


@pytest.mark.parametrize(
    "periods",
    [[0.5] * 100 + [0.62] * 40 + [0.5] * 60, [0.5] * 100 + [0.5 + 0.015 * beat for beat in range(12)]],
    ids=["slower middle", "slowing end"],
)
def test_a_steady_song_may_still_change_its_tempo(periods):
    beats = np.cumsum(periods)
    activation = bumps(beats, int(beats[-1]) + 2)
    found = find_pulse(activation, activation, activation).beats
    assert found[: len(beats) - 1] == pytest.approx(beats[:-1], abs=0.02)  # a slowing song's last is a guess


@pytest.mark.parametrize("pushed_s", [(0, 16), (42, 60)], ids=["opening", "ending"])
def test_a_long_syncopated_edge_of_a_steady_song_keeps_its_beats(pushed_s):
    beats = np.arange(1, 59, 0.487)
    pushed = (beats > pushed_s[0]) & (beats < pushed_s[1])
    activation = bumps(beats + 0.243 * pushed, 60) + bumps(beats[pushed], 60, 0.1)
    onset = bumps(np.concatenate([beats, beats + 0.243]), 60)
    assert worst_miss(beats[1:], find_pulse(onset, activation, bumps(beats[::4], 60)).beats) < 0.03


def test_a_steady_song_may_really_skip_half_a_beat():
    beats = np.arange(1, 58, 0.487)
    beats[80:] += 0.243
    activation = bumps(beats, 60)
    found = find_pulse(activation, activation, activation).beats
    assert worst_miss(np.r_[beats[:68], beats[92:]], found) < 0.02  # the beats slide over the skip
