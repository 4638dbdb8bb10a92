import numpy as np
import pytest

from songwreck.stage.models import shapes
from songwreck.stage.models.meshes import join, unit
from songwreck.stage.models.rigs import Bone, Rig

SOLIDS = {
    "ball": (shapes.ball(3), 4 / 3 * np.pi),
    "mirrored ball": (shapes.ball(3).scaled((-2, 1, 1)), 8 / 3 * np.pi),
    "plank": (shapes.plank((1, 2, 3)), 6),
    "lathe": (shapes.lathe([(0, 0), (1, 0), (0, 3)], 64), np.pi),
    "tube": (shapes.tube([(0, 0, 0), (0, 1, 0), (0, 2, 0)], (0, 1, 0), 64), 2 / 3 * np.pi),
    "two joined": (join([shapes.plank((1, 1, 1)), shapes.plank((1, 1, 1)).turned(x=1).moved((5, 0, 0))]), 2),
}


@pytest.mark.parametrize("name", SOLIDS)
def test_solids_are_closed_and_face_outward(name):
    mesh, volume = SOLIDS[name]
    assert np.linalg.det(mesh.positions[mesh.triangles]).sum() / 6 == pytest.approx(volume, rel=0.02)


def test_normals_follow_a_stretch_and_a_turn():
    mesh = shapes.ball(3).scaled((3, 1, 1)).turned(z=np.pi / 2)
    expected = mesh.positions / (1, 9, 1)
    assert mesh.normals == pytest.approx(expected / np.linalg.norm(expected, axis=1)[:, None], abs=0.04)


def test_a_bone_carries_its_children_and_the_model_faces_its_heading():
    rig = Rig(
        Bone("thigh", None, (0, 0, 2), [shapes.ball(0)]), Bone("shin", "thigh", (0, 0, 1), [shapes.ball(0)])
    )
    kick = rig.angles({"thigh": (np.pi / 2, 0, 0), "shin": (-np.pi / 2, 0, 0)})
    [[_, shin]] = rig.matrices(np.array([(10, 20, 30, np.pi / 2, 2)]), kick)
    assert shin @ (0, 0, 0, 1) == pytest.approx((12, 20, 32))  # a foot raised, and put forward to the east


def test_a_flat_face_shares_its_corners_but_not_with_the_next_face():
    box = shapes.plank((1, 2, 3)).faceted()
    assert len(box.vertices) == 24
    corners = box.positions[box.triangles]
    faces = unit(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    assert box.normals[box.triangles] == pytest.approx(faces[:, None].repeat(3, axis=1))
