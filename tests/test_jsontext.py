from pathlib import Path

import pytest

from songwreck.errors import FileError
from songwreck.jsontext import convert, parse_json
from songwreck.library.settings import Settings
from songwreck.terrain.mission import Event, Mission

PATH = Path("edited.json")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"a": 1,\n}', "comma"),
        ("[1, 2, ]", "comma"),
        ('// mine\n{"a": 1}', "line 1, column 1.*cannot have comments"),
        ('{"a": 1 # one\n}', "line 1, column 9.*cannot have comments"),
    ],
)
def test_a_habit_from_other_languages_is_named(text, words):
    with pytest.raises(FileError, match=words):
        parse_json(PATH, text)


@pytest.mark.parametrize(
    ("kind", "fields", "words"),
    [
        (
            Settings,
            {"quality": "High"},
            "'High' .* `quality`; those are auto, high, low, medium$",
        ),
        (Event, {"at": 1, "weather": "snow"}, "'snow' .* `weather`; those are clear, "),
        (Mission, {"events": [{"spawn": {"kind": "wolf"}}]}, r"`events\[0].spawn.kind`; those are animal"),
        (Settings, {"keys": {"leap": ["x"]}}, "'leap'"),
    ],
)
def test_a_word_that_is_not_one_of_the_choices_is_answered_with_them(kind, fields, words):
    with pytest.raises(FileError, match=words):
        convert(PATH, fields, kind)
