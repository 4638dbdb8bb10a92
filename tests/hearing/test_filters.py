import math

import numpy as np
import pytest

from songwreck.hearing import HearingError, World, filters


@pytest.fixture
def world():
    return World(background_db=30)


def saliencies(world):
    world.update(0)
    return [sum(percept.saliency_db for percept in listener.percepts) for listener in world.listeners]


def test_a_chain_is_tuned_and_trimmed_for_one_listener_alone(world):
    shared = [filters.Distance(), filters.Masking()]
    guard, _ = (world.add_listener((10, 0), filters=shared) for _ in range(2))
    world.emit((0, 0), 60, kind="step", duration=1)
    assert saliencies(world) == pytest.approx([14, 14])
    guard.filters.add(filters.Relevance({"step": 5, "shout": 9}, alertness_db=1))
    assert saliencies(world) == pytest.approx([20, 14])
    guard.filters.tune(filters.Distance, range_m=9)
    assert (saliencies(world), guard.filters[filters.Distance].range_m) == (pytest.approx([0, 14]), 9)
    guard.filters.remove(filters.Distance)
    assert saliencies(world) == pytest.approx([40, 14])
    assert (filters.Distance in guard.filters, filters.Masking in guard.filters) == (False, True)


def test_a_remembered_path_belongs_to_one_listener_and_its_present_chain(world):
    world.add_door((5, -99), (5, 99), height_m=math.inf, loss_db=[10] * 8)
    first, second = (world.add_listener((10, 0), filters=[filters.Masking()]) for _ in range(2))
    world.emit((0, 0), 60, duration=1)
    assert saliencies(world) == pytest.approx([34, 34])
    second.filters.add(filters.Walls())
    assert saliencies(world) == pytest.approx([34, 24])
    world.remove_listener(first)
    assert saliencies(world) == pytest.approx([24])


def test_a_friend_wins_attention_and_is_heard_where_a_stranger_is_not(world):
    guard = world.add_listener((0, 0))
    guard.filters.add(filters.Relationship({**{f"cousin {n}": 1 for n in range(20)}, "ada": 8}))
    world.add_emitter((10, 0), name="bob").emit(49, kind="ada")
    call = world.add_emitter((10, 0), name="ada").emit(44)
    assert [percept.sound for percept in world.update(0)] == [call]


def test_a_filter_in_numpy_runs_once_on_the_pairs_of_those_who_share_it(world):
    seen = []

    def muffle_steps(pairs):
        seen.append(
            (len(pairs), {each.name for each in pairs.listeners}, {each.kind for each in pairs.sounds})
        )
        pairs.levels_db[pairs.kinds == "step"] -= 10
        pairs.bias_db = pairs.bias_db + pairs.distance_m

    for name in "abc":
        listener = world.add_listener((0, 0), name=name, attention=2, filters=[filters.Masking()])
        if name != "b":
            listener.filters.add(muffle_steps)
    world.emit((3, 0), 46, kind="step", duration=1)
    world.emit((0, 1), 46, kind="shout", duration=1)
    assert saliencies(world) == pytest.approx([34, 40, 34])
    assert seen == [(4, {"a", "c"}, {"step", "shout"})]
    world.listeners[0].filters.remove(muffle_steps)
    assert saliencies(world) == pytest.approx([40, 40, 34])


@pytest.mark.parametrize(("declared", "heard"), [(None, True), (40, True), (0, False)])
def test_a_filter_can_rescue_a_faint_sound_by_as_much_as_it_declares(world, declared, heard):
    def trumpet(pairs):
        pairs.levels_db += 40

    if declared is not None:
        trumpet.most_gain_db = declared
    world.add_listener((100, 0)).filters.add(trumpet)
    world.emit((0, 0), 40)
    assert bool(world.update(0)) == heard


@pytest.mark.parametrize(
    ("faulty", "words"),
    [
        (lambda pairs: pairs.distance_m, "must return nothing"),
        (lambda pairs: setattr(pairs, "levels_db", np.zeros(3)), r"shape \(1, 8\)"),
        (lambda pairs: pairs.bias_db.fill(math.nan), "left nan in bias_db"),
    ],
)
def test_a_faulty_filter_is_named(world, faulty, words):
    world.add_listener((0, 0), filters=[faulty])
    world.emit((0, 0), 60)
    with pytest.raises(HearingError, match=f"'<lambda>'.*{words}"):
        world.update(0)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda chain: chain.tune(filters.Distance, reach=3), "Choose from: range_m, doubling_db"),
        (lambda chain: chain.tune(filters.HearingLoss, age=-1), "age must be from 0 to 120"),
        (lambda chain: chain.remove(filters.Regions), "has no filter 'regions'"),
        (lambda chain: chain.add("walls"), "A filter is from"),
        (lambda chain: chain[filters.Relevance].kinds_db.update(step=3), "Use listener.filters.tune"),
        (lambda chain: filters.Relationship({"ada": "friend"}), r"names_db\['ada'\] must be a number"),
        (lambda chain: filters.Regions([5, 10]), "pairs of a radius and a loss"),
        (lambda chain: filters.Graph([(0, 0)], [(0, 1, 3)]), "from 0 to 0"),
    ],
)
def test_a_bad_change_is_refused_and_leaves_the_chain(world, call, words):
    chain = world.add_listener((0, 0)).filters
    before = list(chain)
    with pytest.raises(HearingError, match=words):
        call(chain)
    assert list(chain) == before


def test_regions_know_only_spheres(world):
    regions = filters.Regions([(20, 25), (10, 5)], threshold_db=30)
    guard, *_ = (world.add_listener((x, 0), filters=[regions]) for x in (9, 11, 21))
    world.add_wall((5, -50), (5, 50))
    world.emit((0, 0), 60, duration=1)
    assert saliencies(world) == pytest.approx([25, 5, 0])
    guard.filters.tune(filters.Regions, threshold_db=50)
    assert saliencies(world) == pytest.approx([5, 5, 0])


def test_a_graph_carries_sound_by_its_cheapest_edges(world):
    graph = filters.Graph(
        [(0, 0), (10, 0), (20, 0), (30, 0)], [(0, 1, 5), (2, 1, 7), (0, 2, 30)], threshold_db=40
    )
    for x in (4, 6, 21, 26):
        world.add_listener((x, 0), filters=[graph])
    world.emit((1, 1), 60)
    assert saliencies(world) == pytest.approx([20, 15, 8, 0])


def test_an_explanation_says_what_each_filter_did_and_adds_up(world):
    def keen_ears(pairs):
        pairs.bias_db += 2

    chain = [
        filters.Distance(),
        filters.Walls(),
        filters.Masking(),
        filters.Relevance({"step": 3}),
        keen_ears,
    ]
    guard, step = world.add_listener((10, 0), filters=chain), world.emit((0, 0), 70, kind="step")
    world.add_door((5, -99), (5, 99), height_m=math.inf, loss_db=[10] * 8)
    assert guard.explain(step).verdict == "audible"
    (percept,) = world.update(0)
    world.update(1)
    why = guard.explain(step)
    expected = {"distance": -20, "walls": -10, "noise": -31.4, "relevance": 3, "keen ears": 2}
    assert dict(why.steps) == pytest.approx(expected)
    assert why.source_db + sum(expected.values()) == pytest.approx(why.saliency_db) == percept.saliency_db
    assert (why.heard, str(why).splitlines()[-1].split()) == (True, ["heard", "+19.0", "dB"])


def test_an_explanation_tells_why_a_sound_was_missed(world):
    guard = world.add_listener((0, 0))
    guard.filters.tune(filters.Distance, range_m=50)
    sounds = [world.emit((x, 0), level_db) for x, level_db in ((2, 70), (4, 70), (40, 40), (60, 120))]
    sounds.append(world.emit((40, 0), 20, noise=True))
    world.update(0)
    verdicts = [guard.explain(sound).verdict for sound in sounds]
    assert verdicts == ["heard", "distracted", "too faint", "out of range", "noise"]
    assert [step.change_db for step in guard.explain(sounds[3]).steps] == [-math.inf] + [0] * 7
