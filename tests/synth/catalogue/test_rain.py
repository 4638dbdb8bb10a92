from tests.synth.measures import band, centroid_hz, decibels, take


def test_heavier_rain_is_louder_lower_and_smoother():
    drizzle, downpour = (take("rain", 3, rate=rate) for rate in (0.5, 60))
    assert decibels(downpour) > decibels(drizzle) + 10
    assert centroid_hz(downpour) < 0.8 * centroid_hz(drizzle)
    assert abs(downpour).max() / downpour.std() < 0.6 * abs(drizzle).max() / drizzle.std()


def test_no_rain_is_silent():
    assert not take("rain", 1, rate=0).any()


def test_a_roof_drums_and_water_hisses():
    roof, water = (take("rain", 2, surface=surface) for surface in ("roof", "water"))
    assert decibels(band(roof, 300, 900)) > decibels(band(water, 300, 900)) + 6
    assert centroid_hz(water) > 1.5 * centroid_hz(roof)
