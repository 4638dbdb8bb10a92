"""A game whose rules only note what they are told, with real songs, mixed offline."""

from dataclasses import replace

import pytest

from songwreck.app.game import Game, Request
from songwreck.library.analyses import cached_analysis
from songwreck.library.records import Song
from songwreck.library.soundtrack import gather
from songwreck.library.store import Library
from songwreck.modes import Parts
from songwreck.modes.island import MODE
from songwreck.sim.contract import IdleBot
from songwreck.synth import Engine
from tests.worlds import write_tune


class Notebook:
    outcome, score, course = None, 0, "notebook"

    def __init__(self, *_):
        self.tunes = []

    def step(self, command, song_s):
        self.tunes += [(song_s, command.tune)] if command.tune else []
        return ()

    def observe(self):
        return None


@pytest.fixture(scope="session")
def tunes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tunes")
    pitches = {"First": 220, "Second": 330, "Third": 495}
    return [write_tune(folder / f"{name}.wav", seconds=8, hz=hz) for name, hz in pitches.items()]


@pytest.fixture
def make_game(tunes, tmp_path, monkeypatch):
    """Its playlist is the first two tunes."""
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))
    parts = Parts(lambda *_: (), Notebook, {"idle": IdleBot})
    mode = replace(MODE, import_parts=lambda: parts)

    def make(bot=None):
        request = Request(mode, tunes[:2], None, pytest.fail, bot=bot)
        return Game(request, gather(tunes[:2], most=2, refuse=pytest.fail))

    return make


@pytest.fixture
def game(make_game):
    return make_game()


@pytest.fixture
def engine(game):
    engine = Engine(live=False, song=game.soundtrack.blocks())
    engine.song.resume()
    return engine


@pytest.fixture
def shelve(game):
    def shelve(*paths, analysed=False):
        with Library(pytest.fail) as library:
            for path in paths:
                library.register(Song(str(path), path.stem, path.stem, "The Band", 8.0, None, None), "stamp")
                if analysed:
                    cached_analysis(path)

    return shelve
