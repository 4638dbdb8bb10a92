import json

import pytest

from benchmarks.evolving import tastes
from songwreck.app.game import Game, Request, find_soundtrack
from songwreck.cli import main
from songwreck.cppn import Network
from songwreck.errors import FileError
from songwreck.modes.evolve import MODE, storing, tunes, weapons
from songwreck.modes.evolve.stock import Stock
from tests.modes.evolve.games import genome, kinds, kit, place, run


@pytest.fixture(autouse=True)
def _own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))


def current(stock):
    return [line.population.current.id for line in stock.lines]


def test_a_point_goes_to_the_weapon_for_each_bullet_and_to_the_tune_for_each_note(empty_field):
    rules = empty_field()
    notes = kinds(run(rules, 3)).count("note")
    assert [line.population.current.use for line in rules.stock.lines] == [2 * notes, notes] != [0, 0]


@pytest.mark.parametrize("index", [0, 1])
def test_one_key_changes_its_own_line_at_once_and_leaves_the_other(empty_field, index):
    rules = empty_field()
    line, before = rules.stock.lines[index], current(rules.stock)
    events = [event for _ in range(10) for event in run(rules, picks=(f"next_{line.kind}",))]
    after = current(rules.stock)
    assert (after[index] != before[index], after[1 - index] == before[1 - index]) == (True, True)
    assert line.network.genome is line.population.current.genome
    assert kinds(events).count("generation") == rules.stats()["generations"] == 1


def test_a_locked_weapon_can_be_taken_up_again(empty_field):
    rules = empty_field()
    assert kinds(run(rules, picks=("kept_weapon",))) == ["none_kept"]
    favourites = []
    for _ in range(2):
        favourites.append(rules.stock.weapons.name)
        run(rules, picks=("lock_weapon", *["next_weapon"] * 12))
    for name in (favourites[1], favourites[0], favourites[1]):
        run(rules, picks=("kept_weapon",))
        assert (rules.stock.weapons.name, rules.stock.weapons.locked) == (name, True)


@pytest.mark.parametrize(
    "useless",
    [
        {"x": -0.95, "y": {"pitch": 1}},  # goes nowhere
        {"y": 0.95, "red": {"pitch": 2}},  # leaves the field
        {"y": 0.2},  # deaf to the music
        {"red": {"pitch": 2}},  # a plain line
    ],
)
def test_a_useless_weapon_fails_its_audition(useless):
    assert weapons.audition(genome(weapons, y={"pitch": 0.4}))
    assert weapons.audition(genome(weapons, **useless)) is None


@pytest.mark.parametrize(
    "useless", [{"pitch": 0.1}, {"pitch": {"y": 3}, "duration": 0.99}, {"pitch": {"y": 0.1}}]
)
def test_a_dull_tune_fails_its_audition(useless):
    weapon = Network(genome(weapons))
    assert tunes.audition(genome(tunes, pitch={"y": 3}), weapon)
    assert tunes.audition(genome(tunes, **useless), weapon) is None


def test_every_weapon_on_offer_can_bring_down_a_drum(empty_field):
    rules = empty_field(seed=3)
    rules.ship.shield_s = 999
    for _ in range(12):
        drum = place(rules, "drum", 18)
        for tick in range(600):
            drum.x, drum.age_s = 18, 0
            if (
                "destroyed" in kinds(run(rules, north=0.3 if (tick + 75) % 300 < 150 else -0.3))
                and drum.hull <= 0
            ):
                break
        assert drum.hull <= 0, rules.stock.weapons.name
        run(rules, picks=("next_weapon",))


@pytest.mark.parametrize("name", tastes.TASTES)
def test_a_player_with_a_taste_gets_more_of_it_than_one_without(name):
    liked, random = (
        sum(tastes.breed(tastes.TASTES[name], seed, 3, cares=cares) for seed in range(3)) / 3
        for cares in (True, False)
    )
    assert liked > random + 0.1


def played(bot=None, picks=(), said=None, **options):
    request = Request(MODE, [], MODE.options(**options), pytest.fail, bot=bot)
    game, notify = Game(request, find_soundtrack(request)), pytest.fail if said is None else said.append
    game.recall(notify)
    run(game.rules, picks=picks)
    game.keep(notify)
    return game


def favourites(game):
    return [[member.id for member in line.population.favourites] for line in game.rules.stock.lines]


def test_favourites_and_populations_survive_a_restart_but_bots_leave_them_alone():
    first = played(picks=("lock_tune", *["next_weapon"] * 11, "lock_weapon", "next_tune"))
    assert favourites(played("expert", ("next_weapon", "lock_weapon")))[1] == []
    later = played()
    assert (current(later.rules.stock), favourites(later)) == (current(first.rules.stock), favourites(first))
    assert later.rules.stock.weapons.population.generation == 1


def test_two_games_at_once_lose_no_favourite():
    one = played(picks=("lock_weapon",))
    two = played(picks=("next_weapon", "lock_weapon"))
    one.keep(pytest.fail)
    assert favourites(played()) == favourites(two)


def test_a_weapon_given_as_a_file_takes_the_stored_ones_place_and_is_kept(tmp_path):
    played(picks=("lock_weapon",))
    stock = played(weapon=kit(tmp_path)["weapon"]).rules.stock
    assert stock.weapons.population.current.genome == genome(weapons)
    assert len(favourites(played())[0]) == 2


@pytest.mark.parametrize(("text", "kept_as"), [('{"version": 1, ', ".damaged"), ('{"version": 9}', "")])
def test_a_stored_file_that_cannot_be_read_is_never_lost(text, kept_as):
    path, said = storing.path_of(Stock(0).weapons), []
    path.parent.mkdir()
    path.write_text(text)
    played(picks=("lock_tune",), said=said)
    assert path.with_name(path.name + kept_as).read_text() == text
    assert "weapons.json" in said[0]
    assert favourites(played(said=[]))[1]


def test_the_command_line_names_a_cyclic_genome(tmp_path, capsys):
    path = kit(tmp_path)["weapon"]
    fields = json.loads(path.read_text())
    fields["genome"]["connections"] = [{"source": a, "target": b, "weight": 1} for a, b in ((5, 6), (6, 5))]
    path.write_text(json.dumps(fields))
    assert main(["play", "evolve", "--headless", "--weapon", str(path)]) == 1
    assert "weapon.json: the connections form a cycle" in " ".join(capsys.readouterr().err.split())


def test_a_stock_that_cannot_be_written_is_reported_and_the_game_goes_on(tmp_path):
    (tmp_path / "evolve").touch()
    assert favourites(played(picks=("lock_weapon",), said=(said := [])))[0]
    assert "weapons.json: cannot be written" in said[0]


def test_a_tune_given_as_a_weapon_is_sent_to_its_own_flag(tmp_path):
    with pytest.raises(FileError, match="holds a tune: give it with --tune"):
        played(weapon=kit(tmp_path)["tune"])


def test_music_for_a_missing_folder_is_refused_before_the_game(tmp_path):
    with pytest.raises(FileError, match="folder does not exist"):
        played(save_music=tmp_path / "nowhere" / "run.mid")
