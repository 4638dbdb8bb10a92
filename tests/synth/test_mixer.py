import numpy as np
import pytest

from songwreck.synth.format import RATE
from songwreck.synth.mixer import Mixer
from songwreck.synth.realtime.layout import RING_FRAMES
from songwreck.synth.realtime.master import FADE_FRAMES, GLIDE_FRAMES


def start(device, samples):
    mixer = Mixer(device.stopwatch, volume=1.0)
    device.open(mixer)
    mixer.write(samples)
    mixer.control(playing=True, volume=1.0)
    return mixer


def noise(frames):
    return np.random.default_rng(0).uniform(-1, 1, (frames, 2)).astype(np.float32)


def steady(frames):
    return np.ones((frames, 2), np.float32)


def tone(hz, rate, frames):
    return 0.5 * np.sin(2 * np.pi * hz * np.arange(frames) / rate)


def test_samples_pass_unchanged_round_the_ring_in_buffers_of_any_size(device):
    samples, sizes = noise(3 * RING_FRAMES), np.random.default_rng(1).integers(0, 5000, 250)
    mixer, written, heard = start(device, samples[:0]), 0, []
    for size in sizes:
        written += mixer.write(samples[written:])
        heard.append(device.pull(int(size)))
    assert sizes.sum() > 2 * RING_FRAMES
    assert np.array_equal(np.vstack(heard)[FADE_FRAMES:], samples[FADE_FRAMES : sizes.sum()])


def test_a_ring_that_runs_dry_fades_out_and_back_and_loses_nothing(device):
    mixer = start(device, steady(3000))
    first = device.pull(6000)
    mixer.write(steady(3000))
    heard = np.vstack([first, device.pull(6000)])[:, 0]
    assert heard[2000] == heard[8000] == 1
    assert heard[5000] == heard[-1] == 0
    assert np.abs(np.diff(heard)).max() <= 1 / FADE_FRAMES
    assert mixer.progress().mixed_s * RATE == pytest.approx(6000, abs=3)


def test_the_volume_glides(device):
    mixer = start(device, steady(RATE))
    device.pull(1000)
    mixer.control(playing=True, volume=0.25)
    heard = device.pull(2 * GLIDE_FRAMES)[:, 0]
    assert (heard[0], heard[-1]) == (1, 0.25)
    assert np.abs(np.diff(heard)).max() <= 1 / GLIDE_FRAMES


def test_wild_samples_never_reach_the_device(device):
    start(device, np.tile([[np.nan, -np.inf], [3e38, -7]], (2000, 1)))
    assert device.pull(1002)[1000:].tolist() == [[0, 0], [1, -1]]


def test_read_only_and_strided_blocks_are_taken(device):
    samples = np.asfortranarray(noise(4000))[::-2]
    samples.flags.writeable = False
    start(device, samples)
    assert np.array_equal(device.pull(1000)[FADE_FRAMES:], samples[FADE_FRAMES:1000])


@pytest.mark.parametrize("shape", [(8,), (8, 1), (2, 8), (8, 2, 1)])
def test_a_block_of_the_wrong_shape_is_refused(device, shape):
    with pytest.raises(ValueError, match="shape"):
        start(device, np.zeros(shape, np.float32))


@pytest.mark.parametrize("rate", [22_050, 44_100, 96_000])
def test_a_device_at_another_rate_gets_the_same_tones_at_the_same_time(make_device, rate):
    device = make_device(rate=rate)
    mixer = start(device, np.column_stack([tone(440, RATE, RATE), tone(5000, RATE, RATE)]))
    began_s = device.stopwatch.now() + device.latency_s
    heard = np.vstack([device.pull(500) for _ in range(20)])
    expected = np.column_stack([tone(440, rate, len(heard)), tone(5000, rate, len(heard))])
    assert np.abs(heard - expected)[2000:].max() < 1e-3
    assert mixer.progress().origin_s == pytest.approx(began_s, abs=2 / RATE)


def test_a_tone_too_high_for_the_device_is_dropped_not_folded(make_device):
    device = make_device(rate=22_050)
    start(device, np.column_stack([tone(16_000, RATE, RATE)] * 2))
    assert np.abs(device.pull(5000)[2000:]).max() < 1e-3


@pytest.mark.parametrize("expected", [[0.375], [0.5, 0.25, 0, 0, 0, 0]], ids=["mono", "surround"])
def test_a_device_with_other_channels_gets_both_sides(make_device, expected):
    device = make_device(channels=len(expected))
    start(device, np.tile([0.5, 0.25], (RATE, 1)))
    assert device.pull(1000)[-1].tolist() == expected


@pytest.mark.parametrize(
    ("times", "latency_s"),
    [((0, 9, 9.2), 0.2), ((0, 0, 0), 0.05), ((0, 0, 1e6), 0.05), ((0, 9, 0), 0.05), ((0, 0, np.nan), 0.05)],
)
def test_the_stated_latency_stands_in_for_a_senseless_one(device, times, latency_s):
    mixer, asked_s = start(device, steady(RATE)), device.stopwatch.now()
    device.pull(times=times)
    assert mixer.progress().origin_s - asked_s == pytest.approx(latency_s, abs=1e-6)
