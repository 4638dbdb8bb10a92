"""The published figures, as the library gives them."""

import math

import numpy as np
import pytest

from songwreck.hearing import BANDS_HZ, HeightMap, World, filters

THRESHOLD_DB = (37.5, 22.1, 11.4, 4.4, 2.4, -1.3, -5.4, 12.6)


def tone(band, level_db):
    return [level_db if each == band else -math.inf for each in range(8)]


def saliency_db(chain, levels_db, *, at=(1, 0), world=None):
    world = world or World()
    return world.add_listener((0, 0), filters=chain).explain(world.emit(at, levels_db)).saliency_db


def losses_db(chain):
    return [100 - THRESHOLD_DB[band] - saliency_db(chain, tone(band, 100)) for band in range(8)]


@pytest.mark.parametrize("band", range(8))
def test_a_tone_is_heard_just_above_the_threshold_and_not_below(band):
    world = World()
    world.add_listener((0, 0), attention=2)
    world.emit((0, 0), tone(band, THRESHOLD_DB[band] - 0.1))
    above = world.emit((0, 0), tone(band, THRESHOLD_DB[band] + 0.1))
    assert [(each.sound, each.saliency_db) for each in world.update(0)] == [(above, pytest.approx(0.1))]


def test_doubling_the_distance_takes_six_decibels_and_nearness_adds_nothing():
    close, one, two, far = (saliency_db([filters.Distance()], 70, at=(x, 0)) for x in (0, 1, 2, 64))
    assert (close - one, one - two, one - far) == pytest.approx((0, 6.02, 6 * 6.02), abs=0.01)
    assert one - saliency_db([filters.Distance(doubling_db=3)], 70, at=(4, 0)) == pytest.approx(6)


def test_air_absorbs_as_in_iso_9613():
    air_db = World().loss_db((0, 0), (1000, 0)) - 60
    assert air_db == pytest.approx([0.1, 0.3, 1.1, 2.8, 5.0, 9.0, 22.9, 76.6])


def test_a_man_of_sixty_has_the_median_loss_of_iso_7029():
    expected = [4.3, 5.5, 6.0, 7.8, 12.5, 20.2, 30.4]
    assert losses_db([filters.HearingLoss(age=60)])[1:] == pytest.approx(expected, abs=0.05)
    assert losses_db([filters.HearingLoss(age=60, sex="female")])[6] == pytest.approx(15.3, abs=0.05)
    assert losses_db([filters.HearingLoss(age=9)]) == pytest.approx([0] * 8)


def test_a_percentage_and_an_audiogram_add_up():
    assert losses_db([filters.HearingLoss(percent=25, audiogram_db=range(8))]) == pytest.approx(range(30, 38))


@pytest.mark.parametrize(("fresnel", "expected_db"), [(1e-6, 4.8), (1, 13.6), (10, 23.1), (30, 24)])
@pytest.mark.parametrize("barrier", ["wall", "ridge"])
def test_a_barrier_takes_what_maekawa_says(barrier, fresnel, expected_db):
    detour_m = fresnel * 343 / 1000 / 2
    top = 1 + math.sqrt((10 + detour_m / 2) ** 2 - 100)
    if barrier == "wall":
        world = World()
        world.add_wall((10, -500), (10, 500), height_m=top)
    else:
        world = World(terrain=HeightMap([[0] * 10 + [top] + [0] * 10] * 2, cell_m=1.000001))
    loss_db = world.loss_db((0, 0, 1), (20, 0, 1), obstacles_only=True)
    assert loss_db[BANDS_HZ.index(1000)] == pytest.approx(expected_db, abs=0.06)


def test_a_noise_masks_its_own_band_less_four_decibels_and_no_other():
    world = World()
    world.emit((0, 0), tone(2, 60), noise=True)
    assert saliency_db([filters.Masking()], tone(2, 57), world=world) == pytest.approx(1)
    assert saliency_db([filters.Masking(margin_db=0)], tone(2, 57), world=world) == pytest.approx(-3)
    assert saliency_db([filters.Masking()], tone(5, 30), world=world) == pytest.approx(31.3)
    assert saliency_db([filters.Masking(by_band=False)], tone(5, 30), world=world) == pytest.approx(-26)


def test_noises_and_the_background_add_as_powers():
    world = World(background_db=50)
    assert world.masking_db((0, 0)) == pytest.approx([50] * 8)
    world.emit((0, 0), 50, noise=True)
    world.emit((0, 0), 90, noise=True, channel="radio")
    world.emit((0, 0), 90)
    assert world.masking_db([(0, 0), (1e5, 0)]) == pytest.approx(np.array([[53.01] * 8, [50] * 8]), abs=0.01)
    assert saliency_db([filters.Masking()], 60, world=world) == pytest.approx(60 - 49.01, abs=0.01)
