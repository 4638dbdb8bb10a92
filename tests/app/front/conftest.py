"""The menu in an offscreen window, with a toy for its only mode."""

import gc
from types import SimpleNamespace

import pytest

from songwreck.app import live
from songwreck.app.front import house as housing
from songwreck.app.front import lobby
from songwreck.app.theatre import Theatre
from songwreck.library.analyses import cached_analysis
from songwreck.library.fingerprints import fingerprint
from songwreck.library.records import Song
from songwreck.library.store import Library
from songwreck.stage.window import Window
from tests.app.front import toy
from tests.hands import Hands
from tests.worlds import write_tune


class _OverError(BaseException):
    pass


@pytest.fixture(scope="session")
def tunes(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tunes")
    return [
        write_tune(folder / f"{name}.wav", seconds=3, hz=hz) for name, hz in (("Ash", 220), ("Birch", 330))
    ]


@pytest.fixture
def shelved(home, tunes):
    """The tunes are in the library."""
    with Library(pytest.fail) as library:
        for path in tunes:
            library.register(
                Song(str(path), fingerprint(path), path.stem, "Trees", 3.0, 120.0, None), "stamp"
            )
            cached_analysis(path)
    return tunes


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def sit(home, monkeypatch):
    """Runs a script, which is a generator that is given the player's hands and yields once a frame."""
    log = []
    monkeypatch.setattr(lobby, "all_modes", lambda: [toy.mode(log)])
    monkeypatch.setattr(lobby.Surveyor, "survey", lambda *_: None)
    monkeypatch.setattr(live, "RESULTS_DEAF_S", -1)
    monkeypatch.setattr(live, "gc", SimpleNamespace(freeze=gc.enable, unfreeze=gc.enable))
    monkeypatch.setattr("songwreck.app.theatre.sweep", lambda: None)  # slow, with all that tests import

    def sit(script, opened=()):
        with Window((320, 180), offscreen=True) as window:
            said = []
            theatre = Theatre(window, None, said.append)
            hands, present = Hands(window, theatre.controls), theatre.present
            hands.log, hands.said, hands.window, steps = log, said, window, script(hands)

            def step(*arguments, **options):
                present(*arguments, **options)
                if next(steps, _OverError) is _OverError:
                    raise _OverError

            theatre.present = step
            with pytest.raises(_OverError):
                housing.House(theatre, opened).run()
            theatre.present = present
            theatre.close()
        return said

    return sit
