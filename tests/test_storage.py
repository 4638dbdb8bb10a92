import codecs
import contextlib
import json
import os
import pickle
import stat
import time

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from songwreck.errors import FileError
from songwreck.jsontext import MAX_NESTING
from songwreck.storage import (
    MAX_BYTES,
    STALE_AFTER_S,
    NewerFileError,
    copy_aside,
    decode_text,
    draft_of,
    read_bounded,
    read_record,
    set_aside,
    write_atomically,
    write_data,
    write_together,
)


class Note(msgspec.Struct):
    version: int
    text: str = ""
    level: float = 0.0
    extra: object = None


@pytest.fixture
def path(tmp_path):
    return tmp_path / "note.json"


def read(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_record(path, Note, version=2)


def test_writing_makes_the_folder_and_replaces_the_file(tmp_path):
    path = tmp_path / "new" / "folder" / "a"
    write_atomically(path, b"the first")
    write_atomically(path, b"second")
    assert path.read_bytes() == b"second"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("error", "raised"), [(OSError(28, "No space"), FileError), (KeyboardInterrupt(), KeyboardInterrupt)]
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(path, monkeypatch, error, raised):
    def fail(_descriptor):
        raise error

    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised):
        write_atomically(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


def test_a_path_that_cannot_be_written_is_named(path):
    path.touch()
    with pytest.raises(FileError, match="inner: cannot be written"):
        write_atomically(path / "inner", b"")


def test_the_size_limit_is_exact(path):
    path.write_bytes(bytes(MAX_BYTES))
    assert len(read_bounded(path)) == MAX_BYTES
    os.truncate(path, MAX_BYTES + 1)
    with pytest.raises(FileError, match="limit of 16 MB"):
        read_bounded(path)


def test_a_missing_file_and_a_folder_are_refused(path):
    with pytest.raises(FileError, match=r"note\.json: no such file"):
        read_bounded(path)
    with pytest.raises(FileError, match="is not a file"):
        read_bounded(path.parent)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (b"", "cp1252"),
    ],
)
def test_text_is_read_as_editors_save_it(mark, encoding):
    assert decode_text(mark + "café €".encode(encoding)) == "café €"


@pytest.mark.parametrize("version", [1, 2])
def test_this_version_and_older_ones_are_read(path, version):
    assert read(path, json.dumps({"version": version, "text": "é"})) == Note(version, "é")


def test_a_whole_number_may_be_written_with_a_point(path):
    assert repr(read(path, '{"version": 1.0, "level": 2.0}')) == repr(Note(1, level=2.0))


def test_a_newer_file_is_refused_as_newer_whatever_its_fields(path):
    with pytest.raises(NewerFileError, match="format 3"):
        read(path, '{"version": 3, "text": []}')


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (" \n", "is empty"),
        ('{"version": 1,\n  text}', "line 2, column 3: not valid JSON"),
        ('{"version": 1, "text": "a", "text": "b"}', "`text` is given twice"),
        ('{"version": 1, "text": 5}', "at `text`"),
        ('{"text": "a"}', "missing required field `version`"),
        ("[1]", "got `array`"),
        ("[" * 100_000, "limit of 64 levels"),
    ],
    ids=["empty", "syntax", "repeat", "type", "missing", "array", "deep"],
)
def test_a_damaged_file_gets_its_name_and_the_cause(path, content, words):
    with pytest.raises(FileError, match=words) as caught:
        read(path, content)
    assert caught.type is FileError
    assert caught.value.path == str(path)


def test_the_nesting_limit_is_exact_and_ignores_brackets_in_strings(path):
    def nested(depth):
        return f'{{"version": 1, "text": "\\"{"[" * 99}", "extra": {"[" * (depth - 1)}{"]" * (depth - 1)}}}'

    assert read(path, nested(MAX_NESTING)).text == '"' + "[" * 99
    with pytest.raises(FileError, match="nested"):
        read(path, nested(MAX_NESTING + 1))


@given(start=st.integers(0, 50), length=st.integers(0, 3), junk=st.binary(max_size=4))
def test_no_damage_raises_anything_but_a_file_error(tmp_path_factory, start, length, junk):
    whole = b'{"version": 1, "text": "a\\u00e9", "level": 1.5e3}'
    with contextlib.suppress(FileError):
        read(tmp_path_factory.getbasetemp() / "damaged.json", whole[:start] + junk + whole[start + length :])


def test_setting_aside_never_overwrites(path):
    moved = []
    for content in "abc":
        path.write_text(content)
        moved.append(set_aside(path))
    assert [file.read_text() for file in moved] == ["a", "b", "c"]
    with pytest.raises(FileError, match="cannot be moved aside"):
        set_aside(path)


@pytest.mark.parametrize("number", ["NaN", "-Infinity", "1e999", "9" * 5000])
def test_a_number_that_is_not_finite_is_refused(tmp_path, number):
    path = tmp_path / "note.json"
    path.write_text(f'{{"version": 1, "level": {number}}}')
    with pytest.raises(FileError, match="not a number that can be used"):
        read_record(path, Note, version=1)


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_writing_goes_through_a_link(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert real.read_bytes() == b"new"


@pytest.mark.skipif(os.name == "nt", reason="folders cannot be flushed")
def test_a_draft_is_flushed_before_its_rename_and_its_folder_after(path, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda each: flushed.append((os.fstat(each).st_ino, path.exists())))
    with draft_of(path) as draft:
        draft.write_text("new")
    assert flushed == [(path.stat().st_ino, False), (path.parent.stat().st_ino, True)]


@pytest.mark.skipif(os.name == "nt", reason="needs permissions")
def test_a_private_file_stays_private(path):
    path.touch(0o600)
    write_atomically(path, b"new")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_only_our_own_stale_drafts_are_swept_away(path):
    stale, fresh = (path.with_name(f".songwreck-{digit * 16}.tmp") for digit in "ab")
    foreign, long_ago = path.with_name(f".{'a' * 16}.tmp"), time.time() - STALE_AFTER_S - 60
    for each in (stale, fresh, foreign):
        each.touch()
    for each in (stale, foreign):
        os.utime(each, (long_ago, long_ago))
    write_atomically(path, b"")
    assert set(path.parent.iterdir()) == {path, fresh, foreign}


def test_of_files_written_together_none_changes_if_one_cannot(path):
    path.write_text("old")
    with pytest.raises(FileError, match="inner: cannot be written"):
        write_together({path: b"new", path / "inner": b""})
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


def test_no_data_file_is_written_that_could_not_be_read(path):
    with pytest.raises(FileError, match="would be over the limit of 16 MB"):
        write_data(path, bytes(MAX_BYTES + 1))
    assert not path.exists()


def test_the_same_damage_is_copied_aside_once(path):
    copies = []
    for content in "aba":
        path.write_text(content)
        copies.append(copy_aside(path).suffix)
    assert copies == [".damaged", ".damaged-2", ".damaged"]


def test_text_with_no_mark_for_its_wide_encoding_is_told_how_to_be_saved(path):
    with pytest.raises(FileError, match="save it as UTF-8"):
        read(path, '{"version": 1}'.encode("utf-16-le"))


def test_a_refusal_can_cross_between_processes():
    error = NewerFileError("a", 3, 2)
    assert str(pickle.loads(pickle.dumps(error))) == str(error)
