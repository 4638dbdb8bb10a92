from pathlib import Path

import pytest

from songwreck.errors import FileError
from songwreck.stage.benches.drafts import Drafts
from songwreck.storage import read_text, write_data


def test_a_draft_that_could_not_be_written_is_reported_once_and_written_when_it_can_be(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))

    def drafts():
        return Drafts(
            "notes", ".txt", read_text, lambda work, path: write_data(path, work.encode()), pytest.fail
        )

    in_the_way, first = Path(tmp_path, "lab"), drafts()
    in_the_way.touch()
    with pytest.raises(FileError, match="cannot be written"):
        first.keep("a song", "some words")
    first.keep("a song", "some words")
    in_the_way.unlink()
    first.keep("a song", "some words")
    assert drafts().recover("a song") == "some words"
