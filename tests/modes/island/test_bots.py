import numpy as np
import pytest
import soundfile

from songwreck.app.game import Request, play_headless
from songwreck.modes.island import MODE
from songwreck.modes.island.bots import BOTS
from songwreck.modes.island.bots.survivor import Survivor
from songwreck.modes.island.level import make_level
from songwreck.modes.island.rules import IslandRules
from songwreck.sim.contract import TICK_S
from songwreck.terrain.mission import Placed
from tests.modes.island.games import game, post
from tests.worlds import song, soundtrack

RATE = 22_050
TIME_S = np.arange(20 * RATE) / RATE
NO_MUSIC = {
    "silence": 0 * TIME_S,
    "drone": 0.3 * np.sin(2 * np.pi * 110 * TIME_S),
    "noise": np.random.default_rng(0).uniform(-0.9, 0.9, len(TIME_S)),
}


def watch(rules, bot, until_s):
    while rules.time_s < until_s and not rules.outcome:
        rules.step(bot.act(rules.observe()), rules.time_s + TICK_S)
    return rules


@pytest.mark.parametrize("name", NO_MUSIC)
def test_silence_a_drone_and_a_wall_of_noise_can_all_be_won(name, tmp_path):
    soundfile.write(path := tmp_path / f"{name}.wav", NO_MUSIC[name], RATE)
    result = play_headless(Request(MODE, [path], MODE.options(), pytest.fail, bot="expert"), None)
    assert result.outcome == "won"


def test_someone_who_only_creeps_misses_the_first_plane():
    level = make_level(soundtrack(song(duration=150)), MODE.options())
    rules = IslandRules(level, 0, "normal")
    watch(rules, Survivor(pace="creep"), rules.flights.first.leaves_s + 4)
    assert (rules.signalled, rules.stats()["planes_missed"]) == (False, 1)
    assert rules.stats()["metres"] > 150


def test_the_careless_bot_runs_on_into_the_quiet_and_is_noticed_but_the_expert_is_not():
    noticed = {}
    for name in ("expert", "careless"):
        music = song((("A", 1), ("B", 0), ("B", 0), ("A", 1)), duration=32)
        rules = game(
            Placed("flare_gun", 0, 150), Placed("flares", 0, 160), Placed("hunter", 25, 90), music=music
        )
        post(rules.hunters[0], 1.5)
        noticed[name] = watch(rules, BOTS[name](), 22).stats()["noticed"]
    assert noticed == {"expert": 0, "careless": 1}
