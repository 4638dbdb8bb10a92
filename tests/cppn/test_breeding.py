import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from songwreck.cppn import ACTIVATIONS, Breeder, CppnError, Network, Settings

SHAPE = ("a", "b"), ("x", "y")
STILL = dict.fromkeys(("add_node", "add_connection", "change_activation", "disable", "mutate_weights"), 0)


def only(change, seed=0):
    return Breeder(seed=seed, settings=Settings(**STILL | {change: 1}))


def test_a_minimal_network_joins_every_input_and_the_bias_to_every_output():
    genome = Breeder(seed=0).minimal(*SHAPE)
    assert not genome.hidden
    assert {(each.source, each.target) for each in genome.connections} == {
        (source, target) for source in (0, 1, 2) for target in (3, 4)
    }


def test_mutations_come_at_the_papers_rates():
    breeder = Breeder(seed=1)
    parent = only("add_node").mutate(breeder.minimal(*SHAPE))
    children, count = [breeder.mutate(parent) for _ in range(4000)], len(parent.connections)
    split = np.array([len(child.nodes) - len(parent.nodes) for child in children])
    joined = np.array([len(child.connections) - count for child in children]) - 2 * split
    disabled = (
        np.array([sum(not each.enabled for each in child.connections) - 1 for child in children]) - split
    )
    changed = [child.nodes[: len(parent.nodes)] != parent.nodes for child in children]
    weights = np.array([[each.weight for each in child.connections[:count]] for child in children])
    assert split.mean() == pytest.approx(0.3, abs=0.025)
    assert joined.mean() == pytest.approx(0.15, abs=0.02)
    assert disabled.mean() == pytest.approx(0.01, abs=0.005)
    assert np.mean(changed) == pytest.approx(0.2 * 8 / 9, abs=0.03)  # it may draw the one it had
    assert (weights != [each.weight for each in parent.connections]).mean() == pytest.approx(0.9, abs=0.02)
    assert {node.activation for child in children for node in child.hidden} == set(ACTIVATIONS)
    assert len(ACTIVATIONS) == 9


def test_the_same_innovation_has_the_same_number_among_strangers():
    ours, theirs = (only("add_node", seed) for seed in (1, 2))
    numbers = [{}, {}]
    for breeder, found in zip((ours, theirs), numbers, strict=True):
        for _ in range(60):
            *_, way_in, way_out = breeder.mutate(breeder.minimal(*SHAPE)).connections
            found[way_in.source, way_out.target] = way_in.target, way_in.innovation, way_out.innovation
    assert numbers[0] == numbers[1]
    assert len({number for each in numbers[0].values() for number in each}) == 6 * 3


def test_a_child_has_the_fitter_parents_structure_and_both_parents_weights():
    breeder = only("add_node")
    fitter, other = (breeder.mutate(breeder.mutate(breeder.minimal(*SHAPE))) for _ in range(2))
    ours, theirs = ({each.innovation: each.weight for each in g.connections} for g in (fitter, other))
    drawn = {number: set() for number in ours}
    for _ in range(30):
        child = breeder.cross(fitter, other)
        assert [each.innovation for each in child.connections] == list(ours)
        for each in child.connections:
            drawn[each.innovation].add(each.weight)
    assert drawn == {number: {weight, theirs.get(number, weight)} for number, weight in ours.items()}


@given(st.integers(0, 10**6))
def test_long_breeding_stays_sound_and_within_its_limits(seed):
    breeder = Breeder(seed=seed, settings=Settings(add_node=0.6, add_connection=0.8, most_connections=40))
    pair = [breeder.minimal(*SHAPE) for _ in range(2)]
    for _ in range(40):
        pair = [breeder.mutate(breeder.cross(*pair)), pair[0]]
    assert 30 < len(pair[0].connections) <= 40
    assert max(abs(each.weight) for each in pair[0].connections) <= 3
    assert np.abs(Network(pair[0])(np.linspace(-9, 9, 20).reshape(10, 2))).max() <= 1


def test_breeding_follows_its_seed_and_leaves_global_chance_alone():
    def child(seed):
        breeder = Breeder(seed=seed)
        return breeder.mutate(breeder.minimal(*SHAPE))

    before = random.getstate()
    assert child(1) == child(1) != child(2)
    assert random.getstate() == before


@pytest.mark.parametrize(
    "wrong",
    [{"add_node": 1.5}, {"rated": 51}, {"population": 1}, {"near": np.nan}, {"activations": ("relu",)}],
)
def test_a_setting_out_of_range_is_refused_by_name(wrong):
    with pytest.raises(CppnError, match=next(iter(wrong))):
        Settings(**wrong)


def test_unlike_kinds_cannot_be_crossed():
    breeder = Breeder(seed=0)
    with pytest.raises(CppnError, match="same inputs"):
        breeder.cross(breeder.minimal(*SHAPE), breeder.minimal(["a"], ["x"]))
