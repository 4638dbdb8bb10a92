import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from songwreck.terrain import TerrainError, fault_formation, midpoint_displacement, particle_deposition

GENERATORS = [fault_formation, midpoint_displacement, particle_deposition]


@pytest.mark.parametrize("generate", GENERATORS)
@given(size=st.integers(8, 70), seed=st.integers(0, 2**32))
def test_any_size_gives_a_square_that_spans_0_to_1(generate, size, seed):
    heights = generate(size, seed=seed)
    assert heights.shape == (size, size)
    assert (heights.min(), heights.max()) == (0, 1)


@pytest.mark.parametrize("generate", GENERATORS)
def test_the_seed_decides_the_map(generate):
    assert np.array_equal(generate(65, seed=1), generate(65, seed=1))
    assert np.abs(generate(65, seed=1) - generate(65, seed=2)).mean() > 0.03


def test_one_sharp_fault_lifts_one_side_of_a_straight_line():
    heights = fault_formation(64, faults=1, softness=0, seed=3)
    assert set(np.unique(heights)) == {0, 1}
    for axis in (0, 1):
        assert np.abs(np.diff(heights, axis=axis)).sum(axis=axis).max() == 1


def test_rougher_displacement_has_more_fine_detail():
    detail = [np.abs(np.diff(midpoint_displacement(129, roughness=r), 2)).mean() for r in (0.3, 0.5, 0.7)]
    assert 2 * detail[0] < detail[1] < detail[2] / 2


def test_particles_pile_into_cones_on_their_vents():
    heights = particle_deposition(101, vents=[(0.25, 0.7, 8), (0.8, 0.2, 1)], particles=9000)
    row, column = np.unravel_index(heights.argmax(), heights.shape)
    assert (column, row) == pytest.approx((25, 70), abs=3)
    assert heights[20, 80] == pytest.approx(0.5, abs=0.12)  # an eighth of the volume is half the height
    assert heights[70, 25] > heights[70, 30] > heights[70, 35] > heights[70, 60] == 0


@pytest.mark.parametrize(
    ("generate", "options"),
    [
        (fault_formation, {"size": 1}),
        (fault_formation, {"size": 9.0}),
        (fault_formation, {"size": 9, "faults": 2.5}),
        (midpoint_displacement, {"size": 9, "seed": None}),
        (midpoint_displacement, {"size": 9, "roughness": "0.5"}),
        (particle_deposition, {"size": 9, "vents": [(0.5, 0.5, 1), (0.5,)]}),
        (fault_formation, {"size": 9, "faults": 0}),
        (fault_formation, {"size": 9, "softness": float("inf")}),
        (midpoint_displacement, {"size": 9, "seed": -1}),
        (midpoint_displacement, {"size": 10**6}),
        (midpoint_displacement, {"size": 9, "roughness": float("nan")}),
        (particle_deposition, {"size": 9, "vents": [(2, 0, 1)]}),
        (particle_deposition, {"size": 9, "vents": [(0.5, 0.5)]}),
        (particle_deposition, {"size": 9, "vents": [(0.5, 0.5, 0)]}),
        (particle_deposition, {"size": 9, "repose": -1}),
    ],
)
def test_impossible_arguments_are_refused(generate, options):
    with pytest.raises(TerrainError):
        generate(**options)
