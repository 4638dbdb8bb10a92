import numpy as np
import pytest

from songwreck.synth import RATE, patch
from songwreck.synth.catalogue.bubbles import MINNAERT_HZ_M, bubble
from songwreck.synth.units import strike
from tests.synth.measures import band, centroid_hz, decibels, events_s, outline, ring_s, strongest_hz, take


def one_bubble(radius_m, rise):
    return patch(name="one_bubble")(lambda: bubble(strike(), radius_m, rise))


@pytest.mark.parametrize("radius_m", [0.001, 0.008])
def test_a_bubble_rings_near_minnaerts_pitch(radius_m):
    sound = one_bubble(radius_m, 0)
    pitches = [strongest_hz(take(sound, 0.2, seed=seed)) for seed in range(12)]
    assert np.mean(pitches) == pytest.approx(MINNAERT_HZ_M / radius_m, rel=0.15)


def test_a_bubble_rises_in_pitch():
    samples = take(one_bubble(0.008, 1), 0.08)
    assert strongest_hz(samples[2400:]) > 1.05 * strongest_hz(samples[:960])


def test_deeper_water_has_lower_bubbles():
    shallow, deep = (centroid_hz(take("stream", 3, depth=depth)) for depth in (0.03, 2))
    assert shallow > 2 * deep


@pytest.mark.parametrize(("name", "low", "high"), [("speed", 0.1, 1), ("impedance", 0, 1)])
def test_speed_and_stones_trap_more_bubbles(name, low, high):
    few, many = (len(events_s(take("stream", 4, **{"speed": 0.3, name: x}), 0.01)) for x in (low, high))
    assert many > 2 * few


def test_still_water_is_silent():
    assert not take("stream", 1, speed=0).any()


@pytest.mark.parametrize("period", [4, 8])
def test_waves_break_once_a_period(period):
    level = outline(take("surf", 6 * period, period=period), 0.1)
    swings = np.abs(np.fft.rfft(level - level.mean(), 8192))
    assert 819.2 / swings.argmax() == pytest.approx(period, rel=0.15)


def test_a_wave_booms_first_and_fizzes_after():
    samples = take("surf", 20, period=6)
    boom, fizz = (outline(band(samples, *hz), 0.1) for hz in ((60, 200), (5000, 10_000)))
    start = 20 + boom[20:-40].argmax()
    assert fizz[start + 20] / boom[start + 20] > 2 * fizz[start] / boom[start]


def test_taller_waves_are_louder_and_deeper():
    small, tall = (take("surf", 8, period=4, height=height) for height in (0.2, 2))
    assert decibels(tall) > decibels(small) + 6
    assert centroid_hz(tall) < 0.9 * centroid_hz(small)


def test_a_bigger_splash_is_louder_lower_and_longer():
    pebble, body = (take("splash", size=size) for size in (0.03, 1))
    assert decibels(body[: RATE // 2]) > decibels(pebble[: RATE // 2]) + 6
    assert strongest_hz(body, size=2048) < 0.6 * strongest_hz(pebble, size=2048)
    assert ring_s(body) > 2 * ring_s(pebble)


def test_a_faster_entry_throws_more_spray():
    stroke, dive = (decibels(band(take("splash", 1, speed=speed), 3000, 10_000)) for speed in (1, 8))
    assert dive > stroke + 8
