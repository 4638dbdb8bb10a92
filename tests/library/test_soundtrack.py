from pathlib import Path

import numpy as np
import pytest

from songwreck.library.soundtrack import Soundtrack, gather
from songwreck.synth.format import RATE
from tests.worlds import song, write_tune


def take(blocks, seconds):
    sound = np.zeros((0, 2))
    while len(sound) < seconds * RATE:
        sound = np.vstack([sound, next(blocks)])
    return sound[: round(seconds * RATE), 0]


def pitch_hz(sound):
    return np.abs(np.fft.rfft(sound)).argmax() * RATE / len(sound)


@pytest.fixture
def tunes(tmp_path):
    return [
        write_tune(tmp_path / f"{hz}.wav", seconds=seconds, hz=hz) for hz, seconds in ((220, 2), (440, 3))
    ]


def test_songs_play_in_order_and_round_again_without_drift(tunes):
    sound = take(gather(tunes, most=12, refuse=pytest.fail).blocks(), 10)
    assert [pitch_hz(second) for second in np.split(sound, 10)] == [220, 220, 440, 440, 440] * 2
    assert np.array_equal(sound[: 5 * RATE], sound[5 * RATE :])


def test_starting_part_way_gives_the_same_samples(tunes):
    soundtrack = gather(tunes, most=12, refuse=pytest.fail)
    assert np.array_equal(take(soundtrack.blocks(8.5), 3), take(soundtrack.blocks(), 11.5)[-3 * RATE :])


def test_bad_entries_are_reported_and_do_not_count_toward_the_limit(tunes, tmp_path):
    (tmp_path / "empty.mp3").touch()
    paths, refused = [tmp_path / "gone.mp3", tunes[0], tmp_path / "empty.mp3", tunes[1], tunes[0]], []
    assert gather(paths, most=2, refuse=refused.append).paths == tuple(tunes)
    assert [Path(error.path).name for error in refused] == ["gone.mp3", "empty.mp3"]
    assert gather(paths[:1], most=2, refuse=refused.append) is None


def test_each_song_has_an_equal_share_of_the_lap():
    soundtrack = Soundtrack([Path(), Path()], [song(duration=100), song(duration=300)])
    assert [soundtrack.moment(at_s).lap for at_s in (0, 50, 100, 250, 450)] == [0, 0.25, 0.5, 0.75, 0.25]


def test_the_pulse_peaks_on_the_beat():
    soundtrack = Soundtrack([Path()], [song()])
    on, off = soundtrack.moment(10.25), soundtrack.moment(10.5)
    assert (on.pulse, on.beats % 1, off.beats % 1) == (1, 0, 0.5)
    assert off.pulse < 0.2


def test_built_in_songs_are_the_default_and_can_be_named():
    def titles(*names):
        return [
            tune.title for tune in gather([Path(name) for name in names], most=12, refuse=pytest.fail).songs
        ]

    assert titles() == ["Driftwood Morning"]
    assert titles("builtin:dark", "builtin:driving") == ["What the Tide Kept", "Neon Regatta"]
