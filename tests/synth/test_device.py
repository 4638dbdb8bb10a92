"""The real PortAudio, in a child process, playing into a private sound server."""

import subprocess
import sys

import numpy as np
import pytest

from songwreck.synth.player import RATE, warm_up
from tests.rigs import PATIENCE_S, null_sink, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs ALSA and PulseAudio")

MARK, COUNT_SCALE = 0.5, 2**23

# The left side is a constant and the right counts frames, so each sample heard says which it is.
PLAYER = f"""
import ctypes, itertools, threading, time
import numpy as np
from songwreck.synth.player import RATE, Player

def song():
    for start in itertools.count(0, RATE):
        count = np.arange(start, start + RATE) / {COUNT_SCALE}
        yield np.column_stack([np.full(RATE, {MARK}), count]).astype(np.float32)

def until(condition):
    while not condition(player.position()):
        time.sleep(0.01)

notices = []
player = Player(song(), notify=lambda notice: (notices.append(notice), print(notice)))
player.resume()
"""
GO_ON = """
until(lambda _: notices)
then = player.position()
until(lambda now: now > then + 0.2)
"""


@pytest.fixture(autouse=True, scope="module")
def _compiled():
    warm_up()


@pytest.fixture
def sink(tmp_path):
    with null_sink(tmp_path) as sink:
        yield sink


@pytest.fixture
def launch(sink):
    children = []

    def launch(script):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        children.append(subprocess.Popen([sys.executable, "-c", script], env=sink.env, text=True, **pipes))
        return children[-1]

    yield launch
    for child in children:
        with child:
            child.kill()


def finish(child):
    """The child's lines of output, once it has exited cleanly with nothing on standard error."""
    output, errors = child.communicate(timeout=PATIENCE_S)
    assert (child.returncode, errors) == (0, "")
    return output.splitlines()


def frames_heard(recording):
    left, right = recording.samples.T
    return np.rint(right[left == MARK] * COUNT_SCALE)


def test_the_song_plays_on_while_the_main_thread_holds_the_gil(sink, launch):
    # A function of a PyDLL keeps the GIL, and this one returns only when the test lets it.
    hold = "until(lambda now: now > 0.2); ctypes.PyDLL(None).getchar(); player.close()"
    with sink.record() as recording:
        child = launch(PLAYER + hold)
        wait_until(lambda: frames_heard(recording).max(initial=0) > 0.9 * RATE, "the song")
        assert finish(child) == []
    steps = np.diff(frames_heard(recording))
    assert steps.min() == 1
    assert np.mean(steps == 1) > 0.999  # an overloaded machine may lose a buffer in the server
    assert len(steps) > RATE / 4


@pytest.mark.parametrize("mishap", ["kill", "freeze"])
def test_losing_the_server_gives_one_notice_a_running_clock_and_a_clean_exit(sink, launch, mishap):
    child = launch(PLAYER + "until(lambda now: now > 0.6); print(len(notices), flush=True)" + GO_ON)
    assert child.stdout.readline() == "0\n"
    getattr(sink, mishap)()
    assert finish(child) == ["The sound device has stopped, so there is no more sound."]


def test_with_no_device_there_is_one_notice_and_a_running_clock(sink, launch):
    sink.kill()
    hide_real_cards = "import sounddevice; sounddevice.default.device = 'default'"
    assert finish(launch(hide_real_cards + PLAYER + GO_ON)) == [
        "There is no sound, because no sound device could be opened."
    ]


@pytest.mark.parametrize("text", ["", "pcm.spare { type null }", "pcm 3", "{ not a configuration"])
def test_an_alsa_configuration_that_portaudio_would_die_of_gives_one_notice(sink, launch, text):
    (sink.folder / "asound.conf").write_text(text)
    assert finish(launch(PLAYER + GO_ON)) == [
        "There is no sound, because ALSA's configuration is damaged or has no default device."
    ]


def test_with_no_portaudio_there_is_one_notice_and_a_running_clock(launch):
    hide_portaudio = "import ctypes.util; ctypes.util.find_library = lambda name: None"
    assert finish(launch(hide_portaudio + PLAYER + GO_ON)) == [
        "There is no sound, because PortAudio (libportaudio2) could not be loaded."
    ]


def test_a_device_that_takes_only_mono_at_44100_hz_plays_at_the_right_speed(sink, launch):
    fussy = """
import sounddevice

class Fussy(sounddevice._StreamBase):
    def __init__(self, kind, **options):
        if (options["samplerate"], options["channels"]) != (44_100, 1):
            raise sounddevice.PortAudioError("refused")
        super().__init__(kind, **options)

sounddevice._StreamBase = Fussy
"""
    with sink.record() as recording:
        assert finish(launch(fussy + PLAYER + "until(lambda now: now > 1)")) == []
    left, right = recording.samples.T
    assert np.array_equal(left, right)
    counts = (2 * left[left > MARK / 2].astype(float) - MARK) * COUNT_SCALE
    assert np.median(counts[500:] - counts[:-500]) == pytest.approx(500, rel=0.02)


def test_a_script_is_heard_out_by_waiting_or_dropping_its_engine_and_fades_at_exit(sink, launch):
    script = """
import threading, time
from songwreck.synth import Engine, patch, units as u

@patch
def level():
    return u.param("height", 0, 1, 0) * (u.age() < u.param("lasting", 0, 99, 0.5))

engine = Engine()
engine.play(level, height=0.125, at=engine.time + 0.3)
print(engine.wait(0), engine.wait())
Engine().play(level, height=0.25, at=0.5)
while threading.active_count() > 3:
    time.sleep(0.01)
engine.play(level, height=0.5, lasting=99)
print(engine.wait(0.5))
"""
    with sink.record() as recording:
        assert finish(launch(script)) == ["False True", "False"]
    left = recording.samples[:, 0]
    for height in (0.125, 0.25):
        assert np.sum(left == height) > RATE / 4  # an overloaded machine may lose buffers in the server
    assert np.sum(left[np.flatnonzero(left == 0.5)[-1] :] > 0) > 100


def test_c_libraries_may_print_again_after_closing(launch):
    shout = 'libc = ctypes.CDLL(None); libc.fputs(b"%s", ctypes.c_void_p.in_dll(libc, "stderr"))\n'
    close = "player.close(); [thread.join() for thread in threading.enumerate()[1:]]\n"
    child = launch(PLAYER + shout % "during" + close + shout % "after")
    assert child.communicate(timeout=PATIENCE_S) == ("", "after")


def test_a_chosen_device_plays_and_one_that_is_gone_gives_way_to_the_default(launch, sink):
    with (sink.folder / "asound.conf").open("a") as devices:
        devices.write("pcm.spare { type null }\n")
    script = """
import numpy as np
from songwreck.synth import RATE, Engine, output_devices
assert "spare" in output_devices()
for name, level in (("spare", -0.5), ("unplugged", 0.5)):
    with Engine(song=np.full((RATE, 2), level, np.float32), notify=print, device=name) as engine:
        engine.song.resume()
        while engine.song.position() < 0.3:
            pass
"""
    with sink.record() as recording:
        [notice] = finish(launch(script))
    assert '"unplugged"' in notice
    assert (recording.samples.min(), recording.samples.max()) == pytest.approx((0, 0.5), abs=0.1)
