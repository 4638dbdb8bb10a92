import pytest

from songwreck.stage.drawing.quality import PRESETS, Governor, first_guess


@pytest.mark.parametrize(
    ("renderer", "preset"),
    [("NVIDIA GeForce RTX 3060/PCIe/SSE2", "high"), ("Mesa Intel(R) UHD Graphics 620", "medium")],
)
def test_the_first_guess_goes_by_the_driver(renderer, preset):
    assert first_guess(renderer) == PRESETS[preset]


def test_a_software_renderer_gets_no_shadow_pass_and_few_pixels():
    quality = first_guess("llvmpipe (LLVM 15.0.6, 256 bits)")
    assert (quality.live_shadow_px, quality.most_rows) == (0, 360)


def history(frame_s_at):
    """The presets chosen, in order, on a machine whose frame time depends on the preset."""
    governor, qualities = Governor(PRESETS["high"]), [PRESETS["high"]]
    for frame in range(2000):
        governor.review(frame_s_at(governor.quality, frame))
        qualities += [governor.quality] * (governor.quality != qualities[-1])
    return qualities


def test_slow_frames_step_down_until_they_are_fast_enough():
    assert history(lambda quality, _: 0.05 * quality.reach) == [
        PRESETS[name] for name in ("high", "medium", "low")
    ]


def test_a_stall_among_fast_frames_changes_nothing():
    assert history(lambda _, frame: 30 if frame == 5 else 1 / 60) == [PRESETS["high"]]


def test_a_30_hz_display_ends_up_at_the_preset_it_began_with():
    qualities = history(lambda *_: 1 / 30)
    assert (len(qualities), qualities[-1]) == (5, PRESETS["high"])
