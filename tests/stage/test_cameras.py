import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from songwreck.sim.ground import Ground
from songwreck.stage.cameras import BOOM_M, FollowCamera, Shot, ease

ROUGH = Ground(np.random.default_rng(1).normal(1, 4, (33, 33)), 64)
MOVES = st.tuples(st.floats(-4, 4), st.floats(-2, 2), st.floats(-20, 20), st.floats(-20, 20), st.booleans())


@given(st.lists(MOVES, max_size=20))
def test_the_eye_stays_above_ground_and_water(moves):
    camera = FollowCamera(ROUGH, 0)
    for right, up, x, y, first_person in moves:
        camera.turn(right, up)
        shot = camera.shot(
            (x, y, max(ROUGH.height(x, y), -1) + 1.5), 1 / 60, first_person=first_person, hurry=0
        )
        assert shot.eye[2] > max(ROUGH.height(*shot.eye[:2]), 0) + shot.near_m


def test_on_open_ground_it_sits_a_full_boom_behind_and_looks_at_the_character():
    camera = FollowCamera(Ground(np.ones((3, 3)), 64), np.pi / 2)
    shot = camera.shot((0, 0, 2.5), 1, first_person=False, hurry=0)
    assert shot.eye[:2] == pytest.approx((-BOOM_M, 0), abs=0.2)
    assert shot.sees(np.array([(0, 0, 1), (0, 0, 2.7), (-9, 0, 2), (0, 9, 2)]), 0, 16 / 9).tolist() == [
        1,
        1,
        0,
        0,
    ]


def test_a_sphere_whose_edge_is_in_view_is_seen():
    shot = Shot((0, 0, 0), 0, 0, height_degrees=90)
    assert shot.sees(np.array([(12, 10, 0)] * 2), np.array([1.3, 1.5]), 1).tolist() == [False, True]


def test_easing_does_not_depend_on_the_frame_rate():
    value = 0.0
    for _ in range(10):
        value = ease(value, 1, 0.02, 0.3)
    assert value == pytest.approx(ease(0, 1, 0.2, 0.3))


def test_with_its_back_to_a_cliff_it_stays_near_and_keeps_the_character_in_view():
    wall = Ground(np.tile(np.clip(np.linspace(-32, 32, 65) * -8, 0, 60), (65, 1)), 64)
    shot = FollowCamera(wall, np.pi / 2).shot((0.3, 0, 1.5), 1, first_person=False, hurry=0)
    assert np.linalg.norm(np.subtract(shot.eye, (0.3, 0, 1.5))) < BOOM_M + 0.5
    assert shot.sees(np.array([(0.3, 0, 1.0)]), 0, 16 / 9).all()


def test_one_sphere_is_seen_just_when_it_is_among_many():
    shot, centres = Shot((1, 2, 3), 0.7, -0.4), np.random.default_rng(0).normal(0, 9, (300, 3))
    seen = shot.sees(centres, 1.5, 16 / 9).tolist()
    assert 20 < sum(seen) < 280
    assert [shot.sees_one(tuple(centre), 1.5, 16 / 9) for centre in centres.tolist()] == seen


def test_a_ledge_behind_does_not_hide_the_character():
    ledge = Ground(np.tile(np.clip((np.linspace(-32, 32, 65) + 1) * -3, 0, 2.6), (65, 1)), 64)
    shot = FollowCamera(ledge, np.pi / 2).shot((0, 0, 1.5), 1, first_person=False, hurry=0)
    assert all(z > ledge.height(x, y) for x, y, z in np.linspace((0, 0, 1.4), shot.eye, 30))
