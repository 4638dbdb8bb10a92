"""The packages that pip installs from."""

import zipfile
from pathlib import Path

from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent
SOURCES = {
    path.relative_to(ROOT / "src").as_posix()
    for path in (ROOT / "src/songwreck").rglob("*")
    if path.is_file() and "__pycache__" not in path.parts
}


def test_the_wheel_has_every_source_and_data_file_and_nothing_else(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    assert {name for name in names if ".dist-info/" not in name} == SOURCES
    assert {"songwreck/py.typed", "songwreck/music/rhythm.npz"} <= names
    assert any(name.endswith("licenses/LICENSE") for name in names)


def test_the_sdist_can_be_built_and_tested_and_holds_nothing_generated():
    names = {
        Path(file.distribution_path).as_posix() for file in SdistBuilder(str(ROOT)).recurse_included_files()
    }
    assert {f"src/{name}" for name in SOURCES} | {
        "constraints.txt",
        "scripts/test",
        "tests/conftest.py",
    } <= names
    assert [
        name for name in names if "__pycache__" in name or name.startswith((".venv", "build", "dist"))
    ] == []
