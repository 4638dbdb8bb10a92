import numpy as np
import pytest

from benchmarks.cppn import FUNCTIONS, grown, in_neat_python
from songwreck.cppn import ACTIVATIONS, Connection, CppnError, Genome, Network, Node


def wire(activation, weight=1.0):
    return Genome(("x",), ("y",), (Node(2, activation),), (Connection(0, 2, weight),))


@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_each_activation_follows_its_formula_within_one(activation):
    points = np.random.default_rng(0).uniform(-60, 60, 1000)
    outputs = Network(wire(activation))(points[:, None])[:, 0]
    assert outputs == pytest.approx([FUNCTIONS[activation](x) for x in points], abs=1e-9)
    assert np.abs(outputs).max() <= 1


@pytest.mark.parametrize("seed", range(5))
def test_a_grown_network_agrees_with_neat_python(seed):
    genome, points = grown(seed), np.random.default_rng(seed).uniform(-1, 1, (300, 4))
    theirs = in_neat_python(genome)
    assert Network(genome)(points) == pytest.approx(np.array([theirs.activate(p) for p in points]), abs=1e-7)


def test_a_disabled_connection_carries_nothing():
    genome = Genome(("x",), ("y",), (Node(2, "cosine"),), (Connection(0, 2, 2.0, enabled=False),))
    assert Network(genome)([1.0]) == pytest.approx([1])


@pytest.mark.parametrize("shape", [(), (0,), (3,), (2, 200)])
def test_points_may_come_in_any_shape(shape):
    assert Network(grown(0))(np.zeros((*shape, 4))).shape == (*shape, 5)


def test_a_flow_is_the_network_fed_its_own_outputs():
    network, dice = Network(grown(1, nodes=7)), np.random.default_rng(1)
    points, gains, drift = dice.normal(size=(130, 4)), dice.normal(size=(5, 4)) / 20, dice.normal(size=4) / 20
    for outputs in network.flow(points, gains=gains, drift=drift, steps=4):
        assert outputs == pytest.approx(network(points), abs=1e-8)
        points = points + outputs @ gains + drift


def test_the_wrong_shapes_are_refused():
    network = Network(grown(0))
    with pytest.raises(CppnError, match=r"4 values \(dx, dy, age, pitch"):
        network(np.zeros((5, 3)))
    with pytest.raises(CppnError, match="gains of shape"):
        network.flow(np.zeros(4), gains=np.zeros((4, 5)), drift=np.zeros(4), steps=1)
