import importlib
from dataclasses import replace

import numpy as np
import pytest

from songwreck.app import bests
from songwreck.app.front.programme import request_for
from songwreck.app.game import Game, Request
from songwreck.app.lab.ears import tuning
from songwreck.app.lab.ears.fitting import characters
from songwreck.app.lab.ears.survey import Survey
from songwreck.app.lab.ears.tuning import Knob
from songwreck.app.lab.ears.yard import FIRST_YARD
from songwreck.cli import main
from songwreck.hearing import EarProfile
from songwreck.library import analyses
from songwreck.library.choices import Choices
from songwreck.library.ears import ears_path
from songwreck.library.filenames import place_of
from songwreck.modes import fortress, island
from songwreck.terrain import save_island
from songwreck.terrain.mission import Placed
from tests.worlds import meadow, song, soundtrack, write_tune


def character(title):
    return next(each for each in characters() if each.title == title)


def test_a_context_follows_the_main_values_but_for_those_that_it_changes():
    age, steps, band = Knob("age"), Knob("relevance_db", "step"), Knob("audiogram_db", 2)
    profile = EarProfile(age=30)
    for knob, context, value in ((steps, "alert", 6), (band, "alert", 9), (age, None, 60), (steps, None, 2)):
        profile = tuning.tuned(profile, context, knob, value)
    assert [tuning.read(profile, "alert", each) for each in (age, steps, band)] == [60, 6, 9]
    assert [tuning.read(profile, None, each) for each in (age, steps, band)] == [60, 2, 0]
    for knob, value in ((steps, 2), (band, 0)):
        profile = tuning.tuned(profile, "alert", knob, value)
    assert profile.contexts["alert"] == EarProfile()


@pytest.mark.parametrize("of_listener", [False, True])
@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"age": 85, "loss_percent": 10, "masking_margin_db": 9},
        {"range_m": 9, "relevance_db": {"step": 5}},
    ],
)
def test_the_map_agrees_with_a_real_listener(changes, of_listener):
    guard = character("old guard")
    survey = Survey(FIRST_YARD, guard.hearers, tuning.settled(replace(guard.usual, **changes), "alert"))
    for number, why in survey.findings().explanations.items():
        source = FIRST_YARD.pieces[number]
        place = np.array(FIRST_YARD.pieces[0].points if of_listener else source.points)
        [mapped_db] = survey.saliency_db(source, place, of_listener=of_listener)
        assert mapped_db == pytest.approx(max(why.saliency_db, -99), abs=0.05)


def fortress_game():
    request = Request(fortress.MODE, [], fortress.MODE.options(), pytest.fail, custom_ears=True)
    return Game(request, soundtrack(song()))


def test_a_headless_game_is_the_same_for_everyone_unless_custom_ears_are_asked_for(tmp_path, capsys):
    tune = write_tune(tmp_path / "tune.wav", seconds=4)
    analyses.keep(place_of(tune), analyses.stamp_of(tune), song(duration=4))

    def play(*flags):
        flags += ("--headless", "--autoplay", "--seconds=4", "--json")
        return main(["play", "fortress", str(tune), *flags]), "".join(capsys.readouterr())

    usual = play()
    assert play("--custom-ears")[1].startswith("No custom ears are in use for fortress")
    character("plain guard").save(EarProfile(age=18, alertness_db=40, masking_margin_db=20))
    assert play() == usual
    status, result = play("--custom-ears")
    assert (status, result == usual[1]) == (0, False)
    ears_path("fortress", "plain").write_text("")
    assert play("--custom-ears") == (1, f"{ears_path('fortress', 'plain')}: is empty\n")


def test_a_player_in_a_window_has_custom_ears_without_asking(monkeypatch):
    requests = []
    play = importlib.import_module("songwreck.cli.play")
    monkeypatch.setattr(play, "_play", lambda request, *_, **__: requests.append(request) or [])
    for flags in ([], ["--autoplay"], ["--headless"]):
        main(["play", "island", *flags])
    requests.append(request_for(island.MODE, None, Choices(), pytest.fail))
    assert [each.custom_ears for each in requests] == [True, False, False, True]


def test_guards_take_saved_ears_and_set_no_record_until_those_are_switched_off():
    guard, notices = character("plain guard"), []
    guard.save(EarProfile(age=99))  # with none of the contexts that the rules switch between
    game = fortress_game()
    game.recall(notices.append)
    game.advance(0.5)
    assert 99 in [each.profile.age for each in game.rules.air.guards]
    assert ("Custom ears" in notices[0], bests.record(game, pytest.fail)) == (True, "No record: custom ears")
    guard.use(False)
    assert fortress_game().rules.course is not None
    assert guard.load().age == 99


def test_ears_that_cannot_be_read_are_reported_passed_over_and_never_saved_over():
    guard, notices, path = character("plain guard"), [], ears_path("fortress", "plain")
    path.parent.mkdir(parents=True)
    path.write_text('{"version": 1, "age": -4}')
    game = fortress_game()
    game.recall(notices.append)
    assert ("age must be" in notices[0], game.rules.course is None) == (True, False)
    guard.save(guard.usual)
    assert "-4" in path.with_name("plain.json.damaged").read_text()


def test_hunters_hear_with_saved_ears_however_far(tmp_path):
    def heard_from(away_m):
        request = Request(
            island.MODE, [], island.MODE.options(tmp_path / "isle"), pytest.fail, custom_ears=True
        )
        rules = Game(request, soundtrack(song())).rules
        hunter = rules.hunters[0]
        return bool(rules.air.carry("walk grass", (hunter.x + away_m, hunter.y, hunter.z + 1), rules.hunters))

    save_island(meadow(objects=(Placed("hunter", 0, 40),)), tmp_path / "isle")
    assert not heard_from(100)
    for each in characters():
        each.save(replace(each.usual, alertness_db=40))
    assert heard_from(100)
