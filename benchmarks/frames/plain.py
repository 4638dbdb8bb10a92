"""The yardstick: 1,000 cards, each a node that is moved every frame, in Panda3D as it comes."""

import math
import sys

from direct.showbase.ShowBase import ShowBase
from panda3d import core as p3d

NODES, ACROSS = 1000, 40
_QUIET = """
audio-library-name null
print-pipe-types false
notify-level-device fatal
notify-level-egldisplay error
"""


class PlainNodes:
    def __init__(self, size: tuple[int, int]) -> None:
        display = "p3headlessgl" if sys.platform.startswith("linux") else "pandagl"
        config = f"{_QUIET}load-display {display}\nwin-size {size[0]} {size[1]}"
        p3d.load_prc_file_data("plain", config)
        self._base = ShowBase(windowType="offscreen")
        self._base.cam.set_pos(ACROSS / 2, -2 * ACROSS, NODES / ACROSS / 2)
        card = p3d.CardMaker("card")
        self._nodes = [self._base.render.attach_new_node(card.generate()) for _ in range(NODES)]
        self._frames = 0

    def prepare(self) -> None:
        self._frames += 1

    def frame(self) -> None:
        sway = math.sin(self._frames / 60)
        for number, node in enumerate(self._nodes):
            node.set_pos(number % ACROSS, sway, number // ACROSS)
        self._base.task_mgr.step()
