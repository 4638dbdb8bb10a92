"""Pictures of a tiny fortress, drawn offscreen. Taking one fails if the driver refused any shader."""

import itertools
import math
from dataclasses import replace

import numpy as np
import pytest

from songwreck.library.settings import Settings
from songwreck.modes.fortress.plan import WALLS, load_plan
from songwreck.modes.fortress.state import Hearing
from songwreck.modes.fortress.view import FortressView
from songwreck.modes.fortress.view.culling import Culler
from songwreck.modes.fortress.view.gazes import RAYS
from songwreck.modes.fortress.view.hud.overlay import clear_of, telling
from songwreck.modes.fortress.view.hud.way import Way
from songwreck.modes.fortress.view.nights import CLEAR, NIGHTS
from songwreck.modes.fortress.yards import Yards
from songwreck.music import Character
from songwreck.sim.contract import Command
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.models.shapes import ball
from songwreck.stage.nodes import unculled, view_of
from songwreck.stage.view import Staging
from songwreck.stage.window import Window
from tests.modes.fortress.yard import EAST, WEST, fortress, guard

SIZE = (320, 180)
GROUND = np.s_[135:175, 130:190]
QUICK = replace(PRESETS["low"], still_shadow_px=256)


class Studio:
    def __init__(self, window):
        self._window, self._time_s, self.view = window, 0.0, None

    def open(self, rules):
        self.close()
        settings = Settings()
        self.rules, self.controls = rules, Controls(None, settings)
        self.view = FortressView(rules, Staging(self._window, self.controls, settings, QUICK, False, "first"))

    def press(self, *keys):
        self.controls.keys_pressed = list(keys)
        return self.view.control(0)

    def stand(self, column, row, heading):
        self.rules.player.x, self.rules.player.y = self.rules.level.plan.place_of((column, row))
        self.view._director.heading = heading
        for _ in range(12):
            self.view.witness(self.rules.step(Command(heading=heading), 0))

    def photo(self, *, hud=False):
        for _ in range(2):
            self._time_s += 1
            self.view.draw(self._time_s, 1, covered=not hud)
        frame = self._window.capture()
        assert not self._window.take_errors()
        return frame.astype(float)

    def close(self):
        if self.view:
            self.view.close()


@pytest.fixture(scope="module")
def studio():
    with Window(SIZE, offscreen=True) as window:
        studio = Studio(window)
        yield studio
        studio.close()


def count(frame, colour, within=12):
    return (np.abs(frame - colour).max(axis=2) < within).sum()


def test_the_ground_is_as_lit_as_the_guards_find_it(studio):
    studio.open(rules := fortress([",,,,,,,,,,,,,,,,L,,,", ",S,,,,,,,,,,,,,,,,,,", ",,,,,,,,,,,,,,,,,,,E"]))
    seen, known = [], []
    for column in (6, 12, 15):
        studio.stand(column, 2, EAST)
        seen.append(studio.photo()[GROUND][..., 0].mean())
        known.append(
            rules.level.lights.at((rules.player.x + 3.5, rules.player.y), rules.fittings.generators_running)
        )
    assert known[0] == 0 < known[1] < known[2] == 1
    assert 25 < seen[0] < seen[1] - 20 < seen[2] - 40

    rules.fittings.devices[0].on = False
    assert studio.photo()[GROUND][..., 0].mean() < seen[0] + 25


def test_each_floor_has_its_own_look(studio):
    floors = ".:=+,~"
    studio.open(fortress([",,," + floor * 4 for floor in floors for _ in range(2)] + ["S,,,,,,"]))
    colours = []
    for index in range(len(floors)):
        studio.stand(3, 1.5 + 2 * index, EAST)
        colours.append(studio.photo()[GROUND].mean(axis=(0, 1)))
    apart = np.linalg.norm(np.array(colours)[:, None] - colours, axis=2)
    assert apart[~np.eye(len(floors), dtype=bool)].min() > 12


def test_doors_radios_and_guards_show_their_state(studio):
    studio.open(
        rules := fortress(["S,,#,,", ",,,D,o", ",,r#,,", ",,,#,,"], guard(3, 1, facing=0, kind="sleeper"))
    )
    studio.stand(1, 2, EAST)
    door, radio, sleeper = np.s_[70:110, 152:168], np.s_[85:110, 222:248], np.s_[75:105, 70:100]
    before = studio.photo()
    rules.fittings.doors[0].swing = 1
    rules.fittings.devices[0].on = True
    rules.guards[0].activity = "patrol"
    change = np.abs(studio.photo() - before).max(axis=2)
    assert min(change[part].mean() for part in (door, radio, sleeper)) > 12
    assert change[GROUND].mean() < 12


def test_a_chase_from_behind_is_marked_and_the_map_shows_only_guards_in_sight(studio):
    chased, livery = (224, 72, 92), (64, 216, 192)
    studio.open(rules := fortress([",,,,,,,S", "######D#", ",,,,,,,,"], guard(1, 1, facing=270, kind="keen")))
    studio.stand(8, 1, EAST)
    assert count(studio.photo(hud=True), chased) == 0
    rules.guards[0].activity, rules.guards[0].suspicion = "chase", 1
    assert count(studio.photo(hud=True)[120:], chased) > 20

    rules.guards[0].activity, rules.guards[0].suspicion = "patrol", 0
    studio.press("m")
    rules.guards[0].x += 4  # off its post, which the map always shows
    studio.stand(8, 1, EAST)
    in_sight = count(studio.photo(hud=True), livery, 40)
    studio.stand(8, 3, EAST)
    assert count(studio.photo(hud=True), livery, 40) < in_sight - 2


def test_keys_walk_where_the_camera_looks_and_a_restart_turns_it_back(studio):
    studio.open(rules := fortress([",,,,,,", ",,,,,S"], guard(3, 1, facing=90)))
    start = studio.view.heading
    studio.stand(4, 1, WEST)
    command = studio.press("w", "c", "q")
    assert (command.east, command.pace, command.throw, command.heading) == (-1, "creep", True, WEST)
    for _ in range(600):
        studio.view.witness(events := rules.step(Command(), 0))
        if any(event.kind == "restart" for event in events):
            break
    assert rules.stats()["caught"] == 1
    assert studio.view.heading == start != WEST
    summary = studio.view.summary()
    assert ("Times caught", "1") in summary.rows
    assert count(summary.picture[..., :3].astype(int), (0xE0, 0x48, 0x5C)) > 500  # where, on the map


def test_a_better_preset_shows_the_same_place(studio):
    studio.open(fortress(["..h.~~.t", "S.::==.o", "..x.~~.A"]))
    studio.stand(1, 2, EAST)
    low = studio.photo()
    studio.view.set_quality(replace(PRESETS["high"], still_shadow_px=256))
    assert 0.5 < np.abs(studio.photo() - low).mean() < 8


def test_nothing_in_sight_is_culled_and_most_else_is():
    plan, root = load_plan(3), unculled("things")
    culler, yards = Culler(plan), Yards(plan)
    places = [tuple(each) for each in yards.middles[~plan.mask(WALLS).ravel()].tolist()]
    nodes = [root.attach_new_node("thing") for _ in places]
    for node, place in zip(nodes, places, strict=True):
        culler.watch(node, [ball(0).moved((*place, 1))])
    for x, y in places[::23]:
        eye = (x + 0.6 * math.sin(x), y + 0.6 * math.cos(y))
        culler.update((*eye, 1.6))
        shown = np.array([not node.is_hidden() for node in nodes])
        assert shown[yards.in_sight(eye, places)].all()
        assert shown.mean() < 0.65


def test_the_overlay_keeps_what_a_guard_heard_over_what_it_then_missed():
    missed = Hearing(0, 1.0, "walk on grass", (0, 0), None, 50, (), -9)
    heard = replace(missed, guard=1, seconds=0.5, seemed=(1, 1), saliency_db=4)
    assert telling([replace(missed, seconds=0), heard, missed, replace(missed, guard=1)]) == [heard, missed]


def test_tags_on_one_spot_are_stacked_and_one_apart_stays():
    taken = []
    for box in [(0, 0, 100, 28), (30, 5, 100, 28), (-10, -20, 80, 20), (5, 0, 100, 28), (200, 0, 100, 28)]:
        taken.append(clear_of(taken, box))
    assert (taken[0], taken[-1]) == ((0, 0, 100, 28), (200, 0, 100, 28))
    for one, other in itertools.combinations(taken[:-1], 2):
        assert abs(one[1] - other[1]) >= (one[3] + other[3]) / 2


def test_checkpoint_stones_lie_only_where_they_count(studio):
    photos = []
    for row, difficulty in ((",,,,,", "easy"), (",,C,,", "normal"), (",,C,,", "easy")):
        studio.open(fortress([",,,,,", "S" + row[1:], ",,,,,"], difficulty=difficulty))
        studio.stand(1, 2, EAST)
        photos.append(studio.photo()[GROUND])
    bare, normal, easy = photos
    assert (np.abs(normal - bare) > 40).sum() == 0
    assert (np.abs(easy - bare) > 40).sum() > 50


def test_a_crate_cuts_a_fan_only_while_the_player_creeps(studio):
    studio.open(rules := fortress([",,,,,,", "S,,,x,", ",,,,,,"], guard(6, 2, facing=270, kind="keen")))
    studio.stand(1, 2, EAST)
    ahead_m = {}
    for pace in ("walk", "creep"):
        rules.player.pace = pace
        studio.photo()
        row = view_of(studio.view._world._gazes._table.texture.get_ram_image(), np.float32)
        ahead_m[pace] = row[8 + RAYS // 2]
    assert ahead_m == pytest.approx({"walk": 11, "creep": 1}, abs=0.5)


def test_a_shut_door_hides_the_yard_behind_it():
    plan = fortress([",,,#,,,", "S,,D,,,", ",,,#,,,"]).level.plan
    culler, eye, beyond = Culler(plan), (*plan.place_of((1, 2)), 1.6), plan.place_of((7, 2))
    culler.update(eye)
    assert culler.shows(beyond)
    culler.update(eye, plan.places("D"))
    assert culler.shows(plan.places("D")[0])
    assert not culler.shows(beyond)


def test_the_mark_leads_from_doorway_to_doorway():
    rules = fortress([",,,#,,,", ",,,D,,,", ",,,#,,,", "#####,#", "S,,,,,,", ",,,,,,,"])
    plan, way = rules.level.plan, Way(rules.level.yards)
    legs = [way.ahead(plan.place_of(cell)) for cell in ((1, 5), (6, 4), (2, 2))]
    assert [leg.doorway for leg in legs] == [plan.place_of((6, 4)), plan.place_of((4, 2)), None]
    assert legs[0].metres > 2 * math.dist(plan.place_of((1, 5)), plan.doorstep)


@pytest.mark.parametrize("night", NIGHTS, ids=lambda night: str(night.suits))
def test_each_feel_has_its_own_night_and_the_ground_stays_as_bright(studio, night):
    def photo(suits):
        energy, roughness, major = suits
        feel = Character(energy=energy, roughness=roughness, brightness=0.5, major=major)
        studio.open(fortress(["," * 20, "S" + "," * 19, "," * 20], feel=feel))
        studio.stand(1, 2, EAST)
        return studio.photo()

    frame, clear = photo(night.suits), photo(CLEAR.suits)
    assert (np.abs(frame - clear)[:30, 140:180].max(axis=2).mean() > 4) == (night is not CLEAR)
    assert frame[GROUND].mean() == pytest.approx(clear[GROUND].mean(), rel=0.2)
