"""Names a song by its sound, so that its scores follow it through moves, copies and new tags.

The name is a hash of the coded audio, without its container, tags or pictures. Nothing is
decoded, as decoders' last bits differ between machines. Scores are stored under this name, so
what is hashed must never change.
"""

import contextlib
import hashlib
import io
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import av
from av.container import InputContainer

from songwreck.errors import FileError, describe
from songwreck.library.records import SongId
from songwreck.music.containers import OGG_MAGIC, Slice, links
from songwreck.music.decoding import demuxer, open_song

_BARE_FORMATS = ("mp3", "aac", "flac")  # nothing marks their end, so FFmpeg may take a tag there for sound
_ID3V1_BYTES, _ID3V2_FOOTER_BYTES, _APE_FOOTER_BYTES, _LYRICS_FOOTER_BYTES = 128, 10, 32, 15
_OGG_HEADER_BYTES = 27
_OGG_HEADER_PACKETS = (b"\x01vorbis", b"\x03vorbis", b"\x05vorbis", b"OpusHead", b"OpusTags")


def fingerprint(path: Path) -> SongId:
    """Reads the whole file, far quicker than decoding it. Another encoding of a song is another song."""
    digest, size = hashlib.sha256(), 0
    try:
        with open_song(path) as file:
            for link in links(file):
                for data in _coded_audio(file, link):
                    digest.update(data)
                    size += len(data)
    except OSError as error:
        raise FileError(path, describe(error)) from error
    if not size:
        raise FileError(path, "holds no sound that can be decoded")
    return SongId(digest.hexdigest()[:32])


def _coded_audio(file: BinaryIO, link: Slice) -> Iterator[bytes]:
    try:
        container = demuxer(link)
        if container.format.name in _BARE_FORMATS and (end := _end_of_sound(file)) < link.span[1]:
            container.close()
            container = demuxer(Slice(file, 0, end))
    except (av.FFmpegError, ValueError):
        yield from _ogg_packets(link)
    else:
        with container:
            yield from _packets(container)


def _packets(container: InputContainer) -> Iterator[bytes]:
    with contextlib.suppress(av.FFmpegError, IndexError):  # the file ends badly: keep what came before
        track = container.streams.audio[0]
        for number, packet in enumerate(container.demux(track)):
            if not number and track.codec_context and track.codec_context.name.startswith("pcm_"):
                yield f"{track.rate} {track.channels}\n".encode()  # bare samples do not say how they play
            yield bytes(packet)


def _end_of_sound(file: BinaryIO) -> int:
    """Where the tags at the end of a file begin."""
    end = file.seek(0, io.SEEK_END)
    while end > _ID3V1_BYTES:
        file.seek(end - _ID3V1_BYTES)
        size = _size_of_last_tag(file.read(_ID3V1_BYTES))
        if not 0 < size < end:
            break
        end -= size
    return end


def _size_of_last_tag(tail: bytes) -> int:
    if (ape := tail[-_APE_FOOTER_BYTES:]).startswith(b"APETAGEX"):
        has_header = ape[23] >> 7
        return int.from_bytes(ape[12:16], "little") + has_header * _APE_FOOTER_BYTES
    if (lyrics := tail[-_LYRICS_FOOTER_BYTES:]).endswith(b"LYRICS200") and lyrics[:6].isdigit():
        return int(lyrics[:6]) + _LYRICS_FOOTER_BYTES
    if (id3 := tail[-_ID3V2_FOOTER_BYTES:]).startswith(b"3DI\x04"):
        return sum(byte << 7 * place for place, byte in enumerate(id3[:5:-1])) + 2 * _ID3V2_FOOTER_BYTES
    return _ID3V1_BYTES if tail.startswith(b"TAG") else 0


def _ogg_packets(link: Slice) -> Iterator[bytes]:
    """For an Ogg whose headers FFmpeg refuses: the packets that it would give, were they mended."""
    link.seek(0)
    packet = bytearray()
    while (header := link.read(_OGG_HEADER_BYTES) or b"").startswith(OGG_MAGIC):
        lacing = link.read(header[-1]) or b""
        body = io.BytesIO(link.read(sum(lacing)) or b"")
        for size in lacing:
            packet += body.read(size)
            if size < 255:
                if not packet.startswith(_OGG_HEADER_PACKETS):
                    yield bytes(packet)
                packet.clear()
