from songwreck.synth import RATE
from tests.synth.measures import band, centroid_hz, decibels, ring_s, take


def test_near_thunder_cracks_and_far_thunder_swells_into_a_rumble():
    near, far = (take("thunder", range=metres) for metres in (100, 6000))
    assert decibels(band(near, 2000, 8000)) > decibels(band(far, 2000, 8000)) + 20
    assert decibels(near[: RATE // 4]) > decibels(near) + 6
    assert decibels(far[: RATE // 4]) < decibels(far) - 6


def test_thunder_rolls_on_and_darkens():
    samples = take("thunder")
    assert ring_s(samples) > 4
    assert centroid_hz(samples[5 * RATE :]) < 0.7 * centroid_hz(samples[:RATE])


def test_a_larger_charge_is_deeper_and_longer():
    small, large = (take("explosion", charge=kg, debris=0) for kg in (0.05, 500))
    assert centroid_hz(large) < 0.6 * centroid_hz(small)
    assert ring_s(large) > 3 * ring_s(small)


def test_the_shock_comes_at_once():
    samples = take("explosion")
    assert abs(samples[: RATE // 200]).max() > 0.5 * abs(samples).max()


def test_debris_falls_after_the_blast():
    clean, dirty = (band(take("explosion", 3, debris=each), 2000, 8000)[RATE:] for each in (0, 1))
    assert decibels(dirty) > decibels(clean) + 15
