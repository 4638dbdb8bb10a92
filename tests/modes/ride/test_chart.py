import itertools
import math
from dataclasses import replace

import numpy as np
import pytest

from songwreck.library.builtin import builtin_songs
from songwreck.library.soundtrack import gather
from songwreck.modes.ride.chart import HAND_PER_S, make_chart, rating
from songwreck.modes.ride.difficulty import PACINGS
from songwreck.modes.ride.view.field import RADIUS, resting_place
from tests.worlds import song

FORM = (("A", 0.15), ("B", 1.0), ("C", 0.55), ("B", 1.0))


def busy():
    """Sixteenths of random strength at 120 BPM, in four sections of 32 s. The two Bs are alike."""
    plain, random = song(FORM, duration=128), np.random.default_rng(0)
    strengths = random.random((3, 256))[[0, 1, 2, 1]].ravel()[:1020] ** 2
    onsets = 0.25 + np.arange(1020) / 8
    return replace(plain, onsets=onsets, onset_strengths=strengths + random.uniform(0, 0.05, 1020))


def during(stars, start_s):
    return [star._replace(time_s=star.time_s - start_s) for star in stars if 4.2 < star.time_s - start_s < 28]


@pytest.mark.parametrize("difficulty", PACINGS)
def test_density_follows_each_sections_energy_and_a_repeat_repeats_its_pattern(difficulty):
    calm, chorus, bridge, again = (during(make_chart(busy(), difficulty), 32 * n) for n in range(4))
    assert 1.3 * len(calm) < len(bridge) < len(chorus) / 1.15
    assert np.array(chorus)[:, :4] == pytest.approx(np.array(again)[:, :4])


def test_stars_that_are_shown_together_seldom_overlap():
    stars = make_chart(busy(), "hard")
    pairs = [(a, b) for n, a in enumerate(stars) for b in stars[n + 1 : n + 8] if b.time_s - a.time_s < 0.7]
    radii = np.array([math.dist(resting_place(a), resting_place(b)) / RADIUS for a, b in pairs])
    assert (radii < 0.6).sum() < 0.01 * len(stars)
    assert (radii < 1.6).sum() < 0.08 * len(stars)


def test_easy_stays_on_the_beat_and_hard_takes_the_strongest_onsets():
    music = busy()
    easy, hard = ([star.time_s for star in make_chart(music, name)] for name in ("easy", "hard"))
    assert np.isin(easy, music.beats).all()
    assert np.isin(hard, music.onsets).all()
    assert music.onset_strengths[np.isin(music.onsets, hard)].mean() > 1.6 * music.onset_strengths.mean()


@pytest.mark.parametrize("path", builtin_songs(), ids=lambda path: path.stem)
def test_real_charts_are_within_reach_have_no_dead_stretch_and_get_harder(path):
    [music], ratings = gather([path], most=1, refuse=pytest.fail).songs, []
    for difficulty, pacing in PACINGS.items():
        stars = make_chart(music, difficulty)
        ratings.append(rating(stars))
        for last, star in itertools.pairwise(stars):
            free_s = star.time_s - last.time_s - last.hold_s
            assert free_s >= min(pacing.gap_s, 0.29)
            assert math.dist(last[2:4], star[2:4]) <= HAND_PER_S * free_s + 1e-6
            assert last.lane != star.lane or free_s > 0.25
            loudness_db = music.loudness_db[int(20 * last.time_s) : int(20 * star.time_s)]
            assert free_s < pacing.dead_s + 0.5 or np.median(loudness_db) < -6
    assert 0.5 < ratings[0] < ratings[1] < ratings[2] < 12


def test_a_long_note_is_held_and_a_run_of_short_ones_is_not():
    music = song((("A", 0.0),), duration=20)
    music = replace(music, loudness_db=music.loudness_db + 18, melody=60.0 + np.arange(400) // 5 % 4)
    assert not any(star.hold_s for star in make_chart(music, "easy"))
    stars = make_chart(replace(music, melody=np.full(400, 60.0)), "easy")
    assert max(star.hold_s for star in stars) > 1


@pytest.mark.parametrize("difficulty", PACINGS)
def test_busy_drums_give_way_to_a_long_note_every_few_bars_and_alike_in_each_repeat(difficulty):
    music = replace(busy(), melody=60.0 + np.arange(128 * 20) // 40 % 4)
    stars = make_chart(music, difficulty)
    chorus, again = during(stars, 32), during(stars, 96)
    assert 2 <= sum(star.hold_s > 0.8 for star in chorus) <= 6
    assert len(chorus) > 0.75 * len(during(make_chart(busy(), difficulty), 32))
    assert np.array(chorus)[:, (0, 4)] == pytest.approx(np.array(again)[:, (0, 4)])  # times and holds


def test_music_with_no_pulse_gets_stars_on_its_onsets_and_silence_gets_none():
    nothing, onsets = np.zeros(0), np.cumsum(np.random.default_rng(0).uniform(0.4, 1.3, 40))
    free = replace(song((("A", 1.0),), duration=40), tempo=None, beats=nothing, downbeats=nothing)
    for difficulty in PACINGS:
        stars = make_chart(replace(free, onsets=onsets, onset_strengths=np.ones(40)), difficulty)
        assert len(stars) > 25
        assert np.isin([star.time_s for star in stars], onsets).all()
        assert make_chart(replace(free, onsets=nothing, onset_strengths=nothing), difficulty) == []
