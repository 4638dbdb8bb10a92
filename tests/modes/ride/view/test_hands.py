import numpy as np
import pytest

from songwreck.library.settings import Settings
from songwreck.modes.ride import rules as ride
from songwreck.modes.ride.chart import Star
from songwreck.modes.ride.level import make_level
from songwreck.modes.ride.options import Options
from songwreck.modes.ride.view import results
from songwreck.modes.ride.view.field import RADIUS, StarPlace, resting_place
from songwreck.modes.ride.view.hands import Hands, pick
from songwreck.modes.ride.view.hud import Hud, coach
from songwreck.modes.ride.view.hud.verdicts import side_of
from songwreck.sim.contract import Command, Tap
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.view import Staging
from songwreck.stage.window import Window
from tests.worlds import song, soundtrack


@pytest.fixture(scope="module")
def window():
    with Window((640, 360), offscreen=True) as window:
        yield window


@pytest.fixture
def staging(window):
    settings = Settings(audio_offset=0.03)
    return Staging(window, Controls(None, settings), settings, PRESETS["low"], autoplay=False)


@pytest.fixture
def rules():
    return ride.RideRules(make_level(soundtrack(song(duration=30)), Options()), 0, "normal")


def taps(hands, staging, pressed, held, places=()):
    staging.controls.keys_pressed, staging.controls.keys_held = pressed.split(), set(held.split())
    return list(hands.command(places).taps)


def words(window):
    nodes = window.canvas.root.find_all_matches("**/+TextNode")
    return {node.node().text for node in nodes if not node.is_hidden()}


def test_the_pointer_takes_the_earliest_star_near_it():
    places = [StarPlace(8, 0, 0, 50), StarPlace(7, 70, 0, 50)]
    assert [pick(places, x, 0) for x in (-90, -70, 0, 145, 160)] == [None, 8, 7, 7, None]


@pytest.mark.parametrize("key", ["mouse1", "z", "x"])
def test_a_quick_click_presses_and_lets_go_on_the_star_at_the_pointers_pixel(staging, key):
    hands, staging.controls.pointer_px = Hands(staging), (480, 90)
    assert taps(hands, staging, key, "", [StarPlace(3, 320, -180, 10)]) == [Tap(3), Tap(down=False)]
    staging.controls.poll()
    assert hands.command([]) == Command(lag_s=0.03)


def test_letting_go_of_one_key_does_not_drop_what_another_holds(staging):
    hands = Hands(staging)
    frames = [("z", "z"), ("x k", "z x k"), ("", "x k"), ("", "")]
    assert [taps(hands, staging, *frame) for frame in frames] == [
        [Tap()],
        [Tap(), Tap(lane=3)],
        [],
        [Tap(down=False), Tap(lane=3, down=False)],
    ]


def test_the_crosshair_gives_way_to_the_lanes_until_the_pointer_moves(staging):
    hands = Hands(staging)
    assert hands.aiming()
    taps(hands, staging, "d", "")
    assert not hands.aiming()
    staging.controls.pointer_px = (5, 5)
    assert hands.aiming()


def test_the_hud_says_how_a_hit_went_and_leaves_the_stars_field_clear(staging, rules):
    window, star = staging.window, rules.stars[0]
    blank, hud = window.capture(), Hud(rules, staging, Hands(staging))

    def draw(time_s):
        hud.draw(time_s, lambda number: StarPlace(number, 0, 0, RADIUS), covered=False, crosshair=False)

    draw(star.time_s)
    hud.witness(rules.step(Command(taps=(Tap(0),)), star.time_s - 0.07))
    draw(star.time_s)
    assert {"Good", "early", "200", "Made up", coach.difficulty_of(rules), *"DFJK"} <= words(window)
    draw(star.time_s + 1)
    covered = (window.capture() != blank).any(axis=2)
    hud.close()
    for x in (-0.75, -0.25, 0.25, 0.75):
        for y in (-0.6, 0, 0.6):
            left, top = ((np.add(resting_place(Star(0, 0, x, y, 0, 0)), (640, 360)) - RADIUS) / 2).astype(int)
            assert not covered[top : top + int(RADIUS), left : left + int(RADIUS)].any()
    assert covered.any()


def test_only_a_hit_that_could_be_better_gets_a_hint():
    hits = [("perfect", 0.04), ("good", 0.07), ("fair", -0.12)]
    assert [side_of(*hit) for hit in hits] == ["", "late", "early"]


def test_the_newcomers_line_goes_after_a_few_hits(rules):
    assert coach.lesson(rules, on_lanes=False) != coach.lesson(rules, on_lanes=True)
    for _ in range(coach.LEARNT_HITS):
        rules.card.mark("good", 0.06)
    assert coach.lesson(rules, on_lanes=False) is None


def test_music_with_no_stars_earns_no_grade(rules):
    rules.stars = []
    summary = results.summarise(rules, autoplay=False)
    assert (summary.headline, summary.picture) == ("No stars", None)


def test_results_draw_late_hits_to_the_right_and_suggest_an_offset_to_people_only(rules):
    assert results.summarise(rules, autoplay=False).bias_s is None
    for _ in range(20):
        rules.card.mark("good", 0.075)
    summary = results.summarise(rules, autoplay=False)
    assert (summary.bias_s, dict(summary.rows)["Good"]) == (0.075, "20")
    assert results.summarise(rules, autoplay=True).bias_s is None
    bar = np.flatnonzero(summary.picture[results.TOP + 50, :, 2] > 200)
    assert (bar.mean() - results.LEFT) / (results.RIGHT - results.LEFT) == pytest.approx(0.75, abs=0.01)


def test_results_name_the_next_grade(rules):
    assert results.next_grade(rules.card) == "The top grade"
    for verdict in ["perfect"] * 17 + ["missed"] * 3:
        rules.card.counts[verdict] += 1
    assert (rules.card.grade, results.next_grade(rules.card)) == ("B", "A needs 90%")
