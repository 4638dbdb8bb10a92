import itertools
import math
import statistics

import numpy as np
import pytest

from songwreck.cppn import Breeder, CppnError, Network, Population, Settings, save_genome
from songwreck.cppn.population import MOST_FAVOURITES

SHAPE = ("a", "b"), ("x", "y")


def corners(genome):
    return ((Network(genome)([(1, 0), (0, 1)]).ravel() + 1) / 2).tolist()


def bred(seed=0, offers=25, liking=lambda traits: 10, **options):
    population = Population(*SHAPE, seed=seed, **{"audition": corners} | options)
    history = []
    for _ in range(offers):
        history.append(population.current)
        population.use(liking(population.current.traits))
        population.advance()
    return population, history


def test_ten_of_fifty_are_rated_in_a_generation():
    population, history = bred(offers=25)
    assert (population.generation, len(population.members), len(population.offered)) == (2, 50, 6)
    assert [member.generation for member in history] == [0] * 10 + [1] * 10 + [2] * 5
    assert len({member.id for member in history}) == 25


@pytest.mark.parametrize("way", [0, 1])
def test_offers_move_toward_what_is_used(way):
    _, history = bred(offers=50, liking=lambda traits: 100 * (1 - abs(way - traits[0])) ** 3)
    assert statistics.mean(member.traits[0] for member in history[-10:]) == pytest.approx(way, abs=0.2)


def test_no_offer_has_failed_its_audition_or_is_near_the_last():
    def audition(genome):
        return traits if (traits := corners(genome))[1] > 0.6 else None

    _, history = bred(offers=80, liking=lambda traits: 100 * traits[0] ** 4, audition=audition)
    assert min(corners(member.genome)[1] for member in history) > 0.6
    assert min(math.dist(a.traits, b.traits) for a, b in itertools.pairwise(history)) >= Settings().near


@pytest.mark.parametrize("verdict", [None, (0.5,)])
def test_an_audition_that_nothing_can_satisfy_ends_in_an_error(verdict):
    with pytest.raises(CppnError, match="in a row"):
        bred(audition=lambda _: verdict)


def test_a_seed_gives_the_same_offers():
    assert [m.id for m in bred(1)[1]] == [m.id for m in bred(1)[1]] != [m.id for m in bred(2)[1]]


def test_a_hurried_turn_breeds_a_few_and_ripening_does_the_rest():
    population, _ = bred(offers=9)
    population.advance(hurry=True)
    assert population.generation == 1
    assert len(population.members) < 10
    while population.ripen():
        pass
    assert len(population.members) == 50


def test_a_favourite_and_its_parents_outlast_their_generation():
    population, _ = bred(offers=12)
    population.lock(favourite := population.current)
    parents = population.parents(favourite)
    for _ in range(60):
        population.advance()
    population.choose(favourite)
    assert population.favourites == (population.current,) == (favourite,)
    assert population.parents(favourite) == parents != ()
    population.lock(favourite, locked=False)
    assert not population.favourites


def test_one_favourite_too_many_is_refused():
    population = Population(*SHAPE, seed=0)
    for _ in range(MOST_FAVOURITES):
        population.lock(population.current)
        population.advance(hurry=True)
    with pytest.raises(CppnError, match="Unlock one"):
        population.lock(population.current)
    assert len(population.favourites) == MOST_FAVOURITES


def test_weight_counts_in_selection_but_not_in_the_points():
    population = Population(*SHAPE, seed=0)
    weighty = population.current
    population.use(1, weight=100)
    for _ in range(10):
        population.advance()
        population.use(5)
    assert weighty.use == 1
    assert population.members[0] is weighty


@pytest.mark.parametrize("sizes", [(2, 1), (2, 2), (5, 5)])
def test_the_smallest_populations_still_breed(sizes):
    population, _ = bred(offers=20, settings=Settings(population=sizes[0], rated=sizes[1]))
    assert population.generation == 20 // sizes[1]


def test_bad_use_and_strangers_are_refused():
    population = Population(*SHAPE, seed=0)
    for points in (-1, math.nan, math.inf):
        with pytest.raises(CppnError, match="finite"):
            population.use(points)
    with pytest.raises(CppnError, match="not a member"):
        population.choose(Population(*SHAPE, seed=1).current)


def test_a_hurried_turn_holds_few_auditions_however_many_fail():
    heard = []

    def audition(genome):
        heard.append(genome)
        return None if sum(each.weight for each in genome.connections) * 1000 % 1 > 0.3 else corners(genome)

    population, _ = bred(offers=9, audition=audition, settings=Settings(near=0))
    heard.clear()
    population.advance(hurry=True)
    assert population.generation == 1
    assert len(heard) <= 8


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda _: Population(["x"], "shade"), "lists of names"),
        (lambda _: Population(2, 3), "lists of names"),
        (lambda _: Breeder().minimal("xy", ["shade"]), "lists of names"),
        (lambda _: Population(*SHAPE, audition=lambda _: True), "list of finite traits"),
        (lambda _: Population(*SHAPE, audition=lambda _: [math.nan]), "list of finite traits"),
        (lambda _: Settings(tournament=2.5), "whole number"),
        (lambda population: Network(population.current), "member's `genome`"),
        (lambda population: Breeder().mutate(population.current), "member's `genome`"),
        (lambda population: save_genome(population.current, "/"), "member's `genome`"),
        (lambda population: population.lock(population.current.genome), "not a member"),
    ],
)
def test_an_ordinary_mistake_gets_advice(mistake, advice):
    with pytest.raises(CppnError, match=advice):
        mistake(Population(*SHAPE, seed=0))


@pytest.mark.filterwarnings("error")
def test_numpys_numbers_serve_as_seeds_and_points():
    population = Population(*SHAPE, seed=np.int64(3))
    population.use(np.float32(2))
    assert (population.current.id, population.current.use) == (Population(*SHAPE, seed=3).current.id, 2)
