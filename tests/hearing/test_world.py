import copy
import math
import subprocess
import sys

import numpy as np
import pytest

from songwreck.hearing import EarProfile, HearingError, HeightMap, World, filters
from songwreck.hearing.kernels.choosing import listen
from songwreck.hearing.kernels.paths import transfer


@pytest.fixture
def world():
    return World(background_db=30)


def attended(listener):
    return [(percept.sound, percept.new) for percept in listener.percepts]


def test_a_sound_waits_for_the_update_and_one_with_no_duration_lasts_for_just_that(world):
    guard = world.add_listener((5, 0))
    sound = world.add_emitter((0, 0), name="cook").emit(70, kind="shout", transcript="Thief!")
    assert guard.percepts == ()
    (percept,) = world.update(100)
    assert (percept.listener, percept.sound.transcript, percept.sound.emitter.name) == (
        guard,
        "Thief!",
        "cook",
    )
    assert guard.percepts == (percept,)
    assert (world.update(100), guard.percepts, sound.live, world.sounds) == ([], (), False, ())


@pytest.mark.parametrize("crowd", [1, 60])
def test_a_sound_lingers_for_its_duration_and_is_new_once(world, crowd):
    guards = [world.add_listener((5, 0)) for _ in range(crowd)]
    world.emit((0, 0), 70, duration=0.1)
    news = [(len(world.update(tick / 60)), len(guards[-1].percepts)) for tick in range(13, 21)]
    assert news == [(crowd, 1), *[(0, 1)] * 5, (0, 0), (0, 0)]


@pytest.mark.parametrize("crowd", [1, 60])
def test_the_most_salient_sound_wins_and_one_that_returns_is_not_new(world, crowd):
    guard = [world.add_listener((0, 0)) for _ in range(crowd)][-1]
    hum, unnoticed = world.emit((4, 0), 70, duration=9), world.emit((9, 0), 70, duration=9)
    world.update(0)
    bang = world.emit((9, 0), 90)
    assert len(world.update(1)) == crowd
    assert attended(guard) == [(bang, True)]
    world.update(2)
    assert attended(guard) == [(hum, False)]
    guard.attention = 2
    world.update(3)
    assert attended(guard) == [(hum, False), (unnoticed, True)]
    assert [percept.sound for percept in guard.poll()] == [hum, bang, unnoticed]
    assert guard.poll() == []


def test_one_who_walks_into_a_lingering_sound_hears_it(world):
    guard = world.add_listener((500, 0))
    world.emit((0, 0), 60, duration=2)
    assert not world.update(0)
    world.move_listeners([(5, 0, 2)])
    assert guard.position == (5, 0, 2)
    assert world.update(1)


def test_a_listener_hears_others_but_not_itself(world):
    caller, other = world.add_listener((0, 0)), world.add_listener((5, 0))
    shout = caller.emit(80)
    assert [percept.listener for percept in world.update(0)] == [other]
    assert caller.explain(shout).verdict == "own sound"


def test_channels_are_apart_in_sounds_and_noises(world):
    guard, radio = (
        world.add_listener((0, 0)),
        world.add_listener((0, 0), channel="radio", filters=[filters.Masking()]),
    )
    world.emit((0, 0), 120, noise=True)
    call = world.add_emitter((9000, 0), channel="radio").emit(60)
    assert [percept.listener for percept in world.update(0)] == [radio]
    assert guard.explain(call).verdict == "other channel"


def test_a_noise_can_be_changed_moved_and_stopped(world):
    guard, step = world.add_listener((0, 0)), world.emit((4, 0), 55, duration=math.inf)
    radio = world.emit((1, 0), 70, noise=True)

    def hears():
        world.update(0)
        return [percept.sound for percept in guard.percepts] == [step]

    assert not hears()
    radio.levels_db = np.array([70] * 7 + [20])
    assert hears()
    radio.levels_db = 70
    assert not hears()
    radio.position = (90, 0)
    assert hears()
    radio.position = (1, 0)
    assert not hears()
    radio.stop()
    radio.stop()
    assert hears()
    world.background_db = 60
    assert not hears()


def test_a_wall_shields_a_listener_from_a_noise(world):
    guard, step = world.add_listener((0, 0)), world.emit((4, 0), 55)
    world.emit((-4, 0), 65, noise=True)
    assert guard.explain(step).verdict == "too faint"
    world.add_wall((-2, -50), (-2, 50))
    assert world.update(0)


def test_removing_a_listener_leaves_the_others_as_they_were(world):
    near, far = world.add_listener((2, 0)), world.add_listener((8, 0))
    world.emit((0, 0), 70, duration=5)
    _, percept = world.update(0)
    world.remove_listener(near)
    late = world.add_listener((3, 0))
    assert (near.percepts, far.percepts, late.percepts, near.position) == ((), (percept,), (), (2, 0, 0))
    assert [each.listener for each in world.update(1)] == [late]
    assert far.percepts[0].saliency_db == pytest.approx(percept.saliency_db)


@pytest.mark.parametrize(("tolerance", "late"), [(0, False), (0.01, True)])
def test_a_shadow_falls_no_later_than_the_tolerance(tolerance, late):
    world = World(tolerance=tolerance)
    world.add_wall((5, 0), (5, 50))
    guard, saliencies_db = world.add_listener((10, 0)), []
    world.emit((0, 0), 70, duration=1)
    for y in (-0.04, 0.04, 0.08):
        guard.position = (10, y)
        world.update(0)
        saliencies_db.append(guard.percepts[0].saliency_db)
    assert [saliencies_db[0] - each > 4 for each in saliencies_db[1:]] == [not late, True]


def misplacings(level_db, seed=0):
    world = World(seed=seed, background_db=30)
    for _ in range(50):
        world.add_listener((20, 0))
    world.emit((0, 0), level_db, duration=1)
    percepts = world.update(0)
    world.update(0.5)
    assert all(each.position == each.listener.percepts[0].position for each in percepts)
    assert all(math.hypot(*each.position) <= each.blur_m for each in percepts)
    return [math.hypot(*each.position) for each in percepts]


def test_a_fainter_sound_is_placed_worse_and_the_seed_says_how():
    assert 3 < np.mean(misplacings(54)) < 5
    assert np.mean(misplacings(78)) == pytest.approx(np.mean(misplacings(54)) / 4)
    assert misplacings(54) == misplacings(54) != misplacings(54, seed=1)


def test_a_prepared_world_has_nothing_left_to_compile_and_has_used_up_no_sound(world):
    world.add_wall((5, -1), (5, 1))
    world.add_listener((9, 0))
    world.emit((0, 0), 80)
    world.prepare()
    assert world.update(0)[0].listener.explain(world.sounds[0]).heard
    world.masking_db((0, 0))
    assert [len(each.signatures) for each in (listen, transfer)] == [1, 1]


def test_a_copy_of_a_world_goes_on_alone(world):
    world.add_wall((5, -1), (5, 1))
    world.add_listener((9, 0), profile=EarProfile(relevance_db={"step": 3}))
    world.update(0)
    world.emit((0, 0), 80, kind="step")
    twin = copy.deepcopy(world)
    (ours,), (theirs,) = world.update(1), twin.update(1)
    assert (ours.position, ours.saliency_db) == (theirs.position, theirs.saliency_db)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda w: w.emit((0, 0), [60] * 7), "levels_db must be one number, or eight"),
        (lambda w: w.emit((0, 0), [60] * 7 + [math.nan]), "levels_db must be from"),
        (lambda w: w.emit((0, 0), "loud"), "levels_db must be one number"),
        (lambda w: w.emit((0, 0), 900), "levels_db must be from"),
        (lambda w: w.emit(60, (0, 0)), "position must be"),
        (lambda w: w.emit((0, math.nan), 60), "position must be"),
        (lambda w: w.emit((0, 0), 60, duration=-1), "duration must be from"),
        (lambda w: w.emit((0, 0), 60, kind=3), "kind must be text"),
        (lambda w: w.emit((0, 0), 60, emitter=World().add_emitter()), "of this world"),
        (lambda w: w.add_listener((0, 0), attention=1.5), "attention must be a whole number"),
        (lambda w: w.add_listener((0, 0), context="alert"), "'alert' is not a context"),
        (lambda w: w.add_listener((0, 0), profile="old.json"), "load_profile"),
        (lambda w: w.add_listener((0, 0), filters=[filters.Air]), r"Make a filter with Air\(\)"),
        (lambda w: w.add_listener((0, 0), filters=filters.Air()), "must be a list"),
        (lambda w: w.remove_listener(World().add_listener((0, 0))), "not a listener of this world"),
        (lambda w: w.move_listeners([(0, 0)]), "one row for each of the 0"),
        (lambda w: w.add_wall((1, 1), (1, 1)), "over 1 cm long"),
        (lambda w: w.add_door((0, 0), (1, 1), loss_db=-3), "loss_db must be from"),
        (lambda w: (w.update(2), w.update(1)), "must not run backwards"),
        (lambda w: w.update(math.nan), "time must be from"),
        (lambda w: w.loss_db((0, 0), [(0, 0), (1,)]), "targets must be an array"),
        (lambda w: w.masking_db((0, math.inf)), "finite"),
        (lambda w: World(terrain=np.zeros((9, 9))), "must be a HeightMap"),
        (lambda w: HeightMap([1, 2, 3]), "at least 2 by 2"),
        (lambda w: HeightMap([[0, 0], [0, math.nan]]), "finite"),
    ],
)
def test_bad_input_is_refused_by_name_and_changes_nothing(world, call, words):
    with pytest.raises(HearingError, match=words):
        call(world)
    assert (world.sounds, world.listeners) == ((), ())


def test_importing_and_an_update_in_silence_load_nothing_slow():
    code = "import sys, songwreck.hearing as h; h.World().update(0); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"numba", "py_trees", "scipy"} & set(loaded.split())
