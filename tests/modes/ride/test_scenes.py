import re
from pathlib import Path

import pytest

from songwreck.errors import FileError
from songwreck.modes.ride.scenes.reading import built_in_scenes, find_scene, load_scene
from songwreck.modes.ride.scenes.writing import save_scene
from songwreck.storage import NewerFileError

SCENE = """<scene version="1" name="Gâtes &amp; moons">
  <mesh id="hoop" shape="ring"/>
  <material id="neon" colour="#ff4fa0" glow=".5"/>
  <group every="300">
    <group turn="0 0 +45">
      <thing mesh="hoop" material="neon" scale="40" at="0.1 2e2 -3"/>
    </group>
  </group>
</scene>
"""


@pytest.fixture
def load(tmp_path):
    def written(text, encoding="utf-8"):
        (tmp_path / "scene.xml").write_text(text, encoding=encoding)
        return load_scene(tmp_path / "scene.xml")

    return written


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_scene_is_a_graph_of_groups_and_things_in_any_usual_encoding(load, encoding):
    scene = load(f'<?xml version="1.0" encoding="{encoding}"?>\n{SCENE}', encoding)
    [inner] = scene.groups[0].children
    assert (scene.name, scene.materials[0].glow, inner.turn) == ("Gâtes & moons", 0.5, (0, 0, 45))
    assert (inner.children[0].scale, inner.children[0].at) == ((40, 40, 40), (0.1, 200, -3))


def test_every_built_in_scene_and_the_manuals_load_and_save_unchanged(load, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "ride.md").read_text(encoding="utf-8")
    scenes = [
        *map(load_scene, built_in_scenes()),
        load(SCENE),
        load(re.search("```xml\n(.*?)```", manual, re.S)[1]),
    ]
    assert len(scenes) == 4
    for scene in scenes:
        assert load_scene(save_scene(scene, tmp_path / "copy.xml", overwrite=True)) == scene


def test_saving_never_overwrites_unasked(load, tmp_path):
    scene = load(SCENE)
    assert save_scene(scene) != save_scene(scene)
    with pytest.raises(FileError, match="already exists"):
        save_scene(scene, tmp_path / "scene.xml")
    assert (tmp_path / "scene.xml").read_text(encoding="utf-8") == SCENE


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"ring"/>', '"ring">', "line 3: <material> does not belong inside <mesh>"),
        ("    </group>\n", "", "line 8: mismatched tag"),
        ('"ring"', '"teapot"', "line 2: shape='teapot' cannot be used: it must be box or sphere"),
        ("colour", "color", "line 3: <material> has no attribute `color`; it has id, colour"),
        ('".5"', '"0,5"', "line 3: glow='0,5' cannot be used: '0,5' is not a number"),
        ('".5"', '"nan"', "line 3: glow='nan' cannot be used"),
        ('"40"', '"0"', "line 6: scale='0' cannot be used: expected float > 0"),
        ("0 0 +45", "45", "line 5: turn='45' cannot be used: it needs three numbers"),
        ('mesh="hoop"', 'mesh="loop"', "line 6: there is no mesh called 'loop'"),
        (' mesh="hoop"', "", "line 6: <thing> needs `mesh`"),
        ("<group turn", '<group along="1" turn', "line 5: only an outermost group"),
        ("  <material", '<mesh id="hoop" shape="box"/><material', "line 3: there is already a mesh"),
        ("</scene>", "oops</scene>", "line 9: the text 'oops'"),
        (' version="1"', "", "line 1: <scene> needs `version`"),
        ("&amp;", "&secret;", "line 1: undefined entity"),
        ("<scene", '<!DOCTYPE s [<!ENTITY e SYSTEM "other.xml">]><scene', "line 1: a DOCTYPE is not allowed"),
        ("<scene", '<?xml-stylesheet href="a.xsl"?><scene', "outside references are refused"),
        ("<group every", "<group>" * 70 + "<group every", "limit of 64 levels"),
        ("<group every", "<group/>" * 5000 + "<group every", "limit of 5,000 elements"),
        (SCENE, "", "line 1: no element found"),
    ],
    ids=lambda value: value[:24],
)
def test_a_broken_file_gets_its_line_and_the_cause(load, old, new, cause):
    with pytest.raises(FileError, match=re.escape(cause)):
        load(SCENE.replace(old, new))


def test_a_newer_scene_is_refused_as_such_whatever_it_holds(load):
    with pytest.raises(NewerFileError):
        load('<scene version="2"><hologram/></scene>')


def test_built_in_scenes_are_found_by_name():
    assert [find_scene(Path(f"builtin:{path.stem}")) for path in built_in_scenes()] == built_in_scenes()
    with pytest.raises(FileError, match="not a built-in scene"):
        find_scene(Path("builtin:nowhere"))
