"""The island's land, sea, sky and plants, drawn offscreen as the rules change."""

import math
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from songwreck.modes.island import MODE
from songwreck.modes.island.climbing import PERCH_M
from songwreck.modes.island.handiwork import Campfire, dig
from songwreck.modes.island.view import firelight
from songwreck.modes.island.view.lightning import PIECES, bolt
from songwreck.modes.island.view.lookout import STEP_M, Lookout
from songwreck.modes.island.view.maps import bake
from songwreck.modes.island.view.planting import TREES, plant
from songwreck.modes.island.view.world import World
from songwreck.sim.contract import Event
from songwreck.stage.cameras import Shot
from songwreck.stage.drawing.flashes import BRIGHTEST
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.window import Window
from songwreck.terrain import Flag, grid
from songwreck.terrain.mission import Placed
from tests.worlds import MEADOW_M, level_of, meadow

SIZE = (240, 136)
SKY, GROUND = np.s_[:55], np.s_[85:]
EYE = (0.0, 0.0, MEADOW_M + 1.6)
NORTH, EAST, SOUTH, WEST = (Shot(EYE, turn * math.pi / 2, 0) for turn in range(4))
SEAWARD = Shot((0, -255, 3), math.pi, 0)
FRUIT_TREE = Placed("tree", 10, 0)


class Studio:
    """A meadow with tall grass to the west and a fruit tree to the east, whose rules a test can set."""

    def __init__(self, window, folder, climate="temperate"):
        island = meadow(objects=(FRUIT_TREE,), climate=climate)
        island = replace(island, flags=(grid.distance_to(-12, 0) < 7) * Flag.TALL_GRASS.value)
        level = replace(level_of(island, folder), fruiting=np.array([True]), sprouts=np.array([0.5]))
        self.window, self.rules = window, MODE.import_parts().rules(level, 0, "normal")
        self.world = World(window, self.rules, bake(level), plant(level), PRESETS["low"])
        self._fair = dict(vars(self.rules.sky))

    def photo(self, shot=NORTH, *, at_s=600.0, flash=0.0, **sky):
        vars(self.rules.sky).update(self._fair | sky)
        moment = self.rules.level.soundtrack.moment(0)
        for elapsed_s in (30, 1):  # long enough for the weather and the shadows to settle
            self.world.scene.update(shot, (0, 0, MEADOW_M), moment, at_s, elapsed_s)
        self.world.frame(shot, flash=flash, fade=0)
        frame = self.window.capture()
        assert not self.window.take_errors()
        return frame.astype(float)


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    with Window(SIZE, offscreen=True) as window:
        studio = Studio(window, tmp_path_factory.mktemp("island"))
        yield studio
        studio.world.close()


def redness(pixels):
    return (pixels[..., 0] - pixels[..., 2]).mean()


def test_the_day_reddens_to_a_sunset_and_darkens_to_a_night_that_can_be_played(studio):
    day, sunset, night = (studio.photo(dusk=dusk) for dusk in (0, 1, 2))
    assert redness(day[SKY]) < -20
    assert redness(sunset[SKY]) > 10
    assert night[SKY].mean() < 0.5 * day[SKY].mean()
    assert 45 < night[GROUND].mean() < 0.8 * day[GROUND].mean()
    assert (night[SKY].min(axis=2) > 200).sum() > 20, "the moon"


def test_a_stormy_night_still_shows_the_ground(studio):
    assert studio.photo(dusk=2, usual="storm")[GROUND].mean() > 35


def test_heavy_music_reddens_the_sky(studio):
    assert redness(studio.photo(SOUTH, heat=0)[SKY]) < -30
    assert redness(studio.photo(SOUTH, heat=1)[SKY]) > 15


def test_the_sky_darkens_as_the_weather_worsens(studio):
    clear, rain, storm = (studio.photo(usual=name)[SKY].mean() for name in ("clear", "rain", "storm"))
    assert clear - 15 > rain > storm + 15


def test_loud_music_raises_whitecaps(studio):
    calm, rough = ((studio.photo(SEAWARD, swell=swell)[72:100].min(axis=2) > 200).mean() for swell in (0, 1))
    assert rough > calm + 0.02


def test_a_bolt_is_as_bright_as_the_flash_allows(studio):
    before = studio.photo(usual="storm", at_s=300)
    studio.world.lightning.answer(Event("lightning", 0, 120, MEADOW_M))
    white = [
        (studio.photo(usual="storm", at_s=300, flash=flash)[SKY].min(axis=2) > 235).any(axis=1).mean()
        for flash in (0, BRIGHTEST)
    ]
    assert (before[SKY].min(axis=2) <= 235).all()
    assert white == [0, pytest.approx(1, abs=0.1)]


def test_a_bolt_ends_where_it_strikes_and_forks_on_the_way():
    pieces = bolt((30, -40, 5))
    assert pieces[PIECES - 1, 4:7] == pytest.approx((30, -40, 5))
    assert len({tuple(top) for top in pieces[:, :3]}) < len(pieces) - 3


def test_a_campfire_and_the_flare_light_the_night(studio, monkeypatch):
    dark = studio.photo(dusk=2)[GROUND]
    with monkeypatch.context() as patch:
        patch.setattr(studio.rules.supplies, "campfires", [Campfire(0, 7, 0)])
        assert redness(studio.photo(dusk=2)[GROUND]) > redness(dark) + 50
    monkeypatch.setattr(studio.rules, "flare", SimpleNamespace(place=lambda _: (0, 20, 30)))
    assert redness(studio.photo(dusk=2)[GROUND]) > redness(dark) + 30


def test_a_fire_has_faded_by_the_time_a_nearer_one_takes_its_place():
    fires = [(x, 0, 0, 1) for x in (1, 2, 3, 50, -50)]
    lamps = list(firelight.nearest_fires(fires, (0.1, 0, 0), 1, 0).values())
    assert [lamp[0] for lamp in lamps] == [1, 2, 3, 50]
    assert lamps[3][3] < 0.02 * lamps[0][3]


def test_a_hole_sinks_the_land_and_shows_earth(studio):
    over = Shot((0, -100, MEADOW_M + 2), math.pi, -0.4)
    inside = Shot((0, -105, MEADOW_M - 0.7), math.pi, 0, near_m=0.1)

    def earthy(shot):
        red, green, blue = studio.photo(shot)[60:76, 100:140].transpose(2, 0, 1)
        return ((red > green) & (green > blue)).mean()

    assert earthy(over) < 0.05
    studio.rules.holes.append(dig((0, -105), studio.rules.ground))
    assert earthy(over) > 0.9
    assert earthy(inside) > 0.9, "its wall, seen from below the old surface"


def test_a_tree_grows_and_shows_its_fruit_until_it_is_picked(studio):
    def fruit(frame):
        return ((frame[..., 0] > 200) & (frame[..., 2] < 90) & (frame[..., 1] < 190)).sum()

    young, grown = (studio.photo(EAST, at_s=at_s) for at_s in (0, 600))
    leaves = [(frame[SKY][..., 1] > frame[SKY][..., 2] + 20).sum() for frame in (young, grown)]
    assert leaves[1] > 1.5 * leaves[0] > 0
    assert fruit(grown) > 15
    studio.rules.picked.add(0)
    assert fruit(studio.photo(EAST)) < 0.2 * fruit(grown)


def test_tall_grass_stands_above_the_eyes_of_someone_creeping(studio):
    def above_horizon(shot):
        frame = studio.photo(replace(shot, eye=(0, 0, MEADOW_M + 0.7)))[60:66, 80:160]
        return (frame[..., 0] > frame[..., 2] + 30).mean()

    assert above_horizon(WEST) > 0.5
    assert above_horizon(SOUTH) == 0


def test_every_kind_of_tree_has_a_trunk_up_to_the_perch():
    for species in {one for climate in TREES.values() for pair in climate.values() for one in pair}:
        tree = species(1)
        wood = tree.positions[tree.trait("leaf") == 0]
        assert wood[np.hypot(*wood[:, :2].T) < 1.5, 2].max() >= PERCH_M - 0.1


def test_the_lookout_hides_what_is_behind_a_hill_and_nothing_that_can_be_seen():
    heights = 14 * grid.smooth_noise(70, 1)
    lookout, random = Lookout(heights), np.random.default_rng(0)
    eye = np.array([0, 0, grid.sample(heights, 0, 0)[0] + 3])
    lookout.update(Shot(tuple(eye), 0, 0), 1)
    x, y = random.uniform(-300, 300, (2, 2000))
    feet = np.array([x, y, grid.sample(heights, x, y)])
    kept = lookout.over_hills(feet - eye[:, None], np.full(len(x), 2.0), np.full(len(x), 8.0))

    stepped = (eye + np.array([STEP_M, 0, 0]))[:, None, None]
    rays = stepped + ((feet + np.array([[0], [0], [8]]))[..., None] - stepped) * np.linspace(0, 1, 200)
    seen = (rays[2] > grid.sample(heights, rays[0], rays[1])).all(axis=1)
    assert seen.any()
    assert kept[seen].all()
    assert kept[~seen].mean() < 0.4


@pytest.mark.parametrize("climate", ["arctic", "tropical"])
def test_the_arctic_night_has_an_aurora_and_the_tropical_one_glowing_surf(studio, tmp_path, climate):
    other = Studio(studio.window, tmp_path, climate=climate)
    shot, part = (SEAWARD, SKY) if climate == "arctic" else (Shot((0, -244, 9), math.pi, -0.5), GROUND)

    def glowing(frame):
        return (frame[part][..., 1] > frame[part][..., 0] + 70).mean()

    glow = glowing(other.photo(shot, dusk=2, swell=0.5))
    other.world.close()
    assert glow > glowing(studio.photo(shot, dusk=2, swell=0.5)) + 0.02
