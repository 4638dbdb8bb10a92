import json

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from benchmarks.cppn import grown
from songwreck.cppn import Connection, Genome, Node, Population, load_genome, save_genome
from songwreck.cppn.population import MOST_FAVOURITES
from songwreck.errors import FileError
from songwreck.storage import NewerFileError

SHAPE = ("a", "b"), ("x", "y")


def bred(seed, offers=32):
    population = Population(*SHAPE, seed=seed)
    for turn in range(offers):
        population.use(turn)
        population.advance()
    population.lock(population.current)
    return population


def summary(population):
    groups = [population.current], population.favourites, population.members, population.offered
    return population.generation, [[(m.genome, m.use, m.parents) for m in group] for group in groups]


def test_a_genome_comes_back_whole(tmp_path):
    save_genome(grown(0), tmp_path / "g.json")
    assert load_genome(str(tmp_path / "g.json")) == grown(0)


def test_numpys_numbers_can_be_stored(tmp_path):
    genome = Genome((), ("y",), (Node(np.int64(1), "sine"),), (Connection(0, 1, np.float32(0.5)),))
    save_genome(genome, tmp_path / "g.json")
    assert load_genome(tmp_path / "g.json") == genome


def test_a_population_comes_back_whole_and_breeds_on(tmp_path):
    saved, loaded = bred(1), Population(*SHAPE, seed=2)
    saved.save(tmp_path / "p.json")
    loaded.load(tmp_path / "p.json")
    assert summary(loaded) == summary(saved)
    for _ in range(10):
        loaded.advance()
    assert loaded.generation == saved.generation + 1
    assert loaded.parents(loaded.current)


def test_a_shared_member_becomes_a_favourite_with_its_ancestry(tmp_path):
    giver, taker = bred(1), bred(2)
    own = taker.favourites
    giver.save(tmp_path / "gift.json", only=giver.current)
    for _ in range(2):
        (gift,) = taker.adopt(tmp_path / "gift.json")
    assert taker.favourites == (*own, gift)
    assert gift.genome == giver.current.genome == load_genome(tmp_path / "gift.json")
    assert taker.parents(taker.parents(taker.parents(gift)[0])[0])[0].generation == 0


def test_a_shared_population_joins_this_one_and_nothing_is_lost(tmp_path):
    giver, taker = bred(1), bred(2)
    ids = {member.id for member in giver.members + taker.members}
    giver.save(tmp_path / "all.json")
    taker.adopt(tmp_path / "all.json")
    assert {member.id for member in taker.members} == ids
    assert len(taker.favourites) == 2


def test_a_shared_member_that_is_edited_by_hand_comes_back_as_a_new_one(tmp_path):
    population, path = bred(1), tmp_path / "gift.json"
    population.save(path, only=population.current)
    assert '"weight": ' in path.read_text()  # laid out for a reader
    fields = json.loads(path.read_text())
    fields["members"][0]["genome"]["connections"][0]["weight"] = 2.125
    path.write_text(json.dumps(fields))
    (edited,) = population.adopt(path)
    assert edited.genome.connections[0].weight == 2.125
    assert population.favourites == (population.current, edited)
    assert population.parents(edited) == population.parents(population.current)


def test_shared_favourites_that_there_is_no_room_for_join_the_generation(tmp_path):
    giver, taker = Population(*SHAPE, seed=1), bred(2, offers=1)
    for _ in range(MOST_FAVOURITES):
        giver.lock(giver.advance(hurry=True))
    giver.save(tmp_path / "all.json")
    own = taker.favourites[0]
    taker.adopt(tmp_path / "all.json")
    assert (len(taker.favourites), taker.favourites[0]) == (MOST_FAVOURITES, own)
    assert {each.id for each in giver.favourites} <= {each.id for each in taker.favourites + taker.members}


def link(source, target, weight=1):
    return {"source": source, "target": target, "weight": weight}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"connections": [link(7, 8), link(8, 7)]}, "cycle: . -> . -> ."),
        ({"connections": [link(7, 7) | {"enabled": False}]}, "cycle: 7 -> 7"),
        ({"connections": [link(9, 2)]}, "from 9 to 2 starts at a node that does not exist"),
        ({"connections": [link(2, 0)]}, "does not end at an output"),
        ({"connections": [link(0, 2), link(0, 2)]}, "twice"),
        ({"connections": [link(0, 2, 1e300)]}, "needs a weight"),
        ({"nodes": [{"id": 0, "activation": "sine"}]}, "id 0 belongs to two"),
        ({"nodes": [{"id": 2, "activation": "relu"}]}, "relu"),
        ({"nodes": []}, "a node for each"),
        ({"nodes": [{"id": 2 + n, "activation": "sine"} for n in range(1001)]}, "limited to 1000 nodes"),
        ({"colour": 1}, "unknown field `colour`"),
    ],
)
def test_an_unsound_genome_is_refused_with_its_fault(tmp_path, change, cause):
    nodes = [{"id": each, "activation": "sine"} for each in (2, 7, 8)]
    genome = {"inputs": ["a"], "outputs": ["x"], "nodes": nodes, "connections": []}
    (path := tmp_path / "bad.json").write_text(json.dumps({"version": 1, "genome": genome | change}))
    with pytest.raises(FileError, match=f"bad.json: .*{cause}"):
        load_genome(path)


def test_a_newer_file_and_another_kind_of_network_change_nothing(tmp_path):
    population, path = bred(1), tmp_path / "other.json"
    before = summary(population)
    save_genome(grown(0), path)
    with pytest.raises(FileError, match="another kind of network than one from a, b to x, y"):
        population.load(path)
    path.write_text('{"version": 2}')
    with pytest.raises(NewerFileError):
        population.adopt(path)
    assert summary(population) == before


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list) and key != "genome":
            yield from places(value[key])


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    population, path = Population(*SHAPE, seed=0), tmp_path_factory.mktemp("stored") / "p.json"
    population.advance(hurry=True)
    population.save(path)
    return path.read_text()


@settings(max_examples=80, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 10**6), st.sampled_from([None, -1, 0, 1e308, 2**70, "", [], [1], {}]))
def test_a_mangled_population_is_refused_or_else_works(stored, tmp_path, place, junk):
    fields = json.loads(stored)
    spots = list(places(fields))
    holder, key = spots[place % len(spots)]
    holder[key] = junk
    (path := tmp_path / "p.json").write_text(json.dumps(fields))
    population = Population(*SHAPE, seed=0)
    try:
        population.load(path)
    except FileError:
        assert population.current.id == Population(*SHAPE, seed=0).current.id
    else:
        for _ in range(10):
            population.use()
            population.advance(hurry=True)
        population.save(path)
        population.load(path)
        assert population.generation >= 1
