import itertools
import math

import numpy as np
import pytest

from songwreck.sim.body import SPEED_MPS
from songwreck.terrain import build_island
from songwreck.terrain.errand import errand_m
from songwreck.terrain.island import places_of
from songwreck.terrain.timetable import passes
from tests.worlds import song

TWO_CHORUSES = (("A", 0.2), ("B", 1.0), ("A", 0.2), ("C", 0.1), ("B", 0.9), ("A", 0.2))


def times(*songs, earliest_s=0, count=4):
    return list(itertools.islice(passes(songs, earliest_s), count))


def test_the_plane_comes_at_the_last_climax_even_if_it_is_not_the_loudest_and_again_each_time_round():
    first, second, *_ = times(song(TWO_CHORUSES, duration=240))
    assert 160 <= first < 190
    assert second == first + 240


def test_a_playlist_gets_a_plane_for_each_song():
    assert np.diff(times(song(duration=200), song(duration=280))) == pytest.approx([268, 212, 268], abs=3)


@pytest.mark.parametrize("duration", [0.05, 12, 45, 700, 3600])
@pytest.mark.parametrize("form", [TWO_CHORUSES, (("A", 0),), (("A", 1), *[("B", 0.5)] * 3, ("C", 0))])
def test_short_songs_repeat_and_long_ones_get_a_plane_every_few_minutes(form, duration):
    gaps = np.diff([0, *times(song(form, duration=duration), earliest_s=120, count=30)])
    assert 120 <= gaps.min() <= gaps.max() <= 600


@pytest.mark.parametrize("duration", [20, 150, 330, 2000])
def test_the_errand_is_too_far_to_creep_but_not_to_walk(duration):
    island = build_island(song(duration=duration, energy=duration % 7 / 7))
    stops = [tuple(places_of(island, kind)[0]) for kind in ("flare_gun", "flares", "beacon")]
    start, seconds = (island.mission.start.x, island.mission.start.y), island.mission.game_length
    metres = errand_m(island.heights, start, *stops)
    assert 1.25 * SPEED_MPS["creep"] * seconds < metres < SPEED_MPS["walk"] * seconds
    assert min(island.height_at(*place) for place in stops) > 1
    assert min(math.dist(start, hunter) for hunter in places_of(island, "hunter")) > 60
    assert all(len(places_of(island, kind)) >= 2 for kind in ("wood", "stones", "cache"))
