import itertools
import subprocess
import sys
import wave
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image

from songwreck.app.export.recording import write_mp4, write_png
from songwreck.errors import FileError
from songwreck.library.wavs import write_wav
from songwreck.synth.format import RATE

COLOURS = [(200, 30, 30), (30, 200, 30), (30, 30, 200), (16, 16, 16)]


def picture(colour=COLOURS[0], height=32, width=48):
    return np.full((height, width, 3), colour, np.uint8)


def in_blocks(samples, size=777):
    return (samples[start : start + size] for start in range(0, len(samples), size))


def hum():
    return itertools.repeat(np.full((1000, 2), 0.25, np.float32))


def untouchable():
    pytest.fail("the input was consumed")
    yield


def read_wav(path):
    with wave.open(str(path)) as file:
        assert (file.getframerate(), file.getnchannels()) == (RATE, 2)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).reshape(-1, 2) / 32767


def read_pictures(path):
    with av.open(path) as movie:
        return [(frame.time, frame.to_ndarray(format="rgb24")) for frame in movie.decode(video=0)]


def read_sound(path):
    with av.open(path) as movie:
        frames = list(movie.decode(audio=0))
    assert frames[0].time == 0
    return np.hstack([frame.to_ndarray() for frame in frames]).T


WRITERS = {
    "png": lambda path: write_png(path, picture()),
    "wav": lambda path: write_wav(path, untouchable(), 1),
    "mp4": lambda path: write_mp4(path, untouchable(), untouchable(), fps=30),
}


def test_a_png_keeps_every_pixel_even_of_a_flipped_view(tmp_path):
    frame = np.random.default_rng(0).integers(0, 256, (7, 5, 3), np.uint8)[::-1, :, ::-1]
    write_png(tmp_path / "a.png", frame)
    with Image.open(tmp_path / "a.png") as image:
        assert np.array_equal(image, frame)
    assert list(tmp_path.iterdir()) == [tmp_path / "a.png"]


def test_a_wav_holds_the_samples_and_then_silence(tmp_path):
    samples = np.random.default_rng(0).uniform(-1, 1, (RATE + 5, 2)).astype(np.float32)
    write_wav(tmp_path / "a.wav", in_blocks(samples), 2.5)
    written = read_wav(tmp_path / "a.wav")
    assert len(written) == 2.5 * RATE
    assert np.abs(written[: len(samples)] - samples).max() < 2**-15
    assert not written[len(samples) :].any()


def test_a_wav_cuts_endless_sound_and_tames_wild_samples(tmp_path):
    wild = np.array([[3, -3], [np.nan, np.inf]], np.float32)
    write_wav(tmp_path / "a.wav", itertools.repeat(wild), 3 / RATE)
    assert read_wav(tmp_path / "a.wav").tolist() == [[1, -1], [0, 1], [1, -1]]


def test_a_wav_too_long_for_its_format_is_refused(tmp_path):
    with pytest.raises(FileError, match="limit of 6 hours"):
        write_wav(tmp_path / "a.wav", untouchable(), 7 * 3600)


@pytest.mark.parametrize(("fps", "count"), [(30, 41), (7, 7), (60, 1)])
def test_a_video_has_exactly_as_much_sound_as_picture(tmp_path, fps, count):
    write_mp4(tmp_path / "a.mp4", [picture()] * count, hum(), fps=fps)
    with av.open(tmp_path / "a.mp4") as movie:
        assert [stream.codec_context.name for stream in movie.streams] == ["h264", "aac"]
        assert [stream.duration * stream.time_base for stream in movie.streams] == [Fraction(count, fps)] * 2
    assert len(read_pictures(tmp_path / "a.mp4")) == count


def test_a_flash_and_its_click_arrive_together(tmp_path):
    frames = [picture(255 * (index == 20)) for index in range(30)]
    samples = np.zeros((RATE, 2), np.float32)
    samples[20 * RATE // 30, 0] = 0.9
    write_mp4(tmp_path / "a.mp4", frames, in_blocks(samples), fps=30)
    flashes = [time for time, frame in read_pictures(tmp_path / "a.mp4") if frame.mean() > 128]
    left, right = read_sound(tmp_path / "a.mp4").T
    assert flashes == pytest.approx([left.argmax() / RATE], abs=1 / RATE)
    assert np.abs(right).max() < left.max() / 10


def test_a_video_is_tagged_with_the_colours_that_it_was_encoded_in(tmp_path):
    write_mp4(tmp_path / "a.mp4", map(picture, COLOURS), hum(), fps=4)
    with av.open(tmp_path / "a.mp4") as movie:
        codec = movie.streams.video[0].codec_context
        assert codec.pix_fmt == "yuv420p"
        assert (codec.colorspace, codec.color_primaries, codec.color_trc, codec.color_range) == (1, 1, 1, 1)
        lumas = [frame.to_ndarray()[0, 0] for frame in movie.decode(video=0)]
    assert lumas == pytest.approx(16 + 219 / 255 * np.dot(COLOURS, [0.2126, 0.7152, 0.0722]), abs=2)


def test_an_odd_size_grows_by_repeating_the_edge(tmp_path):
    write_mp4(tmp_path / "a.mp4", [picture(200, height=33, width=47)], hum(), fps=10)
    [(_, frame)] = read_pictures(tmp_path / "a.mp4")
    assert frame.shape == (34, 48, 3)
    assert frame.min() > 190


def test_a_video_can_start_before_it_has_all_arrived(tmp_path):
    path = tmp_path / "take 1: 100%d é.mp4"
    write_mp4(path, [picture()] * 3, hum(), fps=10)
    assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")


def test_each_frame_is_pulled_just_before_its_sound(tmp_path):
    order = []
    frames = (order.append("frame") or picture() for _ in range(3))
    blocks = (order.append("sound") or np.zeros((RATE // 10, 2), np.float32) for _ in itertools.count())
    write_mp4(tmp_path / "a.mp4", frames, blocks, fps=10)
    assert order == ["frame", "sound"] * 3


@pytest.mark.parametrize(
    ("frames", "error", "words"),
    [
        ([], FileError, "no frames"),
        ([picture(), picture(height=64)], ValueError, "the first had"),
        ([picture().astype(float)], ValueError, "not uint8"),
    ],
)
def test_unusable_frames_are_refused(tmp_path, frames, error, words):
    with pytest.raises(error, match=words):
        write_mp4(tmp_path / "a.mp4", frames, hum(), fps=10)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("name", ["missing/out", "file/out", "folder", "x" * 300], ids=lambda name: name[:11])
def test_an_unwritable_path_is_refused_before_any_work(tmp_path, kind, name):
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    with pytest.raises(FileError, match="cannot be written") as caught:
        WRITERS[kind](tmp_path / name)
    assert caught.value.path == str(tmp_path / name)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["file", "folder"]


@pytest.mark.parametrize("error", [KeyboardInterrupt, OSError])
@pytest.mark.parametrize("kind", ["wav", "mp4"])
def test_a_failing_source_leaves_the_old_file_and_nothing_else(tmp_path, kind, error):
    def blocks():
        yield from itertools.islice(hum(), 100)
        raise error

    path = tmp_path / "out"
    path.write_text("old")
    write = {
        "wav": lambda: write_wav(path, blocks(), 5),
        "mp4": lambda: write_mp4(path, itertools.repeat(picture()), blocks(), fps=30),
    }
    with pytest.raises(error):
        write[kind]()
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_text() == "old"


FULL_DISK = """
import itertools, resource, numpy as np
from songwreck.app.export.recording import FileError, write_mp4, write_png
from songwreck.library.wavs import write_wav

noise = np.random.default_rng(0).integers(0, 256, (40, 128, 128, 3), np.uint8)
resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))
for write in (
    lambda: write_png("a.png", noise[0]),
    lambda: write_wav("a.wav", [], 2),
    lambda: write_mp4("a.mp4", noise, [], fps=10),
):
    try:
        write()
    except FileError as error:
        print(error)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_running_out_of_room_names_the_file_and_leaves_nothing(tmp_path):
    child = subprocess.run([sys.executable, "-c", FULL_DISK], cwd=tmp_path, capture_output=True, text=True)
    assert child.stdout.splitlines() == [f"a.{kind}: cannot be written: file too large" for kind in WRITERS]
    assert not child.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link.wav").symlink_to("real.wav")
    write_wav(tmp_path / "link.wav", hum(), 0.5)
    assert len(read_wav(tmp_path / "real.wav")) == RATE / 2
