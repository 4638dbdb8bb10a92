"""What a release has stored, every later version opens. See docs/formats.md."""

import codecs
import contextlib
import hashlib
import re
import sqlite3
import typing
from pathlib import Path

import msgspec
import numpy as np
import pytest

import songwreck
from songwreck import cppn, hearing
from songwreck.app.lab.ears.fitting import characters
from songwreck.errors import FileError
from songwreck.library.ears import custom_ears
from songwreck.library.fingerprints import fingerprint
from songwreck.modes.evolve import storing
from songwreck.modes.evolve.stock import Stock
from songwreck.stage.benches.drafts import Drafts
from songwreck.storage import NewerFileError
from tests.formats import values
from tests.formats.kinds import KINDS, RELEASES, copy_release

VERSIONED = [name for name, kind in KINDS.items() if kind.version]
TEXTS = [name for name, kind in KINDS.items() if not kind.sample.endswith((".sqlite", ".png"))]

# Each module that writes files, with the kinds that it stores. An export or a cache is never read back.
WRITERS = {
    "library/rescue.py": ["library"],
    "library/keeping.py": ["settings", "menu", "playlists", "progress"],
    "hearing/profilefile.py": ["profile"],
    "stage/benches/drafts.py": ["profile", "scene"],
    "app/lab/ears/yard.py": ["yard"],
    "synth/patchfile.py": ["patch"],
    "modes/ride/scenes/writing.py": ["scene"],
    "terrain/folder.py": ["island", "heights"],
    "cppn/files.py": ["genome", "weapons", "tunes", "shared"],
    "library/analyses.py": [],
    "library/wavs.py": [],
    "app/export/recording.py": [],
    "cli/analyze.py": [],
    "modes/evolve/sound/export.py": [],
}


def read(name, home, notify=pytest.fail):
    found = KINDS[name].read(home / KINDS[name].sample, notify)
    if name in ("island", "heights"):
        return found.mission, found.levels.tobytes(), found.flags.tobytes()
    return (
        [str(each.resolve().relative_to(home.resolve())) for each in found]
        if name in ("m3u", "pls")
        else found
    )


def expected(name):
    island = values.MISSION, values.LEVELS.tobytes(), values.FLAGS.tobytes()
    songs = [str(Path("songs", each)) for each in ("tone.mp3", "tone.flac", "café.ogg")]
    others = {"island": island, "heights": island, "m3u": songs, "pls": songs, "shared": values.SHARED_WEAPON}
    others |= {"weapons": values.population(values.WEAPON), "tunes": values.population(values.TUNE)}
    return others[name] if name in others else getattr(values, name.upper())


def samples(name):
    return [path for release in RELEASES if (path := release / KINDS[name].sample).exists()]


def version_of(path):
    if path.suffix == ".sqlite":
        return int.from_bytes(path.read_bytes()[60:64])
    return int(re.search(rb'version(?:": ?|=")(\d+)[,"]', path.read_bytes())[1])


def fields_of(kind, seen):
    if not (isinstance(kind, type) and issubclass(kind, msgspec.Struct)):
        return set().union(*(fields_of(each, seen) for each in typing.get_args(kind)))
    fields = () if kind in seen else msgspec.structs.fields(kind)
    seen.add(kind)
    return set().union(*({each.name} | fields_of(each.type, seen) for each in fields))


@pytest.mark.parametrize("name", KINDS)
def test_the_first_releases_sample_is_read_whole_and_can_be_used(home, name):
    assert read(name, home) == expected(name)
    KINDS[name].use(KINDS[name].read(path := home / KINDS[name].sample, pytest.fail), path)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_every_releases_samples_are_untouched_and_open(tmp_path, monkeypatch, release):
    sums = dict(line.split()[::-1] for line in (release / "SHA256SUMS").read_text().splitlines())
    files = [path for path in release.rglob("*") if path.is_file() and path.name != "SHA256SUMS"]
    assert sums == {
        path.relative_to(release).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in files
    }
    monkeypatch.setenv("SONGWRECK_HOME", str(copy_release(tmp_path, release)))
    assert all(read(name, tmp_path) for name, kind in KINDS.items() if kind.sample in sums)


def test_the_game_finds_each_file_where_it_was_left(home):
    assert custom_ears("fortress", ["plain", "old"]).profiles == {"plain": values.PROFILE}
    old = next(each for each in characters() if each.title == "old guard")
    assert (old.in_use, old.load()) == (False, values.PROFILE.contexts["asleep"])
    drafts = Drafts("ears", ".json", hearing.load_profile, hearing.save_profile, pytest.fail)
    assert (drafts.latest(), drafts.recover("plain guard")) == (
        "plain guard",
        values.PROFILE.contexts["alert"],
    )
    storing.recall(stock := Stock(0), pytest.fail)
    for line, shape in zip(stock.lines, (values.WEAPON, values.TUNE), strict=True):
        genomes = [each[0] for each in values.population(shape)["members"]]
        assert [each.genome for each in (*line.population.favourites, line.population.current)] == genomes[1:]


def test_the_spare_alone_gives_back_the_scores_and_corrections(home):
    (home / "library.sqlite").unlink()
    assert read("library", home, print) == values.LIBRARY | {"songs": [], "unreadable": [], "readings": {}}


def test_a_song_keeps_the_name_that_its_scores_are_stored_under(home):
    assert {path.name: fingerprint(path) for path in home.glob("songs/tone.*")} == values.SONG_IDS


def test_a_genome_keeps_its_meaning(home):
    network = cppn.Network(read("genome", home))
    assert network(np.array([[0.3, -0.7]]))[0, 0] == pytest.approx(values.GENOME_GIVES, abs=1e-5)


def test_whatever_is_stored_has_a_sample():
    root = Path(songwreck.__file__).parent
    code = {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in root.rglob("*.py")}
    writes = re.compile(r"\b(write_atomically|write_together|write_data|draft_of)\(")
    assert {name for name, text in code.items() if writes.search(text)} == {"storage.py", *WRITERS}
    assert {name for names in WRITERS.values() for name in names} >= set(VERSIONED)
    records = re.findall(r"\bRecordFile\(|\(RecordFile\[", "".join(code.values()))
    assert len(records) == 1 + len(WRITERS["library/keeping.py"])  # with its own definition


@pytest.mark.parametrize("name", VERSIONED)
def test_every_version_of_a_format_has_a_sample(name):
    assert set(map(version_of, samples(name))) == set(range(1, KINDS[name].version + 1))


@pytest.mark.parametrize("name", [name for name in KINDS if KINDS[name].record])
def test_every_field_of_a_format_is_in_a_sample(name):
    """So a new field needs a new sample, and with it a new version."""
    record = KINDS[name].record
    text = "".join(
        path.read_text("utf-8") for each in KINDS if KINDS[each].record is record for path in samples(each)
    )
    fields = fields_of(record, set())
    elements = {"meshes", "materials", "groups", "children"}
    assert {
        field for field in fields - elements if f'"{field}":' not in text and f" {field}=" not in text
    } == set()


@pytest.mark.parametrize("name", VERSIONED)
def test_a_newer_file_is_refused_and_left_alone(home, name):
    path, notices = home / KINDS[name].sample, []
    if name == "library":
        with contextlib.closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 99")
    else:
        path.write_bytes(re.sub(rb'(version(?:": ?|="))1(?=[,"])', rb"\g<1>99", path.read_bytes()))
    before = path.read_bytes()
    try:
        read(name, home, notices.append)
    except NewerFileError as error:
        notices.append(str(error))
    assert notices[0].startswith(f"{path}: is in format 99, from a newer Songwreck")
    if name == "profile":
        with pytest.raises(NewerFileError):
            next(each for each in characters() if each.title == "plain guard").save(values.PROFILE)
    elif name in ("menu", "playlists", "progress", "weapons", "tunes"):
        KINDS[name].use(None, path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(("text", "kept_as"), [('{"version": 99}', ".json"), ("{", ".json.damaged")])
def test_a_draft_that_cannot_be_read_is_reported_and_never_replaced(home, text, kept_as):
    (path,), notices = home.glob("lab/unsaved-*.json"), []
    path.write_text(text)
    drafts = Drafts("ears", ".json", hearing.load_profile, hearing.save_profile, notices.append)
    assert drafts.recover("plain guard") is None
    drafts.keep("plain guard", values.PROFILE)
    assert (path.with_suffix(kept_as).read_text(), len(notices)) == (text, 1)


@pytest.mark.parametrize("name", TEXTS)
def test_a_file_is_read_however_an_editor_has_saved_it(home, name):
    text = (path := home / KINDS[name].sample).read_text("utf-8")
    for mark, encoding, line_end in [
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF8 * 2, "utf-8", "\r"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\n"),
        (codecs.BOM_UTF32_LE, "utf-32-le", "\n"),
        (b"", "cp1252", "\r\n"),
    ]:
        path.write_bytes(mark + text.replace("\n", line_end).encode(encoding))
        assert read(name, home) == expected(name), encoding


def test_a_fault_is_on_the_same_line_whatever_the_line_ends(home):
    (path := home / "genome.json").write_bytes(b'{\r"version": 1,\r\n\roops}')
    with pytest.raises(FileError, match="line 4, column 1"):
        cppn.load_genome(path)
