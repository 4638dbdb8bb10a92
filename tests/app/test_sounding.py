import threading
from types import SimpleNamespace

import pytest

from songwreck.app import sounding
from songwreck.app.game import Game, Request, find_soundtrack
from songwreck.library.settings import Settings
from songwreck.modes import evolve
from songwreck.stage import speakers
from songwreck.synth import Engine
from tests.rigs import wait_until


@pytest.mark.parametrize(("listening", "expected"), [(False, ["rules", "effects"]), (True, ["rules"])])
def test_the_rules_warm_up_on_a_thread_before_any_effects(monkeypatch, listening, expected):
    monkeypatch.setattr(speakers, "Engine", lambda **_: Engine(live=False))
    done = []

    def note(what):
        done.append(what if threading.current_thread() is not threading.main_thread() else "blocking")
        return SimpleNamespace(sounds=())

    mode = SimpleNamespace(
        import_parts=lambda: SimpleNamespace(warm_up=lambda: note("rules")),
        import_sound=lambda: lambda *_: note("effects"),
        import_backing=None,
    )
    game = SimpleNamespace(
        request=SimpleNamespace(mode=mode, paths=[]),
        rules=None,
        start_s=0,
        soundtrack=SimpleNamespace(blocks=lambda _: ()),
    )
    sound = sounding.LiveSound(game, Settings(), pytest.fail, silent=listening)
    assert not done
    sound.begin()
    wait_until(lambda: len(done) >= len(expected), "the thread")
    sound.close()
    assert done == expected


def test_a_game_with_no_song_has_its_instruments_before_its_first_frame(monkeypatch):
    engine = Engine(live=False)
    monkeypatch.setattr(speakers, "Engine", lambda **_: engine)
    request = Request(evolve.MODE, [], evolve.MODE.options(), pytest.fail)
    sound = sounding.LiveSound(Game(request, find_soundtrack(request)), Settings(), pytest.fail, silent=False)
    sound.update(0, 0)
    assert abs(engine.render(0.25)).max() > 0.003
    sound.begin()
    sound.close()
