import numpy as np
import pytest

from songwreck.app.menus.results import results_screen
from songwreck.app.menus.screens import LoadingScreen, button
from songwreck.modes import all_modes
from songwreck.stage.view import Summary
from songwreck.stage.window import Window
from tests.words import words_on


def test_results_with_many_buttons_and_rows_stay_inside_the_window():
    summary = Summary(
        "Cleared", [("Weapon network", "19 nodes, 125 links")] * 9, np.full((8, 8, 4), 99, np.uint8)
    )
    with Window((640, 360), offscreen=True) as window:
        screen = results_screen(window.canvas, summary, 100, [button("Go", print)] * 8)
        low, high = screen.card.get_tight_bounds(window.canvas.root)
    assert max(-low.z, high.z) < 360
    assert max(-low.x, high.x) < 640


def test_results_show_a_picture_large_and_upright_beside_many_rows():
    picture = np.zeros((64, 64, 4), np.uint8)
    picture[:32], picture[32:] = (255, 0, 0, 255), (0, 255, 0, 255)
    summary = Summary("Rescued", [("Metres", "12")] * 11, picture)
    with Window((640, 360), offscreen=True) as window:
        screen = results_screen(window.canvas, summary, 100, [button("Go", print)] * 3)
        frame, (low, high) = window.capture(), screen.card.get_tight_bounds(window.canvas.root)
    red, green = (np.argwhere((frame == colour).all(axis=2)) for colour in ((255, 0, 0), (0, 255, 0)))
    assert red[:, 0].max() < green[:, 0].min()
    assert np.ptp(red[:, 1]) > 280
    assert max(-low.z, high.z) < 360


@pytest.mark.parametrize("mode", all_modes(), ids=lambda mode: mode.name)
def test_the_loading_screen_tells_the_whole_of_what_a_mode_is_about(mode):
    with Window((64, 36), offscreen=True) as window:
        LoadingScreen(window.canvas, mode=mode)
        assert " ".join(words_on(window)) == f"{mode.name.capitalize()} {mode.summary}"
