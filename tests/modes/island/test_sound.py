import itertools
import math
from pathlib import Path
from random import Random

import numpy as np
import pytest

from songwreck.app.game import Game, Request
from songwreck.app.sounding import mix_down
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.island import MODE
from songwreck.modes.island.cues import CUES, levels_db
from songwreck.modes.island.handiwork import Campfire
from songwreck.modes.island.rescue import APPROACH_S
from songwreck.modes.island.sound import IslandSound, chimes, cues, foley, hunters
from songwreck.modes.island.sound.wildlife import Wildlife
from songwreck.sim.contract import TICK_HZ, TICK_S, Command, Event
from songwreck.synth import Engine, levels
from songwreck.synth.catalogue import find
from songwreck.terrain.mission import Placed, Start
from tests.modes.island.games import STILL
from tests.modes.island.marooned import marooned, play, ticks
from tests.synth.measures import band, decibels, events_s


class Noting(Engine):
    def __init__(self):
        super().__init__(live=False, seed=1)
        self.played = []

    def play(self, sound, /, **options):
        self.played.append((sound, options))
        return super().play(sound, **options)

    def names(self):
        return {options.get("species", sound) for sound, options in self.played}

    def of(self, name):
        return [options for sound, options in self.played if sound == name]


def listen(rules, seconds, command=STILL, heading=None, *, ambience=1):
    engine, blocks = Noting(), []
    engine.set_volume("ambience", ambience)
    sound = IslandSound(rules, engine)
    for tick, events in enumerate(ticks(rules, seconds, command)):
        sound.witness(events)
        if tick % 3 == 0:
            sound.update(rules.time_s, heading)
            blocks.append(engine.render(3 * TICK_S))
    assert {name for name, _ in engine.played} <= set(sound.sounds)
    return np.vstack(blocks).astype(float), engine


def answer(rules, *events):
    engine = Noting()
    IslandSound(rules, engine).witness(events)
    return engine


def test_steps_are_heard_at_the_gaits_own_rate_and_creeping_is_quiet():
    running, creeping = (
        band(listen(marooned(), 3, Command(north=1, pace=pace), ambience=0)[0][:, 0], 3000, 9000)
        for pace in ("run", "creep")
    )
    assert np.median(np.diff(events_s(running, 0.2))) == pytest.approx(0.3, abs=0.03)
    assert decibels(running) > decibels(creeping) + 15


def test_cues_are_as_loud_against_each_other_as_hunters_hear_them():
    excess_db = [
        max(levels(CUES[name].sound, **CUES[name].params))
        + 20 * math.log10(cues.volume(name) / find(CUES[name].sound).radius)
        - max(levels_db(name))
        for name in ("creep sand", "run gravel", "stroke", "shout keen")
    ]
    assert np.ptp(excess_db) < 1


def test_an_event_plays_the_cue_that_it_names_but_a_message_does_not():
    rules = marooned()
    [(sound, options)] = answer(rules, Event("decoy", 9, 0, 5, "plop")).played
    assert (sound, options["position"]) == ("splash", (9, 0, 5))
    assert options.items() >= CUES["plop"].params.items()
    assert answer(rules, Event("message", 0, 0, 0, "plop")).names() == {"mallet"}


def test_every_answer_sounds_and_uses_only_what_was_compiled():
    rules, engine = marooned(Placed("hunter", 6, 0)), Noting()
    sound = IslandSound(rules, engine)
    for kind in (*chimes.PHRASES, *foley.NOISES, *hunters.CALLS, "chase", "bolt", "lightning"):
        rules.music.time_s += 1
        engine.played.clear()
        sound.witness([Event(kind, 6, 0, 5, "0")])
        assert engine.played, kind
        assert engine.names() <= set(sound.sounds), kind


@pytest.mark.parametrize("key", ["F# minor", "F major", None], ids=["lowest", "highest", "none"])
def test_every_phrase_is_within_its_instruments_range_in_any_key(key):
    rules, engine = marooned(Placed("hunter", 6, 0), key=key), Noting()
    sound = IslandSound(rules, engine)
    for kind in chimes.PHRASES:
        sound.witness([Event(kind, 6, 0, 5, "0")])
    assert len(engine.played) >= sum(len(phrase.notes) for phrase in chimes.PHRASES.values())


@pytest.mark.parametrize(("key", "triad"), [("A minor", {9, 0, 4}), ("Eb major", {3, 7, 10})])
def test_dashes_on_the_beat_climb_the_songs_chord(key, triad):
    rules, engine = marooned(key=key), Noting()
    sound = IslandSound(rules, engine)
    play(rules, 0.25)
    for _ in range(3):
        sound.witness(play(rules, TICK_S, Command(dash=True)))
        play(rules, 1 - TICK_S)
    pitches = [options["pitch"] for options in engine.of("mallet")]
    assert pitches == sorted(pitches)
    assert {pitch % 12 for pitch in pitches} == triad


@pytest.mark.parametrize("side", [-1, 1])
def test_a_walking_hunter_is_heard_on_its_own_side(side):
    rules = marooned(Placed("hunter", 25 * side, 0))
    rules.hunters[0].begin("wander", 0)
    rules.pack.setting.send(rules.hunters[0], (25 * side, 15), (2, 2))
    samples, engine = listen(rules, 3, heading=0, ambience=0)
    assert len(engine.of("step")) >= 3
    assert side * (decibels(samples[:, 1]) - decibels(samples[:, 0])) > 6


def test_only_the_nearest_of_a_startled_camp_are_voiced():
    rules = marooned(*(Placed("hunter", 40 - 3 * number, 0) for number in range(10)))
    cries = [Event("startled", one.x, one.y, one.z, str(number)) for number, one in enumerate(rules.hunters)]
    assert [options["position"][0] for options in answer(rules, *cries).of("bark")] == [13, 16]


def test_the_propeller_is_loud_while_the_plane_is_still_far_out_at_sea():
    rules = marooned()
    play(rules, TICK_S)
    rules.music.time_s = rules.flights.coming.arrives_s - APPROACH_S - 1
    before = listen(rules, 1, ambience=0)[0]
    far = listen(rules, 4, ambience=0)[0][-24_000:]
    assert math.hypot(*rules.flights.plane.pose(rules.time_s)[0]) > 700
    assert not before.any()
    assert decibels(far) > -28


def test_thunder_comes_at_once_from_the_bolt():
    left, right = answer(marooned(), Event("lightning", 240, 0, 0)).render(0.5).T
    assert decibels(right) > max(decibels(left) + 6, -28)


def test_surf_is_loud_on_the_beach_and_on_the_side_of_the_sea():
    def surf(x):
        return band(listen(marooned(start=Start(x, 0), wind=0), 9, heading=0)[0].T, 1000, 8000)

    (left, right), inland = surf(240), surf(0)
    assert decibels(right) > decibels(left) + 1.5
    assert decibels(right) > decibels(inland) + 10


def test_a_campfire_is_heard_where_it_burns():
    rules = marooned()
    rules.supplies.campfires.append(Campfire(3, 0, 0))
    assert [options["position"][:2] for options in listen(rules, 1)[1].of("wood_fire")] == [(3, 0)]


@pytest.mark.parametrize(
    ("climate", "by_night"), [("tropical", {"frog", "crickets"}), ("arctic", {"wolf_howl", "owl"})]
)
def test_night_has_its_own_creatures(climate, by_night):
    rules = marooned(Placed("tree", 0, 15), climate=climate)

    def creatures(dusk):
        engine, rules.sky.dusk = Noting(), dusk
        wildlife = Wildlife(rules, engine, Random(1))
        for second in range(90):
            wildlife.update((0, 0, 6), second)
        return engine.names()

    day, night = creatures(0), creatures(2)
    assert "gull" in day - night
    assert by_night <= night
    assert not {"owl", "wolf_howl"} & day


def test_a_storm_has_rain_and_no_birdsong():
    heard = listen(marooned(Placed("tree", 0, 15), weather="storm", wind=0.5), 4)[1].names()
    assert heard - {"thunder"} == {"wind", "leaves", "surf", "rain"}


def test_a_mix_repeats_and_leaves_its_game_alone(monkeypatch):
    monkeypatch.setattr(Soundtrack, "blocks", lambda *_: iter(()))
    level = marooned().level
    game = Game(Request(MODE, [Path()], MODE.options(), pytest.fail, bot="expert"), level.soundtrack, level)
    before = game.result()
    first, second = (np.vstack(list(itertools.islice(mix_down(game, 2), TICK_HZ))) for _ in range(2))
    assert first[:100].all()
    assert np.array_equal(first, second)
    assert game.result() == before
