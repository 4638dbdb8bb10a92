"""Takes what a window shows out of sight for a while, or holds its scene still."""

import contextlib
from collections.abc import Iterator

from songwreck.stage.nodes import Node
from songwreck.stage.window import Window


@contextlib.contextmanager
def stilled(window: Window) -> Iterator[None]:
    """No scene is drawn afresh, so the last picture of it stays, at little cost."""
    buffers = [each for each in window.engine.windows if each != window.output and each.is_active()]
    for buffer in buffers:
        buffer.set_active(False)
    try:
        yield
    finally:
        for buffer in buffers:
            buffer.set_active(True)


@contextlib.contextmanager
def curtained(window: Window, but: Node) -> Iterator[None]:
    """Every scene and every layer of the canvas is hidden, but for one layer and whatever is added."""
    layers = [layer for layer in window.canvas.root.children if layer != but and not layer.is_hidden()]
    for layer in layers:
        layer.hide()
    try:
        with window.scene_stopped():
            yield
    finally:
        for layer in layers:
            layer.show()
