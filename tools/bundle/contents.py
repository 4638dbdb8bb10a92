"""What goes into the bundle, what is left out, and what it takes from the player's system."""

from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import PurePath
from typing import NamedTuple


class BundleError(Exception):
    """The archive would be wrong, so none is made."""


class Entry(NamedTuple):
    """One line of PyInstaller's tables."""

    name: str  # a module's, or a path in the bundle
    source: str
    kind: str


_UNUSED_SCIPY = (
    "cluster datasets differentiate fft fftpack integrate interpolate io odr optimize signal spatial stats"
)
UNUSED_MODULES = (
    *(f"scipy.{name}" for name in _UNUSED_SCIPY.split()),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL.ImageTk", "tkinter"),
    *("numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool"),
    *("direct", "pip", "pkg_resources", "setuptools", "PyInstaller"),
    # These are optional, and would bring libraries that shadow the ones that Mesa and ALSA's plug-ins need.
    *("_bz2", "_curses", "_curses_panel", "_hashlib", "_lzma", "_ssl", "_uuid", "readline", "ssl"),
)
PANDA_FILES = ("libpandagl.so", "libp3headlessgl.so", "etc/Config.prc")

OWN_SYSTEM_LIBRARIES = ("libpython3*", "libffi.so*", "libsqlite3.so*", "libportaudio.so*", "libjack.so*")
# The graphics driver and the sound server load these too, and may need them newer than the builder's.
PLAYERS_LIBRARIES = (
    *("ld-linux*", "libc.so*", "libdl.so*", "libm.so*", "libmvec.so*", "libpthread.so*", "librt.so*"),
    *("libutil.so*", "libgcc_s.so*", "libstdc++.so*", "libz.so*", "libexpat.so*"),
    *("libGL.so*", "libEGL.so*", "libX11.so*", "libasound.so*"),
)
_PANDAS_X_LIBRARIES = ("panda3d/libxcb.so*", "panda3d/libXau.so*")  # too old for Mesa
_INSTALLERS_FILES = ("*.dist-info/direct_url.json", "*.pyc")  # they hold the builder's paths


def matches(path: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(PurePath(path).name, pattern) for pattern in patterns)


def trimmed(entries: Iterable[Entry], packages: str) -> list[Entry]:
    """Without the system's libraries, or the links that would put a wheel's own in their place."""

    def is_kept(entry: Entry) -> bool:
        if entry.kind == "SYMLINK":
            return False
        if entry.kind == "BINARY" and not PurePath(entry.source).is_relative_to(packages):
            return matches(entry.name, OWN_SYSTEM_LIBRARIES) and not entry.name.startswith(
                ("libportaudio", "libjack")  # those are in `spare`
            )
        return not any(fnmatch(entry.name, each) for each in (*_PANDAS_X_LIBRARIES, *_INSTALLERS_FILES))

    return [entry for entry in map(Entry._make, entries) if is_kept(entry)]


def check_needs(needs: dict[str, list[str]]) -> None:
    """`needs` has every binary in the bundle, with the libraries that it links to."""
    shipped = {PurePath(name).name for name in needs}
    for name, libraries in needs.items():
        for library in libraries:
            if library not in shipped and not matches(library, PLAYERS_LIBRARIES):
                raise BundleError(f"{name} needs {library}, which is neither shipped nor on every system.")
