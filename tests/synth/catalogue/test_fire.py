import pytest
from scipy import signal

from songwreck.synth import RATE, Engine, patch
from songwreck.synth.units import noise
from tests.synth.measures import band, decibels, pulse_hz, take

FIRES = ["wood_fire", "gas_fire", "liquid_fire"]


@patch(continuous=True)
def hiss():
    return 0.1 * noise()


def treble_db(sound, metres):
    engine = Engine(live=False, seed=1, voices=1)
    engine.play(sound, position=(0, metres, 0), radius=100)
    samples = engine.render(6)[:, 0]
    return decibels(band(samples, 4000, 9000)) - decibels(band(samples, 60, 400))


@pytest.mark.parametrize("fire", FIRES)
def test_the_flames_roar_with_intensity(fire):
    low, high = (decibels(band(take(fire, 3, intensity=each), 50, 800)) for each in (0.1, 0.9))
    assert high > low + 9


@pytest.mark.parametrize("fire", FIRES)
def test_small_sounds_are_lost_with_distance_sooner_than_the_air_takes_them(fire):
    by_air = treble_db(hiss, 1) - treble_db(hiss, 40)
    assert treble_db(fire, 1) - treble_db(fire, 40) > by_air + 4


def test_a_hotter_fire_crackles_more_often():
    def crackles(intensity):
        treble = abs(band(take("wood_fire", 15, intensity=intensity), 2000, 9000))
        return len(signal.find_peaks(treble, height=0.08, distance=RATE // 50)[0])

    assert crackles(1) > 2.5 * crackles(0.05) > 0


def test_wood_crackles_and_gas_does_not():
    wood, gas = (band(take(fire, 4), 2000, 9000) for fire in FIRES[:2])
    assert abs(wood).max() / wood.std() > 3 * abs(gas).max() / gas.std()


def test_a_wider_pool_puffs_more_slowly():
    small, wide = (pulse_hz(take("liquid_fire", 15, intensity=each), 0.7, 6) for each in (0.05, 1))
    assert small > 1.6 * wide
