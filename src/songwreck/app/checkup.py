"""Tries what the game needs of this machine, and says how to mend what is wrong. It changes nothing."""

import contextlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Literal

from songwreck.app.children import start_child
from songwreck.errors import FileError, SongwreckError, describe
from songwreck.hush import hushed
from songwreck.places import cache_folder, data_folder

PATIENCE_S = 90.0
LEAST_FREE_BYTES = 50 * 2**20
_DECODERS = ("mp3", "aac", "alac", "flac", "vorbis", "opus", "wmav2", "pcm_s16le")
_ENCODERS = ("libx264", "aac")
_LINUX = sys.platform == "linux"
_DRIVER_FIX = (
    "Install your graphics card's driver. On Debian or Ubuntu: apt install libgl1 libegl1 libgl1-mesa-dri"
    if _LINUX
    else "Update the graphics driver, or the system."
)
_SYSTEM_SOUND_FIX = "Restart the system's sound." + " Check ~/.asoundrc and ALSA_CONFIG_PATH." * _LINUX
_PORTAUDIO_FIX = "Install PortAudio. On Debian or Ubuntu: apt install libportaudio2"
_ALSA_FIX = "Unset ALSA_CONFIG_PATH, and mend or remove ~/.asoundrc and /etc/asound.conf."
_REINSTALL = "Install Songwreck again."
_CODEC_FIX = "Install PyAV's own build: pip install --force-reinstall --only-binary av av"


@dataclass(frozen=True)
class Verdict:
    state: Literal["ok", "warning", "fault"]  # with a warning, the game can still be played
    found: str
    fix: str = ""


def graphics() -> Verdict:
    from songwreck.stage.drawing.quality import is_software
    from songwreck.stage.window import GraphicsError, Window, has_display

    def draw(*, offscreen: bool) -> tuple[str, list[str]] | None:
        with contextlib.suppress(GraphicsError), Window((64, 64), offscreen=offscreen) as window:
            window.render()
            return window.renderer, window.take_errors()
        return None

    drawn = draw(offscreen=not has_display())
    if drawn is None and _LINUX and has_display() and draw(offscreen=True):
        found = f'OpenGL works, but no window opens on the display "{os.environ["DISPLAY"]}"'
        return Verdict("fault", found, "Run it from a terminal on your desktop, which sets DISPLAY rightly.")
    if drawn is None:
        return Verdict("fault", "OpenGL 3.3 could not be started", _DRIVER_FIX)
    renderer, errors = drawn
    if errors:
        return Verdict("fault", f"{renderer} refused to draw: {errors[0]}", _DRIVER_FIX)
    if not has_display():
        fix = "To play, run it on a desktop. Wayland needs XWayland, and DISPLAY set."
        return Verdict("warning", f"{renderer} can render files, but there is no display", fix)
    if is_software(renderer):
        return Verdict("warning", f"{renderer} draws with no graphics card, so play is slow", _DRIVER_FIX)
    return Verdict("ok", renderer)


def sound() -> Verdict:
    """Without the mixer, which a new installation would first have to compile."""
    from songwreck.synth.portaudio import MISSING, load_portaudio, portaudio_trouble

    if trouble := portaudio_trouble():
        fix = _PORTAUDIO_FIX if trouble == MISSING else _ALSA_FIX
        return Verdict("warning", f"{trouble}, so the game is silent", fix)
    portaudio = load_portaudio()
    with hushed(), contextlib.suppress(portaudio.PortAudioError, ValueError):
        card = portaudio.query_devices(kind="output")
        for channels in (2, card["max_output_channels"], 1):
            with contextlib.suppress(portaudio.PortAudioError), portaudio.OutputStream(channels=channels):
                return Verdict("ok", f'the device "{card["name"]}" opens')
    fix = "Plug in speakers or headphones, and check that other programs can play."
    fix += " With PulseAudio or PipeWire, install libasound2-plugins or pipewire-alsa." * _LINUX
    return Verdict("warning", "no device could be opened, so the game is silent", fix)


def codecs() -> Verdict:
    import av

    from songwreck.library.builtin import builtin_songs
    from songwreck.music import stream

    def missing(names: tuple[str, ...], mode: Literal["r", "w"]) -> str:
        absent = []
        for name in names:
            try:
                av.Codec(name, mode)
            except ValueError:
                absent.append(name)
        return ", ".join(absent)

    try:
        next(iter(stream(builtin_songs()[0], rate=48_000)))
    except SongwreckError as error:
        return Verdict("fault", f"a built-in song cannot be decoded: {error}", _REINSTALL)
    if absent := missing(_DECODERS, "r"):
        return Verdict("warning", f"songs in {absent} cannot be read", _CODEC_FIX)
    if absent := missing(_ENCODERS, "w"):
        return Verdict("warning", f"video cannot be written without {absent}", _CODEC_FIX)
    return Verdict("ok", f"PyAV {av.__version__} reads MP3, AAC, ALAC, FLAC, Vorbis, Opus, WMA and WAV")


def data() -> Verdict:
    from songwreck.library.database import DamagedError, check
    from songwreck.library.store import library_path
    from songwreck.storage import NewerFileError

    if trouble := _cannot_store(data_folder()):
        return Verdict("fault", *trouble)
    try:
        check(library_path())
    except DamagedError as error:
        fix = "Start the game, which keeps a copy of it and rebuilds it with its scores."
        return Verdict("warning", f"{error.path} {error.cause}", fix)
    except NewerFileError as error:
        return Verdict("warning", f"{error.path} {error.cause}", "Update Songwreck, or no score is kept.")
    except FileError:  # not made yet, locked, or with a journal that the game will roll back
        pass
    if trouble := _cannot_store(cache_folder()):
        return Verdict("warning", f"{trouble[0]}, so every launch is slow", trouble[1])
    return Verdict("ok", str(data_folder()))


CHECKS: dict[str, Callable[[], Verdict]] = {
    "graphics": graphics,
    "sound": sound,
    "codecs": codecs,
    "data": data,
}


def examine() -> Iterator[tuple[str, Verdict]]:
    """Each check has a process of its own, since a bad driver may crash or hang."""
    for name, check in CHECKS.items():
        child, answers = start_child(partial(_answer, check))
        fix = {"graphics": _DRIVER_FIX, "sound": _SYSTEM_SOUND_FIX}.get(name, _REINSTALL)
        with answers:
            try:
                verdict = answers.recv() if answers.poll(PATIENCE_S) else Verdict("fault", "it hung", fix)
            except EOFError:
                verdict = Verdict("fault", "it crashed", fix)
        child.kill()
        child.join()
        yield name, verdict


def _answer(check: Callable[[], Verdict], sender: Connection) -> None:
    try:
        verdict = check()
    except Exception as error:  # such as a library that will not load
        verdict = Verdict("fault", f"{type(error).__name__}: {error}", _REINSTALL)
    sender.send(verdict)


def _cannot_store(folder: Path) -> tuple[str, str] | None:
    """What is wrong, and its fix."""
    elsewhere = "or set SONGWRECK_HOME to another folder."
    nearest = next(place for place in (folder, *folder.absolute().parents) if os.path.lexists(place))
    try:
        with tempfile.TemporaryFile(dir=nearest):
            free = shutil.disk_usage(nearest).free
    except OSError as error:
        return f"{folder} cannot be written: {describe(error)}", f"Allow it, {elsewhere}"
    if free < LEAST_FREE_BYTES:
        return f"{folder} has only {free // 2**20} MB free", f"Make room, {elsewhere}"
    return None
