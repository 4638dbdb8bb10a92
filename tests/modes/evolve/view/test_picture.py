import math
from types import SimpleNamespace

import numpy as np
import pytest

from songwreck.modes.evolve.arena import HALF_HEIGHT, WIDTH
from songwreck.modes.evolve.foes import BOSSES, BREEDS
from songwreck.modes.evolve.options import LAST_LEVEL
from songwreck.modes.evolve.view.framing import BOTTOM_STRIP, TOP_STRIP, Framing
from songwreck.modes.evolve.view.palettes import sky_of
from songwreck.stage.drawing.quality import PRESETS
from tests.modes.evolve.games import kit, place

BLUE, RED = {"red": -0.9, "green": -0.9, "blue": 0.9}, {"red": 0.9, "green": -0.9, "blue": -0.9}


def changed(before, after):
    return np.abs(after - before).max(axis=2) > 40


@pytest.mark.parametrize("half", [(640, 360), (640, 480), (840, 360), (640, 1140)])
def test_the_whole_arena_lies_between_the_strips_of_the_hud(half):
    framing = Framing.of(SimpleNamespace(half_width=half[0], half_height=half[1]))
    (left, top), (right, bottom) = framing.on_canvas(0, HALF_HEIGHT), framing.on_canvas(WIDTH, -HALF_HEIGHT)
    assert -half[0] < left < -560
    assert 560 < right < half[0]
    assert top > TOP_STRIP - half[1] - 1e-6
    assert bottom < half[1] - BOTTOM_STRIP + 1e-6
    assert framing.in_arena(left, top) == pytest.approx((0, HALF_HEIGHT))


def test_each_foe_is_drawn_over_its_hit_circle(studio):
    rules, unit_px = studio.open().rules, studio.pixel_of(1, 0)[0] - studio.pixel_of(0, 0)[0]
    empty, (column, row) = studio.picture(), studio.pixel_of(26, -2)
    rows, columns = np.indices(empty.shape[:2])
    for kind in BREEDS:
        rules.horde.foes.clear()
        foe = place(rules, kind, 26, -2)
        rules.horde.boss = foe if kind in BOSSES else None
        away = np.hypot(columns + 0.5 - column, rows + 0.5 - row) / unit_px / foe.radius
        drawn = changed(empty, studio.picture())
        assert drawn[away < 0.9].mean() > 0.5, kind
        assert drawn[(away > 1.5) & (away < 2)].mean() < 0.1, kind


def test_both_beams_follow_their_bullets_in_the_weapons_colour(studio, tmp_path):
    studio.open(firing=True, options=kit(tmp_path, {"y": 0.4, **BLUE})).play(0.7)
    frame, paths = studio.picture(), studio.rules.bullets.all["path"][:2, 2:10]
    assert paths[0, -1, 1] == -paths[1, -1, 1] > 1
    for path in paths:
        _, green, blue = np.median([studio.colour_at(frame, x, y + 0.2) for x, y in path], axis=0)
        assert blue > 200
        assert green < 150


def test_a_shot_keeps_its_dark_rim_on_a_beam_of_its_own_colour(studio, tmp_path):
    studio.open(firing=True, options=kit(tmp_path, RED)).play(0.7)
    x, y = studio.rules.bullets.all["path"][0, 8]
    along = [(x + step, y) for step in np.linspace(-0.5, 0.5, 21)]
    bare = studio.picture()
    studio.rules.horde.shots = np.array([[x, y, 0, 0]])
    shot = studio.picture()
    assert min(studio.colour_at(bare, *each)[0] for each in along) > 220
    assert min(studio.colour_at(shot, *each)[0] for each in along) < 170


@pytest.mark.parametrize("kind", ["comet", "stalker"])
def test_a_charge_from_off_the_field_is_shown_on_it_first(studio, kind):
    foe = studio.open().rules.horde.add(kind, -4, 0.5)
    warned = studio.play(0.8).picture()
    studio.rules.horde.foes.clear()
    columns = np.flatnonzero(changed(studio.picture(), warned).any(axis=0))
    assert not foe.on_field
    assert np.ptp(columns) > warned.shape[1] / 3


def test_a_boss_sheds_pieces_as_it_weakens_and_is_gone_by_the_end(studio):
    rules, copies = studio.open().rules, studio.view.picture.easel.copies
    boss = rules.horde.boss = place(rules, "carillon", 24)
    boss.ready_s = math.inf
    studio.play()
    whole, boss.hull = copies.counts["bell"], 0.01
    studio.play(1.5)
    assert 0 < copies.counts["bell"] < whole
    rules.bullets.fire(boss.x, boss.y, 1)
    studio.play(3)
    assert rules.outcome == "won"
    assert not {"carillon", "bell"} & copies.counts.keys()


def test_every_level_has_its_own_dark_sky(studio):
    assert len({sky_of(level).cloud for level in range(1, LAST_LEVEL + 1)}) == LAST_LEVEL
    for level in (2, 3, 6):
        assert np.percentile(studio.open(options={"level": level}).picture()[25:230].mean(axis=2), 95) < 100


def blow(studio, **settings):
    """The frames just before and after the ship is hit."""
    before = studio.open(**settings).play().picture()
    studio.rules.horde.shots = np.array([[studio.rules.ship.x, 0, 0, 0]])
    return before[30:230, 300:], studio.play().picture()[30:230, 300:]


def test_a_blow_flashes_and_jolts_only_as_the_settings_allow(studio):
    before, after = blow(studio, reduced_motion=True)
    assert after.mean() > before.mean() + 5
    before, after = blow(studio, flashes=0)
    assert after.mean() == pytest.approx(before.mean(), abs=1)
    assert np.abs(after - before).mean() > 1
    before, after = blow(studio, flashes=0, reduced_motion=True)
    assert np.abs(after - before).mean() < 0.3


def test_another_preset_shows_the_same_scene(studio):
    low = studio.open(firing=True).play(0.5).picture()
    studio.view.set_quality(PRESETS["high"])
    assert 0 < np.abs(studio.picture() - low).mean() < 5
