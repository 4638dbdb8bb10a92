"""The bundle's logic. Only `scripts/bundle` builds one."""

import ctypes
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

from tests.rigs import require
from tools.bundle import launcher, smoke
from tools.bundle.blanks import blank, needs_of
from tools.bundle.contents import UNUSED_MODULES, BundleError, Entry, check_needs, trimmed
from tools.bundle.notices import Notice, Owners, write_notices

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the bundle is for Linux")


def test_nothing_that_the_game_imports_is_left_out():
    imported = set()
    for path in smoke.SOURCE.rglob("*.py"):
        for package, names in re.findall(
            r"^ *(?:from (\S+) )?import (\([^)]*|.*)", path.read_text("utf-8"), re.M
        ):
            imported |= {f"{package}.{name}.".lstrip(".") for name in re.findall(r"[\w.]+", names)}
    assert "scipy.ndimage." in imported
    assert [name for name in imported if name.startswith(tuple(f"{each}." for each in UNUSED_MODULES))] == []


def test_libraries_that_would_shadow_the_systems_are_left_out():
    kept = [
        Entry("libsqlite3.so.0", "/lib/libsqlite3.so.0", "BINARY"),
        Entry("av.libs/libxcb-5ddf.so.1", "/site/av.libs/libxcb-5ddf.so.1", "BINARY"),
        Entry("spare/libportaudio.so.2", "/lib/libportaudio.so.2", "BINARY"),
    ]
    dropped = [
        Entry("libstdc++.so.6", "/lib/libstdc++.so.6", "BINARY"),
        Entry("libasound.so.2", "/lib/libasound.so.2", "BINARY"),
        Entry("libportaudio.so.2", "/lib/libportaudio.so.2", "BINARY"),
        Entry("panda3d/libxcb.so.1", "/site/panda3d/libxcb.so.1", "BINARY"),
        Entry("libpanda.so.1.10", "panda3d/libpanda.so.1.10", "SYMLINK"),
    ]
    assert trimmed(kept + dropped, "/site") == kept


def test_a_library_that_a_player_may_lack_stops_the_build():
    check_needs({"a/core.so": ["libc.so.6", "libown.so"], "b/libown.so": []})
    with pytest.raises(BundleError, match="needs libtbb"):
        check_needs({"pool.so": ["libc.so.6", "libtbb.so.12"]})


def test_a_blank_has_the_functions_and_none_of_the_code(tmp_path):
    require("gcc", "nm", "readelf")
    library = tmp_path / "libCg.so"
    source = b'int puts(const char *); int answer(void) { return puts("secret"); }'
    subprocess.run(["gcc", "-shared", "-fPIC", "-o", library, "-xc", "-"], input=source, check=True)
    assert needs_of(library)
    blank(library)
    assert (ctypes.CDLL(str(library)).answer(), needs_of(library)) == (0, [])
    assert b"secret" not in library.read_bytes()


@pytest.fixture
def titles(tmp_path):
    """Gives the notices of one file of a package, which has the given text as its licence."""

    def titles(name, kind="BINARY", text="Permission is granted."):
        (info := tmp_path / "wheel-1.dist-info").mkdir(exist_ok=True)
        files = {name: "", **({f"{info.name}/LICENSE.txt": text} if text else {})}
        files[f"{info.name}/METADATA"] = "Name: wheel\nVersion: 1\n"
        for path, content in files.items():
            (tmp_path / path).parent.mkdir(exist_ok=True)
            (tmp_path / path).write_text(content)
        (info / "RECORD").write_text("".join(f"{path},,\n" for path in files))
        owners = Owners([metadata.PathDistribution(info)], lambda package: f"the text of {package}")
        return [notice.title for notice in owners.notices(Entry(name, str(tmp_path / name), kind))]

    return titles


def test_a_library_in_a_wheel_brings_its_own_notice(titles):
    assert titles("av/core.abi3.so", "EXTENSION") == ["wheel 1"]
    assert titles("av.libs/libx264-3d1f.so.165") == ["wheel 1", "x264"]
    assert titles("pillow.libs/libzstd-40ad.so.1", text="ZSTD: permission is granted.") == ["wheel 1"]
    assert titles("panda3d/libCg.so") == []  # it is a blank


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("panda3d/libfmodex.so", "Carnegie Mellon"),
        ("pillow.libs/libzstd-40ad.so.1", "MIT"),
        ("a.abi3.so", ""),
    ],
)
def test_a_file_with_no_notice_stops_the_build(titles, name, text):
    with pytest.raises(BundleError, match="no licence notice"):
        titles(name, text=text)


def test_python_has_a_notice_and_a_stray_file_has_none(tmp_path):
    owners = Owners([], str)
    [notice] = owners.notices(Entry("re", re.__file__, "PYMODULE"))
    assert "PYTHON SOFTWARE FOUNDATION" in notice.text
    with pytest.raises(BundleError, match="nothing owns"):
        list(owners.notices(Entry("stray.ttf", str(tmp_path / "stray.ttf"), "DATA")))


def test_the_notices_list_each_work_once_with_its_text(tmp_path):
    write_notices(tmp_path, [Notice("Some Work", "MIT", "its text")] * 2, ["panda3d/libCg.so"])
    index = (tmp_path / "NOTICES.txt").read_text()
    assert (index.count("Some Work"), "GPL" in index, "panda3d/libCg.so" in index) == (1, True, True)
    assert (tmp_path / "licences/Some-Work.txt").read_text() == "its text"


@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_other_programs_get_the_players_own_library_path(original):
    environment = {"LD_LIBRARY_PATH": "/bundle"} | ({"LD_LIBRARY_PATH_ORIG": original} if original else {})
    launcher.restore_environment(environment)
    assert environment.get("LD_LIBRARY_PATH") == original


@pytest.mark.parametrize("found", [None, "libportaudio.so.2"])
def test_the_spare_portaudio_is_used_only_if_the_system_has_none(monkeypatch, found):
    monkeypatch.setattr(launcher, "_find_in_system", lambda _: found)
    assert launcher.find_library("portaudio") == (found or str(launcher.SPARES / "libportaudio.so.2"))
    assert launcher.find_library("sndfile") == found


def test_the_smoke_test_fails_a_program_that_does_nothing(capsys):
    assert not smoke.passes(Path("/bin/true"), ["doctor", "analyze", "video"])
    assert capsys.readouterr().out.count("FAIL") == 3
