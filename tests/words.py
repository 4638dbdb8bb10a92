"""Reads the words on a window's canvas."""

import re

from panda3d import core as p3d

_MARKUP = re.compile("\x01.*?\x01|\x02")


def words_on(window):
    """Each text that is shown, with the pixel at its middle. Of two alike, the one on top."""
    canvas, (width, height), found = window.canvas, window.size, {}
    scale = width / canvas.half_width / 2

    def walk(path):
        node = path.node()
        if node.is_overall_hidden():
            return
        if isinstance(node, p3d.TextNode) and node.text:
            middle = node.get_width() * {node.A_left: 0.5, node.A_right: -0.5}.get(node.align, 0)
            x, _, z = canvas.root.get_relative_point(path, (middle, 0, 0.35))
            found[_MARKUP.sub("", node.text)] = round(width / 2 + scale * x), round(height / 2 - scale * z)
        for child in path.children:
            walk(child)

    walk(canvas.root)
    return found
