import hashlib
import struct

import numpy as np
import pytest
import soundfile

from songwreck.errors import FileError
from songwreck.library import fingerprints
from songwreck.library.fingerprints import fingerprint
from tests.music.sounds import noise, write

ID3V1 = b"TAG" + b"Tide".ljust(125, b"\0")


def ape_tag(value):
    item = struct.pack("<II", len(value), 2) + b"Cover\0" + value
    header, footer = (
        b"APETAGEX" + struct.pack("<IIII8x", 2000, len(item) + 32, 1, flags) for flags in (0xA << 28, 1 << 31)
    )
    return header + item + footer


@pytest.mark.parametrize(
    ("name", "codec"),
    [
        ("a.mp3", None),
        ("a.flac", None),
        ("a.ogg", None),
        ("a.wav", None),
        ("a.m4a", "aac"),
        ("a.wma", "wmav2"),
    ],
)
def test_tags_do_not_matter_and_the_last_sample_does(tmp_path, name, codec):
    samples = noise(1)
    plain = fingerprint(write(tmp_path / name, samples, codec=codec))
    assert (
        fingerprint(write(tmp_path / "b" / name, samples, codec=codec, tags={"title": "x" * 9000})) == plain
    )
    samples[-1] = 0.9
    assert fingerprint(write(tmp_path / name, samples, codec=codec)) != plain


@pytest.mark.parametrize("name", ["a.mp3", "a.flac"])
def test_tags_at_the_end_do_not_matter_even_if_they_look_like_sound(tmp_path, name):
    data = (path := write(tmp_path / name, noise(1))).read_bytes()
    plain = fingerprint(path)
    lyrics = b"LYRICSBEGIN" + data[:3000]
    id3v2 = b"\x04\0\x10\0\0\x10\0"
    for tags in (
        ID3V1,
        ape_tag(data) + ID3V1,
        lyrics + b"%06dLYRICS200" % len(lyrics) + ID3V1,
        b"ID3" + id3v2 + data[-2048:] + b"3DI" + id3v2,
    ):
        path.write_bytes(data + tags)
        assert fingerprint(path) == plain


def test_an_ogg_that_ffmpeg_refuses_has_the_name_that_it_would_have_once_mended(tmp_path, monkeypatch):
    soundfile.write(path := tmp_path / "a.ogg", noise(3), 24_000)
    mended = fingerprint(path)

    def refuse(link):
        raise ValueError

    monkeypatch.setattr(fingerprints, "demuxer", refuse)
    assert fingerprint(path) == mended


def test_every_link_of_a_chain_counts(tmp_path):
    first, second = (write(tmp_path / f"{seed}.ogg", noise(0.2, seed)) for seed in (1, 2))
    (chain := tmp_path / "chain.ogg").write_bytes(first.read_bytes() + second.read_bytes())
    assert len({fingerprint(path) for path in (first, second, chain)}) == 3


def test_what_is_hashed_never_changes_because_scores_are_stored_under_it(tmp_path):
    samples = np.arange(-5000, 5000, dtype="<i2")
    soundfile.write(path := tmp_path / "a.wav", samples, 8000)
    assert fingerprint(path) == hashlib.sha256(b"8000 1\n" + samples.tobytes()).hexdigest()[:32]


@pytest.mark.parametrize("data", [b"<html>", b"OggS", b"OggS" + bytes(22) + b"\x05"])
def test_files_without_sound_do_not_share_a_name(tmp_path, data):
    (path := tmp_path / "a.ogg").write_bytes(data)
    with pytest.raises(FileError, match="no sound"):
        fingerprint(path)
