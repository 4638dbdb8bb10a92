"""The flat layer over the scene. It is at least 1280 by 720 units, whatever the window's size."""

from typing import Literal

from panda3d import core as p3d

from songwreck.stage.nodes import Node, unculled

WIDTH, HEIGHT = 1280, 720

Anchor = Literal["top_left", "top", "top_right", "centre", "bottom_left", "bottom", "bottom_right"]
_ANCHORS: dict[Anchor, tuple[int, int]] = {
    "top_left": (-1, 1),
    "top": (0, 1),
    "top_right": (1, 1),
    "centre": (0, 0),
    "bottom_left": (-1, -1),
    "bottom": (0, -1),
    "bottom_right": (1, -1),
}


class Canvas:
    """Widgets hang from anchors, which follow the window's edges. They are drawn in the order added."""

    def __init__(self, region: p3d.DisplayRegion, sort: int) -> None:
        self.root = unculled("canvas")
        self.root.set_depth_test(False)
        self.root.set_depth_write(False)
        self.root.set_two_sided(True)
        self.root.set_transparency(p3d.TransparencyAttrib.M_alpha)
        self.root.set_bin("unsorted", 0)
        self.half_width, self.half_height = WIDTH / 2, HEIGHT / 2
        self._pixels = (0, 0)
        self._anchored: list[tuple[Node, Anchor]] = []
        self._lens = p3d.OrthographicLens()
        self._lens.set_near_far(-1, 1)
        region.set_camera(self.root.attach_new_node(p3d.Camera("canvas", self._lens)))
        region.set_sort(sort)

    def layer(self, order: int) -> Node:
        """A new group, drawn over those of lower order."""
        return self.root.attach_new_node("layer", order)

    def anchor(self, layer: Node, where: Anchor) -> Node:
        node = layer.attach_new_node(where)
        self._anchored = [pair for pair in self._anchored if self.root.is_ancestor_of(pair[0])]
        self._anchored.append((node, where))
        self._place(node, where)
        return node

    def fit(self, width_px: int, height_px: int) -> None:
        if (width_px, height_px) != self._pixels:
            self._pixels = width_px, height_px
            scale = min(width_px / WIDTH, height_px / HEIGHT)
            self.half_width, self.half_height = width_px / scale / 2, height_px / scale / 2
            self._lens.set_film_size(2 * self.half_width, 2 * self.half_height)
            for node, where in self._anchored:
                self._place(node, where)

    def locate(self, pixel: tuple[float, float], node: Node) -> tuple[float, float]:
        """A window pixel as units right of and below a node."""
        scale = 2 * self.half_width / self._pixels[0]
        point = p3d.LPoint3(pixel[0] * scale - self.half_width, 0, self.half_height - pixel[1] * scale)
        local = node.get_relative_point(self.root, point)
        return local.x, -local.z

    def _place(self, node: Node, where: Anchor) -> None:
        right, up = _ANCHORS[where]
        node.set_pos(right * self.half_width, 0, up * self.half_height)
