"""Replaces libraries that others link to, but that the game has no use for, with blanks.

A blank has the library's name and function names, and each function returns 0.
"""

import re
import subprocess
from pathlib import Path

from tools.bundle.contents import matches

BLANKED = (
    "libCg.so",  # NVIDIA's shader language, which is not free. With no profiles, Panda3D keeps to GLSL.
    "libCgGL.so",
    "libjack.so*",  # the spare PortAudio finds no JACK server, and uses ALSA
    "libSvtAv1Enc-*",  # FFmpeg calls these three only to write or judge kinds of video that the game does not
    "libvmaf-*",
    "libx265-*",
)


def is_blanked(name: str) -> bool:
    return matches(name, BLANKED)


def blank(library: Path) -> None:
    symbols = _output("nm", "--dynamic", "--defined-only", library)
    functions = re.findall(r"^\w+ T ([A-Za-z]\w*)$", symbols, re.MULTILINE)
    source = "".join(f"long {name}(void) {{ return 0; }}\n" for name in functions)
    library.unlink()
    command = ["gcc", "-shared", "-fPIC", "-nostdlib", "-fno-builtin", "-s", f"-Wl,-soname,{library.name}"]
    subprocess.run([*command, "-o", library, "-xc", "-"], input=source, text=True, check=True)


def needs_of(binary: Path) -> list[str]:
    return re.findall(r"\(NEEDED\).*\[(.+)\]", _output("readelf", "--dynamic", binary))


def _output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout
