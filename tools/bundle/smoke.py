"""Tries an installed `songwreck` as a new user would: every command and mode, in a real window too.

Usage: python -m tools.bundle.smoke PROGRAM [CHECK...]

The program gets an empty home, nothing on its PATH, and no other environment. Run by root, it runs as
`nobody`, who can write nowhere else. This file needs only Python itself, and Xvfb.
"""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).parents[2] / "src" / "songwreck"
MODES = sorted(path.parent.name for path in SOURCE.glob("modes/*/rules.py"))
NOBODY = 65534
PATIENCE_S = 900.0
PAINTED_COLOURS = 200  # an empty window has one or two
_SMALL = ("--size", "320x180", "--quality", "low")


class CheckError(Exception):
    pass


def expect(condition: object, complaint: str) -> None:
    if not condition:
        raise CheckError(complaint)


class Newcomer:
    def __init__(self, program: Path, home: Path) -> None:
        self.program, self.home = program, home
        self._identity: dict[str, Any] = {}
        if os.geteuid() == 0:
            os.chown(home, NOBODY, NOBODY)
            self._identity = {"user": NOBODY, "group": NOBODY, "extra_groups": []}

    @contextlib.contextmanager
    def start(self, *words: str, **variables: str) -> Iterator["subprocess.Popen[str]"]:
        env = {"HOME": str(self.home), "PATH": str(self.home / "nothing"), **variables}
        pipes: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [self.program, *words]
        with subprocess.Popen(command, cwd=self.home, env=env, text=True, **pipes, **self._identity) as child:
            try:
                yield child
            finally:
                child.kill()

    def run(self, *words: str, **variables: str) -> str:
        with self.start(*words, **variables) as child:
            return finish(child, 0)

    def make(self, name: str, *words: str) -> None:
        self.run(*words, "-o", name)
        expect((self.home / name).stat().st_size > 1000, f"{name} is all but empty")


def finish(child: "subprocess.Popen[str]", status: int) -> str:
    output, errors = child.communicate(timeout=PATIENCE_S)
    complained = any(word in errors for word in ("Traceback", "failed", "Warning", "Error", "(error)"))
    expect(child.returncode == status and not complained, f"status {child.returncode}: {output}{errors}")
    return output


@contextlib.contextmanager
def display() -> Iterator[tuple[str, Path]]:
    """Its name, and the file that holds its pixels."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
        with subprocess.Popen(
            [*command, "-fbdir", folder], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                expect(number := server.stdout and server.stdout.readline().strip(), "Xvfb did not start")
                yield f":{number}", Path(folder, "Xvfb_screen0")
            finally:
                server.terminate()


def doctor(user: Newcomer) -> None:
    expect("codecs   ok" in user.run("doctor"), "a codec is missing")


def analyze(user: Newcomer) -> None:
    found = json.loads(user.run("analyze", "builtin:calm", "--json", "--plot", "plot.png"))
    expect(found["beats"] and found["key"], "it found no beats or no key")


def library(user: Newcomer) -> None:
    (music := user.home / "music").mkdir()
    songs = [shutil.copy(song, music) for song in SOURCE.glob("library/songs/*.opus")]
    user.run("library", "add", str(music))
    listed = {json.loads(line)["path"] for line in user.run("library", "list", "--json").splitlines()}
    expect(listed >= set(songs), f"it lists only {listed}")


def headless(mode: str, user: Newcomer) -> None:
    result = json.loads(user.run("play", mode, "--headless", "--autoplay", "--seconds", "5", "--json"))
    expect(result["seconds"] > 0, "no time passed")


def picture(mode: str, user: Newcomer) -> None:
    user.make(f"{mode}.png", "render", mode, "--at", "1", *_SMALL)


def window(mode: str, user: Newcomer) -> None:
    with display() as (name, _):
        result = json.loads(user.run("play", mode, "--autoplay", "--seconds", "1", "--json", DISPLAY=name))
    expect(result["seconds"] > 0, "no time passed")


def screen(words: Sequence[str], user: Newcomer) -> None:
    with display() as (name, pixels), user.start(*words, DISPLAY=name) as child:
        deadline_s = time.monotonic() + PATIENCE_S
        while child.poll() is None and _colours(pixels) < PAINTED_COLOURS:
            expect(time.monotonic() < deadline_s, "nothing was drawn")
            time.sleep(0.5)
        child.send_signal(signal.SIGINT)
        finish(child, 128 + signal.SIGINT)


def _colours(pixels: Path) -> int:
    lower_rows = pixels.read_bytes()[-1280 * 700 * 4 :]  # the file begins with a palette
    return len(set(memoryview(lower_rows).cast("I")[::7]))


def video(user: Newcomer) -> None:
    user.make("clip.mp4", "render", MODES[-1], "--seconds", "0.5", *_SMALL)


def cache(user: Newcomer) -> None:
    """A second launch compiles nothing."""

    def launch() -> dict[Path, int]:
        user.make("fire.wav", "sound", "render", "wood_fire", "--seconds", "0.5")
        user.run("analyze", "builtin:calm", "--no-cache")
        return {path: path.stat().st_mtime_ns for path in user.home.glob(".cache/songwreck/**/*.nbc")}

    expect(first := launch(), "no compiled code is in the cache folder")
    expect(launch() == first, "it compiled again")


CHECKS: dict[str, Callable[[Newcomer], None]] = {
    **{check.__name__: check for check in (cache, doctor, analyze, library)},
    **{
        f"{check.__name__}-{mode}": partial(check, mode)
        for check in (headless, picture, window)
        for mode in MODES
    },
    "video": video,
    "menu": partial(screen, ()),
    "lab": partial(screen, ("lab",)),
}


def passes(program: Path, names: Sequence[str] = ()) -> bool:
    """Prints a line for each check whose name starts with one of `names`, or for all."""
    passed = True
    with tempfile.TemporaryDirectory(prefix="songwreck-home-") as home:
        user = Newcomer(program.absolute(), Path(home).resolve())
        for name in (name for name in CHECKS if name.startswith(tuple(names) or "")):
            try:
                CHECKS[name](user)
                print(f"ok    {name}", flush=True)
            except (CheckError, OSError, ValueError, subprocess.TimeoutExpired) as error:
                print(f"FAIL  {name}: {' '.join(str(error).split())[-600:]}", flush=True)
                passed = False
    return passed


if __name__ == "__main__":
    sys.exit(not passes(Path(sys.argv[1]), sys.argv[2:]))
