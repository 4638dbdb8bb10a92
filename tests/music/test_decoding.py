import os
import struct
import uuid

import av
import numpy as np
import pytest
import soundfile
from hypothesis import given
from hypothesis import strategies as st

from songwreck.errors import FileError
from songwreck.music import analyze, decoding, stream
from tests.music.sounds import RATE, drums, noise, tone, write

HIT_S = 0.5


def decoded(path, rate=RATE):
    return np.concatenate(list(stream(path, rate=rate)))


def cause(path):
    with pytest.raises(FileError) as caught:
        decoded(path)
    assert caught.value.path == str(path)
    return caught.value.cause


@pytest.mark.parametrize(
    ("name", "codec", "rate", "slack_s"),
    [
        ("a.wav", "pcm_u8", 8_000, 0.002),
        ("a.aiff", "pcm_s24be", 96_000, 0.002),
        ("a.flac", "flac", 44_100, 0.002),
        ("a.mp3", "mp3", 44_100, 0.002),
        ("a.opus", "libopus", 48_000, 0.002),
        ("a.m4a", "aac", 44_100, 0.002),
        ("a.m4a", "alac", 44_100, 0.002),
        ("a.mkv", "flac", 48_000, 0.002),
        ("a.wma", "wmav2", 44_100, 0.06),  # WMA does not record its encoder's delay
    ],
)
def test_each_format_keeps_its_timing_whatever_it_is_named(tmp_path, name, codec, rate, slack_s):
    path = write(tmp_path / name, drums([HIT_S], 2, rate), rate=rate, codec=codec)
    samples = decoded(path.rename(tmp_path / "misnamed.ogg"), 48_000)
    assert len(samples) / 48_000 == pytest.approx(2, abs=0.06)
    assert np.argmax(np.abs(samples[:, 0]) > 0.1) / 48_000 == pytest.approx(HIT_S, abs=slack_s)


def test_blocks_are_short_contiguous_stereo_and_mono_keeps_its_level(tmp_path):
    samples = tone(60, 5)
    blocks = list(stream(write(tmp_path / "a.wav", samples), rate=RATE))
    assert all(b.dtype == np.float32 and b.flags.c_contiguous and len(b) <= RATE for b in blocks)
    np.testing.assert_allclose(np.concatenate(blocks), np.stack([samples, samples], axis=1), atol=1e-6)


@pytest.mark.parametrize(("layout", "count"), [("5.1", 6), ("7.1", 8)])
def test_a_centre_channel_reaches_both_ears(tmp_path, layout, count):
    channels = np.zeros((RATE, count))
    channels[:, 2] = tone(60, 1)
    assert decoded(write(tmp_path / "a.flac", channels, layout=layout)).std(axis=0).min() > 0.02


def test_wild_float_samples_come_out_finite_and_in_range(tmp_path):
    samples = tone(60, 1)
    samples[[10, 2000, 4000]] = np.nan, np.inf, 1e30
    assert np.abs(decoded(write(tmp_path / "a.wav", samples), 48_000)).max() <= 1


def test_joined_files_of_different_rates_and_layouts_play_through(tmp_path):
    bare = {"write_xing": "0", "id3v2_version": "0"}
    first = write(tmp_path / "1.mp3", tone(60, 2, 44_100), rate=44_100, options=bare)
    second = write(tmp_path / "2.mp3", np.stack([tone(60, 2, 48_000)] * 2, 1), rate=48_000, options=bare)
    (joined := tmp_path / "joined.mp3").write_bytes(first.read_bytes() + second.read_bytes())
    assert len(decoded(joined)) / RATE == pytest.approx(4, abs=0.15)


def test_every_link_of_a_chained_ogg_plays(tmp_path):
    mono, stereo = write(tmp_path / "1.ogg", tone(60, 1)), write(tmp_path / "2.ogg", noise(4).reshape(-1, 2))
    (chain := tmp_path / "chain.ogg").write_bytes(mono.read_bytes() + stereo.read_bytes() + mono.read_bytes())
    assert len(decoded(chain)) / RATE == pytest.approx(4, abs=0.02)


def test_an_ogg_that_ffmpeg_refuses_goes_to_libsndfile(tmp_path, monkeypatch):
    with soundfile.SoundFile(path := tmp_path / "a.ogg", "w", RATE, 1) as sound:
        sound.title = "Ivory"
        sound.write(tone(60, 2))
    expected = decoded(path)

    def refuse(*_, **__):
        raise av.InvalidDataError(1, "Invalid data")

    monkeypatch.setattr(av, "open", refuse)
    np.testing.assert_allclose(decoded(path)[: len(expected)], expected[: 2 * RATE], atol=1e-4)
    assert analyze(path).title == "Ivory"


def test_damage_in_the_middle_loses_only_that_part(tmp_path):
    data = bytearray(write(path := tmp_path / "a.mp3", noise(6)).read_bytes())
    data[30_000:34_000] = np.random.default_rng(0).bytes(4000)
    path.write_bytes(data)
    assert 5.5 < len(decoded(path)) / RATE < 6.2


@pytest.fixture(scope="module")
def intact_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("intact")
    codecs = {"a.wav": None, "a.mp3": None, "a.flac": None, "a.ogg": None, "a.m4a": "aac"}
    return [write(folder / name, noise(0.3), codec=codec) for name, codec in codecs.items()]


@given(
    st.lists(st.tuples(st.integers(0, 300) | st.integers(0, 4000), st.integers(0, 255))), st.integers(1, 9000)
)
def test_a_mangled_file_decodes_or_is_refused_in_plain_words(intact_files, changes, length):
    for intact in intact_files:
        data = bytearray(intact.read_bytes())
        for position, value in changes:
            data[position % len(data)] = value
        (path := intact.with_name("mangled")).write_bytes(data[:length])
        try:
            samples = decoded(path)
        except FileError:
            continue
        assert np.isfinite(samples).all()


def test_unusable_files_are_refused_with_their_cause(tmp_path):
    write(tmp_path / "real.wav", noise(1))
    (tmp_path / "empty.mp3").touch()
    (tmp_path / "page.mp3").write_text("<html>Not found</html>")
    (tmp_path / "script.mp3").write_text(f"ffconcat version 1.0\nfile {tmp_path / 'real.wav'}\n")
    assert cause(tmp_path / "gone.mp3") == "no such file or directory"
    assert cause(tmp_path / "empty.mp3") == "is empty"
    assert cause(tmp_path / "page.mp3").startswith("is not audio")
    assert cause(tmp_path / "script.mp3").startswith("is not audio")
    assert cause(tmp_path).startswith("is a folder")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe.mp3")
    assert cause(tmp_path / "pipe.mp3") == "is not a file"


@pytest.mark.parametrize("with_sound", [True, False])
def test_a_video_gives_its_sound_if_it_has_any(tmp_path, with_sound):
    with av.open(path := tmp_path / "a.mkv", "w") as container:
        picture = container.add_stream("mpeg4", 1, width=16, height=16)
        if with_sound:
            sound = container.add_stream("flac", RATE, layout="mono")
            frame = av.AudioFrame.from_ndarray(noise(1).astype(np.float32)[None], "flt", "mono")
            frame.sample_rate, frame.pts = RATE, 0
            container.mux([*sound.encode(frame), *sound.encode(None)])
        container.mux([*picture.encode(av.VideoFrame(16, 16, "yuv420p")), *picture.encode(None)])
    assert len(decoded(path)) == RATE if with_sound else cause(path) == "has no sound track"


def test_drm_is_named(tmp_path):
    m4a = write(tmp_path / "a.m4a", noise(1), codec="aac").read_bytes()
    (tmp_path / "a.m4p").write_bytes(m4a.replace(b"mp4a", b"drms"))
    wma = write(tmp_path / "a.wma", noise(1), codec="wmav2").read_bytes()
    size, count = struct.unpack_from("<QI", wma, 16)
    lock = uuid.UUID("2211B3FB-BD23-11D2-B4B7-00A0C955FC6E").bytes_le + struct.pack("<Q", 40) + bytes(16)
    locked = wma[:16] + struct.pack("<QI", size + len(lock), count + 1) + wma[28:30] + lock + wma[30:]
    (tmp_path / "a.wma").write_bytes(locked)
    assert "DRM" in cause(tmp_path / "a.m4p")
    assert "DRM" in cause(tmp_path / "a.wma")


def test_a_song_over_three_hours_is_refused_before_its_first_block(tmp_path):
    soundfile.write(path := tmp_path / "long.wav", np.zeros(3 * 3600 * 100 + 500), 100, "PCM_U8")
    with pytest.raises(FileError, match="limit of 3 hours"):
        next(stream(path))


def test_an_absurd_sample_rate_is_refused(tmp_path):
    soundfile.write(path := tmp_path / "slow.wav", noise(0.01), 1)
    assert cause(path) == "holds no sound that can be decoded"


def test_a_header_that_claims_hours_is_not_believed(tmp_path):
    data = bytearray(write(path := tmp_path / "a.flac", noise(1)).read_bytes())
    data[22:26] = (4 * 3600 * RATE).to_bytes(4)  # STREAMINFO's count of samples
    path.write_bytes(data)
    assert len(decoded(path)) == RATE


def test_length_is_limited_when_the_header_hides_it(tmp_path, monkeypatch):
    monkeypatch.setattr(decoding, "MAX_SECONDS", 3)
    (chain := tmp_path / "chain.ogg").write_bytes(write(tmp_path / "a.ogg", noise(2)).read_bytes() * 2)
    assert "over the limit" in cause(chain)


@pytest.mark.parametrize("name", ["a.mp3", "a.flac", "a.ogg"])
def test_tags_become_one_line_of_text(tmp_path, name):
    found = analyze(write(tmp_path / name, noise(0.2), tags={"title": " Über;\n夜の島", "artist": "Ann"}))
    assert (found.title, found.artist) == ("Über; 夜の島", "Ann")


def test_a_tag_in_windows_1252_is_understood(tmp_path):
    path = write(tmp_path / "a.wav", noise(0.2), tags={"title": "Caf?"})
    path.write_bytes(path.read_bytes().replace(b"Caf?", b"Caf\xe9"))
    assert analyze(path).title == "Café"


def test_the_last_of_several_titles_is_used(tmp_path):
    path = write(tmp_path / "a.flac", noise(0.2), tags={"title": "Old", "other": "New"})
    path.write_bytes(path.read_bytes().replace(b"other=", b"TITLE="))
    assert analyze(path).title == "New"


def test_an_untagged_song_takes_its_file_name(tmp_path):
    found = analyze(write(tmp_path / "03 Low Tide.wav", noise(0.2)))
    assert (found.title, found.artist) == ("03 Low Tide", None)


@pytest.mark.parametrize("rate", [0, -1, 10**9, np.nan, "48000", None])
def test_an_impossible_rate_is_refused_before_the_first_block(rate):
    with pytest.raises(ValueError, match="`rate` must be"):
        stream("a.mp3", rate=rate)
