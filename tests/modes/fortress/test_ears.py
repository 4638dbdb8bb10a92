"""Who hears what. The guards face away."""

import numpy as np
import pytest

from songwreck.modes.fortress.cues import CUES, levels_db
from songwreck.sim.cues import measure
from tests.modes.fortress.yard import EAST, fortress, guard, play


def hears(floor, pace="walk", kind="plain", between="..........", beside="..........", wait_s=0, **options):
    """Whether a guard 8 m away notices two seconds of steps."""
    rules = fortress(
        [beside, "..........", between, "..........", floor + "S" + floor * 8],
        guard(4, 1, kind=kind),
        **options,
    )
    play(rules, wait_s)
    play(rules, 1.5, east=1, pace=pace)
    return rules.guards[0].suspicion > 0


@pytest.mark.parametrize(
    ("floor", "pace", "heard"),
    [
        (":", "walk", True),
        (":", "creep", False),
        ("=", "walk", True),
        ("+", "walk", True),
        (".", "walk", False),
        (".", "run", True),
    ],
)
def test_floors_and_paces_differ(floor, pace, heard):
    assert hears(floor, pace) == heard


def test_the_old_guard_is_deaf_to_gravel_but_not_to_boards():
    assert (hears(":", kind="old"), hears("=", kind="old")) == (False, True)


def test_the_keen_guard_hears_farther_and_the_sleeper_less():
    def reach(kind):
        def heard_at(column):
            rules = fortress([":S" + ":" * 16, ":" * 18], guard(column, 1, 90, kind))
            play(rules, 0.2)
            play(rules, 0.7, north=-1)
            return rules.guards[0].suspicion > 0

        return sum(map(heard_at, range(4, 18, 2)))

    assert reach("keen") > reach("plain") > reach("sleeper") > 0


def test_a_generator_covers_boards_but_not_gravel():
    beside = ".........E"
    assert (hears("=", beside=beside), hears(":", "run", beside=beside)) == (False, True)
    assert hears("=", beside=beside.lower())


def test_a_radio_covers_gravel_only_while_the_song_is_loud():
    beside = ".........R"
    assert (hears(":", beside=beside, wait_s=2), hears(":", beside=beside, wait_s=23)) == (False, True)


def test_a_wall_shields_the_player():
    assert not hears(":", between="##########")


def test_distance_only_hearing_ignores_walls_cover_and_age():
    assert hears(":", kind="old", between="##########", beside=".........R", distance_only=True)
    assert not hears(":", "creep", kind="keen", distance_only=True)


def test_the_meter_tells_how_far_a_step_carries():
    def reach_m(row, pace):
        rules = fortress([row])
        play(rules, 0.2, pace=pace)
        return rules.meter.reach_m

    assert reach_m(":S::::", "run") > 2 * reach_m(":S::::", "walk") > 4 * reach_m(":S::::", "creep")
    assert reach_m(":S:::R", "walk") < 3


def test_the_overlay_says_who_heard_and_what_took_the_rest():
    rules = fortress(["......", "......", ":S::::"], guard(3, 1), guard(4, 1, kind="old", name="Bram"))
    play(rules, 0.7, east=1)
    young, old = rules.hearings
    assert (young.what, young.seemed is not None, old.seemed) == ("walk on gravel", True, None)
    assert dict(old.changes)["hearing loss"] < -20
    assert old.level_db + sum(dict(old.changes).values()) == pytest.approx(old.saliency_db)
    assert old.saliency_db < 0 < young.saliency_db


def test_the_player_hears_a_snore_unless_a_generator_drowns_it():
    def overheard(row):
        rules = fortress([row], guard(8, 1, kind="sleeper"))
        play(rules, 3.5, heading=EAST)
        return len(rules.overheard)

    assert (overheard("S......."), overheard("SE......")) == (1, 0)


def test_the_guards_table_is_what_the_patches_play():
    for name in CUES:
        table_db, patch_db = levels_db(name) - CUES[name].gain_db, np.array(measure(CUES[name]))
        assert np.abs(table_db - patch_db)[patch_db > patch_db.max() - 25].max() < 1.5, name
