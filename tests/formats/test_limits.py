"""The cheap cases of `benchmarks.limits`, and the smaller limits that keep a file's cost in proportion."""

import json
import os
import sys

import pytest

from benchmarks import limits
from benchmarks.limiting.cases import CASES, MEGABYTES_16
from songwreck.cppn import Population
from songwreck.errors import FileError
from songwreck.hearing import EarProfile, load_profile, save_profile
from tests.formats.kinds import KINDS, RELEASES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")


@pytest.mark.parametrize("name", ["playlist", "scene_depth", "json_depth"])
def test_just_over_a_limit_is_refused_by_name(tmp_path, name):
    path = CASES[name].make(tmp_path, CASES[name].limit + 1)
    refusal = limits.attempt(name, path)["refusal"]
    assert refusal.startswith(str(path))
    assert CASES[name].words in refusal


@pytest.mark.parametrize("name", [name for name in KINDS if name != "library"])
def test_no_reader_takes_a_file_over_16_mb(home, name):
    os.truncate(path := home / KINDS[name].sample, MEGABYTES_16 + 1)
    notices = []
    try:
        KINDS[name].read(path, notices.append)
    except FileError as error:
        notices.append(str(error))
    assert notices[0].startswith(f"{path}: is over the limit of 16 MB")


@pytest.mark.parametrize(("name", "size"), [("ratings", 2**20), ("scene_depth", 64), ("json_depth", 64)])
def test_under_a_limit_a_file_is_used_within_the_caps(tmp_path, name, size):
    result = limits.capped(name, size, tmp_path)
    assert (result.get("crash"), result.get("refusal")) == (None, None)


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ({"contexts": {str(n): {} for n in range(1001)}}, "1,000 contexts"),
        ({"contexts": {"a": {"relevance_db": {str(n): 1 for n in range(1001)}}}}, "1,000 names"),
    ],
)
def test_a_profile_too_large_to_use_is_neither_read_nor_written(tmp_path, field, cause):
    (path := tmp_path / "ears.json").write_text(json.dumps({"version": 1} | field))
    with pytest.raises(FileError, match=cause):
        load_profile(path)
    contexts = {name: EarProfile(**values) for name, values in field["contexts"].items()}
    with pytest.raises(FileError, match=cause):
        save_profile(EarProfile(contexts=contexts), path)


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        (lambda file: {"favourites": file["favourites"] * 51}, "50 favourites"),
        (lambda _: {"ratings": [{"member": 1, "traits": [0] * 1001}]}, "1,000 traits"),
    ],
)
def test_a_population_too_large_to_use_is_refused(tmp_path, field, cause):
    file = json.loads((RELEASES[0] / "evolve" / "tunes.json").read_bytes())
    (path := tmp_path / "tunes.json").write_text(json.dumps(file | field(file)))
    with pytest.raises(FileError, match=cause):
        Population(["x"], ["y"]).load(path)
