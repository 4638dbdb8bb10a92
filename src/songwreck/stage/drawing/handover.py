"""Lets a software renderer fill in pixels on other cores while it still places vertices on this one."""

import contextlib
import ctypes

from panda3d import core as p3d

from songwreck.stage.drawing.quality import is_software
from songwreck.stage.nodes import Node
from songwreck.stage.window import Window

_LIBRARY = "libGL.so.1"  # the engine has no flush of its own to offer


def hand_over(window: Window, root: Node, *orders: int) -> None:
    """Start on all that is drawn up to each order of the fixed bin. Only in software, on Linux."""
    if not is_software(window.renderer):
        return
    with contextlib.suppress(OSError):
        flush = ctypes.CDLL(_LIBRARY).glFlush

        def draw(call: p3d.GeomDrawCallbackData) -> None:
            call.set_lost_state(False)
            flush()

        for order in orders:
            node = p3d.CallbackNode("handover")
            node.set_draw_callback(p3d.PythonCallbackObject(draw))
            root.attach_new_node(node).set_bin("fixed", order)
