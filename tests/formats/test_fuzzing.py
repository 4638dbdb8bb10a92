import pytest

from songwreck.errors import FileError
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


@pytest.mark.parametrize(
    ("name", "good", "bad", "cause"),
    [
        ("genome", '"x"', r'"\ud800"', "not valid Unicode"),
        ("settings", '"mouse3"', r'"\udce9"', "`keys.jump`"),
    ],
)
def test_half_a_character_is_refused_before_it_reaches_native_code(home, name, good, bad, cause):
    path, notices = home / KINDS[name].sample, []
    path.write_text(path.read_text("utf-8").replace(good, bad), "utf-8")
    try:
        KINDS[name].read(path, notices.append)
    except FileError as error:
        notices.append(str(error))
    assert cause in notices[0]
