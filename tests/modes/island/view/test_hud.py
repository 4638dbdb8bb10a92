import itertools
import math
from types import SimpleNamespace

import numpy as np
import pytest

from songwreck.library.settings import Settings
from songwreck.modes.island.rescue import FIRELIT_RANGE_M, RANGE_M
from songwreck.modes.island.view.hud import Hud, coach, signs
from songwreck.modes.island.view.hud.advice import advise, room_m
from songwreck.modes.island.view.hud.chart import signal_radius_m
from songwreck.modes.island.view.hud.cover import caption
from songwreck.modes.island.view.hud.errand import next_goal, plane_news
from songwreck.modes.island.view.hud.news import headline
from songwreck.modes.island.view.hud.pins import gather, locate
from songwreck.modes.island.view.results import advice, feats, summarise
from songwreck.sim.contract import TICK_S, Command, Event, Heard, Tune
from songwreck.stage.cameras import Shot
from songwreck.stage.colours import rgba
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.ui.widgets import CORAL
from songwreck.stage.view import Staging
from songwreck.stage.window import Window
from songwreck.terrain.mission import Placed
from songwreck.terrain.preview import shaded_map
from tests.modes.island.games import STILL, skip_to
from tests.modes.island.marooned import GAP_S, marooned, play, ticks

NORTH = Shot((0, -5, 7), 0, 0)


def advice_for(rules):
    return advise(rules.forecast(), room_m(rules.glimpses(), (rules.player.x, rules.player.y)))


def coloured(pixels, colour):
    return (np.abs(pixels[..., :3] / 255 - rgba(colour)[:3]).max(axis=-1) < 0.06).sum()


def test_the_quiet_part_is_foretold_and_then_the_return_of_cover():
    rules = marooned()
    play(rules, 1)
    before = advise(rules.forecast(), 20)
    assert (before.verdict, caption(rules, before, 1.5)[0]) == ("run", "Quiet part in 3")
    skip_to(rules, GAP_S[1] - 2)
    during = advise(rules.forecast(), 20)
    assert (during.verdict, during.next_verdict) == ("walk", "run")
    assert during.change_s == pytest.approx(GAP_S[1], abs=0.5)


def test_the_nearer_the_hunter_the_slower_the_advice():
    rules = marooned()
    skip_to(rules, GAP_S[0] + 2)
    verdicts = [advise(rules.forecast(), metres).verdict for metres in (60, 25, 6, 1)]
    assert verdicts == ["run", "walk", "creep", "freeze"]


@pytest.mark.parametrize(("wait_s", "verdict"), [(0, "run"), (GAP_S[0] + 1, "walk")])
def test_a_hunter_hears_a_run_only_when_the_advice_was_against_it(wait_s, verdict):
    rules = marooned(Placed("hunter", 24, 0))
    rules.hunters[0].begin("look", 0)
    skip_to(rules, wait_s + TICK_S)
    assert advice_for(rules).verdict == verdict
    kinds = {event.kind for event in play(rules, 1.5, Command(north=1, pace="run"))}
    assert ("heard" in kinds) == (verdict != "run")


def test_the_caption_tells_of_the_dash_and_of_missing_music():
    def after(wait_s, command):
        rules = marooned()
        skip_to(rules, GAP_S[1] + wait_s)
        play(rules, TICK_S, command(rules))
        return caption(rules, advice_for(rules), rules.time_s)[0]

    assert after(1.25, lambda _: Command(dash=True)) == "On the beat: silent"
    assert after(1.5, lambda _: Command(dash=True)) == "Off the beat: loud!"
    assert "exposed" in after(0, lambda rules: Command(tune=Tune(rules.level.soundtrack, 0, paused=True)))
    assert "exposed" in after(0, lambda _: Command(heard=Heard("silent")))


def test_the_goal_leads_from_the_nearer_item_to_the_flare():
    rules = marooned(Placed("flares", 0, 6), Placed("flare_gun", 0, 14), Placed("beacon", 4, 45))
    goals = [next_goal(rules).text for _ in ticks(rules, 6, Command(north=1, pace="run"))]
    assert list(dict.fromkeys(goals)) == [
        *("Find the flares", "Find the flare gun", "Get to the summit", "Fan the fire: 0%")
    ]
    assert plane_news(rules)[1] == "It will circle for 30 s"
    rules.music.time_s = rules.flights.coming.arrives_s + 10
    assert (next_goal(rules).text, *plane_news(rules)[:2]) == (
        "Fire a flare!",
        "Plane leaves in 0:20",
        "In range",
    )


@pytest.mark.parametrize(("range_m", "firelit"), [(RANGE_M, False), (FIRELIT_RANGE_M, True)])
def test_a_flare_can_be_seen_from_the_maps_ring_but_not_from_far_outside_it(range_m, firelit):
    rules = marooned(Placed("beacon", 0, 5))
    radius_m, circling = signal_radius_m(rules.level, range_m), rules.flights.coming.arrives_s + np.arange(20)

    def seen(metres):
        return any(rules.flights.in_range((metres, 5, 5), time_s, firelit=firelit) for time_s in circling)

    assert seen(radius_m)
    assert not seen(radius_m + 20)


def test_being_noticed_says_how():
    rules = marooned(Placed("hunter", 20, 0))
    rules.hunters[0].begin("look", 0)
    skip_to(rules, GAP_S[0] + 1)
    news = (
        headline(event, rules) for each in ticks(rules, 4, Command(north=1, pace="run")) for event in each
    )
    assert next(filter(None, news)).text == "A hunter heard your steps!"
    assert headline(Event("step", 0, 0, 0, "run grass"), rules) is None
    assert headline(Event("refused", 0, 0, 0, "No room"), rules).text == "No room"


@pytest.mark.parametrize("degrees", range(-170, 180, 34))
def test_a_pin_stays_on_screen_on_its_own_side(degrees):
    turn, canvas = math.radians(degrees), SimpleNamespace(half_width=640, half_height=360)
    x, y, arrow = locate((20 * math.sin(turn), 20 * math.cos(turn) - 5, 7), NORTH, canvas)
    assert np.sign(round(x)) == np.sign(degrees)
    assert abs(x) < 600
    assert 150 < y < 600
    assert arrow == (None if abs(degrees) < 40 else pytest.approx(turn))


def lessons(rules, seconds, command=STILL, settings=None):
    teacher, hints = coach.Coach(rules, Controls(None, Settings()), settings or Settings()), []
    for tick, events in enumerate(ticks(rules, seconds, command)):
        for event in events:
            teacher.witness(event)
        if tick % 15 == 0:
            hints.append(teacher.hint(rules.glimpses(), advice_for(rules)))
    return hints


def test_the_coach_moves_on_from_what_is_learnt_and_falls_silent_in_the_end():
    hints = lessons(marooned(), 55, Command(north=0.9))
    assert list(dict.fromkeys(filter(None, hints)))[:4] == [
        lesson.hint for lesson in (coach.WALK, coach.RUN, coach.COVER, coach.DASH)
    ]
    assert hints.count(coach.WALK.hint) < 16
    assert hints[-1] is None


def test_a_later_game_repeats_only_the_lessons_that_were_not_taken():
    settings, walk = Settings(), Command(north=0.9)
    first, second = (set(lessons(marooned(), 25, walk, settings)) for _ in range(2))
    assert {coach.WALK.hint, coach.RUN.hint, coach.COVER.hint} <= first
    assert {coach.WALK.hint, coach.RUN.hint, coach.COVER.hint} & second == {coach.RUN.hint}


def test_the_coach_says_what_the_use_key_would_do():
    assert lessons(marooned(Placed("cache", 0, 2)), 0.1) == [(("use",), "Dig up the supplies")]


def test_the_results_name_the_ending_and_draw_the_route():
    rules = marooned()
    land = shaded_map(rules.level.island)
    idle = summarise(rules, land).picture
    play(rules, 12, Command(east=1, pace="run"))
    rules.you.hurt("starved", 100, rules.time_s)
    summary = summarise(rules, land)
    assert summary.headline == "Starved"
    east, west = np.s_[410:510, 625:675], np.s_[410:510, 525:575]
    assert coloured(summary.picture[east], CORAL) > 300 > coloured(idle[east], CORAL)
    assert np.array_equal(summary.picture[west], idle[west])


def test_the_results_advise_by_the_ending_and_count_the_stars():
    rules = marooned()
    assert "dash" in advice(rules)
    assert feats(rules) == {"First plane": True, "Beacon ablaze": False, "Never noticed": True}
    rules.you.hurt("starved", 100, rules.time_s)
    assert "fruit" in advice(rules)


@pytest.mark.parametrize("listening", [False, True])
def test_the_picture_shows_cover_suspicion_pain_and_the_big_map(listening):
    rules, settings = marooned(Placed("hunter", 0, 25)), Settings()
    with Window((640, 360), offscreen=True) as window:
        staging = Staging(window, Controls(None, settings), settings, PRESETS["low"], False, None, listening)
        hud = Hud(rules, staging, shaded_map(rules.level.island))

        def look(seconds, *, big_map=False):
            skip_to(rules, rules.time_s + seconds)
            hud.draw(NORTH, rules.time_s, 0.5, visible=True, big_map=big_map)
            return window.capture().astype(float)

        strip, ahead, edge = np.s_[8:46, 236:410], np.s_[130:200, 290:350], np.s_[150:200, :6]
        rules.hunters[0].begin("look", 0)
        loud, quiet = look(0.1), look(GAP_S[0] + 1)
        assert coloured(loud[strip], signs.GREEN) > 500 > 20 > coloured(quiet[strip], signs.GREEN)
        rules.hunters[0].suspicion = 1
        rules.hunters[0].clue_s = rules.time_s
        rules.you.hurt("bitten", 20, rules.time_s)
        hunted = look(0.1)
        assert coloured(hunted[ahead], signs.RED) > 100 > coloured(quiet[ahead], signs.RED)
        assert (hunted[edge] - quiet[edge])[..., 0].mean() > 30
        assert np.abs(look(3, big_map=True) - quiet)[120:300, 230:410].mean() > 30
        assert not window.take_errors()


def test_hunters_whose_marks_would_pile_up_share_the_most_suspicious_ones():
    places = [(40, 0), (41, 1), (30, -25), (-40, 0), (0, 30)]
    hunters = [SimpleNamespace(x=x, y=y, z=5, suspicion=x % 7 / 7) for x, y in places]
    marks = gather(hunters, NORTH, SimpleNamespace(half_width=640, half_height=360))
    assert [[one.x for one in sharing] for sharing in marks.values()] == [[41, 40, 30], [-40], [0]]
    assert all(math.dist(one[:2], other[:2]) > 44 for one, other in itertools.combinations(marks, 2))
