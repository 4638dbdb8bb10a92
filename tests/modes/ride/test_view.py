"""Pictures of a ride, drawn offscreen. Taking one fails if the driver refused any shader."""

import contextlib
import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from panda3d import core as p3d

from songwreck.library.settings import Settings
from songwreck.modes.ride.chart import Star
from songwreck.modes.ride.level import make_level
from songwreck.modes.ride.options import Options
from songwreck.modes.ride.rules import RideRules
from songwreck.modes.ride.scenes.graph import Group, Material, Mesh, Scene, Thing
from songwreck.modes.ride.scenes.reading import load_scene
from songwreck.modes.ride.track import Track
from songwreck.modes.ride.view import RideView
from songwreck.modes.ride.view.cameras import MOUNTS
from songwreck.modes.ride.view.corridor import BOXES
from songwreck.modes.ride.view.field import resting_place
from songwreck.modes.ride.view.graph import Graph
from songwreck.modes.ride.view.moments import Moments
from songwreck.modes.ride.view.switches import CULLINGS
from songwreck.places import data_folder
from songwreck.sim.contract import Command, Tap
from songwreck.stage.drawing.impostors import MODEL_PX
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.nodes import view_of
from songwreck.stage.view import Staging
from songwreck.stage.window import Window
from tests.worlds import song, soundtrack

SIZE, UNITS_PER_PX = (320, 180), 4
STRAY_PX = 10  # text shifts a little as the font's texture gains letters
TAP, HELD = Star(4, 0, -0.75, 0.2, 0, 1), Star(8, 3, 0.75, -0.5, 1.5, 1)


class Studio:
    def __init__(self, window):
        self.window, self.view = window, None

    def open(self, quality="low", scene=None, stars=(TAP, HELD), autoplay=True, **settings):
        self.close()
        level = make_level(soundtrack(song(duration=60)), Options(scene=Path("builtin:speedway")))
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("songwreck.modes.ride.rules.make_chart", lambda *_: stars)
            self.rules = RideRules(replace(level, scene=scene or level.scene), 0, "normal")
        settings = Settings(**settings)
        self.controls, self.time_s = Controls(None, settings), 0
        self.view = RideView(
            self.rules, Staging(self.window, self.controls, settings, PRESETS[quality], autoplay)
        )
        self.picture = self.view.picture
        return self

    def go(self, time_s, *taps):
        self.time_s = time_s
        self.view.witness(self.rules.step(Command(taps=taps), time_s))
        self.view.draw(time_s, 1, covered=False)
        return self

    def press(self, *keys):
        self.controls.keys_pressed = list(keys)
        self.view.control(0)
        self.controls.keys_pressed = []
        return self

    def roam(self, *keys):
        self.controls.keys_held = set(keys)
        self.view.roam(0.3)
        self.controls.keys_held = set()
        return self

    def photo(self, *, covered=False):
        self.view.draw(self.time_s, 1, covered=covered)
        frame = self.window.capture()
        assert not self.window.take_errors()
        return frame.astype(int)

    def round_star(self, star, radius_px=12):
        x, y = np.rint(np.divide(resting_place(star), UNITS_PER_PX) + np.divide(SIZE, 2)).astype(int)
        return self.photo()[y - radius_px : y + radius_px, x - radius_px : x + radius_px]

    def close(self):
        if self.view:
            self.view.close()


@pytest.fixture(scope="module")
def studio():
    with Window(SIZE, offscreen=True) as window, contextlib.closing(Studio(window)) as studio:
        yield studio


def changed(first, second, by=6):
    """The number of pixels."""
    return int((np.abs(first - second).max(axis=2) > by).sum())


def green_share(pixels):
    return (pixels[..., 1] > pixels[..., [0, 2]].max(axis=2) + 40).mean()


@pytest.fixture(scope="class")
def exploding(studio):
    studio.open().go(3.9).go(4, Tap(0)).go(4.2).photo()
    return studio


class TestSwitches:
    @pytest.mark.parametrize(
        ("key", "choices"),
        [*((key, 2) for key in ("f1", "f2", "f3", "f4", "f9", *"1234578")), ("f5", 3)],
    )
    def test_each_changes_the_frame_and_changes_it_back(self, exploding, key, choices):
        before = exploding.photo()
        assert changed(before, exploding.press(key).photo()) > STRAY_PX
        for _ in range(choices - 1):
            exploding.press(key)
        assert changed(before, exploding.photo()) <= STRAY_PX

    @pytest.mark.parametrize("kind", ["sparks", "glints", "wake"])
    def test_each_kind_of_burst_shows(self, exploding, kind):
        before, node = exploding.photo(), getattr(exploding.picture.world.fireworks, kind).node
        node.hide()
        assert changed(before, exploding.photo()) > 3
        node.show()

    def test_culling_draws_less_and_less_of_the_same_picture(self, exploding):
        world, before, drawn = exploding.picture.world, exploding.photo(), []
        for _ in CULLINGS:
            assert changed(before, exploding.press("f8").photo()) == 0
            drawn.append((world.corridor.drawn, world.scenery.drawn))
        boxes, things = zip(*drawn, strict=True)
        assert BOXES == 1000 == boxes[0] > boxes[1] == boxes[3] > boxes[2] == boxes[4] > 100
        assert world.scenery.total == things[0] == things[2] > things[3] >= things[4] > 0

    def test_the_frame_lock_holds_the_clock_to_60(self, exploding):
        clock = p3d.ClockObject.get_global_clock()
        exploding.press("f7")
        assert clock.mode == clock.M_limited
        exploding.press("f7")
        assert clock.mode == clock.M_normal

    def test_saving_twice_makes_two_files_of_the_scene(self, exploding):
        before = set(data_folder().glob("scenes/*"))
        exploding.press("9").press("9")
        saved = set(data_folder().glob("scenes/*")) - before
        assert [load_scene(path) for path in saved] == [exploding.rules.level.scene] * 2


def test_the_impostors_model_is_animated_and_lit_by_the_light(studio):
    def model():
        studio.photo()
        texture = studio.picture.world.impostors.picture
        studio.window.engine.extract_texture_data(texture, studio.window.output.get_gsg())
        pixels = view_of(texture.get_ram_image(), np.uint8).reshape(MODEL_PX, MODEL_PX, 4).astype(int)
        texture.clear_ram_image()
        return pixels

    studio.open("medium").go(1)
    first = model()
    studio.go(1.2)
    turned = model()
    studio.roam("f").roam("f").roam("f")
    assert changed(first, turned) > 200
    assert changed(turned, model()) > 200


def test_a_star_on_its_beat_is_green_and_also_much_brighter(studio):
    early = studio.open().go(TAP.time_s - 0.16).round_star(TAP)
    on_beat = studio.go(TAP.time_s).round_star(TAP)
    assert green_share(early) == 0
    assert green_share(on_beat) > 0.25
    assert on_beat[..., 1].mean() > 1.4 * early[..., 1].mean()


def test_only_the_next_star_to_turn_green_is_gold(studio):
    def warmth(star):
        red, _, blue = studio.round_star(star, 4).mean(axis=(0, 1))
        return red - blue

    second = TAP._replace(time_s=4.4, lane=3, x=0.75)
    studio.open(stars=[TAP, second]).go(3.8)
    assert warmth(TAP) > 30 > -30 > warmth(second)
    studio.go(3.95)
    assert warmth(second) > 30


def test_key_0_stops_the_pointer_picking_and_key_6_hides_the_crosshair(studio):
    def clicked():
        studio.controls.keys_pressed = ["mouse1"]
        return studio.view.control(0).taps[0].target

    studio.open(autoplay=False).go(4)
    studio.controls.pointer_px = tuple(np.divide(resting_place(TAP), UNITS_PER_PX) + np.divide(SIZE, 2))
    assert clicked() == 0
    before = studio.press("0").photo()
    assert clicked() is None
    assert changed(before, studio.press("6").photo()) > STRAY_PX


@pytest.mark.parametrize(("tempo", "most"), [(120, 2), (200, 3), (300, 3)])
def test_the_boxes_jump_with_the_drums_but_never_over_three_times_a_second(tempo, most):
    kicks_db = np.where(np.arange(200) % (1200 // tempo) == 0, 0.0, -30.0)
    music = replace(song(duration=10), tempo=tempo, bands_db=np.outer(kicks_db, np.ones(8)))
    moments = Moments(RideRules(make_level(soundtrack(music), Options()), 0, "easy"), Track(music))
    levels = [moments.at(frame / 20, Settings()).bands[0] for frame in range(200)]
    jumps_s = np.flatnonzero(np.diff(levels) > 0.2) / 20
    assert len(jumps_s) > 15
    assert (jumps_s[most:] - jumps_s[:-most]).min() > 0.999


def test_a_locked_star_stays_and_never_turns_green(studio):
    studio.open().go(3.5).go(3.6, Tap(0)).go(TAP.time_s)
    assert green_share(studio.round_star(TAP)) == 0
    assert changed(studio.round_star(TAP), np.zeros(3), by=40) < 24 * 24 * 0.8  # its dark disc
    assert studio.view.places(TAP.time_s) == []


def test_a_held_star_has_a_tail_that_shortens_and_goes_when_it_is_dropped(studio):
    def tail():
        return green_share(studio.photo()[:90, 240:270])

    studio.open().press("7").go(7.9).go(8, Tap(1)).go(8.2)
    long = tail()
    studio.go(8.9)
    short = tail()
    studio.go(9, Tap(down=False))
    assert long > short > tail() == 0


def test_a_star_holds_still_for_the_last_of_its_approach_in_every_camera(studio):
    studio.open()
    for _ in MOUNTS:
        for time_s in (3.4, 3.7, 4.1):
            [place] = studio.go(time_s).view.places(time_s)
            assert (place.number, place.x, place.y) == (0, *resting_place(TAP))
        assert green_share(studio.go(4).round_star(TAP)) > 0.25
        studio.press("c")


def test_the_offsets_move_the_picture_in_time(studio):
    plain = studio.open().go(20).photo(covered=True)
    shifted = studio.open(audio_offset=0.375, video_offset=0.125).go(20.25)
    assert changed(plain, shifted.photo(covered=True)) == 0


def test_recycled_boxes_stand_where_fresh_ones_would(studio):
    studio.open().press("7")
    for time_s in np.arange(18, 20.01, 0.125):
        studio.go(time_s)
    recycled = studio.photo(covered=True)
    assert changed(recycled, studio.go(50).go(20).photo(covered=True)) == 0


def test_each_camera_remembers_where_it_was_moved_but_plays_from_its_mount(studio):
    home = studio.open().go(3.5).photo()
    moved = studio.roam("s", "arrow_left").photo()
    [place] = studio.view.places(3.5)
    assert changed(home, moved) > 5000
    assert math.dist(place[1:3], resting_place(TAP)) > 50
    others = [studio.press("c").photo() for _ in MOUNTS]
    assert [changed(moved, each) > 0 for each in others] == [True, True, False]
    studio.view.settle(1)
    assert changed(home, studio.photo()) == 0
    assert changed(moved, studio.roam().photo()) == 0


def test_the_light_moves_only_in_a_pause(studio):
    before = studio.open().go(1).photo()
    assert changed(before, studio.press("h").photo()) == 0
    assert changed(before, studio.roam("h").photo()) > 500


def test_a_group_is_culled_as_one(studio):
    ahead, behind = (Thing(mesh="m", material="m", at=(0, y, 0)) for y in (200, -200))
    resources = {"meshes": (Mesh(id="m", shape="rock"),), "materials": (Material(id="m", colour="#ffffff"),)}
    groups = Group(children=(ahead, behind)), Group(at=(0, -500, 0), children=(ahead, behind)), Group()
    scenery = studio.open(scene=Scene(version=1, groups=groups, **resources)).go(1).picture.world.scenery
    assert (scenery.drawn, scenery.total) == (2, 4)


def test_an_empty_scene_draws_and_so_does_the_time_before_and_after_the_song(studio):
    studio.open(scene=Scene(version=1))
    for time_s in (-0.5, 60, 900):
        assert studio.go(time_s).photo().std() > 10


def test_the_graph_turns_its_nodes_as_the_engine_would():
    thing = Thing(mesh="m", material="m", at=(1, 2, 3), turn=(10, 20, 30), scale=(1, 2, 3))
    group = Group(at=(5, 0, 1), turn=(40, -25, 5), spin=(3, 0, 7), scale=(2, 2, 2), children=(thing,))
    outer = p3d.TransformState.make_pos_hpr_scale(group.at, (46, -25, 19), group.scale)
    inner = p3d.TransformState.make_pos_hpr_scale(thing.at, thing.turn, thing.scale)
    expected = np.array(inner.get_mat() * outer.get_mat()).T
    assert Graph(Scene(version=1, groups=(group,))).pose(2)[1] == pytest.approx(expected, abs=1e-4)


def test_reduced_motion_keeps_the_view_level_and_of_one_width(studio):
    def shots(**settings):
        studio.open(**settings)
        return [studio.go(time_s).picture.field.shot for time_s in (5, 20, 45)]

    usual, steady = shots(), shots(reduced_motion=True, field_of_view=110)
    assert max(abs(shot.bank) for shot in usual) > 0.02
    assert [shot.bank for shot in steady] == pytest.approx([0] * 3, abs=1e-6)
    assert len({shot.height_degrees for shot in steady}) == 1 < len({shot.height_degrees for shot in usual})
    assert steady[0].height_degrees > 80


def test_a_switch_follows_its_key_when_that_is_rebound(studio):
    studio.open(keys={"wireframe": ("u",)})
    assert not studio.press("f3").picture.switches.wireframe
    assert studio.press("u").picture.switches.wireframe
