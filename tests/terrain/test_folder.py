import json
import shutil

import numpy as np
import pytest
from PIL import Image

from songwreck.errors import FileError
from songwreck.terrain import build_island, load_island, save_island
from tests.worlds import meadow, song


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    island, folder = build_island(song(major=0.2)), tmp_path_factory.mktemp("island")
    save_island(island, folder)
    return island, folder


@pytest.fixture
def folder(saved, tmp_path):
    return shutil.copytree(saved[1], tmp_path / "copy")


def edit(folder, **changes):
    path = folder / "island.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


def test_an_island_comes_back_whole(saved):
    island, loaded = saved[0], load_island(saved[1])
    assert loaded.mission == island.mission
    assert np.array_equal(loaded.levels, island.levels)
    assert np.array_equal(loaded.flags, island.flags)


def test_the_height_map_has_two_channels_and_north_is_up(saved):
    with Image.open(saved[1] / "height.png") as image:
        assert (image.mode, image.size) == ("LA", (513, 513))
        assert image.getpixel((200, 112)) == (saved[0].levels[400, 200], saved[0].flags[400, 200])


def test_raising_the_water_lowers_the_land(saved, folder):
    edit(folder, water_level=saved[0].mission.water_level + 5, climate="arctic")
    flooded = load_island(folder)
    assert flooded.mission.climate == "arctic"
    assert flooded.heights == pytest.approx(saved[0].heights - 5, abs=1e-4)


def test_edits_are_not_overwritten_unless_asked(saved, folder):
    save_island(saved[0], folder)
    edit(folder, weather="storm")
    with pytest.raises(FileError, match=r"island\.json"):
        save_island(saved[0], folder)
    assert load_island(folder).mission.weather == "storm"
    save_island(meadow(), folder, overwrite=True)
    assert load_island(folder).mission == meadow().mission


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"climate": "lunar"}, "lunar.*climate"),
        ({"water_level": "deep"}, "water_level"),
        ({"water_level": 500}, "water_level"),
        ({"waterlevel": 5}, "unknown field `waterlevel`"),
        ({"objects": [{"kind": "tree", "x": 9999, "y": 0}]}, r"objects\[0\].x"),
        ({"events": [{"message": "Hello"}]}, r"needs `at` or `near`.*events\[0\]"),
        ({"events": [{"at": 5}]}, "needs `message`"),
        ({"events": [{"at": 5, "spawn": {"kind": "wreck", "x": 0, "y": 0}}]}, "can be spawned"),
        ({"regions": []}, "regions"),
        ({"version": 2}, "newer"),
    ],
)
def test_a_wrong_edit_is_named(folder, changes, cause):
    edit(folder, **changes)
    with pytest.raises(FileError, match=f"island.json: .*{cause}"):
        load_island(folder)


@pytest.mark.parametrize(
    ("mode", "keeps_flags"), [("RGBA", True), ("L", False), ("RGB", False), ("I;16", False)]
)
def test_a_height_map_saved_by_a_paint_program_loads(saved, folder, mode, keeps_flags):
    with Image.open(folder / "height.png") as image:
        deep = Image.fromarray(np.asarray(image)[..., 0] * np.uint16(257))
        (deep if mode == "I;16" else image.convert(mode)).save(folder / "height.png")
    loaded = load_island(folder)
    assert np.array_equal(loaded.levels, saved[0].levels)
    assert np.array_equal(loaded.flags, saved[0].flags * keeps_flags)


def test_a_bad_height_map_is_named(folder):
    path = folder / "height.png"
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(FileError, match=r"height\.png: is not a readable PNG"):
        load_island(folder)
    Image.new("LA", (64, 32)).save(path)
    with pytest.raises(FileError, match="64 by 32 pixels, not 513 by 513"):
        load_island(folder)
    path.unlink()
    with pytest.raises(FileError, match=r"height\.png: no such file"):
        load_island(folder)


def test_a_brush_stroke_raises_land_and_places_nothing(saved, folder):
    with Image.open(folder / "height.png") as image:
        image.paste((200, 255), (100, 100, 180, 180))
        image.save(folder / "height.png")
    loaded = load_island(folder)
    assert (loaded.levels[380, 140], loaded.flags[340:410, 100:180].any()) == (200, False)
    assert np.array_equal(loaded.flags[:300], saved[0].flags[:300])


def test_too_many_hostiles_are_refused_by_name(folder):
    Image.new("LA", (513, 513), (40, 8)).save(folder / "height.png")
    with pytest.raises(FileError, match=r"HOSTILE flag.*limit of 500"):
        load_island(folder)
