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
    root = window.canvas.root
    layers = [layer for layer in root.children if layer != but and not layer.is_hidden()]
    regions = [
        region
        for region in window.output.active_display_regions
        if not region.camera.is_empty() and not root.is_ancestor_of(region.camera)
    ]
    for layer in layers:
        layer.hide()
    for region in regions:
        region.set_active(False)
    try:
        with stilled(window):
            yield
    finally:
        for layer in layers:
            layer.show()
        for region in regions:
            region.set_active(True)
