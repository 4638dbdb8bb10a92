import numpy as np
import pytest

from songwreck.synth import RATE, Engine, patch
from songwreck.synth import units as u
from songwreck.synth.mixer import Mixer
from tests.synth.measures import band, decibels, outline
from tests.synth.plain import hiss, layered, ping


def fine_db(samples):
    return decibels(band(samples, 5000, 7000)) - decibels(band(samples, 300, 500))


def crowd(detailed, metres=20, count=400):
    """On the right, and not quite all at one distance."""
    engine = Engine(live=False, seed=1, detailed=detailed)
    voices = [engine.play(layered, position=(metres + n / 100, 0)) for n in range(count)]
    return engine, voices


def test_fine_components_fade_out_with_distance_and_come_back():
    engine = Engine(live=False, seed=1)
    voice = engine.play(layered, position=(0, 10))
    levels, counts = [], []
    for metres in (10, 60, 10):
        voice.set(position=(0, metres))
        levels.append(fine_db(engine.render(1.5)[RATE // 2 :, 0]))
        counts.append(engine.census()[:2])
    assert counts == [(1, 0), (0, 1), (1, 0)]
    assert levels[2] == pytest.approx(levels[0], abs=1)
    assert levels[1] < levels[0] - 25


def test_changing_level_of_detail_leaves_the_rest_of_the_sound_untouched():
    def take(rival_volume):
        engine = Engine(live=False, seed=1, detailed=1)
        engine.play(layered, position=(0, 2))
        rival = engine.play(layered, position=(0, 1), volume=0, bus="rival")
        engine.render(0.2)
        rival.set(volume=rival_volume, position=(1, 0))
        return engine, engine.render(1)

    (_, alone), (engine, displaced) = take(0), take(1)
    assert engine.census()[:2] == (1, 1)
    left, right = displaced.T.astype(float)
    own = (left - right * np.sqrt(0.1 / 1.9)) / (1 - np.sqrt(0.1 / 1.9))  # with the rival cancelled
    assert fine_db(own[RATE // 2 :]) < fine_db(alone[:, 0]) - 25
    assert decibels(band(own - alone[:, 0], 300, 500)[RATE // 4 :]) < decibels(band(own, 300, 500)) - 40


def test_a_far_crowd_merges_and_keeps_its_level_side_and_steadiness():
    (whole, _), (merged, _) = crowd(detailed=400), crowd(detailed=0)
    truth, grains = (band(engine.render(4).T, 200, 800) for engine in (whole, merged))
    assert whole.census()[:3] == (400, 0, 0)
    assert merged.census().merged > 380
    for side in (0, 1):
        assert decibels(grains[side]) == pytest.approx(decibels(truth[side]), abs=1)
        assert np.ptp(20 * np.log10(outline(grains[side], 0.2)[1:])) < 5


def test_a_merged_voice_is_itself_again_when_the_listener_comes_near():
    engine, voices = crowd(detailed=4)
    engine.render(1)
    for voice in voices[:-1]:
        voice.set(volume=0.001)
    voices[-1].set(position=(0, 1))
    assert fine_db(engine.render(1.5)[RATE // 2 :, 0]) > 0


def test_a_crowd_that_is_stopped_falls_silent():
    engine, voices = crowd(detailed=0)
    engine.render(1)
    for voice in voices:
        voice.stop()
    assert not engine.render(1)[-RATE // 4 :].any()
    assert engine.census()[:3] == (0, 0, 0)


def test_a_crowd_with_no_fine_components_is_still_heard_after_walking_away():
    engine = Engine(live=False, seed=1, detailed=20)
    for number in range(200):
        engine.play(hiss, position=(5 + number / 100, 0))
    engine.render(0.5)
    engine.listen((-60, 0))
    level = decibels(band(engine.render(4)[-RATE:, 1], 100, 1000))
    assert engine.census().merged > 180
    alone = Engine(live=False, seed=1)
    alone.play(hiss, position=(66, 0))
    assert level - decibels(band(alone.render(2)[:, 1], 100, 1000)) == pytest.approx(23, abs=1.5)


@pytest.mark.parametrize("fine", [0, 1e-6])
def test_a_crowd_of_tones_makes_no_click_as_the_listener_runs_through_it(fine):
    @patch(continuous=True)
    def hum():
        return 0.02 * u.sine(u.random(100, 200)) + (u.fine(fine) if fine else 0)

    engine = Engine(live=False, seed=1, detailed=10)
    engine.listen((-70, 0), velocity=(30, 0))
    for number, place in enumerate(np.random.default_rng(0).normal(0, 20, (200, 2))):
        engine.play(hum, position=place).stop(fade=0.05, at=2 + number / 50)
    samples = engine.render(3)[:, 0]
    assert engine.census().merged > 100
    samples = np.concatenate([samples, engine.render(3.5)[:, 0]])
    assert np.abs(band(samples, 3000, 20_000)).max() < 0.01 * samples.std()


def test_replacing_a_crowd_that_fills_the_pool_makes_no_click():
    def hum(lowest_hz):
        return patch(name="hum", continuous=True)(lambda: 0.02 * u.sine(u.random(lowest_hz, 200)))

    engine, first = Engine(live=False, seed=1, voices=300, detailed=0), hum(100)
    for number in range(300):
        engine.play(first, position=(20 + number / 100, 0))
    before = engine.render(1.001)
    engine.load(hum(120))
    samples = np.vstack([before, engine.render(0.3)])[:, 1]
    assert np.abs(band(samples, 3000, 20_000)).max() < 0.01 * samples.std()


def test_a_crowd_fades_in_as_slowly_as_asked():
    engine = Engine(live=False, seed=1, detailed=0)
    for number in range(200):
        engine.play(layered, position=(20 + number / 100, 0), fade=4)
    levels = outline(engine.render(4.5)[:, 1], 0.5)
    assert engine.census().merged > 180
    assert levels[1:8] / levels[8] == pytest.approx(np.sin(np.pi / 16 * np.arange(1.5, 8)), abs=0.12)


def test_a_crowd_keeps_its_level_as_it_dissolves():
    engine, _ = crowd(detailed=100, metres=60, count=100)
    engine.render(1)
    assert engine.census().merged > 80
    engine.listen((30, 0))
    engine.set_volume("effects", 0.5)
    samples = band(engine.render(2)[:, 1], 100, 2000)
    assert engine.census().merged == 0
    assert decibels(samples[RATE // 30 : RATE // 8]) > decibels(samples[RATE // 2 :]) - 1


def test_a_voice_moves_without_a_hole_into_a_group_that_was_left_in_mid_block():
    hum, engine = patch(continuous=True)(lambda: 0.25 * u.sine(100) + u.fine(1e-6)), Engine(live=False)
    engine.play(hum, position=(0, 1)).set(position=(0, 100), volume=100, at=0.1)
    engine.play(hum, position=(0, 100), at=60 / RATE).stop()
    samples = engine.render(1)[RATE // 5 :, 0]
    assert engine.census()[:2] == (0, 1)
    assert np.abs(np.diff(samples)).max() < 0.004


@pytest.fixture
def on_the_device(device, monkeypatch):
    monkeypatch.setattr(
        "songwreck.synth.mixer.Mixer", lambda _, **options: Mixer(device.stopwatch, **options)
    )


@pytest.mark.usefixtures("on_the_device")
def test_a_callback_that_runs_late_sheds_the_quietest_one_shots(device):
    engine = Engine(live=False, voices=200)
    voices = [engine.play(ping, ring=10, position=(1 + n, 0)) for n in range(200)]
    device.open(engine._mixer)
    counts = []
    for cost_s in (0.001, 0.009):
        device.stopwatch.tick_s = cost_s
        for _ in range(150):
            device.pull(480)
        counts.append(sum(voice.playing for voice in voices))
    assert counts == [200, 32]
    assert all(voice.playing for voice in voices[:25])


@pytest.mark.usefixtures("on_the_device")
def test_a_callback_that_runs_late_sheds_detail_and_regains_it(device):
    engine, _ = crowd(detailed=100, count=100)
    device.open(engine._mixer)
    counts = []
    for cost_s, buffers in ((0.001, 100), (0.009, 150), (0.001, 1200)):
        device.stopwatch.tick_s = cost_s
        for _ in range(buffers):
            device.pull(480)
        counts.append(engine.census().full)
    assert counts[0] == counts[2] == 100
    assert counts[1] < 30


def test_a_voice_that_leaves_a_crowd_carries_on_and_does_not_start_again():
    @patch(continuous=True)
    def warming_up():
        return u.sine(u.spin_up(1000, 0.2, 0.2)) * 0.1 + u.sine(5000) * u.decay(u.strike(), 1)

    engine = Engine(live=False, seed=1, detailed=1)
    voices = [engine.play(warming_up, position=(20 + n, 0), volume=0.001) for n in range(30)]
    voices[-1].set(volume=1)
    engine.render(2)
    voices[-1].set(volume=0)
    engine.render(1)
    voices[-1].set(position=(0, 1), volume=1)
    samples = engine.render(0.25)[:, 0]
    assert decibels(band(samples, 950, 1050)) > decibels(samples) - 1
