import random

import pytest

from songwreck.app import live, theatre
from songwreck.app.front import house, lobby, page, title
from songwreck.app.front.collection import Collection
from songwreck.app.game import Game
from songwreck.stage.window import Window
from tests.app.front import toy
from tests.worlds import song

KEYS = """arrow_up arrow_down arrow_left arrow_right enter escape tab space backspace delete home end page_up
page_down wheel_up wheel_down dpad_up dpad_down dpad_left dpad_right face_a face_b face_x face_y lshoulder
rshoulder start""".split()  # noqa: SIM905
STEPS = 400


class Loaded:
    """A loader that needs no second process."""

    step, done, skipped, mode = "", 0, (), None

    def __init__(self, request, fork):
        self.wait = lambda _: Game(request, toy.Backing(request.paths, [song()]))
        self.cancel = lambda: None


@pytest.mark.parametrize("seed", [1])
def test_random_keys_and_clicks_break_nothing(sit, shelved, monkeypatch, seed):
    for module, name in ((theatre, "PAGE_FRAME_S"), (live, "MENU_FRAME_S"), (page, "IDLE_NAP_S")):
        monkeypatch.setattr(module, name, 0)
    for name in ("import_settings", "_import_lab"):
        monkeypatch.setattr(title, name, lambda: toy.Shed)
    monkeypatch.setattr("songwreck.app.menus.foyer.import_settings", lambda: toy.Shed)
    monkeypatch.setattr(lobby.Lobby, "quit", lambda _: None)
    add = Collection.add_folder
    monkeypatch.setattr(Collection, "add_folder", lambda self, _: add(self, shelved[0].parent))
    monkeypatch.setattr(house, "Loader", Loaded)
    monkeypatch.setattr(Window, "render", lambda _: None)
    toy.EXPORT.set()
    dice = random.Random(seed)

    def script(hands):
        yield from hands.click("Songs")
        for _ in range(STEPS):
            luck = dice.random()
            if luck < 0.55:
                yield from hands.press(dice.choice(KEYS))
            elif luck < 0.6:
                yield from hands.type(dice.choice(["a", "e", " ", "/", "é夜", "אב"]))
            else:
                yield from hands.click_at(dice.choice([(0, 0), *hands.words.values()]))

    assert {line for line in sit(script) if "no sound" not in line} <= {"Exported.", "The disk is full."}
