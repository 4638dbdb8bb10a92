import dataclasses
import gc
import threading
import weakref

import numpy as np
import pytest

from songwreck.synth import RATE, Engine, SynthError, patch
from songwreck.synth import units as u
from songwreck.synth.realtime.layout import MAX_COMMANDS
from tests.synth.measures import band, decibels, ring_s, strongest_hz
from tests.synth.plain import click, hiss, ping, tone

CLICK = 2e-3  # the height above 4 kHz of a step of about a hundredth


@pytest.fixture
def engine():
    return Engine(live=False, seed=1)


def left(engine, seconds):
    return engine.render(seconds)[:, 0].astype(float)


def clicks(samples):
    return np.abs(band(samples, 4000, 20_000)).max() > CLICK


def test_the_click_detector_hears_a_cut(engine):
    engine.play(tone, hz=200).stop(fade=0, at=0.10125)
    assert clicks(left(engine, 0.2))


def test_events_start_on_their_exact_sample_in_any_order(engine):
    frames = np.random.default_rng(0).choice(RATE, 300, replace=False)
    for frame in frames:
        engine.play(click, at=frame / RATE)
    samples = np.concatenate([left(engine, seconds) for seconds in (0.0131, 0.4, 0.6)])
    assert np.flatnonzero(samples).tolist() == sorted(frames)
    assert set(samples) == {0, 0.5}


def test_a_strike_is_exact_and_takes_its_own_values(engine):
    voice = engine.play(click)
    voice.strike(at=1001 / RATE, height=0.25)
    voice.strike(at=1, height=0.125)  # long after it has ended
    samples = left(engine, 1.1)
    assert {int(i): samples[i] for i in np.flatnonzero(samples)} == {0: 0.5, 1001: 0.25, RATE: 0.125}


def test_a_second_strike_adds_to_what_still_rings(engine):
    engine.play(ping, ring=10).strike(at=0.0105)  # half a period out of step
    samples = left(engine, 0.1)
    assert decibels(samples[1000:]) < decibels(samples[:480]) - 30


def test_starting_changing_and_stopping_make_no_click(engine):
    voice = engine.play(tone, hz=200, at=0.0107)
    voice.set(hz=400, height=0.5, at=0.2007)
    voice.set(volume=0.1, position=(5, 0), at=0.6003)
    engine.set_volume("effects", 4, at=0.8)
    voice.stop(at=1.0004)
    samples = left(engine, 1.2)
    assert not clicks(samples)
    assert strongest_hz(samples[RATE * 4 // 10 : RATE * 6 // 10]) == pytest.approx(400, abs=1)
    assert not samples[-RATE // 10 :].any()
    assert engine.census().full == 0


def test_a_patch_is_replaced_while_it_plays_with_its_values_and_no_click_or_gap(engine):
    @patch(name="tone", continuous=True)
    def rewired():
        return u.sine(u.param("hz", 20, 5000, 50) * 1.5) * 0.25

    voice = engine.play(tone, hz=200)
    before = left(engine, 0.2013)
    engine.load(rewired)
    after = left(engine, 0.3)
    assert not clicks(np.concatenate([before, after]))
    assert decibels(after[:2400]) == pytest.approx(decibels(before[-2400:]), abs=1)
    assert strongest_hz(after) == pytest.approx(300, abs=1)
    voice.set(hz=400)
    assert strongest_hz(left(engine, 1)) == pytest.approx(600, abs=1)
    assert voice.playing
    assert engine.census().full == 1


def test_a_voice_that_was_stopped_and_struck_again_fades_out_no_longer(engine):
    voice = engine.play(ping, ring=10)
    voice.stop(fade=0.05, at=0.01)
    voice.strike(at=0.02)
    assert np.abs(left(engine, 0.5)[-1000:]).max() > 0.1


def test_more_patches_than_fit_at_once_can_play_in_turn(engine, monkeypatch):
    monkeypatch.setattr("songwreck.synth.realtime.layout.MAX_PATCHES", 2)
    for number in range(5):
        engine.play(dataclasses.replace(click, name=f"click {number}", gap=0.01))
        assert left(engine, 0.04).max() == 0.5
    engine.play(tone)
    engine.play(ping, at=1)
    with pytest.raises(SynthError, match="2 different patches"):
        engine.play(hiss)


def test_an_offline_song_gives_the_time_of_a_position_while_it_plays():
    engine = Engine(live=False)
    engine.render(0.25)
    assert engine.song.time_of(1) is None
    engine.song.resume()
    engine.render(0.1)
    assert engine.song.time_of(1) == pytest.approx(1.25)


def test_an_offline_song_is_mixed_with_the_voices_and_can_pause():
    song = np.random.default_rng(0).uniform(-0.4, 0.4, (7 * RATE, 2)).astype(np.float32)
    engine = Engine(live=False, song=np.split(song, 70))
    assert not engine.render(0.1).any()
    engine.song.resume()
    engine.play(click, at=1.1)
    difference = (engine.render(6) - song[: 6 * RATE])[RATE // 10 :, 0]
    assert (np.flatnonzero(difference).tolist(), difference.max()) == ([RATE * 9 // 10], pytest.approx(0.5))
    engine.song.pause()
    assert not engine.render(0.5)[RATE // 10 :].any()
    assert engine.song.position() == pytest.approx(6, abs=0.02)


def test_a_song_may_be_one_array_and_a_bad_block_is_skipped():
    song = np.full((RATE, 2), 0.25, np.float32)
    whole, broken = Engine(live=False, song=song), Engine(live=False, song=[song.astype(np.int16), song])
    whole.song.resume()
    broken.song.resume()
    with pytest.raises(SynthError, match="floats, not int16"):
        broken.render(0.1)
    assert whole.render(0.1)[-1, 0] == broken.render(0.1)[-1, 0] == 0.25


def test_numpy_values_do_what_plain_ones_do():
    def take(number, vector):
        engine = Engine(live=False, seed=number(3), voices=number(4))
        engine.listen(vector([1, 0]), facing=vector([1, 1, 0]))
        engine.play(hiss, position=vector([2, 5]), volume=number(2), at=number(0))
        engine.play(tone, hz=number(300)).set(velocity=vector([1, 2, 3]), position=vector([0, 4]))
        return engine.render(0.05)

    assert np.array_equal(take(int, tuple), take(np.int64, np.float32))
    assert np.array_equal(take(int, tuple), take(np.array, np.array))


def test_closing_fades_everything_out(engine):
    engine.set_reverb(1, seconds=10)
    engine.play(tone, hz=200, at=0.05)
    before = left(engine, 0.2013)
    engine.close()
    after = left(engine, 0.1)
    assert not clicks(np.concatenate([before, after]))
    assert not after[1000:].any()


def test_a_dropped_engine_frees_its_memory_without_the_collector():
    gc.disable()
    try:
        engine = Engine(live=False)
        engine.play(tone)
        mixer = weakref.ref(engine._mixer)
        del engine
        assert mixer() is None
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("change", "height"),
    [(lambda engine: engine.set_volume("effects", 0), 0), (lambda engine: engine.listen((50, 0)), 0.5)],
)
def test_a_sound_begins_with_the_bus_and_the_listener_of_its_own_frame(engine, change, height):
    engine.play(click, position=(50, 0))
    change(engine)
    assert left(engine, 0.01)[0] == height


def test_a_sound_outlasts_the_silence_before_its_echo(engine):
    @patch
    def echoing():
        late = u.after(u.strike(), u.param("late", 0, 0.5, 0.4, glide=0))
        return 0.5 * (u.strike() + u.delay(late, 0.3, 0.3))

    voice = engine.play(echoing)
    assert left(engine, 2)[100:].argmax() + 100 == pytest.approx(0.7 * RATE, abs=20)
    assert not voice.playing


@pytest.mark.parametrize("growth", [1.01, 1e30])
def test_a_voice_that_blows_up_is_stopped_and_the_rest_plays_on(engine, growth):
    @patch(continuous=True)
    def unstable():
        loop = u.feedback()
        return loop.feed(loop * growth + u.strike()) * u.sine(100)

    wild, sane = engine.play(unstable), engine.play(tone)
    assert np.abs(left(engine, 1.5)[-1000:]).max() == pytest.approx(0.25, rel=0.01)
    assert (wild.playing, sane.playing) == (False, True)


def test_silent_voices_are_freed(engine):
    voice = engine.play(ping, ring=0.2)
    engine.render(0.2)
    assert voice.playing
    engine.render(0.3)
    assert not voice.playing
    assert engine.census().full == 0


def test_a_full_pool_steals_the_quietest():
    engine = Engine(live=False, voices=3)
    voices = [engine.play(tone, hz=100, volume=volume) for volume in (0.5, 0.1, 0.9)]
    before = left(engine, 0.2025)
    voices.append(engine.play(tone, hz=100))
    assert not clicks(np.concatenate([before, left(engine, 0.1)]))
    assert [voice.playing for voice in voices] == [True, False, True, True]
    assert engine.census().stolen == 1


def test_stopping_before_the_start_cancels(engine):
    voice = engine.play(click, at=0.1)
    assert voice.playing
    voice.stop()
    assert not voice.playing
    assert not left(engine, 0.2).any()


def test_a_bus_turns_down_only_its_own_voices(engine):
    engine.play(tone, hz=200, bus="sea")
    engine.play(tone, hz=3000)
    engine.set_volume("sea", 0.1)
    samples = left(engine, 0.5)[RATE // 4 :]
    assert decibels(band(samples, 100, 400)) - decibels(band(samples, 2000, 4000)) == pytest.approx(
        -20, abs=0.3
    )


def test_a_bus_that_is_turned_off_falls_wholly_silent(engine):
    engine.play(tone, height=4)
    engine.set_volume("effects", 0, at=0.1)
    assert not left(engine, 0.7)[RATE // 2 :].any()


def test_the_limiter_holds_a_loud_tone_without_bending_it_and_lets_go(engine):
    voice = engine.play(tone, hz=100, height=4)
    loud = left(engine, 0.5)[RATE // 4 :]
    assert 0.97 < np.abs(loud).max() <= 1
    heights = np.abs(np.fft.rfft(loud))
    assert np.delete(heights, 25).max() < 1e-3 * heights[25]
    voice.set(height=0.25)
    assert np.abs(left(engine, 1)[-1000:]).max() == pytest.approx(0.25, rel=0.01)


@pytest.mark.parametrize("seconds", [0.5, 3])
def test_reverb_dies_in_its_time_and_differs_in_each_ear(engine, seconds):
    engine.set_reverb(1, seconds=seconds)
    engine.play(click, at=0.1)
    tail = engine.render(4)[RATE // 10 + 1 :].astype(float)
    assert ring_s(band(tail[:, 0], 200, 1000), 30) == pytest.approx(seconds / 2, rel=0.2)
    assert abs(np.corrcoef(tail.T)[0, 1]) < 0.4


def test_a_seed_repeats_a_scene():
    def scene(seed):
        engine = Engine(live=False, seed=seed, detailed=8)
        for number in range(100):
            engine.play(hiss, position=(number, 5), at=number / 1000)
        return engine.render(1)

    assert np.array_equal(scene(1), scene(1))
    assert abs(np.corrcoef(scene(1)[:, 0], scene(2)[:, 0])[0, 1]) < 0.05


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda engine, voice: engine.play("tome"), "'tome' is not a sound.*tone"),
        (lambda engine, voice: engine.play(None), "not a sound"),
        (lambda engine, voice: engine.play(tone, pitch=3), "not a parameter of tone.*hz, height"),
        (lambda engine, voice: engine.play(tone, hz=5), "hz must be from 20 to 20000 Hz, not 5"),
        (lambda engine, voice: engine.play(tone, position=(1, np.inf)), "position"),
        (lambda engine, voice: engine.play(tone, position="xy"), "position"),
        (lambda engine, voice: engine.play(tone, position={1, 2}), "position"),
        (lambda engine, voice: engine.play(tone, position=np.ones((2, 1))), "position"),
        (lambda engine, voice: engine.play(tone, hz=np.array([300, 400])), "must be a number"),
        (lambda engine, voice: engine.wait(-1), "timeout"),
        (lambda engine, voice: Engine(live=False, seed=1.5), "seed must be a whole number"),
        (lambda engine, voice: Engine(live=False, voices=2.5), "voices must be a whole number"),
        (lambda engine, voice: Engine(live=False, song="a.mp3"), "song must be an array"),
        (lambda engine, voice: patch("tone"), "made from a function"),
        (lambda engine, voice: engine.play(tone, fade=-1), "fade"),
        (lambda engine, voice: engine.play(tone, radius=0), "radius"),
        (lambda engine, voice: engine.play(tone, bus=3), "bus"),
        (lambda engine, voice: engine.play(tone, at=np.nan), "at must"),
        (lambda engine, voice: voice.set(hz=300, volume=-1), "volume"),
        (lambda engine, voice: voice.set(hz="high"), "must be a number"),
        (lambda engine, voice: voice.strike(hz=300, at="soon"), "at must"),
        (lambda engine, voice: voice.stop(fade=np.nan), "fade"),
        (lambda engine, voice: engine.listen((0, 0), facing=1), "facing"),
        (lambda engine, voice: engine.set_reverb(2), "amount"),
        (lambda engine, voice: engine.render(-1), "seconds"),
        (lambda engine, voice: engine.load(patch(name="tone")(lambda: u.delay(u.noise(), 1, 99))), "limit"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(mistake, message):
    engines = Engine(live=False, seed=1), Engine(live=False, seed=1)
    voices = [engine.play(engine.load(tone)) for engine in engines]
    with pytest.raises(SynthError, match=message):
        mistake(engines[0], voices[0])
    for engine, voice in zip(engines, voices, strict=True):
        voice.strike()
        engine.play(hiss)
    assert np.array_equal(*(engine.render(0.1) for engine in engines))


def test_too_many_waiting_events_are_refused_until_some_have_played(engine):
    voice = engine.play(tone)
    for _ in range(MAX_COMMANDS - 1):
        voice.set(at=0.01)
    with pytest.raises(SynthError, match="events waiting"):
        voice.stop()
    engine.render(0.02)
    voice.stop()
    assert not voice.playing


def test_threads_may_share_an_engine(engine):
    def play(first):
        for frame in range(first, 2000, 4):
            engine.play(click, at=frame * 20 / RATE)

    threads = [threading.Thread(target=play, args=(first,)) for first in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert np.count_nonzero(left(engine, 1)) == 2000


def test_random_use_leaves_no_voice_behind_and_no_wild_sample():
    rng, engine, voices = np.random.default_rng(3), Engine(live=False, voices=60, detailed=10), []
    for _ in range(4000):
        at, place = engine.time + rng.choice([0, 0.001, 0.05]), rng.normal(0, 30, 3)
        match rng.integers(8) if voices else 0:
            case 0 | 1 | 2:
                voices.append(engine.play([tone, hiss, hiss, ping][rng.integers(4)], position=place, at=at))
            case 3:
                rng.choice(voices[-100:]).stop(fade=rng.choice([0, 0.3]), at=at)
            case 4:
                rng.choice(voices[-100:]).set(
                    position=place, velocity=place * 20, volume=rng.integers(2), at=at
                )
            case 5:
                rng.choice(voices[-100:]).strike(at=at)
            case _:
                assert np.abs(engine.render(rng.uniform(0, 0.02))).max(initial=0) <= 1
    assert engine.census().stolen > 0
    for voice in voices:
        voice.stop(at=engine.time + 0.1)
    assert not engine.render(1.5)[-1000:].any()
    assert engine.census()[:3] == (0, 0, 0)


def test_a_patch_can_play_the_song_from_a_place():
    song = np.random.default_rng(0).uniform(-0.4, 0.4, (RATE, 2)).astype(np.float32)
    engine = Engine(live=False, song=[song])
    engine.song.volume = 0
    engine.render(0.01)
    engine.song.resume()
    engine.play(patch(continuous=True)(lambda: u.song()), position=(1, 0), at=0.0111)
    left, right = engine.render(0.5)[RATE // 10 :].T
    mono = song[RATE // 10 : RATE // 2].mean(axis=1)
    assert np.allclose([left, right], [mono * np.sqrt(0.1), mono * np.sqrt(1.9)], atol=1e-5)
