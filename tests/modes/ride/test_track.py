from dataclasses import replace

import numpy as np
import pytest

from songwreck.modes.ride.track import BEFORE_S, KNOT_S, Track
from songwreck.music import Section
from tests.worlds import song

DROP_S = 30


@pytest.fixture(scope="module")
def track():
    """Calm for 30 s, wild for 30 s, and calm again."""
    plain = song(duration=90)
    wild = np.abs(np.arange(len(plain.intensity)) / plain.frame_rate - 45) < 15
    sections = Section(0, 30, "A"), Section(30, 60, "B"), Section(60, 90, "A")
    return Track(replace(plain, intensity=np.where(wild, 0.95, 0.1), sections=sections))


def rise(track, time_s):
    return track.stance(time_s)[1][1, 2]


def speed_mps(track, time_s):
    return np.linalg.norm(np.diff(track.at([time_s, time_s + 0.01])[:, :3], axis=0)) / 0.01


def test_the_spline_passes_through_its_knots(track):
    assert track.at(np.arange(2, 80) * KNOT_S - BEFORE_S) == pytest.approx(track.knots[2:80])


def test_calm_music_climbs_and_a_drop_dives_hardest(track):
    assert rise(track, 15) > 0.1
    assert rise(track, DROP_S + 1.5) < rise(track, 45) - 0.2 < -0.2


def test_speed_follows_intensity(track):
    assert speed_mps(track, 45) > 2 * speed_mps(track, 15)


def test_a_repeat_has_the_same_theme_and_the_same_bends(track):
    assert [track.theme(time_s) for time_s in (10, 42, 70)] == [(0, 10), (1, 12), (0, 10)]
    for time_s in (10, 14, 20):
        assert track.stance(time_s + 60)[1] == pytest.approx(track.stance(time_s)[1], abs=0.01)
    assert track.stance(14)[1] != pytest.approx(track.stance(10)[1], abs=0.05)


def test_the_ship_never_jerks_or_stops_even_long_after_the_song(track):
    times_s = np.arange(-1, 130, 1 / 30)
    steps = np.diff(track.at(times_s)[:, :3], axis=0)
    assert steps[:, 1].min() > 0.5
    assert np.abs(np.diff(steps, axis=0)).max() < 0.1
    assert np.abs(np.diff([track.stance(time_s)[1] for time_s in times_s[::3]], axis=0)).max() < 0.08


@pytest.mark.parametrize("time_s", [0, 33.3, 89, 500])
def test_a_distance_leads_back_to_its_time(track, time_s):
    assert track.time_at(track.stance(time_s)[2]) == pytest.approx(time_s, abs=0.06)
