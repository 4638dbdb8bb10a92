import numpy as np
import pytest

from songwreck.synth import RATE, Engine
from tests.synth.measures import decibels, strongest_hz
from tests.synth.plain import ping, tone


def heard(ear=None, *, sound=tone, **options):
    engine = Engine(live=False)
    engine.listen(**(ear or {}))
    engine.play(sound, **options)
    return engine.render(0.4)[RATE // 10 :].astype(float)


def loss_db(hz, ear=None, **options):
    return decibels(heard(hz=hz)) - decibels(heard(ear, hz=hz, **options))


def rightward_db(ear=None, **options):
    left, right = heard(ear, **options).T
    return decibels(right) - decibels(left)


def test_a_sound_is_on_its_side_of_the_listener():
    assert rightward_db(position=(5, 0)) > 10
    assert rightward_db(position=(0, 5)) == pytest.approx(0, abs=0.01)
    assert rightward_db({"facing": (1, 0)}, position=(0, 5)) < -10
    assert rightward_db({"position": (10, 0)}, position=(5, 0)) < -10
    assert 0 < rightward_db(position=(5, 0), radius=50) < 1


def test_it_loses_6_db_at_each_doubling_beyond_its_radius():
    assert [loss_db(100, position=(0, metres)) for metres in (0.2, 1, 2, 8)] == pytest.approx(
        [0, 0, 6, 18], abs=0.1
    )
    assert loss_db(100, position=(0, 0, 8), radius=4) == pytest.approx(6, abs=0.1)


def test_air_takes_the_treble_as_iso_9613_says():
    assert loss_db(8000, position=(0, 51)) - loss_db(100, position=(0, 51)) == pytest.approx(3.8, abs=0.3)
    assert loss_db(2000, position=(0, 1000)) - loss_db(100, position=(0, 1000)) == pytest.approx(9, abs=2)


def test_what_is_behind_is_duller():
    assert loss_db(10_000, position=(0, -2)) > loss_db(10_000, position=(0, 2)) + 1


def test_a_wall_muffles_the_treble_most():
    assert loss_db(60, occlusion=1) == pytest.approx(12, abs=0.3)
    assert loss_db(4000, occlusion=1) > loss_db(4000, occlusion=0.3) + 15 > 25


def test_under_water_a_sound_is_dull_and_hard_to_place():
    assert loss_db(4000, {"underwater": True}) > loss_db(100, {"underwater": True}) + 30
    assert rightward_db({"underwater": True}, position=(5, 0), hz=100) < 2


@pytest.mark.parametrize(
    ("ear", "velocity", "ratio"),
    [
        ({}, (0, -40), 343 / 303),
        ({}, (0, 40), 343 / 383),
        ({"velocity": (0, 40)}, (0, 0), 383 / 343),
        ({"velocity": (0, 40)}, (0, 40), 1),
        ({"underwater": True}, (0, -40), 1480 / 1440),
    ],
)
@pytest.mark.parametrize("sound", [tone, ping])
def test_doppler_shifts_any_sound(sound, ear, velocity, ratio):
    samples = heard(ear, sound=sound, position=(0, 60), velocity=velocity)
    assert strongest_hz(samples[:, 0]) == pytest.approx(1000 * ratio, rel=0.002)


def test_a_source_that_passes_falls_in_pitch_and_changes_sides():
    engine = Engine(live=False)
    engine.play(tone, position=(-30, 3), velocity=(30, 0))
    coming, _, going = np.split(engine.render(2).astype(float), 3)
    assert strongest_hz(coming[:, 0]) > 1080 > 930 > strongest_hz(going[:, 1])
    assert decibels(coming[:, 0]) > decibels(coming[:, 1]) + 8
    assert decibels(going[:, 1]) > decibels(going[:, 0]) + 8
