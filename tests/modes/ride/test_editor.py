import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from songwreck.modes.ride.editor import edits, handles
from songwreck.modes.ride.editor.desk import Desk
from songwreck.modes.ride.editor.edits import EditError
from songwreck.modes.ride.editor.orbit import Lens
from songwreck.modes.ride.editor.posing import Posing, steady_track
from songwreck.modes.ride.scenes.graph import Thing
from songwreck.modes.ride.scenes.reading import built_in_scenes, load_scene
from songwreck.modes.ride.scenes.writing import save_scene
from songwreck.modes.ride.view.graph import Graph
from songwreck.stage.cameras import Shot
from songwreck.stage.ui.forms import Box

ORRERY = load_scene(built_in_scenes()[0])
TRACK, ORIGIN = steady_track(), np.zeros(3)


def read_back(scene, folder):
    return load_scene(save_scene(scene, folder / "edited.xml", overwrite=True))


def things(scene):
    graph = Graph(scene)
    poses = graph.pose(1.5)[[isinstance(node, Thing) for node in graph.nodes]]
    return np.array(sorted(poses.reshape(-1, 16).round(1).tolist()))


def test_grouping_and_ungrouping_move_nothing():
    scene, [made] = edits.group(ORRERY, [(0, 0), (0, 2)])
    assert things(scene) == pytest.approx(things(ORRERY), abs=0.11)
    scene = edits.change(scene, made, turn=(30.0, -50.0, 10.0), scale=(2.0, 2.0, 2.0))
    assert things(edits.ungroup(scene, made)[0]) == pytest.approx(things(scene), abs=0.11)


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda: edits.ungroup(ORRERY, (0, 3)), "spin"),
        (lambda: edits.ungroup(ORRERY, (2,)), "must be in a group"),
        (lambda: edits.group(ORRERY, [(0, 0), (1, 0)]), "same group"),
        (lambda: edits.group(ORRERY, [(0,), (3,)]), "same places"),
        (lambda: edits.insert(ORRERY, (0,), [ORRERY.groups[0]] * 800), "5,000"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(edit, cause):
    with pytest.raises(EditError, match=cause):
        edit()


def test_the_deepest_scene_that_can_be_made_can_be_read_back(tmp_path):
    desk = Desk()
    desk.add("box", 1)
    for _ in range(62):
        desk.choose(max((address for address, _ in edits.walk(desk.scene.groups)), key=len))
        try:
            desk.group()
        except EditError:
            break
    else:
        pytest.fail("nesting has no limit")
    assert read_back(desk.scene, tmp_path) == desk.scene


_DEEDS = ("duplicate", "group", "ungroup", "delete", "cut", "paste", "add")


@given(st.lists(st.tuples(st.sampled_from(_DEEDS), st.integers(0, 40), st.booleans()), max_size=12))
def test_any_edits_can_be_saved_read_back_and_undone(tmp_path_factory, deeds):
    desk = Desk()
    desk.begin(ORRERY)
    for deed, pick, also in deeds:
        addresses = [(), *(address for address, _ in edits.walk(desk.scene.groups))]
        desk.choose(addresses[pick % len(addresses)], also=also)
        if desk.chosen or deed in ("add", "paste"):
            try:
                desk.add("cone", 3) if deed == "add" else getattr(desk, deed)()
            except EditError:
                continue
    assert read_back(desk.scene, tmp_path_factory.getbasetemp()) == desk.scene
    for _ in deeds:
        desk.history.undo()
    assert desk.scene == ORRERY


def test_what_is_pasted_into_another_scene_brings_its_meshes_and_materials(tmp_path):
    desk = Desk()
    desk.begin(ORRERY)
    desk.choose((3,))
    desk.cut()
    desk.begin(edits.EMPTY)
    desk.paste()
    assert read_back(desk.scene, tmp_path).groups == ORRERY.groups[3:4]


def test_a_ray_picks_the_nearest_surface_and_passes_through_a_ring():
    posing = Posing(ORRERY, TRACK)

    def pick(address, aside):
        target = posing.pose(address, 0, ORIGIN, 0).own @ (aside, 0, 0, 1)
        way = posing.pose(address, 0, ORIGIN, 0).own[:3, 1]
        way /= np.linalg.norm(way)
        return (posing.pick(target[:3] - 90 * way, way, 0, ORIGIN, 0) or [None])[0]

    assert (pick((3, 0), 0), pick((5, 0), 0.98)) == ((3, 0), (5, 0))
    assert pick((5, 0), 0.5) != (5, 0)


@pytest.mark.parametrize("tool", ["at", "turn", "scale"])
def test_a_handle_follows_the_pointer(tool):
    address, lens = (0, 1), Lens(Shot((0, 0, 0), -0.5, 0.3), Box(0, 0, 1280, 720))
    scene = edits.change(ORRERY, address, turn=(20.0, 30.0, 40.0))
    pose = Posing(scene, TRACK).pose(address, 0, ORIGIN, 0)
    shown = handles.handles_of(tool, pose, lens)[:3]
    assert len(shown) == 3
    for handle in shown:
        index = np.linalg.norm(handle.rates, axis=1).argmax() if tool == "turn" else -1
        start, rate = handle.points[index], handle.rates[index]
        end = start + 8 * rate / np.linalg.norm(rate)
        grip = handles.grip_at(tool, edits.node_at(scene, address), [handle], *start)
        moved = Posing(edits.change(scene, address, **{tool: grip.dragged_to(*end)}), TRACK)
        after = moved.pose(address, 0, ORIGIN, 0).own @ np.linalg.inv(pose.own)
        way = lens.way_through(*start)
        held = way * (pose.own[:3, 3] @ way) if tool == "at" else None
        if tool == "at":
            assert lens.shown((after @ (*held, 1))[None, :3])[0] == pytest.approx(end, abs=1.5)
        else:
            before = np.array(getattr(edits.node_at(scene, address), tool))
            assert np.sign(grip.dragged_to(*end) - before).tolist() == np.eye(3)[handle.axis].tolist()
        if tool == "turn":  # about the very axis of its ring
            spin = (after - after.T)[[2, 0, 1], [1, 2, 0]]
            axis = handles._axes(tool, pose)[handle.axis]
            assert spin / np.linalg.norm(spin) == pytest.approx(axis / np.linalg.norm(axis), abs=1e-3)
