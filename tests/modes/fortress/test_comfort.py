import numpy as np
import pytest

from songwreck.library.settings import Settings
from songwreck.modes.fortress.view.captions import FortressCaptions
from songwreck.modes.fortress.view.director import Director
from songwreck.sim.contract import TICK_S, Command, Event
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.view import Staging
from songwreck.stage.window import Window
from tests.modes.fortress.yard import fortress


@pytest.mark.parametrize(("middle", "heard"), [(".", ["Guard's steps"]), ("#", [])])
def test_a_wall_keeps_a_sound_out_of_the_captions(middle, heard):
    rules, settings = fortress([f"S{middle}.", f".{middle}."]), Settings(captions=True)
    with Window((64, 36), offscreen=True) as window:
        staging = Staging(window, Controls(None, settings), settings, PRESETS["low"], False)
        captions = FortressCaptions(rules, staging)
        captions.draw(rules.player.place, 0, 0, covered=False)
        own = Event("sound", *rules.player.place, 1, "switch")
        captions.witness([own, Event("sound", *rules.level.plan.place_of((3, 1)), 0.1, "march stone")])
    assert captions.texts == heard


@pytest.mark.parametrize("reduced", [False, True])
def test_running_bobs_and_widens_the_view_unless_motion_is_reduced(reduced):
    rules = fortress(["S......."])
    director, shots = Director(rules, Settings(reduced_motion=reduced), autoplay=False), []
    for _ in range(60):
        rules.step(Command(east=1, pace="run"), 0)
        shots.append(director.first_person(rules.player.place, TICK_S))
    changes = np.ptp([(shot.eye[2], shot.height_degrees) for shot in shots], axis=0)
    assert (changes > 0).tolist() == [not reduced] * 2
