import math

import numpy as np
import pytest

from songwreck.stage.models.clips import once
from songwreck.stage.models.ensemble import TEXELS, Ensemble
from songwreck.stage.models.rigs import Bone, Rig
from songwreck.stage.models.shapes import ball
from songwreck.stage.nodes import Node, view_of

ARM = Rig(Bone("upper", None, (0, 0, 1), [ball(0)]), Bone("lower", "upper", (0, 1, 1), [ball(0)]))
STANCE, LIGHT = (3, 4, 5, 0.7, 0, 0, 1.5), (1, 2, 3)
CLIPS = {
    "rest": {0: {"root": (0, 0, 0)}},
    "bent": {0: {"root": (0, 0, 0), "upper": (0.3, -0.4, 0.5), "lower": (1, 0, 0)}},
    "curl": lambda phase: {"lower": (2 * phase, 0, 0)},
}


@pytest.fixture
def ensemble():
    return Ensemble()


@pytest.fixture
def posed(ensemble):
    role = ensemble.role(ARM, CLIPS, [Node("stage")])

    def show(*layers, who=None, elapsed_s=0.01):
        role.add(who, STANCE, LIGHT, *layers)
        ensemble.show(elapsed_s)
        texels = view_of(ensemble.table.texture.get_ram_image(), np.float32).reshape(-1, 4)
        assert tuple(texels[0, :3]) == LIGHT
        return texels[1:7].reshape(2, 3, 4).copy()

    return show


def matrices(**pose):
    return pytest.approx(ARM.matrices(np.array([(3, 4, 5, 0.7, 1.5)]), ARM.angles(pose))[0], abs=1e-4)


def test_a_clip_poses_the_bones_as_the_rig_does(posed):
    assert posed(("bent", 0, 1)) == matrices(upper=(0.3, -0.4, 0.5), lower=(1, 0, 0))


def test_a_layer_covers_only_the_bones_that_it_names_by_its_weight(posed):
    assert posed(("bent", 0, 1), ("curl", 0.25, 0.5)) == matrices(upper=(0.3, -0.4, 0.5), lower=(0.75, 0, 0))


def test_a_clip_goes_round_unless_it_is_played_once(posed):
    assert posed(("curl", 1.1, 1)) == matrices(lower=(0.2, 0, 0))
    assert posed(("curl", once(1.1), 1)) == matrices(lower=(1.9998, 0, 0))


def test_a_named_copy_eases_into_a_new_clip(posed):
    posed(("rest", 0, 1), who="one")
    assert posed(("curl", 0.5, 1), who="one", elapsed_s=0.07) == matrices(lower=(1 - 1 / math.e, 0, 0))
    assert posed(("curl", 0.5, 1), who="one", elapsed_s=2) == matrices(lower=(1, 0, 0))


def test_a_pose_is_repeated_only_while_it_is_recent(ensemble, posed):
    posed(("rest", 0, 1), who="one", elapsed_s=0.02)
    assert [ensemble.repeat("one", 0.03), ensemble.repeat("one", 0.01)] == [True, False]
    assert not ensemble.repeat("another", 9)


def test_copies_beyond_the_table_are_left_out(ensemble):
    stage = Node("stage")
    role = ensemble.role(ARM, CLIPS, [stage])
    for number in range(TEXELS):
        role.add(number, STANCE, LIGHT)
    ensemble.show(0.01)
    assert stage.get_child(0).get_instance_count() == TEXELS // 7
