import dataclasses
import itertools
from pathlib import Path

import numpy as np
import pytest

from songwreck.app.game import Game, Request
from songwreck.app.sounding import mix_down
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.island import MODE
from songwreck.modes.island.sound import IslandSound
from songwreck.modes.island.sound.cues import chord_of
from songwreck.modes.island.sound.footing import Footing
from songwreck.sim.contract import TICK_HZ, Command
from songwreck.synth import Engine
from songwreck.terrain import Flag, grid
from songwreck.terrain.mission import Placed, Start
from songwreck.terrain.shore import out_to_sea_m
from tests.synth.measures import band, decibels, events_s
from tests.worlds import MEADOW_M, level_of, meadow, song


class Noting(Engine):
    def __init__(self):
        super().__init__(live=False, seed=1)
        self.played = []

    def play(self, sound, /, **options):
        self.played.append((sound, options))
        return super().play(sound, **options)

    def names(self):
        return {sound for sound, _ in self.played}


def game_on(level, bot=None):
    return Game(
        Request(MODE, [], MODE.options(), pytest.fail, bot=bot), Soundtrack([Path()], [song()]), level
    )


@pytest.fixture
def listen(tmp_path):
    def listen(seconds, command=None, heading=None, **changes):
        game, engine, blocks = game_on(level_of(meadow(**changes), tmp_path)), Noting(), []
        sound = IslandSound(game.rules, engine)
        for tick in range(1, seconds * 20):
            game.steer(command or Command())
            game.advance(tick / 20, sound.witness)
            sound.update(tick / 20, heading)
            blocks.append(engine.render(1 / 20))
        return np.vstack(blocks).astype(float), engine

    return listen


def test_steps_are_heard_at_the_gaits_own_rate_and_creeping_is_quiet(listen):
    running, creeping = (
        band(listen(4, Command(north=1, pace=pace), wind=0)[0][:, 0], 3000, 9000) for pace in ("run", "creep")
    )
    assert np.median(np.diff(events_s(running, 0.2))) == pytest.approx(0.3, abs=0.03)
    assert decibels(running) > decibels(creeping) + 10


def test_each_ground_has_its_step(tmp_path):
    island = meadow(objects=(Placed("rock", 50, 0),))
    flags, levels = island.flags.copy(), island.levels.copy()
    flags[grid.cell_at(10, 0)], flags[grid.cell_at(20, 0)] = Flag.TRAIL, Flag.TREE
    levels[(grid.distance_to(0, 0) >= 250) & (grid.distance_to(0, 0) < 270)] = 22  # a beach, 1 m high
    level = level_of(dataclasses.replace(island, flags=flags, levels=levels), tmp_path)
    footing = Footing(level, out_to_sea_m(level.island.heights), Noting())
    places = {"grass": 0, "gravel": 10, "leaves": 21, "stone": 250, "sand": 262, "water": 290}
    assert {footing.surface(x, 0, level.ground.height(x, 0)): x for x in places.values()} == places
    assert footing.surface(50, 0, MEADOW_M + 0.5) == "stone"


def test_surf_is_loud_on_the_beach_and_on_the_side_of_the_sea(listen):
    def surf(x, heading):
        return band(listen(12, heading=heading, start=Start(x, 0), wind=0)[0].T, 1000, 8000)

    (left, right), turned, inland = surf(240, 0), surf(240, np.pi), surf(0, 0)
    assert decibels(right) > decibels(left) + 1.5
    assert decibels(turned[0]) > decibels(turned[1]) + 1.5
    assert decibels(right) > decibels(inland) + 12


def test_birds_sing_from_trees_but_not_in_a_storm_which_has_wind_rain_and_thunder(listen):
    trees = (Placed("tree", 0, 15), Placed("tree", 200, 0))
    (fair, in_fair), (foul, in_foul) = (listen(9, objects=trees, weather=each) for each in ("clear", "storm"))
    perches = {
        options["position"][:2]
        for sound, options in in_fair.played
        if options.get("species", "gull") != "gull"
    }
    assert perches == {(0, 15)}
    assert in_fair.names() == {"wind", "leaves", "surf", "bird"}
    assert in_foul.names() == {"wind", "leaves", "surf", "rain", "thunder"}
    assert decibels(foul) > decibels(fair) + 4


@pytest.mark.parametrize(("key", "chord"), [("A minor", (69, (0, 3, 7))), ("Eb major", (75, (0, 4, 7)))])
def test_chimes_are_in_the_songs_key(key, chord):
    assert chord_of(key) == chord


def test_a_whole_game_plays_only_the_sounds_that_it_has_compiled():
    game, engine = game_on(None, "expert"), Noting()
    sound = IslandSound(game.rules, engine)
    for second in range(1, 900):
        game.advance(second, sound.witness)
        sound.update(second, None)
        engine.render(0.05)
        if game.rules.outcome:
            break
    assert game.rules.outcome == "won"
    assert {"step", "mallet", "wood_fire", "explosion", "propeller"} < engine.names() <= set(sound.sounds)


def test_a_mix_repeats_and_leaves_its_game_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(Soundtrack, "blocks", lambda *_: iter(()))
    game = game_on(level_of(meadow(), tmp_path), "expert")
    before = game.result()
    first, second = (np.vstack(list(itertools.islice(mix_down(game, 2), TICK_HZ))) for _ in range(2))
    assert first[:100].all()
    assert np.array_equal(first, second)
    assert game.result() == before
