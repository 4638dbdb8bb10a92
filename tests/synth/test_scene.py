import numpy as np
import pytest

from songwreck.synth import RATE, Engine, Scene, SynthError
from tests.synth.measures import band, decibels, outline, strongest_hz


@pytest.fixture
def engine():
    return Engine(live=False, seed=1)


def hear(engine, scene, seconds, listener=(0, 0)):
    engine.listen(listener)
    blocks = []
    for _ in range(round(seconds * 16)):
        scene.update(listener)
        blocks.append(engine.render(1 / 16))
    return np.vstack(blocks).astype(float)


def sounding(engine):
    return sum(engine.census()[:3])


def test_only_the_nearest_few_things_that_can_howl_do_and_they_hand_over(engine):
    scene = Scene(engine, nearest=2)
    scene.set_wind((15, 0), gusts=0)
    scene.add((0, 0.5))
    for metres in range(1000):
        scene.add((metres, 1), size=0.003 if metres < 500 else 0.001, can_howl=True)
    for listener, hz in (((0, 0), 1000), ((900, 0), 3000)):
        samples = hear(engine, scene, 2, listener)[RATE:, 0]
        assert strongest_hz(samples, 800, size=2048) == pytest.approx(hz, rel=0.1)
        assert sounding(engine) == 2 + 2  # with the open wind on either side
    scene.set_wind((0, 0))
    assert not hear(engine, scene, 1.5)[-1000:].any()


def test_a_gust_travels_downwind_at_the_winds_speed(engine):
    scene = Scene(engine)
    scene.set_wind((6, 8), gusts=1)
    hear(engine, scene, 0.5)
    before = [scene.wind_at((x, 0)) for x in range(0, 200, 10)]
    hear(engine, scene, 2)
    assert [scene.wind_at((x + 12, 16)) for x in range(0, 200, 10)] == pytest.approx(before)
    assert max(before) > 1.5 * min(before)


def test_a_gust_reaches_the_upwind_ear_first(engine):
    scene = Scene(engine)
    scene.set_wind((10, 0), gusts=1)
    left, right = (np.log(outline(side, 0.1)[10:]) for side in hear(engine, scene, 40).T)
    likeness = [np.corrcoef(left[30:-30], np.roll(right, -lag)[30:-30])[0, 1] for lag in range(-25, 26)]
    assert 0.4 < (np.argmax(likeness) - 25) / 10 < 1.8


def test_fires_burn_while_lit_and_near(engine):
    scene = Scene(engine, nearest=1)
    near, far = scene.add((-2, 0), can_burn="wood"), scene.add((4, 0), can_burn="gas")
    assert not hear(engine, scene, 0.25).any()
    near.burn(0.8)
    far.burn(0.8)
    left, right = hear(engine, scene, 1).T
    assert decibels(left) > decibels(right) + 6
    near.remove()
    left, right = hear(engine, scene, 2)[RATE:].T
    assert decibels(right) > decibels(left) + 6
    far.burn(0)
    assert not hear(engine, scene, 1.5)[-1000:].any()


def test_of_many_things_that_shatter_at_once_the_nearest_are_heard(engine):
    scene = Scene(engine, nearest=3)
    for east in (*range(-50, -10), 2, 3, 4):
        scene.add((east, 0), size=5, can_fragment="china").shatter()
    left, right = band(hear(engine, scene, 0.125).T, 1000, 9000)
    assert sounding(engine) == 3
    assert decibels(right) > decibels(left) + 6


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda scene: scene.add((0, 0)).burn(1), "cannot burn"),
        (lambda scene: scene.add((0, 0)).shatter(), "cannot shatter"),
        (lambda scene: scene.add((0, 0), can_burn="peat"), "wood, gas, liquid"),
        (lambda scene: scene.add((0, 0), can_fragment="jelly"), "Choose from: wood"),
        (lambda scene: scene.add((0, 0), can_burn="gas").burn(2), "intensity"),
        (lambda scene: scene.add((0, 0), size=0), "size"),
        (lambda scene: scene.set_wind((40, 40)), "wind's speed"),
        (lambda scene: scene.update(None), "listener"),
    ],
)
def test_a_mistake_is_named(engine, mistake, message):
    with pytest.raises(SynthError, match=message):
        mistake(Scene(engine))
