"""Freezes the installed Songwreck, trims it, adds the notices, packs it and tries the result."""

import argparse
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from functools import cache, partial
from importlib import metadata
from pathlib import Path

from tools.bundle import smoke
from tools.bundle.blanks import blank, is_blanked, needs_of
from tools.bundle.contents import BundleError, Entry, check_needs
from tools.bundle.notices import Owners, debian_copyright, download_copyrights, package_notice, write_notices

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
WORK = ROOT / "build" / "bundle"


def freeze(folder: Path) -> list[Entry]:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm"]
    command += [f"--workpath={WORK}", f"--distpath={WORK / 'frozen'}", str(HERE / "songwreck.spec")]
    subprocess.run(command, cwd=WORK, env=os.environ | {"PYI_LOG_LEVEL": "ERROR"}, check=True)
    shutil.rmtree(folder, ignore_errors=True)
    (WORK / "frozen" / "songwreck").rename(folder)
    return [Entry(*entry) for entry in json.loads((WORK / "songwreck" / "entries.json").read_text())]


def trim(inside: Path, entries: list[Entry]) -> None:
    binaries = [entry.name for entry in entries if entry.kind in ("BINARY", "EXTENSION")]
    for name in filter(is_blanked, binaries):
        blank(inside / name)
    subprocess.run(["strip", *inside.glob("libpython3*"), *inside.rglob("libllvmlite.so")], check=True)
    check_needs({name: needs_of(inside / name) for name in binaries})


def add_notices(folder: Path, entries: list[Entry]) -> None:
    inside = folder / "_internal"
    present = {str(path.relative_to(inside)) for path in inside.rglob("*") if not path.is_dir()}
    if strays := present - {entry.name for entry in entries}:
        raise BundleError(f"{min(strays)} has no licence notice: where it came from is not known.")
    download_copyrights(WORK / "debs")
    owners = Owners(metadata.distributions(), cache(partial(debian_copyright, downloads=WORK / "debs")))
    # A namespace package has no file.
    others = [each for each in entries if each.source not in ("-", str(HERE / "launcher.py"))]
    notices = {notice for entry in others for notice in owners.notices(entry)}
    notices.add(package_notice(metadata.distribution("pyinstaller")))  # the program itself is its loader
    write_notices(folder, notices, filter(is_blanked, present))
    shutil.copy(ROOT / "LICENSE", folder)


def pack(folder: Path, archive: Path) -> None:
    command = ["tar", "--owner=0", "--group=0", "--numeric-owner", "--mode=a+rX,go-w", "--sort=name"]
    subprocess.run([*command, "-czf", archive, "-C", folder.parent, folder.name], check=True)


def try_out(archive: Path, name: str) -> None:
    with tempfile.TemporaryDirectory(prefix="songwreck bundle ") as place:
        subprocess.run(["tar", "-xzf", archive, "-C", place], check=True)
        subprocess.run(["chmod", "-R", "a+rX,a-w", place], check=True)
        if not smoke.passes(Path(place, name, "songwreck")):
            raise BundleError(f"The bundle does not work. It is left in {archive}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bundle", description=__doc__)
    parser.add_argument("--no-test", action="store_true", help="do not try the archive")
    options = parser.parse_args()
    name = f"songwreck-{metadata.version('songwreck')}-linux-{platform.machine()}"
    folder, draft = WORK / name, WORK / f"{name}.tar.gz"
    print("Freezing. This takes a few minutes.", file=sys.stderr)
    entries = freeze(folder)
    trim(folder / "_internal", entries)
    add_notices(folder, entries)
    pack(folder, draft)
    if not options.no_test:
        try_out(draft, name)
    (ROOT / "dist").mkdir(exist_ok=True)
    print(shutil.move(draft, ROOT / "dist" / draft.name))


if __name__ == "__main__":
    try:
        main()
    except (BundleError, subprocess.CalledProcessError) as error:
        sys.exit(str(error))
