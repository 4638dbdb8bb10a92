"""The lab as a player works it, in an offscreen window."""

import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from songwreck.app.lab import LabPage, bench_for
from songwreck.app.lab.ears.yard import load_yard
from songwreck.cli import main
from songwreck.hearing import load_profile
from songwreck.library import analyses
from songwreck.library.corrections import stored_correction
from songwreck.library.ears import custom_ears, ears_path
from songwreck.library.filenames import place_of
from songwreck.modes import ride
from songwreck.modes.ride.editor.bench import SceneBench
from songwreck.modes.ride.scenes.reading import load_scene
from songwreck.stage.window import Window
from songwreck.synth import save_patch, sounds
from tests.benches import sitting
from tests.words import words_on
from tests.worlds import song, write_tune

ORRERY = Path(ride.__file__).with_name("scenes") / "orrery.xml"


@pytest.fixture(scope="module")
def window():
    with Window((640, 360), offscreen=True) as window:
        yield window
        assert window.take_errors() == []


@pytest.fixture
def lab(window):
    return lambda path: sitting(window, partial(LabPage, path=path))


@pytest.fixture
def files(tmp_path):
    save_patch(sounds()["kick"], tmp_path / "patch.json")
    (tmp_path / "ears.json").write_text('{"version": 1, "age": 40, "contexts": {"drunk": {}}}')
    tune = write_tune(tmp_path / "tune.wav", seconds=4)
    analyses.keep(place_of(tune), analyses.stamp_of(tune), song(duration=4))
    return {"Song": tune, "Sound": tmp_path / "patch.json", "Ears": tmp_path / "ears.json"}


def test_a_file_finds_its_bench_and_a_missing_one_is_refused(files, capsys):
    assert all(bench_for(path).title == title for title, path in (files | {"Scene": ORRERY}).items())
    assert main(["lab", "nothing.xml"]) == 1
    assert capsys.readouterr().err == "nothing.xml: no such file or directory\n"


@pytest.mark.parametrize("title", ["Song", "Sound", "Ears", "Scene"])
def test_a_gamepad_reaches_every_control_and_leaves(lab, files, title):
    with lab(files.get(title, ORRERY)) as seat:
        seat.until(lambda: getattr(seat.bench, "open", True), "the song")
        seat.press(*["dpad_down", "dpad_down", "face_a"] * (title == "Scene"))  # a thing, with its controls
        hands, reached, waiting = seat.bench.hands, set(), [seat.bench.hands.focus]
        stops = {stop.name: stop for stop in hands.stops}
        while waiting:
            reached.add(here := waiting.pop())
            for key in (
                "face_y",
                "dpad_up",
                "dpad_down",
                *["dpad_left", "dpad_right"] * (not stops[here].adjusts),
            ):
                hands.focus = here
                seat.frame(key)
                waiting += [hands.focus] * (hands.focus not in {*reached, *waiting})
        assert reached == stops.keys()
        seat.window.render()
        seat.press("face_b")
        assert seat.left


def test_a_correction_is_saved_and_can_be_reset(lab, files):
    with lab(files["Song"]) as seat:
        seat.until(lambda: seat.bench.open, "the song")
        seat.click("Halve")
        seat.click("Shift")
        seat.answer("25")
        seat.until(lambda: stored_correction(files["Song"]), "the save")
        saved = stored_correction(files["Song"])
        assert (saved.doublings, saved.shift_s) == (-1, 0.025)
        seat.click("Reset")
    assert stored_correction(files["Song"]) is None


def test_a_song_that_cannot_be_read_leaves_the_way_to_another(lab, tmp_path):
    with lab(tmp_path / "gone.mp3") as seat:
        seat.until(lambda: seat.bench._fault, "the fault")
        assert "gone.mp3" in seat.bench._fault
        seat.click("Choose a song")
        assert seat.bench.dialog


def test_ears_are_edited_by_context_and_asked_about_before_they_go(lab, files):
    with lab(files["Ears"]) as seat:
        seat.click("Context", along=0.98)
        seat.click("Age", along=0.999)
        seat.press("escape")
        assert (seat.left, seat.bench.dialog is None) == (False, False)
        seat.press("escape", "e", "enter")  # cancel, go to the next bench, and save
        assert type(seat.bench).__name__ == "SceneBench"
    saved = load_profile(files["Ears"])
    assert (saved.age, saved.contexts["patrolling"].age, "drunk" in saved.contexts) == (40, 100, True)


@pytest.mark.parametrize("button", [None, "Save for the game"])
def test_ears_that_were_edited_elsewhere_are_not_saved_over_unasked(lab, files, button):
    path = ears_path("fortress", "plain") if button else files["Ears"]

    def save():
        seat.click(button) if button else seat.bench.save(lambda: None)

    with lab(files["Ears"]) as seat:
        seat.click("Age", along=0.999)
        save()
        save()
        assert (seat.bench.dialog, load_profile(path).age) == (None, 100)
        path.write_text('{"version": 1, "age": 33}')
        save()
        assert load_profile(path).age == 33
        seat.press("arrow_down", "enter")
        assert load_profile(path).age == 100


def test_a_closed_window_loses_neither_the_ears_nor_the_yard(lab):
    with lab(ORRERY) as seat:
        seat.press("q")
        seat.click("Age", along=0.999)
        chart = seat.bench.ground._chart
        seat.drag(chart.shown(-6, 2), chart.shown(-1, -3))
    assert load_yard().pieces[1].points[0] == pytest.approx((-1, 3), abs=0.02)
    assert not custom_ears("fortress", ["plain"]).profiles
    with lab(ORRERY) as seat:
        seat.press("q")
        seat.click("Save for the game")
        assert custom_ears("fortress", ["plain"]).profiles["plain"].age == 100
        seat.click("Switch all off")
        assert not custom_ears("fortress", ["plain"]).profiles


def test_a_scene_is_edited_with_the_mouse_and_saved_for_the_rides_menu(lab, window):
    with lab(ORRERY) as seat:
        desk, viewport = seat.bench.desk, seat.bench.viewport
        viewport.frame((3, 0))
        for _ in range(12):
            seat.frame(elapsed_s=0.1)
        seat.point(*seat.bench.whole.middle)
        seat.press("mouse1")
        assert desk.chosen == [(3, 0)]
        tip = viewport.handles[-1].points[-1]
        seat.drag(tip, tip - (0, 40))
        assert desk.node.at[2] > 5
        seat.frame("z", held=["lcontrol"])
        assert not desk.history.unsaved  # the whole drag was one step
        seat.press("delete")
    with sitting(window, SceneBench) as seat:  # the window was closed on it
        seat.click("list")
        seat.until(lambda: not seat.bench.dialog.reading, "the folder")
        seat.press("enter")
    assert len(load_scene(ride.MODE.knob.choices()["My orrery"]).groups[3].children) == 3


def test_a_song_can_be_studied_where_no_correction_can_be_kept(lab, files, home):
    (home / "library.sqlite").mkdir(parents=True)
    with lab(files["Song"]) as seat:
        seat.until(lambda: seat.bench.open or seat.bench._fault, "the song")
        seat.click("Halve")
        seat.until(lambda: seat.bench.footer.news.startswith(str(home)), "the failed save")
        seat.press("escape", "arrow_down", "enter")
        assert seat.left


@pytest.fixture
def written(tmp_path):
    """A scene from a text editor."""
    return Path(shutil.copy(ORRERY, tmp_path / "mine.xml"))


def delete_first_group(seat):
    seat.bench.desk.choose((0,))
    seat.press("delete")


def test_saving_asks_before_it_drops_comments_or_changes_made_in_a_text_editor(lab, written):
    groups = len(load_scene(written).groups)
    with lab(written) as seat:
        delete_first_group(seat)
        seat.click("Save")
        assert "Saving drops its comments" in words_on(seat.window)
        assert written.read_bytes() == ORRERY.read_bytes()
        seat.press("arrow_down", "enter")
        assert len(load_scene(written).groups) == groups - 1
        delete_first_group(seat)
        seat.click("Save")
        assert len(load_scene(written).groups) == groups - 2
        written.write_text(written.read_text().replace("Orrery", "Edited"))
        seat.click("Save")
        assert "Its file has changed since" in words_on(seat.window)
    assert load_scene(written).name == "Edited"


@pytest.mark.parametrize("way_back", ["by name", "with no file", "after it was deleted"])
def test_changes_to_a_scenes_file_outlast_a_closed_window(lab, window, written, way_back):
    with lab(written) as seat:
        delete_first_group(seat)
        edited = seat.bench.desk.scene
    if way_back == "after it was deleted":
        written.unlink()
    with lab(written) if way_back == "by name" else sitting(window, SceneBench) as seat:
        assert seat.bench.desk.scene == edited
        seat.click("Save")
        if seat.bench.dialog:
            seat.press("arrow_down", "enter")
    assert load_scene(written) == edited
    with sitting(window, SceneBench) as seat:
        assert not seat.bench.unsaved()


def test_changes_to_an_ear_profiles_file_come_back_as_a_step_to_undo(lab, files):
    with lab(files["Ears"]) as seat:
        seat.click("Age", along=0.999)
    with lab(files["Ears"]) as seat:
        assert seat.bench.history.value.profile.age == 100
        seat.frame("z", held=["lcontrol"])
        assert (seat.bench.history.value.profile.age, seat.bench.unsaved()) == (40, None)


def test_changes_that_are_given_up_go_even_if_nothing_else_is_opened(lab, written):
    with lab(written) as seat:
        delete_first_group(seat)
        seat.click("Open")
        seat.press("arrow_down", "enter", "escape")
        assert seat.bench.desk.scene == load_scene(written)


def test_a_camera_that_is_lost_comes_back_by_find_and_for_a_new_scene(lab):
    with lab(ORRERY) as seat:
        first = seat.bench.viewport.orbit.shot()
        for way_back in (lambda: seat.press("f"), lambda: (seat.click("Open"), seat.press("enter"))):
            seat.frame(held=["-", "j"])
            assert seat.bench.viewport.orbit.shot() != first
            way_back()
            assert seat.bench.viewport.orbit.shot() == first


def test_a_patch_is_heard_again_when_its_file_is_replaced_and_kept_when_it_breaks(lab, files):
    path = files["Sound"]
    with lab(path) as seat:
        assert seat.bench.hands.focus == "sliders/play"
        save_patch(replace(sounds()["kick"], summary="Changed"), path)
        seat.until(lambda: seat.bench.piece.patch.summary == "Changed", "the new patch")
        path.write_text("{")
        seat.until(lambda: seat.bench.piece.fault, "the fault")
        assert seat.bench.piece.patch.summary == "Changed"


def test_a_patch_that_is_broken_from_the_start_lends_its_name_to_no_other_sound(lab, files):
    files["Sound"].write_text('{"nodes": ')
    with lab(files["Sound"]) as seat:
        assert "as soon as it is mended" in seat.bench.piece.trouble
        seat.click("Save patch")
        assert "bell.json" in words_on(seat.window)
