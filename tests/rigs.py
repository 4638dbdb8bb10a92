"""A private sound server and a private display, for tests that listen to the game or look at it."""

import contextlib
import os
import select
import shutil
import signal
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pytest

from songwreck.synth.format import CHANNELS, RATE

PATIENCE_S = 60.0  # only ever spent when something is broken
FRAME_BYTES = 4 * CHANNELS
TAIL_S = 0.25  # more than the server holds back


def require(*programs):
    """Skip the test if a program is missing. In CI, where nothing should be, fail it."""
    missing = [program for program in programs if shutil.which(program) is None]
    if missing:
        reason = f"needs {', '.join(missing)}, which scripts/test installs on Debian and Ubuntu"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def wait_until(condition, what):
    """Poll until `condition()` holds."""
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        if time.monotonic() > deadline:
            pytest.fail(f"gave up waiting for {what}")
        time.sleep(0.01)


@dataclass
class Recording:
    """What a null sink has played."""

    path: Path

    @property
    def samples(self):
        """Everything so far, as float32 (frames, 2) at 48 kHz."""
        frames = self.path.stat().st_size // FRAME_BYTES
        return np.fromfile(self.path, "<f4", frames * CHANNELS).reshape(-1, CHANNELS)

    @property
    def seconds(self):
        return self.path.stat().st_size / FRAME_BYTES / RATE


@dataclass
class NullSink:
    """A sound server with no speakers. A child process started with `env=sink.env` plays into it."""

    env: dict[str, str] = field(repr=False)  # a whole environment: this process's, plus the sink's variables
    folder: Path
    server: subprocess.Popen

    @contextlib.contextmanager
    def record(self):
        """Yield a `Recording` of all that plays inside the block."""
        command = ["parec", "--device=game.monitor", "--raw", "--format=float32le", "--latency-msec=20"]
        command += [f"--rate={RATE}", f"--channels={CHANNELS}"]
        with (
            tempfile.NamedTemporaryFile(dir=self.folder, suffix=".f32", delete=False) as file,
            _running(command, env=self.env, stdout=file) as recorder,
        ):
            recording = Recording(Path(file.name))
            wait_until(lambda: recording.seconds > 0 or recorder.poll() is not None, "parec to start")
            assert recorder.poll() is None, "parec could not record the null sink"
            yield recording
            end_s = recording.seconds + TAIL_S
            wait_until(lambda: recording.seconds > end_s or recorder.poll() is not None, "the last samples")

    @contextlib.contextmanager
    def play(self, samples, rate):
        """Play mono samples, once, into the sink. Its monitor is the default input, like a microphone."""
        require("pacat")
        path = self.folder / "played.f32"
        np.asarray(samples, "<f4").tofile(path)
        command = ["pacat", "--raw", "--format=float32le", f"--rate={rate}", "--channels=1", str(path)]
        with _running(command, env=self.env):
            yield

    def kill(self):
        """End the server abruptly, as a crash would."""
        self.server.kill()
        self.server.wait()

    def freeze(self):
        """Stop the server while its connections stay open, as a hang would."""
        self.server.send_signal(signal.SIGSTOP)


@contextlib.contextmanager
def null_sink(folder):
    """Run PulseAudio with a null sink, keeping its files in `folder`, and yield a `NullSink`."""
    require("pulseaudio", "parec")
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "asound.conf").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
    log = folder / "pulseaudio.log"
    # A socket's path is limited to about 100 bytes, which a test's own folder can exceed.
    with tempfile.TemporaryDirectory(prefix="sink") as runtime, log.open("wb") as log_file:
        socket = Path(runtime, "socket")
        env = os.environ | {
            "PULSE_SERVER": f"unix:{socket}",
            "PULSE_COOKIE": str(folder / "cookie"),
            "ALSA_CONFIG_PATH": str(folder / "asound.conf"),
        }
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"]
        command += ["--realtime=no", "--disable-shm=yes"]
        command += ["-L", f"module-null-sink sink_name=game rate={RATE} format=float32le norewinds=1"]
        command += ["-L", f"module-native-protocol-unix socket='{socket}' auth-anonymous=1"]
        private = {"HOME": runtime, "XDG_RUNTIME_DIR": runtime, "XDG_CONFIG_HOME": runtime}
        private["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
        with _running(command, env=env | private, stderr=log_file) as server:
            wait_until(lambda: socket.exists() or server.poll() is not None, "PulseAudio to start")
            assert server.poll() is None, log.read_text()
            yield NullSink(env, folder, server)


@contextlib.contextmanager
def virtual_display(size="1280x720"):
    """Run Xvfb on a free display, and yield the value for `DISPLAY`."""
    require("Xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with _running(command, stdout=subprocess.PIPE) as server:
        assert select.select([server.stdout], [], [], PATIENCE_S)[0], "Xvfb did not answer"
        number = server.stdout.readline().decode().strip()
        assert number, "Xvfb could not start"
        yield f":{number}"


@contextlib.contextmanager
def _running(command, *, stderr=subprocess.DEVNULL, **options):
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stderr=stderr, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            process.send_signal(signal.SIGCONT)
            try:
                process.wait(PATIENCE_S)
            except subprocess.TimeoutExpired:
                process.kill()
