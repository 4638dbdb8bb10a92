import numpy as np
import pytest

from songwreck.library.settings import Settings
from songwreck.modes import all_modes
from songwreck.stage.window import Window
from tools.flashes.analyser import analyse
from tools.flashes.filming import film, racing_song

FPS = 30
TIMES_S = np.arange(10, 11.6, 1 / FPS)


@pytest.mark.parametrize("mode", all_modes(), ids=lambda mode: mode.name)
def test_no_mode_flashes_more_than_three_times_a_second_to_a_song_of_200_bpm(mode):
    with Window((192, 108), offscreen=True) as window:
        frames = np.array(list(film(window, mode, racing_song(), Settings(), TIMES_S)))
    assert frames.std() > 10
    assert (frames[0] != frames[-1]).any()
    assert analyse(frames, FPS).passed
