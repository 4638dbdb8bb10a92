"""The shipped files, against the scores that they were rendered from."""

import av
import numpy as np
import pytest

from songwreck.library.builtin import BUILT_IN, SONGS_FOLDER, builtin_songs
from songwreck.music import stream
from tools.compose.dsp import RATE
from tools.compose.mastering import loudness
from tools.compose.songs import SONGS


@pytest.fixture(scope="module", params=SONGS)
def song(request):
    return SONGS[request.param]


@pytest.fixture(scope="module")
def sound(song):
    return np.concatenate(list(stream(SONGS_FOLDER / song.file_name, rate=RATE))).T


def test_every_shipped_song_is_offered_with_the_calm_one_first():
    assert [path.name for path in builtin_songs()] == [
        SONGS[n].file_name for n in ("calm", "driving", "dark")
    ]
    assert set(builtin_songs()) == set(SONGS_FOLDER.iterdir())


def test_the_menu_is_told_the_truth_about_a_song(song):
    [facts] = [each for each in BUILT_IN if each.file_name == song.file_name]
    assert (facts.title, facts.duration, facts.tempo, facts.key) == (
        song.title,
        round(song.seconds),
        song.tempo,
        song.key,
    )


def test_a_song_is_small_and_tagged(song):
    path = SONGS_FOLDER / song.file_name
    assert path.stat().st_size < 1_400_000
    with av.open(path) as container:
        tags = container.streams.audio[0].metadata
    assert (tags["title"], tags["artist"]) == (song.title, "Songwreck")


def test_a_song_is_as_long_as_its_score(song, sound):
    assert sound.shape[1] / RATE == pytest.approx(song.seconds, abs=0.05)
    assert 120 <= song.seconds <= 180


def test_a_song_is_at_minus_16_lufs_and_does_not_clip(sound):
    assert loudness(sound) == pytest.approx(-16, abs=0.5)
    assert np.abs(sound).max() < 1


def test_verses_and_bridge_lie_under_the_choruses_and_the_last_is_the_summit(song, sound):
    levels = {}
    for start, end, section in song.timeline():
        level = loudness(sound[:, round((start + 1) * RATE) : round(end * RATE)])
        levels.setdefault(section.name, []).append(level)
    assert all(4 <= chorus - verse <= 7 for chorus in levels["chorus"] for verse in levels["verse"])
    assert min(levels["chorus"]) - max(levels["bridge"]) >= 12
    (summit,) = levels.pop("last chorus")
    assert summit - max(map(max, levels.values())) >= 1.5
