"""Trouble with the player's files is shown in the window and in the terminal, and the game goes on."""

import pytest

from songwreck.app.menus import notices
from songwreck.library.store import library_path


@pytest.fixture
def told(sit, monkeypatch):
    """Plays and wins, waits for each of some words to be said, and checks that all that is said is shown."""
    shown, post = [], notices.Notices.post
    monkeypatch.setattr(notices, "SHORTEST_S", 0)
    monkeypatch.setattr(notices.Notices, "post", lambda self, text: (shown.append(text), post(self, text)))

    def told(*words):
        def script(hands):
            yield from hands.until(lambda: words[0] in " ".join(shown), words[0])
            yield from hands.click("Neon Regatta")
            yield from hands.click("Toy")
            yield from hands.see("Playing")
            yield from hands.press("space")
            yield from hands.see("Well done")
            yield from hands.until(lambda: all(each in " ".join(shown) for each in words), words)

        said = " ".join(sit(script))
        return [each for each in words if each in said] == list(words)

    return told


def test_a_damaged_library_and_a_bad_setting(told, home):
    home.mkdir()
    library_path().write_text("not a database" * 99)
    (home / "settings.json").write_text('{"volume": 11}')
    assert told("is damaged, and has been rebuilt", "Left out: `volume`")


def test_a_home_that_cannot_be_written(told, home):
    home.write_text("a file where the folder should be")
    assert told("The library could not be used", "menu.json: cannot be written", "The score was not saved")
