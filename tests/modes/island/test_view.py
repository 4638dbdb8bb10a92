"""Pictures, drawn offscreen. `frames` raises if the driver refuses any shader."""

from functools import partial
from pathlib import Path

import numpy as np
import pytest

from songwreck.app.filming import Take, frames
from songwreck.app.game import Game, Request
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.island import MODE
from songwreck.modes.island.view import poses
from songwreck.modes.island.view.maps import shadow_heights
from songwreck.sim.contract import Heard
from songwreck.stage.view import Staging
from songwreck.terrain import grid
from songwreck.terrain.mission import Event, Placed, Start
from tests.worlds import level_of, meadow, song

SIZE = (320, 180)
MIDDLE = np.s_[80:125, 110:210]


def game_of(tune, level=None, bot="expert"):
    return Game(Request(MODE, [], MODE.options(), pytest.fail, bot=bot), Soundtrack([Path()], [tune]), level)


def photo(game, camera="third", quality="low", at_s=0.0):
    [frame] = frames(game.again(), Take(at_s, SIZE, quality, camera), 1)
    return frame.astype(float)


@pytest.fixture
def still_life(tmp_path):
    """An idle castaway on a meadow, facing north."""
    return lambda *objects, **changes: game_of(
        song(), level_of(meadow(objects=objects, **changes), tmp_path), "idle"
    )


def test_each_climate_has_its_own_colours_from_the_air():
    feels = {"temperate": (0.2, 0.9), "arctic": (0.2, 0.2), "tropical": (0.8, 0.9), "arid": (0.8, 0.2)}
    land = {}
    for climate, (fierce, major) in feels.items():
        frame = photo(game_of(song(energy=fierce, roughness=fierce, major=major)), "aerial")
        land[climate] = frame[MIDDLE].mean(axis=(0, 1))
        red, _, blue = frame[55:65, :30].mean(axis=(0, 1))
        assert blue > red, f"the {climate} sea"
    strongest = {climate: "rgb"[colour.argmax()] for climate, colour in land.items()}
    assert strongest == {"temperate": "g", "arctic": "b", "tropical": "g", "arid": "r"}


def test_the_presets_show_the_same_place():
    game = game_of(song(major=0.9))
    low, medium, high = (photo(game, quality=quality, at_s=6) for quality in ("low", "medium", "high"))
    assert 0 < np.abs(medium - high).mean() < np.abs(low - high).mean() < 14
    assert np.abs(photo(game, at_s=40) - low).mean() > 20


def test_the_castaway_shows_in_third_person_only(still_life):
    def blue_shorts(frame):
        red, green, blue = frame[105:165, 145:175].transpose(2, 0, 1)
        return ((blue > green + 15) & (green > red + 15)).sum()

    game = still_life()
    assert blue_shorts(photo(game, "third")) > 30
    assert blue_shorts(photo(game, "first")) == 0


@pytest.mark.parametrize(
    "kind", ["wreck", "cairn", "beacon", "camp", "tree", "rock", "animal", "hunter", "fruit", "flare_gun"]
)
def test_whatever_the_mission_places_is_drawn(still_life, monkeypatch, kind):
    game = still_life(Placed(kind, 0, 9))
    drawn = photo(game, "first")
    monkeypatch.setattr("songwreck.modes.island.view.plant", lambda level: [])
    monkeypatch.setattr("songwreck.stage.rigs.Crowd.show", lambda *_: None)
    assert (np.abs(photo(game, "first") - drawn)[30:140, 120:200].max(axis=2) > 40).sum() > 20


@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_tree_out_of_sight_casts_its_shadow_into_view(still_life, quality):
    facing_away = Start(0, 0, 160)
    lit = photo(still_life(start=facing_away), "first", quality)[125:, 110:210]
    shaded = photo(still_life(Placed("tree", -0.6, 1.6), start=facing_away), "first", quality)[125:, 110:210]
    assert (shaded[..., 1] < 0.8 * lit[..., 1]).mean() > 0.1


def test_trees_sway_with_the_beat(still_life):
    game = still_life(Placed("tree", 0, 14), wind=0)
    sky = np.s_[15:75, 110:210]
    first, next_beat, beat_after = (photo(game, "first", at_s=at_s)[sky] for at_s in (60.25, 60.75, 61.25))
    assert np.abs(first - next_beat).mean() > 1.5 * np.abs(first - beat_after).mean()


def test_live_sound_sways_the_trees_and_strikes_lightning_in_place_of_the_song(still_life, monkeypatch):
    game, advance = still_life(Placed("tree", 0, 14), weather="storm"), Game.advance
    monkeypatch.setattr("songwreck.app.filming.Staging", partial(Staging, listening=True))

    def sky(heard):
        def hearing(self, song_s, witness=None):
            return advance(self, song_s, witness, lambda _: heard if song_s > 19.9 else Heard())

        monkeypatch.setattr(Game, "advance", hearing)
        return photo(game, "first", at_s=20)[15:75, 110:210]

    still = sky(Heard())
    assert np.abs(sky(Heard(beats=1)) - still).mean() > 1
    assert sky(Heard(onset=1)).mean() > still.mean() + 3


def test_a_storm_darkens_the_land_and_greys_the_sky(still_life):
    fair, foul = (photo(still_life(events=(Event(at=0, weather=w),)), at_s=20.1) for w in ("clear", "storm"))
    assert foul[100:].mean() < 0.92 * fair[100:].mean()
    assert np.ptp(foul[:60], axis=2).mean() < 0.8 * np.ptp(fair[:60], axis=2).mean()


def test_a_hill_shades_the_ground_away_from_the_sun():
    heights = np.where(grid.distance_to(0, 0) < 10, 20.0, 0)
    for east, north in ((1, 0), (0, -1), (-0.6, 0.8)):
        shadow = shadow_heights(heights, np.array([east, north, 0.5]))
        near, far, sunny = (grid.sample(shadow, -d * east, -d * north)[0] for d in (30, 60, -30))
        assert (near, far, sunny) == pytest.approx((10, 0, 0), abs=1.5)


@pytest.mark.parametrize("gait", ["creep", "walk", "run", "climb", "swim"])
def test_every_gait_moves_the_limbs_of_each_side_in_turn(gait):
    quarter, three_quarters = (poses.castaway(gait, strides, 1, 0, 0, 0)[0] for strides in (0.25, 0.75))
    assert quarter["left_arm"][0] == pytest.approx(three_quarters["right_arm"][0])
    assert abs(quarter["left_arm"][0] - quarter["right_arm"][0]) > 0.4


def test_an_island_that_is_all_under_water_is_drawn_as_open_sea(still_life):
    red, _, blue = photo(still_life(water_level=127.5), "aerial")[MIDDLE].mean(axis=(0, 1))
    assert blue > red + 40


def test_the_plane_stays_in_view_after_the_flare(tmp_path, monkeypatch):
    game = game_of(
        song(), level_of(meadow(objects=(Placed("flare_gun", 0, 1), Placed("beacon", 0, -5))), tmp_path)
    )
    drawn = [photo(game, at_s=at_s) for at_s in (3.9, 9)]
    monkeypatch.setattr("songwreck.modes.island.view.cast.Cast.fly_plane", lambda *_: None)
    for frame, at_s in zip(drawn, (3.9, 9), strict=True):
        assert (np.abs(photo(game, at_s=at_s) - frame).max(axis=2) > 40).sum() > 100
