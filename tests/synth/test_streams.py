import numpy as np
import pytest

from songwreck.errors import FileError
from songwreck.synth import RATE, Engine
from songwreck.synth.device import NoSoundError
from songwreck.synth.mixer import CROSSFADE_FRAMES, Mixer
from songwreck.synth.player import Player
from tests.rigs import PATIENCE_S
from tests.synth.test_player import SONG, failing, idle, run

OTHER = -SONG


def test_a_new_stream_fades_in_at_the_stated_time_and_the_clock_never_notices(play, device):
    player = play(SONG)
    before, early = run(player, device, 1)
    start_s = player.replace(OTHER).result(PATIENCE_S).start_s
    after, late = run(player, device, 0.4)

    assert 1 < start_s < 1.1
    assert np.diff(np.hstack([early, late])[10:]) == pytest.approx(0.01, abs=1e-6)
    heard, start = np.vstack([before, after]), round(start_s * RATE)
    assert np.array_equal(heard[RATE // 2 : start], SONG[RATE // 2 : start])
    assert np.array_equal(heard[start + CROSSFADE_FRAMES :], OTHER[CROSSFADE_FRAMES : len(heard) - start])
    assert np.abs(np.diff(after, axis=0)).max() < 2.1 / CROSSFADE_FRAMES


def test_a_displaced_stream_takes_over_again_with_nothing_lost():
    song = np.random.default_rng(0).uniform(-0.5, 0.5, (14 * RATE, 2)).astype(np.float32)
    engine = Engine(live=False, song=iter(np.array_split(song, 37)))
    engine.song.resume()
    engine.render(6.5)  # so that the ring has wrapped
    paused = engine.song.replace(()).result()
    assert not engine.render(1)[RATE // 5 :].any()
    resumed = engine.song.replace(paused.rest).result()
    heard = engine.render(7)[round((resumed.start_s - 7.5) * RATE) + CROSSFADE_FRAMES :]
    assert np.array_equal(heard, song[round(paused.start_s * RATE) + CROSSFADE_FRAMES :][: len(heard)])


def test_a_stream_that_cannot_open_changes_nothing(play, device, notices):
    player, error = play(SONG), FileError("a.mp3", "is gone")
    assert player.replace(failing(error)).exception(PATIENCE_S) is error
    assert np.array_equal(run(player, device, 1)[0][RATE // 20 :], SONG[RATE // 20 : RATE])
    assert not notices


def test_with_no_device_a_stream_is_replaced_at_once(stopwatch, notices):
    def refuse(_mixer):
        raise NoSoundError("No sound.")

    mixer = Mixer(stopwatch, volume=1)
    with Player(iter([SONG]), notify=notices.append, mixer=mixer, open_device=refuse) as player:
        player.resume()
        idle(player, stopwatch, 2)
        assert player.replace(OTHER).result(0).start_s == pytest.approx(2)
        assert idle(player, stopwatch, 1) == pytest.approx(3)
