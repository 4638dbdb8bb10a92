"""The manual's examples of the libraries run as they are printed."""

import functools
import re
from pathlib import Path

import pytest

from songwreck import synth

DOCS = Path(__file__).parent.parent / "docs"
PAGES = ("cppn.md", "hearing.md", "synth.md", "patches.md", "sounds/bodies.md", "sounds/nature.md")


@pytest.mark.parametrize("page", PAGES)
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(synth, "Engine", functools.partial(synth.Engine, live=False))
    examples = re.findall(r"```python\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


def test_every_sound_and_unit_is_in_the_manual():
    manual = "".join(page.read_text(encoding="utf-8") for page in DOCS.rglob("*.md"))
    names = {*synth.sounds(), *synth.units.__all__} - {"Input", "Signal"}
    assert {name for name in names if f"`{name}`" not in manual} == set()
