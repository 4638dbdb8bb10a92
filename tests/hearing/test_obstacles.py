import cmath
import itertools
import math

import numpy as np
import pytest

from benchmarks.listening import scenes
from benchmarks.listening.reference import Reference, barrier_db
from songwreck.hearing import HeightMap, World

SOLID = {"height_m": math.inf, "loss_db": [150] * 8}


def walled(*outline, world=None, **options):
    world = world or World()
    for start, end in itertools.pairwise(outline):
        world.add_wall(start, end, **options)
    return world


def loss(world, start, end):
    return world.loss_db(start, end, obstacles_only=True)


def along(*way):
    length, direct = sum(map(math.dist, way, way[1:])), math.dist(way[0], way[-1])
    return pytest.approx(np.add(barrier_db(length - direct), 20 * math.log10(length / direct)), abs=0.25)


def test_a_wall_takes_nothing_from_a_line_above_it_or_beside_it():
    world = walled((5, -1), (5, 1), height_m=1)
    assert not loss(world, (0, 0, 1.5), [(10, 0, 1.5), (10, 3, 0), (4, 0, 0), (0, 0, 1.5)]).any()
    assert loss(world, (0, 0, 0), (10, 0, 1.5)).all()


def test_a_sealed_room_lets_sound_through_its_wall_or_its_door():
    world = walled((5, 1), (5, 5), (-5, 5), (-5, -5), (5, -5), (5, -1), height_m=math.inf)
    door = world.add_door((5, -1), (5, 1), height_m=math.inf)
    assert loss(world, (0, 0), (-9, 0)) == pytest.approx([31.5, 36, 40.5, 45, 45, 45, 45, 45])
    assert loss(world, (0, 0), (9, 0)) == pytest.approx([14, 16, 18, 20, 20, 20, 20, 20])
    assert loss(world, (0, 0), (9, 5))[4] == pytest.approx(45)
    door.open = True
    assert not loss(world, (0, 0), (9, 0)).any()
    assert loss(world, (0, 0), (9, 5)) == along((0, 0), (5, 1), (9, 5))
    door.open = False
    assert loss(world, (0, 0), (9, 5))[4] == pytest.approx(45)


def test_a_sound_in_a_closed_door_is_heard_on_both_sides():
    world = World()
    world.add_door((0.1, -1), (0.3, 1))
    assert not loss(world, (0.2, 0), [(-4, 0), (4, 0)]).any()


def test_sound_goes_over_both_faces_of_a_thick_wall():
    world = walled((4, -99), (4, 99), (6, 99), (6, -99), (4, -99), height_m=1)
    assert loss(world, (0, 0), (10, 0)) == pytest.approx(barrier_db(2 * math.hypot(4, 1) - 8))


def test_sound_winds_round_several_corners():
    world = walled((3, -99), (3, 1), (4, 1), (4, -99), **SOLID)
    walled((7, 99), (7, -1), world=world, **SOLID)
    assert loss(world, (0, 0), (10, 0)) == along((0, 0), (3, 1), (4, 1), (7, -1), (10, 0))


def test_sound_bends_round_a_tall_wall_above_the_low_one_that_continues_it():
    world = walled((5, -99), (5, 1), **SOLID)
    walled((5, 1), (5, 99), world=world, height_m=1)
    assert loss(world, (0, 0, 2), (10, 0, 2)) == along((0, 0), (5, 1), (10, 0))
    assert loss(world, (0, 0, 0), (10, 0, 0)).min() > 100


@pytest.mark.parametrize("seed", range(6))
def test_nothing_leaks_through_joints_or_closed_doors(seed):
    rng = np.random.default_rng(seed)
    spots = [cmath.rect(rng.uniform(3, 9), turn * math.tau / 12) for turn in range(12)]
    if seed < 2:  # straight runs, on the lines of the index's cells
        spots = [4 * z * 1j**turn for turn in range(4) for z in (1 - 1j, 1 - 0.25j, 1 + 0.25j)]
    world = World()
    for number, (start, end) in enumerate(itertools.pairwise([*spots, spots[0]])):
        end += seed % 2 * 0.002 * (start - end) / abs(start - end)  # a joint that does not quite meet
        (world.add_wall if number % 3 != 1 else world.add_door)(
            (start.real, start.imag), (end.real, end.imag), **SOLID
        )
    outside = [(z.real * scale, z.imag * scale) for z in spots for scale in (1.01, 2, 5)]
    assert loss(world, [(0, 0), *rng.uniform(-1.5, 1.5, (10, 2))], outside).min() > 149


def test_a_wall_that_abuts_another_seals_it_and_a_joint_counts_once():
    world = walled((-99, 0), (99, 0), **SOLID)
    walled((0, 0), (0, 5), (0, 99), world=world, **SOLID)
    assert loss(world, (-1, 0.1), (1, 0.1)) == pytest.approx([150] * 8)
    assert loss(world, (-1, 5), (1, 5)) == pytest.approx([150] * 8)


def test_the_corners_found_are_all_that_a_way_round_needs():
    rng = np.random.default_rng(5)
    walls = [wall for x in (10, 25) for wall in scenes.yard(rng, (x, 15), math.inf)]
    scene = scenes.Scene(35, walls)
    reference, ends = Reference(scene), {complex(*wall.start) for wall in walls}
    reference.corners = [(end + 0.02 * 1j ** (turn + 0.3), math.inf) for end in ends for turn in range(4)]
    lines = [[(*rng.uniform(0, 35, 2), 1) for _ in range(2)] for _ in range(25)]
    world = scenes.Staged(scene).world
    expected = np.array([reference.walls_db(*line) for line in lines])
    assert ((expected[:, 4] > 5) & (expected[:, 4] < 40)).sum() > 5
    assert np.array([loss(world, *line) for line in lines]) == pytest.approx(expected, abs=0.3)


def test_a_height_map_runs_east_and_north_from_its_origin():
    heights = np.zeros((5, 9))
    heights[1, 6] = 8
    terrain = HeightMap(heights, cell_m=2, origin=(100, 50))
    assert [terrain.height_at(*at) for at in ((112, 52), (111, 53), (0, 0))] == [8, 2, 0]
    world = World(terrain=terrain)
    assert loss(world, (100, 52, 1), (130, 52, 1)).min() > 10
    assert not loss(world, (100, 56, 0), [(130, 56, 0), (-1e6, 1e6, 0), (100, 56, 9)]).any()


def test_a_wall_stands_on_the_ground():
    world = walled((5, -9), (5, 9), world=World(terrain=HeightMap(np.full((2, 2), 20))))
    assert loss(world, (0, 0, 22), (10, 0, 22)).all()
    assert not loss(world, (0, 0, 24), (10, 0, 24)).any()


def test_losses_come_for_every_source_and_target():
    world, many = walled((5, -1), (5, 1)), [(10, 0), (9, 0), (0, 8)]
    assert world.loss_db((0, 0), (10, 0)).shape == (8,)
    assert world.loss_db([], many).shape == (0, 3, 8)
    both = world.loss_db([(0, 0), (1, 1)], many)
    assert both[1] == pytest.approx(world.loss_db((1, 1), many))
    assert both[:, 1] == pytest.approx(world.loss_db((9, 0), [(0, 0), (1, 1)]))
