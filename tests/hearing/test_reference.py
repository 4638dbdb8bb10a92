"""The fast path against the plain one, on random scenes."""

import math

import numpy as np
import pytest

from benchmarks.listening import scenes
from benchmarks.listening.reference import Reference


def village(rng):
    """Overlapping yards of mixed heights, among hills."""
    heights_m = (1, 2, 4, math.inf)
    walls = [wall for height_m in heights_m for wall in scenes.yard(rng, rng.uniform(10, 50, 2), height_m)]
    return scenes.populate(rng, scenes.Scene(60, walls, scenes.hills(rng, 60, 33, 1)), 14, 12, 3, range_m=45)


def fortress(rng):
    return scenes.fortress(rng)


def crowd(rng):
    """More sounds than an ear has room to remember."""
    scene = scenes.populate(rng, scenes.Scene(200, scenes.yard(rng, (100, 100))), 5, 60, 30)
    for ear in scene.ears:
        ear.attention = 30
    return scene


def idle(pairs):
    pass


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("make", [village, fortress, crowd])
def test_the_same_sounds_win_with_the_same_saliency(make, seed):
    scene = make(np.random.default_rng(seed))
    reference, staged = Reference(scene), scenes.Staged(scene)
    expected = [
        [(staged.sounds[n], pytest.approx(db, abs=0.01)) for n, db in reference.hear(ear)]
        for ear in scene.ears
    ]
    assert any(expected)
    for time in range(3):  # afresh, from memory, and then with half of the ears ranked in Python
        staged.world.update(time)
        listeners = staged.world.listeners
        assert [[(each.sound, each.saliency_db) for each in one.percepts] for one in listeners] == expected
        for listener in listeners[::2] if time == 1 else ():
            listener.filters.add(idle)


@pytest.mark.parametrize("seed", range(4))
def test_every_path_loses_the_same(seed):
    scene = village(np.random.default_rng(10 + seed))
    starts, ends = [each.position for each in scene.sounds[:6]], [each.position for each in scene.ears]
    reference = Reference(scene)
    expected = np.array([[reference.loss_db(start, end) for end in ends] for start in starts])
    assert scenes.Staged(scene).world.loss_db(starts, ends) == pytest.approx(
        np.minimum(expected, 200), abs=0.01
    )


@pytest.mark.parametrize("make", [village, fortress])
def test_remembered_paths_keep_up_with_doors_walls_and_jumps(make):
    rng = np.random.default_rng(3)
    scene = make(rng)
    staged, checked = scenes.Staged(scene), 0
    world = staged.world
    for listener in world.listeners:
        listener.attention = 3
    for time in range(40):
        for door in staged.doors:
            door.open ^= rng.random() < 0.2
        if time % 10 == 9:
            world.add_wall(*rng.uniform(0, 60, (2, 2)))
            world.remove_listener(world.listeners[0])
        if time % 4 == 3:
            for mover in (world.listeners[1], staged.noises[0], staged.sounds[0]):
                mover.position = scenes.place(rng, scene, scene.terrain(), 1)
        world.update(time)
        for percept in (each for listener in world.listeners[:5] for each in listener.percepts):
            assert percept.saliency_db == pytest.approx(percept.listener.explain(percept.sound).saliency_db)
            checked += 1
    assert checked > 100
