import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from examples import audioinspace
from songwreck.cppn import Network, Population, load_genome


def test_a_repeated_note_gives_one_path_and_a_scale_many():
    weapon = Network(Population(*audioinspace.WEAPON, seed=0, audition=audioinspace.look_of).current.genome)
    steady, swept = (
        audioinspace.perform(weapon, tune, 290)
        for tune in (audioinspace.repeated, audioinspace.rising_and_falling())
    )
    assert steady.paths.std(axis=0).max() < 1e-9
    assert swept.paths[..., 1].std(axis=0).max() > 0.02
    pitches = [pitch for _, pitch in swept.notes]
    assert (min(pitches), max(pitches)) == (20, 90)


def test_the_example_draws_three_different_experiments(tmp_path, monkeypatch):
    monkeypatch.setattr(audioinspace, "TASTES", {"blue": audioinspace.TASTES["blue"]})
    audioinspace.main([str(tmp_path / "out.png"), "--generations", "1"])
    cells = np.hsplit(np.array(Image.open(tmp_path / "out.png"))[30:230], 3)
    lit = [(cell.max(axis=2) > 150).mean() for cell in cells]
    assert 0 < lit[0] < min(lit[1:]) / 2


def test_the_manuals_genome_loads(tmp_path):
    page = (Path(__file__).parents[2] / "docs/cppn.md").read_text(encoding="utf-8")
    (tmp_path / "g.json").write_text(re.findall(r"```json\n(.*?)```", page, re.DOTALL)[0])
    assert Network(load_genome(tmp_path / "g.json"))([0.2]) == pytest.approx(np.tanh([1.5 * np.sin(0.6)]))
