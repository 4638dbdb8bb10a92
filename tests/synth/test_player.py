import itertools
import sys
import threading

import numpy as np
import pytest

from songwreck.errors import FileError
from songwreck.synth.device import NoSoundError
from songwreck.synth.feeder import Feeder
from songwreck.synth.mixer import Mixer
from songwreck.synth.player import RATE, Player
from songwreck.synth.realtime.layout import RING_FRAMES
from songwreck.synth.realtime.master import FADE_FRAMES
from songwreck.synth.streams import stream_of
from tests.rigs import wait_until

# The left side shows the gain, and the right, over the left, shows the song's time.
SONG = np.column_stack([np.ones(4 * RATE), np.arange(4 * RATE) / RATE / 4]).astype(np.float32)


def run(player, device, seconds):
    """Play in 10 ms buffers. Returns what the device got, and the position after each buffer."""
    steps = [(device.pull(), player.position()) for _ in range(round(seconds * 100))]
    return np.vstack([heard for heard, _ in steps]), np.array([position for _, position in steps])


def idle(player, stopwatch, seconds):
    for _ in range(round(seconds * 100)):
        stopwatch.seconds += 0.01
        player.position()
    return player.position()


def test_it_starts_paused_at_zero(device, notices):
    options = {
        "notify": notices.append,
        "mixer": Mixer(device.stopwatch, volume=1),
        "open_device": device.open,
    }
    pulled = []
    with Player((pulled.append(block) or block for block in [SONG, SONG]), **options) as player:
        wait_until(lambda: len(pulled) == 2, "the feeder")
        heard, positions = run(player, device, 4)
    assert not heard.any()
    assert not positions.any()
    assert device.closed
    assert not notices


def test_the_position_is_what_has_left_the_speaker(play, device):
    _, positions = run(play(SONG), device, 1)
    assert positions == pytest.approx((np.arange(1, 101) / 100 - device.latency_s).clip(0), abs=1e-6)


def test_a_jittery_device_gives_a_steady_position(play, device):
    player, positions = play(SONG), []
    for jitter_s in np.random.default_rng(0).uniform(-0.0064, 0.0064, 200):
        device.pull(times=(0, 1, 1.05 + jitter_s))
        positions.append(player.position())
    assert np.diff(positions[20:]) == pytest.approx(0.01, abs=0.001)
    assert positions[-1] == pytest.approx(1.95, abs=0.003)


def test_the_position_waits_for_a_longer_latency_and_never_runs_backwards(play, device):
    player = play(SONG)
    _, before = run(player, device, 1)
    device.latency_s = 0.3
    _, after = run(player, device, 1)
    assert np.diff(np.hstack([before, after])).min() == 0
    assert after[-1] == pytest.approx(1.7, abs=1e-4)


def test_a_pause_fades_holds_the_position_and_skips_nothing(play, device):
    player = play(SONG)
    before, positions = run(player, device, 1)
    player.pause()
    during, held = run(player, device, 2)
    player.resume()
    after, resumed = run(player, device, 1)

    assert set(held) == {positions[-1]}
    assert not during[2 * FADE_FRAMES :].any()
    heard = np.vstack([before, during, after])
    assert np.abs(np.diff(heard[:, 0])).max() <= 1 / FADE_FRAMES
    gains, marks = heard[heard[:, 0] > 0].T
    assert np.array_equal(np.rint(marks / gains * 4 * RATE), np.arange(len(gains)))
    assert np.diff([held[-1], *resumed]).max() < 0.025
    assert resumed[-1] == pytest.approx(after[-round(device.latency_s * RATE), 1] * 4, abs=1e-4)


@pytest.mark.parametrize(("asked", "given"), [(0.25, 0.25), (7, 1), (-1, 0), (float("nan"), 0)])
def test_the_volume_is_a_gain_from_0_to_1(play, device, asked, given):
    player = play(SONG / 2, volume=0.5)
    assert device.pull(1000)[:, 0].max() == 0.25
    player.volume = asked
    assert player.volume == given
    assert device.pull(4000)[-1, 0] == given / 2


def test_the_position_waits_for_a_slow_source(play, device, notices):
    gate = threading.Event()
    player = play(SONG[:RATE], then=(SONG for _ in range(1) if gate.wait()))
    _, positions = run(player, device, 3)
    gate.set()
    assert 1 - device.latency_s <= positions[150] == positions[-1] <= 1
    assert not notices


def failing(error):
    raise error
    yield


@pytest.mark.parametrize(
    ("then", "expected"),
    [
        ((), []),
        (failing(FileError("a.mp3", "is gone")), ["The music stopped: a.mp3: is gone"]),
        (failing(KeyError("x")), ["The music stopped: KeyError('x')"]),
        (
            [SONG[:, :1]],
            ["The music stopped: A block of the song has the shape (192000, 1), not (frames, 2)."],
        ),
    ],
    ids=["ends", "file", "bug", "shape"],
)
def test_when_the_source_stops_silence_follows_and_the_clock_goes_on(play, device, notices, then, expected):
    player = play(SONG[: RATE // 2], then=then)
    wait_until(lambda: run(player, device, 0.1)[1][-1] > 7, "the clock to pass the ring's length")
    assert not device.pull().any()
    assert notices == expected


def test_two_feeders_leave_pythons_switch_interval_as_it_was(stopwatch):
    def start():
        inside, leave = threading.Event(), threading.Event()
        feeder = Feeder(
            stream_of(SONG for _ in [0] if inside.set() or leave.wait()), Mixer(stopwatch, volume=1)
        )
        inside.wait()
        return feeder, leave

    usual_s = sys.getswitchinterval()
    for feeder, leave in [start(), start()]:
        feeder.stop(wait=False)
        leave.set()
        feeder.stop(wait=True)
    assert sys.getswitchinterval() == usual_s


def test_an_endless_source_is_pulled_only_a_ring_ahead_and_not_after_closing(play):
    counter, threads = itertools.count(), set(threading.enumerate())
    player = play(SONG, then=(SONG[:RATE] for _ in counter))
    player.close()
    assert next(counter) <= (RING_FRAMES - len(SONG)) // RATE + 1
    assert set(threading.enumerate()) <= threads


def test_the_source_gets_the_gil_sooner_but_only_while_it_is_pulled(play):
    usual_s, seen_s = sys.getswitchinterval(), []
    player = play(SONG, then=(seen_s.append(sys.getswitchinterval()) or SONG for _ in range(1)))
    wait_until(lambda: seen_s, "the feeder")
    player.close()
    assert seen_s[0] < 0.001
    assert sys.getswitchinterval() == pytest.approx(usual_s, abs=2e-6)


@pytest.mark.parametrize("knows", [True, False], ids=["reported", "silently"])
def test_a_device_that_dies_gives_one_notice_and_the_clock_goes_on_from_there(play, device, notices, knows):
    player = play(SONG)
    run(player, device, 1)
    device.failed = knows
    wait_until(lambda: idle(player, device.stopwatch, 0.01) and notices, "the notice")
    handover_s = player.position()
    assert 0.95 <= handover_s + 1e-6 <= 1.01
    assert idle(player, device.stopwatch, 10) == pytest.approx(handover_s + 10)
    assert notices == ["The sound device has stopped, so there is no more sound."]
    assert device.closed


def test_a_device_that_dies_during_a_pause_leaves_it_paused(play, device, notices):
    player = play(SONG)
    _, positions = run(player, device, 1)
    player.pause()
    assert idle(player, device.stopwatch, 5) == positions[-1]
    assert len(notices) == 1
    player.resume()
    assert idle(player, device.stopwatch, 1) == pytest.approx(positions[-1] + 1)


def test_with_no_device_a_stand_in_keeps_time(stopwatch, notices):
    def refuse(_mixer):
        raise NoSoundError("No sound.")

    with Player(
        iter([SONG]), notify=notices.append, mixer=Mixer(stopwatch, volume=1), open_device=refuse
    ) as player:
        assert idle(player, stopwatch, 1) == 0
        player.resume()
        assert idle(player, stopwatch, 2) == pytest.approx(2)
        player.pause()
        assert idle(player, stopwatch, 5) == pytest.approx(2)
        player.resume()
        assert idle(player, stopwatch, 1) == pytest.approx(3)
    assert notices == ["No sound."]


def test_a_closed_player_stays_still_and_says_nothing(play, device, notices):
    player = play(SONG)
    _, positions = run(player, device, 1)
    player.close()
    player.resume()
    assert idle(player, device.stopwatch, 5) == positions[-1]
    assert not notices


def test_the_time_of_a_position_is_its_frame_of_the_mix_before_and_after_a_pause(play, device):
    player = play(SONG)
    assert player.time_of(0) is None
    heard = [run(player, device, 0.2)[0]]
    first = player.time_of(0.1)
    player.pause()
    assert player.time_of(0.5) is None
    heard.append(device.pull(4321))
    player.resume()
    assert player.time_of(0.5) is None
    heard.append(run(player, device, 0.05)[0])
    second = player.time_of(0.5)
    mix = np.vstack([*heard, run(player, device, 0.5)[0]])
    assert mix[round(first * RATE), 1] == SONG[round(0.1 * RATE), 1]
    assert mix[round(second * RATE), 1] == SONG[round(0.5 * RATE), 1]


def test_no_position_has_a_time_once_the_device_is_lost(play, device):
    player = play(SONG)
    run(player, device, 0.1)
    device.failed = True
    player.check()
    assert player.time_of(1) is None
