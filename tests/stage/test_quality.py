import pytest

from songwreck.stage.quality import PRESETS, Governor, first_guess


@pytest.mark.parametrize(
    ("renderer", "preset"),
    [("NVIDIA GeForce RTX 3060/PCIe/SSE2", "high"), ("Mesa Intel(R) UHD Graphics 620", "medium")],
)
def test_the_first_guess_goes_by_the_driver(renderer, preset):
    assert first_guess(renderer) == PRESETS[preset]


def test_a_software_renderer_gets_no_shadow_pass_and_few_pixels():
    quality = first_guess("llvmpipe (LLVM 15.0.6, 256 bits)")
    assert (quality.live_shadow_px, quality.most_rows) == (0, 360)


def history(frames_s):
    governor, qualities = Governor(), [PRESETS["high"]]
    for frame_s in frames_s:
        qualities.append(governor.review(qualities[-1], frame_s))
    return list(dict.fromkeys(qualities))


def test_slow_frames_step_down_one_preset_at_a_time():
    assert history([0.1] * 400) == [
        PRESETS["high"],
        PRESETS["medium"],
        PRESETS["low"],
        first_guess("llvmpipe"),
    ]


def test_a_stall_among_fast_frames_changes_nothing():
    assert history([30.0] + [1 / 60] * 600) == [PRESETS["high"]]
