import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from songwreck.sim.body import FLOAT_DEPTH_M, SCRAMBLE_MPS, SPEED_MPS, STRIDE_M, move, stand_at
from songwreck.sim.contract import TICK_HZ, Command
from songwreck.sim.ground import Ground, Obstacle

EAST = Command(east=1)
X = np.linspace(-100, 100, 201)


def ground_of(profile, *obstacles):
    """Heights that vary only from west to east."""
    return Ground(np.tile(np.broadcast_to(profile, X.shape), (len(X), 1)), 200, obstacles)


def hold(body, command, ground, seconds):
    """The kinds of event, and the gait and height after each tick."""
    kinds, trace = [], []
    for _ in range(round(seconds * TICK_HZ)):
        kinds += [event.kind for event in move(body, command, ground)]
        trace.append((body.gait, body.z))
    return kinds, trace


@pytest.mark.parametrize("pace", ["creep", "walk", "run"])
def test_each_pace_has_its_speed_and_its_stride(pace):
    ground = ground_of(1.0)
    body = stand_at(ground, 0, 0, 0)
    kinds, _ = hold(body, Command(east=1, pace=pace), ground, 10)
    assert body.x == pytest.approx(10 * SPEED_MPS[pace], rel=0.02)
    assert body.heading == pytest.approx(math.pi / 2)
    assert kinds.count("step") == int(2 * body.x / STRIDE_M[pace])


def test_a_longer_direction_is_no_faster():
    ground = ground_of(1.0)
    body = stand_at(ground, 0, 0, 0)
    hold(body, Command(east=5, north=5), ground, 2)
    assert body.speed_mps == pytest.approx(SPEED_MPS["walk"])


def test_a_jump_rises_over_a_metre_and_cannot_be_repeated_in_the_air():
    ground = ground_of(1.0)
    body = stand_at(ground, 0, 0, 0)
    rising, trace = hold(body, Command(jump=True), ground, 0.4)
    falling, _ = hold(body, Command(), ground, 1)
    assert rising + falling == ["jump", "land"]
    assert 1.1 < max(z for _, z in trace) - 1 < 1.4
    assert body.z == 1


def test_a_jump_pressed_just_before_landing_counts():
    ground = ground_of(1.0)
    body = stand_at(ground, 0, 0, 0)
    move(body, Command(jump=True), ground)
    hold(body, Command(), ground, 0.62)
    move(body, Command(jump=True), ground)
    assert hold(body, Command(), ground, 0.2)[0] == ["land", "jump"]


def test_deep_water_is_swum_and_can_be_left():
    ground = ground_of(np.abs(X) * 0.3 - 5)
    body = stand_at(ground, -20, 0, 0)
    kinds, trace = hold(body, EAST, ground, 20)
    assert kinds.count("splash") == 1
    assert {z for gait, z in trace if gait == "swim"} == {-FLOAT_DEPTH_M}
    assert body.gait == "walk"
    assert body.x > 20


@pytest.mark.parametrize(("pace", "speed_mps"), [("walk", SPEED_MPS["climb"]), ("run", SCRAMBLE_MPS)])
def test_a_cliff_is_climbed_slowly_and_fallen_off_quickly(pace, speed_mps):
    ground = ground_of(1 + np.clip(3 * (X - 2), 0, 12))
    body = stand_at(ground, 0, 0, 0)
    _, up = hold(body, Command(east=1, pace=pace), ground, 1 + 14 / speed_mps)
    assert body.z == 13
    assert [gait for gait, _ in up].count("climb") / TICK_HZ == pytest.approx(12.6 / speed_mps, rel=0.15)
    _, down = hold(body, Command(east=-1, pace="run"), ground, 5)
    assert body.z == 1
    assert 0 < [gait for gait, _ in down].count("air") / TICK_HZ < 1.5


def test_a_tree_blocks_the_way_and_is_slid_round():
    ground = ground_of(1.0, Obstacle(5, 0.1, 1, 9))
    body = stand_at(ground, 0, 0, 0)
    for _ in range(6 * TICK_HZ):
        move(body, EAST, ground)
        assert math.hypot(body.x - 5, body.y - 0.1) > 1.29
    assert body.x > 8


def test_a_boulder_can_be_jumped_onto():
    ground = ground_of(1.0, Obstacle(3, 0, 1.5, 1.9))
    body = stand_at(ground, 0, 0, 0)
    hold(body, EAST, ground, 1)
    assert body.x == pytest.approx(1.2)
    move(body, Command(east=1, jump=True), ground)
    hold(body, EAST, ground, 0.6)
    hold(body, Command(), ground, 1)
    assert (body.z, body.gait) == (1.9, "walk")


COMMANDS = st.builds(
    Command, st.floats(-1, 1), st.floats(-1, 1), st.sampled_from(["creep", "run"]), st.booleans()
)


@given(st.lists(COMMANDS, max_size=12))
def test_nothing_takes_a_body_under_the_ground_or_off_the_map(commands):
    ground = Ground(np.random.default_rng(0).normal(0, 3, (17, 17)), 20)
    body = stand_at(ground, 8, 8, 0)
    for command in commands:
        for _ in range(40):
            move(body, command, ground)
            assert body.z >= max(ground.height(body.x, body.y), -FLOAT_DEPTH_M)
            assert max(abs(body.x), abs(body.y)) <= 10


def test_a_cliff_is_clung_to_when_resting_or_crossing_it():
    ground = ground_of(20 + 3 * X)
    body = stand_at(ground, 0, 0, -math.pi / 2)
    for command in (Command(), Command(north=1)):
        assert {gait for gait, _ in hold(body, command, ground, 1)[1]} == {"climb"}
    assert body.y == pytest.approx(SPEED_MPS["climb"], rel=0.05)


def test_a_climber_who_heads_a_little_downhill_keeps_hold():
    ground = ground_of(20 + 4 * X)
    body = stand_at(ground, 0, 0, 0)
    hold(body, Command(), ground, 0.1)
    assert {gait for gait, _ in hold(body, Command(east=-0.4, north=0.9), ground, 2)[1]} == {"climb"}
