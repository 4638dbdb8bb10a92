import math
from dataclasses import replace

import numpy as np

from songwreck.sim.contract import Command, Heard, Tune
from songwreck.terrain.mission import Event, Placed, Start
from tests.modes.island.games import CHORUS_S, STILL, VERSE_AND_CHORUS, game, north, play
from tests.worlds import song, soundtrack


def test_an_animal_bolts_from_a_runner_but_not_into_the_sea():
    rules = game(Placed("animal", 0, 240), start=Start(0, 220))
    [animal] = rules.animals
    play(rules, north(), 1.5)
    play(rules, STILL, 3)
    assert math.dist((animal.x, animal.y), (0, 240)) > 8
    assert rules.ground.height(animal.x, animal.y) > 0


def test_animals_flee_from_drums_but_not_from_high_notes():
    bells, herd = song(VERSE_AND_CHORUS, duration=120), [Placed("animal", x, 50) for x in range(8)]
    drums = replace(bells, onset_bands=np.zeros_like(bells.onset_bands))
    assert play(game(*herd, music=bells, at_s=CHORUS_S), STILL, 3) == []
    assert 2 <= play(game(*herd, music=drums, at_s=CHORUS_S), STILL, 3).count("bolt") <= 8


def test_wind_and_heat_rise_with_the_music():
    rules = game(wind=0.6, at_s=55, music=song(VERSE_AND_CHORUS, duration=120, energy=0.9, roughness=0.9))
    play(rules, STILL, 3)
    quiet = replace(rules.sky)
    play(rules, STILL, 8)
    assert rules.sky.wind > 3 * quiet.wind
    assert rules.sky.heat > 0.8 > 0.01 > quiet.heat


def test_a_sudden_onset_throws_lightning_only_from_clouds():
    for weather, bolts in (("clear", 0), ("cloudy", 1), ("storm", 2)):
        assert play(game(weather=weather, at_s=59.9), STILL, 7).count("lightning") == bolts


def test_the_jukebox_changes_the_weather_at_once_and_a_minor_key_goes_on_to_rain():
    rules = game()
    play(rules, Command(tune=Tune(soundtrack(song((("A", 1.0),), major=0.3)), 0, changed=True)))
    assert rules.sky.weather == "cloudy"
    play(rules, STILL, 12)
    assert rules.sky.weather == "rain"
    play(rules, Command(tune=Tune(soundtrack(song(major=0.9)), 0, changed=True)))
    assert rules.sky.weather == "clear"


def test_loud_live_sound_spoils_the_weather_until_it_calms():
    rules, weathers = game(weather="rain"), []
    for intensity, seconds in ((1, 5), (1, 10), (0.6, 15), (0, 5)):
        play(rules, Command(heard=Heard(intensity=intensity)), seconds)
        weathers.append(rules.sky.weather)
    assert weathers == ["rain", "storm", "storm", "rain"]


def test_live_sound_leaves_the_messages_but_not_the_weather_timed_to_the_song():
    rules = game(events=(Event(at=1, weather="storm", message="Ahoy"),))
    assert (play(rules, Command(heard=Heard()), 2), rules.sky.weather) == (["message"], "clear")
