import random

import numpy as np
import pytest

from songwreck.modes.evolve.view.hands import PICKS
from songwreck.modes.evolve.view.hud.coach import FIRST
from songwreck.sim.contract import TICK_S
from tests.modes.evolve.games import kit


@pytest.mark.parametrize(("keys", "way"), [("d", (1, 0)), ("arrow_up", (0, 1)), ("a arrow_left", (-1, 0))])
def test_letters_and_arrows_steer_and_together_are_no_faster(studio, keys, way):
    studio.open().controls.keys_held = set(keys.split())
    command = studio.view.control(0.01)
    assert (command.east, command.north, command.pace) == (*way, "walk")
    studio.controls.keys_held.add("lshift")
    assert studio.view.control(0.01).pace == "creep"


def test_each_breeding_key_is_sent_by_its_name(studio):
    controls = studio.open().controls
    for pick in PICKS:
        controls.keys_pressed = [controls.bindings[pick][0]]
        assert studio.view.control(0.01).picks == (pick,)


def test_the_ship_follows_a_moved_pointer_until_a_key_steers(studio):
    ship, controls = studio.open().rules.ship, studio.controls
    controls.pointer_px = studio.pixel_of(2, -6)
    studio.play(0.1)
    assert not ship.firing
    controls.pointer_px = studio.pixel_of(12, 4)
    studio.play(1.2)
    assert (ship.x, ship.y) == pytest.approx((12, 4), abs=0.05)
    studio.play(0.3, "s").play(0.5)
    assert ship.y < 1


def test_the_coach_moves_on_as_each_thing_is_learnt(studio):
    coach = studio.open().view.hud.coach
    assert coach.hint is FIRST
    studio.play(0.1, "w")
    assert coach.hint is None
    while coach.hint is None and studio.rules.time_s < 15:
        studio.play(0.5)
    assert coach.hint[0] == ("next_weapon",)
    studio.play(0.1, "q")
    assert coach.hint is None
    for _ in range(9):
        studio.play(0.05, "q")
    assert coach.hint[1].startswith("Generation 1")


def test_a_new_weapon_changes_its_own_card_alone(studio):
    before = studio.open().picture()[238:]
    studio.rules.stock.weapons.population.advance()
    after = studio.play(0.5).picture()[238:]
    differs = np.abs(after - before).max(axis=2) > 40
    assert differs[:, 8:64].sum() > 20  # its picture
    assert differs[:, 72:150].sum() > 20  # its name
    assert not differs[:, 300:].any()


def test_a_pure_blue_weapon_can_be_made_out_on_its_card(studio, tmp_path):
    studio.open(options=kit(tmp_path, {"y": 0.1, "red": -0.999, "green": -0.999, "blue": 0.999}))
    well = studio.play(0.1).picture()[240:266, 30:58].reshape(-1, 3)
    assert np.sort(well[:, 1])[-20] > 55  # blue alone is nearly black


@pytest.mark.parametrize("wanted", [True, False])
def test_warnings_are_captioned_if_the_player_wants(studio, wanted):
    studio.open(captions=wanted).play().rules.horde.add("stalker", 3)
    assert studio.play().view.hud.captions.texts == ["Stalker behind"] * wanted


def test_the_summary_tells_of_the_breeding_and_shows_the_weapon(studio, tmp_path):
    studio.open(firing=True, options=kit(tmp_path, {"y": 0.3, "red": -0.9, "green": 0.9, "blue": -0.9})).play(
        1
    )
    summary = studio.view.summary()
    rows, (red, green, _) = dict(summary.rows), summary.picture[:900, :, :3].mean(axis=(0, 1))
    assert rows["Play time"] == "0:01"
    assert rows["Weapon network"].endswith("nodes, 4 links")
    assert green > 2 * red
    assert summary.offers


def test_keys_pressed_at_random_break_nothing(studio):
    controls, dice = studio.open().controls, random.Random(0)
    keys = [controls.bindings[action][0] for action in (*PICKS, "forward", "back", "left", "right")]
    for _ in range(150):
        studio.play(TICK_S, *dice.sample(keys, 4))
    assert studio.picture().any()
    assert min(studio.rules.generations.values()) > 1
