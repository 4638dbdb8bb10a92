"""Pictures of the game, drawn offscreen. Each fails if the driver refuses any shader."""

import functools
from dataclasses import replace

import numpy as np
import pytest

from songwreck.library.settings import Settings
from songwreck.modes.island.handiwork import Campfire, Stone
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view import IslandView, maps, planting
from songwreck.modes.island.view.director import Director
from songwreck.modes.island.view.director.opening import ENDS_S
from songwreck.sim.contract import TICK_HZ, TICK_S, Command, Event
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.view import Staging
from songwreck.stage.window import Window
from songwreck.terrain import grid
from songwreck.terrain.mission import Placed, Start
from tests.modes.island.games import PRESSES, STILL, game, play, post, skip_to
from tests.worlds import MEADOW_M

SIZE = (320, 180)
AHEAD = np.s_[30:150, 100:220]
FEET = (0, 0, MEADOW_M)


class Set:
    """A view of some rules, with no HUD."""

    def __init__(self, window, rules, camera, quality):
        self.window, self.rules = window, rules
        self.view = IslandView(rules, staging(window, camera, quality))

    def play(self, command=STILL, seconds=TICK_S):
        for _ in range(round(seconds * TICK_HZ)):
            self.view.witness(self.rules.step(command, self.rules.time_s + TICK_S))
            self.view.draw(self.rules.time_s, 1, covered=True)
            command = replace(command, **PRESSES)

    def photo(self, later_s=0.0):
        self.view.draw(self.rules.time_s + later_s, 1, covered=True)
        frame = self.window.capture()
        assert not self.window.take_errors()
        return frame.astype(float)


def staging(window, camera=None, quality="low", *, autoplay=False):
    settings = Settings()
    return Staging(window, Controls(None, settings), settings, PRESETS[quality], autoplay, camera)


@pytest.fixture(scope="module")
def window():
    with Window(SIZE, offscreen=True) as window:
        yield window


@pytest.fixture(scope="module")
def meadow():
    """Gives new rules on one level."""
    level = game().level
    return lambda difficulty="normal": IslandRules(level, 0, difficulty)


@pytest.fixture(scope="module", autouse=True)
def _each_level_made_ready_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("songwreck.modes.island.view.bake", functools.cache(maps.bake))
        patch.setattr("songwreck.modes.island.view.plant", functools.cache(planting.plant))
        yield


@pytest.fixture
def stage(window):
    sets = []

    def build(rules, camera="first", quality="low"):
        if sets:
            sets.pop().view.close()
        sets.append(Set(window, rules, camera, quality))
        return sets[0]

    yield build
    sets.pop().view.close()


def changed(before, after, part=np.s_[:]):
    return (np.abs(after - before)[part].max(axis=2) > 30).sum()


def test_each_climate_has_its_own_colours_and_animals(stage):
    grounds, animals = {}, []
    for climate in ("temperate", "arctic", "arid"):
        scene = stage(game(climate=climate))
        bare = scene.photo()
        scene.rules.herd.add((0, 5))
        animals.append(changed(bare, scene.photo(), AHEAD))
        grounds[climate] = "rgb"[bare[120:].mean(axis=(0, 1)).argmax()]
    assert grounds == {"temperate": "g", "arctic": "b", "arid": "r"}
    assert min(animals) > 100


def test_the_presets_show_the_same_place_and_a_shadow_from_out_of_sight(stage):
    rules = game(Placed("tree", -0.6, 1.6), start=Start(0, 0, 160))
    low, high = (stage(rules, quality=quality).photo() for quality in ("low", "high"))
    assert 0 < np.abs(low - high).mean() < 14
    for frame in (low, high):
        greens = frame[125:, :, 1]
        assert (greens < 0.8 * np.percentile(greens, 95)).mean() > 0.03


def test_the_castaway_shows_in_third_person_only(stage, meadow):
    def blue_shorts(frame):
        red, green, blue = frame[105:165, 145:175].transpose(2, 0, 1)
        return ((blue > green + 15) & (green > red + 15)).sum()

    assert blue_shorts(stage(meadow(), "third").photo()) > 30
    assert blue_shorts(stage(meadow(), "first").photo()) == 0


def test_every_landmark_is_drawn(stage, meadow):
    kinds = ("wreck", "cairn", "beacon", "camp", "tree", "rock")
    bare = stage(meadow()).photo()
    drawn = stage(game(*(Placed(kind, 9 * place - 24, 30) for place, kind in enumerate(kinds)))).photo()
    for place, kind in enumerate(kinds):
        column = round(160 + 156 * (9 * place - 24) / 30)
        assert changed(bare, drawn, np.s_[40:95, column - 8 : column + 8]) > 3, kind


def test_whatever_lies_about_or_flies_is_drawn(stage, meadow):
    scene = stage(meadow())
    supplies, bare = scene.rules.supplies, scene.photo()
    things = [(places, (0, 5)) for places in supplies.items.values()]
    things += [(supplies.campfires, Campfire(0, 5, 0)), (supplies.stones, Stone(0, 3, 6.5, 0, 0, 0))]
    for things_of_a_kind, thing in things:
        things_of_a_kind.append(thing)
        assert changed(bare, scene.photo(), AHEAD) > 60, thing
        things_of_a_kind.pop()
    assert changed(bare, scene.photo(), AHEAD) == 0


def test_the_three_kinds_of_hunter_have_their_own_outlines(stage, meadow):
    scene = stage(meadow("classic"))
    bare, outlines = scene.photo(), []
    scene.rules.pack.add((0, 6))
    for kind in ("plain", "keen", "old"):
        post(scene.rules.hunters[0], np.pi).kind = kind
        outlines.append(np.abs(scene.photo() - bare).max(axis=2) > 30)
    for one, other in zip(outlines, outlines[1:] + outlines[:1], strict=True):
        assert (one ^ other).sum() > 0.25 * (one | other).sum()


@pytest.mark.parametrize(("difficulty", "shown"), [("normal", True), ("classic", False)])
def test_a_fan_of_sight_lies_before_a_hunter(stage, meadow, difficulty, shown):
    scene = stage(meadow(difficulty))
    scene.rules.pack.add((0, 12))
    hunter, frames = scene.rules.hunters[0], []
    for heading in (0, np.pi):
        post(hunter, heading)
        scene.play(seconds=0.5)
        frames.append(scene.photo())
    assert (np.diff(frames, axis=0)[0, 95:115, 180:220, 0].mean() > 4) == shown


def test_events_are_answered_at_once(stage, meadow):
    scene = stage(meadow())
    for kind in ("dash", "stumble", "spring", "decoy", "hole", "cache", "noticed", "startled", "trapped"):
        skip_to(scene.rules, scene.rules.time_s + 2)
        before = scene.photo(0.1)
        scene.view._world.effects.answer(Event(kind, 0, 6, MEADOW_M))
        assert changed(before, scene.photo(0.1)) > 10, kind


def test_the_rescue_ends_on_the_plane(stage, monkeypatch):
    rules = game(Placed("flare_gun", 0, 1), Placed("flares", 0, 1), Placed("beacon", 0, 15))
    skip_to(rules, rules.flights.coming.arrives_s + 3)
    assert "signalled" in play(rules, Command(fire=True))
    scene = stage(rules, "third")
    drawn = scene.photo(5)
    monkeypatch.setattr("songwreck.modes.island.view.cast.craft.Craft.pose", lambda *_: None)
    assert changed(drawn, scene.photo(5)) > 600


def test_the_opening_is_letterboxed_and_starts_at_sea(stage):
    scene = stage(game(Placed("wreck", 0, 245)), "opening")
    scene.view.draw(1, 1, covered=False)
    frame = scene.window.capture()
    assert frame[:20, :60].max() == frame[-20:, :60].max() == 0
    assert frame[140, 20, 2] > frame[140, 20, 0] + 40


def test_only_a_persons_first_game_has_the_opening_and_any_key_skips_it(window):
    rules, hands = game(), staging(window)
    assert not Director(rules, staging(window, autoplay=True)).opening
    director = Director(rules, hands)
    director.control(TICK_S)
    assert (director.camera, director.leaves_hud) == ("opening", False)
    hands.controls.keys_pressed = ["x"]
    director.control(TICK_S)
    assert (director.camera, director.leaves_hud) == ("third", True)
    assert not Director(IslandRules(rules.level, 0, "normal"), hands).opening

    director = Director(game(), hands)
    director.shot(FEET, ENDS_S, TICK_S, covered=False)
    assert director.camera == "third"


def test_the_camera_key_goes_round_three_cameras(window, meadow):
    hands, cameras = staging(window, autoplay=True), []
    director, hands.controls.keys_pressed = Director(meadow(), hands), ["v"]
    for _ in range(3):
        director.control(TICK_S)
        cameras.append(director.camera)
    assert cameras == ["first", "cuts", "third"]


def test_a_treetop_widens_the_view_and_a_dash_kicks_it(window):
    rules = game(Placed("tree", 0, 1.5))
    director = Director(rules, staging(window, "third"))
    level = director.shot(FEET, 0, 1, covered=False)
    director.witness([Event("dash", *FEET)])
    assert director.shot(FEET, 0.1, 0.1, covered=False).height_degrees > level.height_degrees + 8
    play(rules, Command(use=True), 3)
    lookout = director.shot((0, 0, rules.player.z), 3, 3, covered=False)
    assert lookout.height_degrees > level.height_degrees + 15
    assert lookout.eye[2] > level.eye[2] + 4


def test_trees_sway_with_the_beat(stage):
    scene = stage(game(Placed("tree", 0, 14), at_s=70.25))
    first, next_beat, beat_after = (scene.photo(later_s)[15:75, 110:210] for later_s in (0, 0.5, 1))
    assert np.abs(first - next_beat).mean() > 1.5 * np.abs(first - beat_after).mean()


def test_a_hill_shades_the_ground_away_from_the_sun():
    heights = np.where(grid.distance_to(0, 0) < 10, 20.0, 0)
    for east, north in ((1, 0), (0, -1), (-0.6, 0.8)):
        shadow = maps.shadow_heights(heights, np.array([east, north, 0.5]))
        near, far, sunny = (grid.sample(shadow, -d * east, -d * north)[0] for d in (30, 60, -30))
        assert (near, far, sunny) == pytest.approx((10, 0, 0), abs=1.5)


def test_an_island_that_is_all_under_water_is_drawn_as_open_sea(stage):
    red, _, blue = stage(game(water_level=127.5), "aerial").photo()[80:125, 110:210].mean(axis=(0, 1))
    assert blue > red + 40


def test_reduced_motion_has_no_opening_and_no_kick_and_the_view_is_as_wide_as_chosen(window):
    hands = staging(window)
    hands.settings.reduced_motion = hands.settings.first_person = True
    director = Director(game(), hands)
    assert director.camera == "first"
    level = director.shot(FEET, 0, 1, covered=False)
    director.witness([Event("bite", *FEET)])
    assert director.shot(FEET, 0.1, 0.1, covered=False) == level
    hands.settings.field_of_view = 110
    assert director.shot(FEET, 0.2, 0.1, covered=False).fov_degrees(16 / 9)[0] == pytest.approx(110, abs=2)


def test_captions_name_only_what_is_within_earshot(window):
    scene = Set(window, game(), "third", "low")
    scene.view._staging.settings.captions = True
    scene.play()
    scene.view.witness([Event("startled", 20, 0, 5, "0"), Event("gave_up", 0, 80, 5, "0")])
    assert scene.view.captions.texts == ["Hunter yelps"]
    scene.view.close()
