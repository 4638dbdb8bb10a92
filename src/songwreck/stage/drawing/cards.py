"""Thousands of cards in one mesh. Some drivers are slow to start an instance as small as one card."""

import numpy as np

from songwreck.stage.models.meshes import Mesh
from songwreck.stage.models.shapes import card


def cards(count: int) -> Mesh:
    """All in one place, for a shader to spread out. Each one's number is its y."""
    one, numbers = card(), np.arange(count)
    vertices = np.tile(one.vertices, (count, 1))
    vertices[:, 1] = numbers.repeat(len(one.vertices))
    return Mesh(vertices, (one.triangles + len(one.vertices) * numbers[:, None, None]).reshape(-1, 3))
