"""Finds the licence of everything in the bundle, and writes the notices."""

import io
import platform
import re
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path, PurePath
from typing import NamedTuple

from tools.bundle.blanks import is_blanked
from tools.bundle.contents import BundleError, Entry
from tools.bundle.vendored import IN_WHEELS_NOTICE, WITHOUT_NOTICE

_LICENCE_FILE = re.compile(r"(licen[cs]es?|copying|notice|ofl)([._-].*)?", re.IGNORECASE)
_COMMON_LICENCES = Path("/usr/share/common-licenses")
_LONGEST_NAME = 60  # some packages put their licence's whole text where its name should be
_PREFACE = """\
Songwreck's own code is under the MIT licence. This archive also holds the works listed below,
and the folder `licences` has the notice of each.

The archive as a whole falls under the GNU GPL, version 3, because it holds x264, which writes
MP4 video, linked to FFmpeg. Using it asks nothing of you. Whoever passes it on must do so under
the GPL, with the source of everything in it. Panda3D's library holds OpenSSL 1, whose licence is
widely held to conflict with the GPL, and H.264 and AAC are patented in some countries: settle
both before you publish the archive.

Where a wheel has no notice for a library inside it, the text is from Debian's package of that
library, whose version may differ.

This product includes software developed by the OpenSSL Project, cryptographic software written
by Eric Young, and work of the Independent JPEG Group and of the FreeType Project.

These files are blanks, which hold none of the code of the libraries that they are named after:
"""


class Notice(NamedTuple):
    title: str
    licence: str
    text: str


class Owners:
    """Says whose each file is. `debian` gives the copyright file of a Debian package."""

    def __init__(self, packages: Iterable[metadata.Distribution], debian: Callable[[str], str]) -> None:
        self._debian = debian
        self._packages = {str(file.locate()): each for each in packages for file in each.files or ()}
        self._notices: dict[metadata.Distribution, Notice] = {}

    def notices(self, entry: Entry) -> Iterator[Notice]:
        """Raises `BundleError` if there is none."""
        if is_blanked(entry.name):
            return
        if package := self._packages.get(entry.source):
            if package not in self._notices:
                self._notices[package] = package_notice(package)
            yield self._notices[package]
            if entry.kind == "BINARY" and not re.search(r"\.(cpython-[^.]*|abi3)\.so$", entry.name):
                yield from self._vendored(entry.name, self._notices[package])
        elif _is_pythons(entry):
            text = Path(sysconfig.get_path("stdlib"), "LICENSE.txt").read_text(encoding="utf-8")
            yield Notice(f"Python {platform.python_version()}", "PSF-2.0", text)
        elif entry.kind == "BINARY" and (name := _debian_owner(Path(entry.source))):
            yield Notice(name, "see its notice", self._debian(name))
        else:
            raise BundleError(f"{entry.name} has no licence notice: nothing owns {entry.source}.")

    def _vendored(self, name: str, wheels: Notice) -> Iterator[Notice]:
        parts = [part for pattern, each in WITHOUT_NOTICE.items() if fnmatch(name, pattern) for part in each]
        words = [word for pattern, word in IN_WHEELS_NOTICE.items() if fnmatch(name, pattern)]
        if not parts and not any(word in wheels.text for word in words):
            raise BundleError(f"{name} has no licence notice. Add it to tools/bundle/vendored.py.")
        for part in parts:
            yield Notice(part.title, part.licence, self._debian(part.debian))


def package_notice(package: metadata.Distribution) -> Notice:
    files = sorted(file for file in package.files or () if _is_licence(file))
    if not files:
        raise BundleError(f"The package {package.name} has no licence notice.")
    text = "\n".join(f"==== {file} ====\n\n{file.read_binary().decode(errors='replace')}" for file in files)
    fields = package.metadata
    kinds = [each for each in fields.get_all("Classifier", []) if each.startswith("License ::")]
    names = [*fields.get_all("License-Expression", []), *fields.get_all("License", [])]
    names += [kind.rpartition(":: ")[2] for kind in kinds]
    name = next((name for name in names if 0 < len(name) <= _LONGEST_NAME), "see its notice")
    return Notice(f"{package.name} {package.version}", name, text)


def download_copyrights(downloads: Path) -> None:
    """Fetch the packages with the wheels' missing notices. That needs no rights, and installs nothing."""
    downloads.mkdir(parents=True, exist_ok=True)
    wanted = {part.debian for parts in WITHOUT_NOTICE.values() for part in parts}
    wanted -= {path.name.partition("_")[0] for path in downloads.glob("*.deb")}
    if missing := sorted(name for name in wanted if not _copyright_path(name).is_file()):
        subprocess.run(
            ["apt-get", "-qq", "download", *missing], cwd=downloads, stdout=sys.stderr, check=False
        )


def debian_copyright(package: str, downloads: Path) -> str:
    if (path := _copyright_path(package)).is_file():
        return path.read_text(encoding="utf-8", errors="replace")
    for download in downloads.glob(f"{package}_*.deb"):
        data = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", download])
        with tarfile.open(fileobj=io.BytesIO(data)) as files:
            if f".{path}" in files.getnames() and (file := files.extractfile(f".{path}")):
                return file.read().decode(errors="replace")
    raise BundleError(f"The licence notice in the package {package} could not be had. Try apt-get update.")


def write_notices(folder: Path, notices: Iterable[Notice], blanks: Iterable[str]) -> None:
    (texts := folder / "licences").mkdir()
    lines = [_PREFACE + "".join(f"    {name}\n" for name in sorted(blanks))]
    for notice in sorted(set(notices), key=lambda notice: notice.title.lower()):
        (texts / f"{notice.title.replace(' ', '-')}.txt").write_text(notice.text, encoding="utf-8")
        lines.append(f"{notice.title:<38}{notice.licence}")
        for name in {"GPL-3", *re.findall(r"common-licenses/([\w.-]*\w)", notice.text)}:
            if (_COMMON_LICENCES / name).is_file():  # Debian's notices only point to these
                (texts / "common-licenses").mkdir(exist_ok=True)
                (texts / "common-licenses" / name).write_bytes((_COMMON_LICENCES / name).read_bytes())
    (folder / "NOTICES.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def _is_licence(file: PurePath) -> bool:
    """By its name, or its folder's."""
    return file.suffix not in (".py", ".pyc") and any(map(_LICENCE_FILE.fullmatch, file.parts))


def _copyright_path(package: str) -> Path:
    return Path("/usr/share/doc", package, "copyright")


def _is_pythons(entry: Entry) -> bool:
    if entry.name == "base_library.zip" or entry.name.startswith("libpython3"):
        return True
    source = Path(entry.source)
    homes = sysconfig.get_path("stdlib"), sysconfig.get_path("platstdlib", vars={"platbase": sys.base_prefix})
    return any(map(source.is_relative_to, homes)) and "site-packages" not in source.parts


def _debian_owner(path: Path) -> str | None:
    """By its name alone, since /lib and /usr/lib are one folder with two names."""
    query = ["dpkg-query", "--search", f"*/{path.parent.name}/{path.resolve().name}"]
    return subprocess.run(query, capture_output=True, text=True, check=False).stdout.partition(":")[0] or None
