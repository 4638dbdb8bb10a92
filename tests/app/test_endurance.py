"""A moment of `scripts/bench soak`, for each mode."""

import itertools
import platform
import random
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

from songwreck.app.game import Game, Request
from songwreck.app.live import Showing
from songwreck.app.theatre import Theatre
from songwreck.library.actions import DEFAULT_KEYS, PAUSE_KEYS
from songwreck.modes import all_modes
from songwreck.stage.window import Window
from songwreck.synth.player import Player
from tests.app.front.toy import Backing
from tests.hands import Hands
from tests.worlds import song

KEYS = sorted({key for keys in DEFAULT_KEYS.values() for key in keys} - {*PAUSE_KEYS, *DEFAULT_KEYS["retry"]})
FRAMES, FRAME_S = 40, 0.1


def play_at_random(theatre, mode):
    """Returns weak references to the game's parts, and the pictures that its scene was drawn into."""
    game = Game(
        Request(mode, [], mode.options(), pytest.fail), Backing([Path("absent")], [song(duration=30)])
    )
    showing, dice, frames = Showing(theatre, game, FRAMES * FRAME_S), random.Random(1), itertools.count()
    hands, render, pictures = Hands(theatre.window, theatre.controls), theatre.window.render, set()
    clock = itertools.count(0, FRAME_S)

    def mash():
        if next(frames) < 2:  # drawing is slow, and reads nothing of the game's
            render()
        pictures.update(each.get_texture() for each in theatre.window.engine.windows if each.count_textures())
        keys = ["escape"] if showing._foyer.screen else dice.sample(KEYS, 3)
        hands._next = {"keys_pressed": keys, "keys_held": set(dice.sample(KEYS, 6))}
        hands._next |= {"pointer_px": (dice.randint(0, 96), dice.randint(0, 54)), "pointer_moved": True}

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(theatre.window, "render", mash)
        patch.setattr(Player, "position", lambda _: next(clock))
        showing.run(count_in=False)
    assert game.seconds > FRAME_S * FRAMES / 2
    parts = game, game.rules, game.soundtrack, showing._view, showing._sound._engine
    return [weakref.ref(part) for part in parts], pictures


@pytest.mark.parametrize("mode", all_modes(), ids=lambda mode: mode.name)
def test_random_input_breaks_nothing_and_a_game_leaves_nothing_behind(mode, tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))
    monkeypatch.setattr("songwreck.app.live.MENU_FRAME_S", 0)
    monkeypatch.setattr("songwreck.app.live.Jukebox", lambda *_: None)  # it would start processes
    with Window((96, 54), offscreen=True) as window:
        said = []
        theatre = Theatre(window, None, said.append)
        theatre.settings.quality = "low"
        layers, regions = window.canvas.root.get_num_children(), window.output.get_num_display_regions()
        parts, pictures = play_at_random(theatre, mode)
        window.render()
        theatre.clear_stage()

        assert [line for line in said if "Error" in line or "driver" in line] == []
        assert [part() for part in parts if part() is not None] == []
        assert {picture.get_ref_count() for picture in pictures} == {1}
        assert list(window.engine.windows) == [window.output]
        assert window.canvas.root.get_num_children() == layers
        assert window.output.get_num_display_regions() == regions


def test_a_change_of_preset_lets_go_of_the_old_shaders(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))
    monkeypatch.setattr("songwreck.app.live.MENU_FRAME_S", 0)
    [ride] = (mode for mode in all_modes() if mode.name == "ride")
    with Window((96, 54), offscreen=True) as window:
        theatre, compiled = Theatre(window, None, print), window.output.get_gsg().get_prepared_objects()
        play_at_random(theatre, ride)
        in_use = compiled.get_num_prepared_shaders()
        theatre.clear_stage()
        assert compiled.get_num_prepared_shaders() == in_use > 0

        theatre.settings.quality = "medium" if theatre.quality.samples == 0 else "low"
        theatre.clear_stage()
        assert compiled.get_num_prepared_shaders() == 0


FREED_ON_A_THREAD = """
import sys, threading
from songwreck.stage import sweeping

def resident_mb():
    return int(open("/proc/self/statm").read().split()[1]) * 4096 / 1e6

def load():
    for size in (30_000_000, 25_000_000):  # freeing the first raises glibc's own thresholds
        b"x" * size

if sys.argv[1] == "limited":
    sweeping.limit_spare_memory()
before = resident_mb()
(thread := threading.Thread(target=load)).start()
thread.join()
sweeping.return_free_memory()
print(resident_mb() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc is tuned")
def test_what_a_loading_thread_frees_goes_back_to_the_system():
    def kept_mb(how):
        return float(subprocess.check_output([sys.executable, "-c", FREED_ON_A_THREAD, how]))

    assert kept_mb("limited") < 10 < kept_mb("left alone")
