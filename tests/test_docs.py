"""The manual's examples run as they are printed, and what it points to exists."""

import functools
import re
from pathlib import Path

import pytest
import soundfile

import songwreck
from songwreck import synth

ROOT = Path(__file__).parent.parent
SOURCE = Path(songwreck.__file__).parent
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
}
EXAMPLES = {page: re.findall(r"```python\n(.*?)```", text, re.DOTALL) for page, text in PAGES.items()}


@pytest.fixture(scope="module")
def song(tmp_path_factory):
    """Twenty seconds of a built-in song, as an MP3."""
    path = tmp_path_factory.mktemp("docs") / "song.mp3"
    opus = SOURCE / "library/songs/neon-regatta.opus"
    soundfile.write(path, *soundfile.read(opus, frames=20 * 48_000))
    return path


@pytest.mark.parametrize("page", [page for page in PAGES if EXAMPLES[page]])
def test_a_pages_examples_run(page, song, tmp_path, monkeypatch):
    (tmp_path / "song.mp3").write_bytes(song.read_bytes())
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(synth, "Engine", functools.partial(synth.Engine, live=False))
    for example in EXAMPLES[page]:
        exec(example, {})


@pytest.mark.parametrize("library", ["music", "synth", "hearing", "terrain", "cppn"])
def test_each_library_has_an_example(library):
    assert EXAMPLES[f"docs/{library}.md"]


def test_every_sound_and_unit_is_in_the_manual():
    manual = "".join(PAGES.values())
    names = {*synth.sounds(), *synth.units.__all__} - {"Input", "Signal"}
    assert {name for name in names if f"`{name}`" not in manual} == set()


def anchors_of(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page, text in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = (ROOT / page).parent / file if file else ROOT / page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page}: {file}#{anchor}")
    assert broken == []


def test_the_papers_features_live_where_it_says():
    """A bare name lies beside the path before it."""
    folder, missing = SOURCE, []
    for row in re.findall(r"^\|.*\|(.*)\|$", PAGES["docs/papers.md"], re.MULTILINE):
        for name in re.findall(r"`([^`]+)`", row):
            path = SOURCE / name if "/" in name else folder / name
            folder = path.parent
            missing += [] if path.exists() else [name]
    assert folder != SOURCE
    assert missing == []
