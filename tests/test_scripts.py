"""The set-up scripts, run on a copy of themselves with a PATH of pretend programs that log their calls."""

import re
import shutil
import subprocess
import sys
import tomllib
from itertools import chain
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs bash")

REPOSITORY = Path(__file__).parent.parent
REAL_PROGRAMS = ["basename", "bash", "cat", "cksum", "cp", "dirname", "env", "mkdir", "rm", "true"]
CHECKS = ["ruff|check|.", "ruff|format|--check|.", "mypy", "lint-imports"]
CLIP = "songwreck|render|island|-o|songwreck-clip.mp4|--seconds|8|--size|640x360|--quality|low"

# One script plays every program. A call fails when its line in the log starts with $FAIL.
PRETEND = r"""#!/usr/bin/env bash
name=${0##*/} bin=${0%/*}
call=$name; for word; do call+="|$word"; done
echo "$call" >>"$LOG"
[[ -n $FAIL && $call == "$FAIL"* ]] && exit 7
case $call in
uname*) echo "$SYSTEM" ;;
id*) echo "$USER_ID" ;;
sudo*) exec "$@" ;;
dpkg-query*) [[ " $MISSING " != *" ${!#} "* ]] && echo 'install ok installed' ;;
apt-get*install*) echo 'apt is installing' ;;
python*version_info\ \<*) [[ $name != "$TOO_OLD" ]] ;;
python*-venv*version_info*) echo python3.11-venv ;;
python*'|-m|venv|'*)
    [[ $3 == --without-pip || -z $NO_ENSUREPIP ]] || exit 1
    mkdir -p "${!#}/bin" && cp "$0" "${!#}/bin/python" && cp "$0" "${!#}/bin/pip"
    echo "${!#}" >"${!#}/bin/origin" ;;
python*ensurepip) [[ -z $NO_ENSUREPIP ]] ;;
'python|-m|pip|install'*)
    for tool in songwreck ruff mypy lint-imports pytest; do cp "$0" "$bin/$tool"; done ;;
'python|-V') echo 'Python 3.11.0' ;;
pip*) echo "pip 25 from $(<"$bin/origin")/lib/pip (python 3.11)" ;;
songwreck* | pytest* | python*benchmarks*) echo "$PWD" ;;
esac
"""


class Machine:
    """By default: Debian with every package, a display, and a user who is root."""

    def __init__(self, folder):
        self.folder, self.root, self.bin = folder, folder / "a clone", folder / "bin"
        for name in ("scripts", ".ci"):
            shutil.copytree(REPOSITORY / name, self.root / name)
        (self.root / "benchmarks").mkdir()
        for name in ("pyproject.toml", "constraints.txt", "benchmarks/start.py", "benchmarks/_shared.py"):
            (self.root / name).touch()
        self.bin.mkdir()
        for name in REAL_PROGRAMS:
            (self.bin / name).symlink_to(shutil.which(name))
        for name in ("apt-get", "dpkg-query", "id", "python3", "sudo", "uname"):
            self.add(name)

    def add(self, name):
        (self.bin / name).write_text(PRETEND)
        (self.bin / name).chmod(0o755)

    def run(self, script, *arguments, status=0, **variables):
        log = self.folder / "log"
        log.write_text("")
        env = {"PATH": str(self.bin), "LOG": str(log), "SYSTEM": "Linux", "USER_ID": "0", "DISPLAY": ":9"}
        command = [(self.root / script).relative_to(self.folder), *arguments]
        done = subprocess.run(command, cwd=self.folder, env=env | variables, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        self.output, self.messages, self.log = done.stdout, done.stderr, log.read_text().splitlines()

    def calls(self, pattern):
        return [call for call in self.log if re.search(pattern, call)]

    @property
    def installs(self):
        return [call.partition("|-c|")[2] for call in self.calls(r"^python\|-m\|pip\|install")]

    @property
    def made_environment(self):
        return bool(self.calls(r"\|-m\|venv\|"))


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path.resolve())


def test_play_sets_up_and_passes_its_arguments_on_from_where_it_was_called(machine):
    machine.run("scripts/play", "my song.mp3", "--seed", "3")
    assert machine.installs == ["constraints.txt|-e|."]
    assert machine.log[-1] == "songwreck|play|island|my song.mp3|--seed|3"
    assert machine.output == f"{machine.folder}\n"
    assert not machine.calls("apt-get")


def test_play_opens_the_menu_when_given_only_songs(machine):
    machine.run("scripts/play", "my song.mp3", "Music")
    assert machine.log[-1] == "songwreck|my song.mp3|Music"


def test_play_takes_a_mode_as_its_first_word(machine):
    (machine.root / "src/songwreck/modes/fortress").mkdir(parents=True)
    (machine.root / "src/songwreck/modes/fortress/rules.py").touch()
    machine.run("scripts/play", "fortress", "island", "--level", "2")
    assert machine.log[-1] == "songwreck|play|fortress|island|--level|2"


def test_play_exits_as_the_game_does(machine):
    machine.run("scripts/play", FAIL="songwreck", status=7)
    machine.run("scripts/play", FAIL="songwreck", DISPLAY="", status=7)
    assert "The clip is in" not in machine.messages


@pytest.mark.parametrize(
    ("arguments", "kept"),
    [
        ([], ""),
        (["--seconds", "30", "--autoplay", "a song.mp3", "--bot"], "|a song.mp3"),
        (["--island", "my isle", "--seed=2", "--", "-a.mp3"], "|--island|my isle|--seed=2|--|-a.mp3"),
    ],
)
def test_with_no_display_play_renders_a_clip_of_the_song(machine, arguments, kept):
    machine.run("scripts/play", *arguments, DISPLAY="")
    assert machine.calls("^songwreck") == [CLIP + kept]
    assert "no display" in machine.messages
    assert str(machine.folder / "songwreck-clip.mp4") in machine.messages


@pytest.mark.parametrize(
    ("system", "argument"), [("Linux", "--headless"), ("Linux", "--listen"), ("Darwin", "--json")]
)
def test_play_goes_ahead_where_no_x_display_is_needed(machine, system, argument):
    machine.run("scripts/play", argument, DISPLAY="", SYSTEM=system)
    assert machine.log[-1] == f"songwreck|play|island|{argument}"


def test_packages_are_installed_again_only_when_the_requirements_change(machine):
    machine.run("scripts/play")
    machine.run("scripts/test")
    assert machine.installs == ["constraints.txt|-e|.[dev]"]
    for name in ("pyproject.toml", "constraints.txt"):
        machine.run("scripts/play")
        assert (machine.installs, machine.messages) == ([], "")
        (machine.root / name).write_text("changed")
        machine.run("scripts/play")
        assert machine.installs
        assert not machine.made_environment
    machine.run("scripts/test")
    assert machine.installs
    machine.run("scripts/test")
    assert not machine.installs


def test_a_failed_install_stops_and_is_tried_again(machine):
    machine.run("scripts/play", FAIL="python|-m|pip", status=1)
    assert "could not be installed" in machine.messages
    machine.run("scripts/play")
    assert machine.installs


@pytest.mark.parametrize("mishap", ["moved", "python gone", "half made"])
def test_a_broken_environment_is_made_again(machine, mishap):
    machine.run("scripts/play")
    if mishap == "moved":
        machine.root = machine.root.rename(machine.folder / "elsewhere")
    else:
        for name in ["bin/python"] if mishap == "python gone" else ["bin/pip", "installed-to-play"]:
            (machine.root / ".venv" / name).unlink()
    machine.run("scripts/play")
    assert machine.made_environment
    assert machine.installs


def test_an_old_python_is_refused_unless_a_newer_one_is_beside_it(machine):
    machine.run("scripts/play", TOO_OLD="python3", status=1)
    assert "needs Python 3.11 or later" in machine.messages
    machine.add("python3.12")
    machine.run("scripts/play", TOO_OLD="python3")
    assert machine.calls(r"^python3\.12\|-m\|venv")


def test_a_python_without_venv_gets_the_package_or_borrows_pip_or_says_what_it_needs(machine):
    debian = {"NO_ENSUREPIP": "1", "MISSING": "python3.11-venv"}
    machine.run("scripts/play", **debian, FAIL="python3|-m|pip", status=1)
    assert machine.calls(r"^apt-get.*install\|python3\.11-venv$")
    assert machine.messages.endswith("needs the package python3.11-venv.\n")
    shutil.rmtree(machine.root / ".venv")
    machine.run("scripts/play", **debian)
    assert machine.log[-1] == "songwreck"


@pytest.mark.parametrize(("script", "wanted"), [("play", "libegl1"), ("test", "libegl1|xvfb")])
@pytest.mark.parametrize("user", ["0", "1000"])
def test_missing_system_packages_are_announced_and_installed(machine, script, wanted, user):
    machine.run(f"scripts/{script}", MISSING="libegl1 xvfb", USER_ID=user)
    update, install = machine.calls("^apt-get")
    assert update.endswith("|update")
    assert install.endswith(f"|install|{wanted}")
    assert len(machine.calls("^sudo.*apt-get")) == (0 if user == "0" else 2)
    assert machine.messages.startswith(f"Installing missing system packages: {wanted.replace('|', ' ')}\napt")


@pytest.mark.parametrize(
    ("absent", "failing"), [("sudo", ""), ("apt-get", ""), ("", "sudo"), ("", "apt-get")]
)
def test_packages_that_cannot_be_installed_are_named_and_the_game_starts(machine, absent, failing):
    if absent:
        (machine.bin / absent).unlink()
    machine.run("scripts/play", MISSING="libgl1", USER_ID="1000", FAIL=failing)
    assert re.search("(run as root|equivalents).* libgl1", machine.messages)
    assert machine.log[-1] == "songwreck"


@pytest.mark.parametrize("script", ["scripts/test", ".ci/run"])
def test_every_check_runs_from_the_root(machine, script):
    machine.run(script, "-k", "a or b")
    assert machine.log[-5:] == [*CHECKS, "pytest|-k|a or b"]
    assert machine.output == f"{machine.root}\n"


def test_any_failing_check_fails_the_run_and_is_named(machine):
    for check in [*CHECKS, "pytest"]:
        machine.run(".ci/run", FAIL=check, status=1)
        assert machine.log[-1] == "pytest"
        assert machine.messages.endswith(f"Failed: {check.replace('|', ' ')}\n")


def test_bench_runs_a_benchmark_from_the_root(machine):
    machine.run("scripts/bench", "start", "a b")
    assert machine.log[-1] == "python|-m|benchmarks.start|a b"
    assert machine.output == f"{machine.root}\n"


def test_only_the_analysis_benchmark_installs_its_peers_and_only_once(machine):
    (machine.root / "benchmarks/analysis.py").touch()
    machine.run("scripts/bench", "start")
    assert machine.installs == ["constraints.txt|-e|.[dev]"]
    machine.run("scripts/bench", "analysis", FAIL="python|-m|pip")
    assert "Going on without" in machine.messages
    assert machine.log[-1] == "python|-m|benchmarks.analysis"
    machine.run("scripts/bench", "analysis")
    assert machine.installs == ["constraints.txt|-e|.[bench]"]
    for command in (["scripts/bench", "analysis"], ["scripts/test"]):
        machine.run(*command)
        assert not machine.installs


@pytest.mark.parametrize("arguments", [[], ["nothing"], ["_shared"], ["*"]])
def test_bench_lists_the_names_on_wrong_usage(machine, arguments):
    machine.run("scripts/bench", *arguments, status=2)
    assert machine.messages.endswith("Benchmarks: start\n")
    assert not machine.log


def test_every_requirement_is_pinned_to_a_version_that_it_allows():
    lines = (REPOSITORY / "constraints.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if not line.startswith("#"))
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
    for requirement in map(
        Requirement, chain(project["dependencies"], *project["optional-dependencies"].values())
    ):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier
