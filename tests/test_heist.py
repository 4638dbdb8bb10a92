"""The example game for pygame-ce, in which three libraries meet."""

import functools

import numpy as np
import pygame
import pytest
import soundfile
from pygame import Vector2
from scipy import signal

from examples import heist
from songwreck import music, synth

QUIET_S, LOUD_S = 4, 18
BESIDE_A_GUARD = (5, 10)


@pytest.fixture(scope="module")
def song(tmp_path_factory):
    """Twelve seconds of a faint rumble, and twelve of a loud one."""
    path = tmp_path_factory.mktemp("heist") / "song.wav"
    gain = np.repeat([0.01, 0.2], 12 * 22_050)
    rumble = signal.lfilter([0.3], [1, -0.95], np.random.default_rng(0).standard_normal(len(gain)))
    soundfile.write(path, gain * rumble, 22_050)
    return path


def play(song, start_s, place, heading, seconds):
    """The game after a walk, and what the player heard of it with the song turned down."""
    engine = synth.Engine(live=False, seed=0, song=music.stream(song))
    game = heist.Heist(music.analyze(song), engine)
    engine.song.volume = 0
    engine.song.resume()
    engine.render(start_s)
    game.update(Vector2())
    game.thief, heard = Vector2(place), []
    for _ in range(round(seconds * 30)):
        heard.append(engine.render(1 / 30))
        game.update(Vector2(heading))
    return game, np.concatenate(heard)


@pytest.mark.parametrize(("start_s", "noticed"), [(QUIET_S, True), (LOUD_S, False)])
def test_a_guard_follows_steps_only_while_the_song_is_quiet(song, start_s, noticed):
    game, heard = play(song, start_s, BESIDE_A_GUARD, (-1, 0), 0.6)
    assert (game.guards[0].place != game.guards[0].post) == noticed
    assert np.abs(heard).max() > 0.01


def test_gems_are_taken_and_walls_are_solid(song):
    game, _ = play(song, LOUD_S, (1, 3), (1, 0), 3)
    assert len(game.gems) == len(heist.GEMS) - 1
    assert 7 < game.thief.x < 8


def test_a_guard_who_reaches_the_thief_sends_him_back(song):
    game, _ = play(song, QUIET_S, (5, 8), (0, -1), 0.4)
    assert game.caught == 1


def test_the_game_draws_until_its_window_is_closed(song, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(synth, "Engine", functools.partial(synth.Engine, live=False))
    at_the_thief = []

    def flip():
        x, y = heist.START
        pixel = x * heist.PIXELS_PER_M, (heist.ROOM_M.y - y) * heist.PIXELS_PER_M
        at_the_thief.append(pygame.display.get_surface().get_at(pixel))
        pygame.event.post(pygame.Event(pygame.QUIT))

    monkeypatch.setattr(pygame.display, "flip", flip)
    heist.main(str(song))
    assert at_the_thief == [pygame.Color("#ffd36b")]
