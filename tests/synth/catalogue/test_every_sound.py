"""What must hold for every sound in the catalogue."""

import zlib

import numba
import numpy as np
import pytest

from songwreck.synth import RATE, load_patch, rows, save_patch, sounds
from songwreck.synth.compiler.machine import compiled
from songwreck.synth.offline import LONGEST_S
from songwreck.synth.realtime.intrinsics import run_patch, swap_float_mode
from tests.synth.measures import decibels, take

LOUDEST = 8.0

pytestmark = pytest.mark.parametrize("patch", sounds().values(), ids=sounds())


@numba.njit
def run_blocks(code, group, bus, song, lanes, first, last):
    """As the callback would, which flushes denormals."""
    mode = swap_float_mode(0)
    for frame in range(first, last, rows.BLOCK_FRAMES):
        memory = np.int64(group.ctypes.data), np.int64(bus.ctypes.data), np.int64(song.ctypes.data)
        run_patch(code, memory[0], memory[1], memory[2], rows.BLOCK_FRAMES, frame, 2**rows.LANES - 1)
        for lane in range(rows.LANES):
            for step in range(rows.BLOCK_FRAMES):
                lanes[lane, frame + step] = bus[step, rows.OUTPUTS - 1, lane]
    swap_float_mode(mode)


def draw_params(patch, rng):
    """One column for each lane: all lowest, all highest, other corners, and points between."""
    shares = rng.random((len(patch.params), rows.LANES))
    shares[:, 2:10], shares[:, 0], shares[:, 1] = shares[:, 2:10].round(), 0, 1
    for row, param in zip(shares, patch.params, strict=True):
        row[:] = param.min + row * (param.max - param.min)
        if param.choices:
            row[:] = rng.permutation(np.resize(rng.permutation(len(param.choices)), rows.LANES))
    return shares


def run_lanes(patch, params, later_params, rng, seconds=4):
    """Each lane's own sound, and its peak before the guard. Half way, all are set anew and struck."""
    code = compiled(patch)
    group = np.zeros((code.rows, rows.LANES), np.float32)
    seeds = group.view(np.uint32)[code.first_seed : code.first_seed + code.seeds]
    seeds[:] = rng.integers(0, 2**32, seeds.shape)
    group[[rows.FRESH, rows.FADE, rows.DETAIL, rows.GIFT]] = 1
    group[rows.PACE] = rng.choice([1, 1, 0.5, 2], rows.LANES)
    group[rows.DISTANCE] = rng.choice([0, 3, 100, 1e4], rows.LANES)
    bus = np.zeros((rows.BLOCK_FRAMES, rows.OUTPUTS, rows.LANES), np.float32)
    song = rng.uniform(-1, 1, rows.BLOCK_FRAMES).astype(np.float32)
    lanes, half = np.empty((rows.LANES, seconds * RATE), np.float32), seconds * RATE // 2
    for first, values in ((0, params), (half, later_params)):
        group[rows.FIRST_PARAM : rows.FIRST_PARAM + len(params)], group[rows.STRIKE] = values, 1
        run_blocks(code.full, group, bus, song, lanes, first, first + half)
    return lanes, group[rows.PEAK]


def test_no_setting_gives_a_nan_a_blow_up_or_dc(patch):
    rng = np.random.default_rng(zlib.crc32(patch.name.encode()))
    params = draw_params(patch, rng)
    later = np.where(np.arange(rows.LANES) % 2, params, draw_params(patch, rng))
    lanes, peaks = run_lanes(patch, params, later, rng)
    assert lanes.any()
    for lane, samples in enumerate(lanes):
        setting = {each.name: (params[i, lane], later[i, lane]) for i, each in enumerate(patch.params)}
        assert peaks[lane] < LOUDEST, setting
        assert abs(samples.mean(dtype=float)) < 2e-4 + 0.02 * samples.std(dtype=float), setting


def test_the_default_take_is_at_a_useful_level_and_ends(patch):
    samples = take(patch)
    assert 0.1 < np.abs(samples).max() < 0.99
    assert len(samples) < LONGEST_S * RATE


def test_no_two_takes_are_alike_but_a_seed_repeats_one(patch):
    first, second = take(patch, 3, seed=1), take(patch, 3, seed=2)
    assert np.array_equal(first, take(patch, 3, seed=1))
    assert decibels(first - second) > decibels(first) - 10


def test_it_is_described_and_survives_a_file(patch, tmp_path):
    save_patch(patch, tmp_path / "patch.json")
    assert load_patch(tmp_path / "patch.json") == patch
    assert patch.summary.endswith(".")
    assert patch.params
