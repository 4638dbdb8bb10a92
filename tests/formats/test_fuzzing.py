import pytest

from tests.formats.fuzzing import trial
from tests.formats.kinds import KINDS

SLOW = {"island": 12, "heights": 4, "patch": 30, "weapons": 12, "tunes": 12, "shared": 12}


@pytest.mark.parametrize("name", KINDS)
def test_a_damaged_file_is_usable_or_else_refused_in_a_line_that_names_it(tmp_path, monkeypatch, name):
    outcomes = set()
    for seed in range(SLOW.get(name, 30)):
        monkeypatch.setenv("SONGWRECK_HOME", str(home := tmp_path / str(seed)))
        outcomes.add(trial(name, home, seed))
    assert "used" in outcomes
