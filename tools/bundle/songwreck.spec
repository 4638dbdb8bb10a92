# PyInstaller's recipe. It runs in an environment that has Songwreck installed.
import json
import subprocess
import sys
import sysconfig
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

sys.path.append(str(Path(SPECPATH).parents[1]))
from tools.bundle import contents

packages = Path(sysconfig.get_path("purelib"))
sources = [path.relative_to(packages).with_suffix("") for path in (packages / "songwreck").rglob("*.py")]
system = Path("/usr/lib", subprocess.check_output(["gcc", "-print-multiarch"], text=True).strip())

analysis = Analysis(
    [str(Path(SPECPATH, "launcher.py"))],
    # Commands, modes and sounds are imported by name.
    hiddenimports=[".".join(path.parts).removesuffix(".__init__") for path in sources],
    excludes=list(contents.UNUSED_MODULES),
    datas=[
        *collect_data_files("songwreck", include_py_files=True),  # the code cache reads the sources
        *collect_data_files("font_fredoka_one"),
        *copy_metadata("songwreck"),
        *((packages / "panda3d" / name, Path("panda3d", name).parent) for name in contents.PANDA_FILES),
        *((system / name, "spare") for name in ("libportaudio.so.2", "libjack.so.0")),
    ],
)
files = contents.trimmed([*analysis.binaries, *analysis.datas], str(packages))
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="songwreck", upx=False)
COLLECT(program, files, name="songwreck", upx=False)
Path(workpath, "entries.json").write_text(json.dumps([*files, *analysis.pure, *analysis.scripts]))
