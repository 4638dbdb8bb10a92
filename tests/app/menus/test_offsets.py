from random import Random

import pytest

from songwreck.app.menus.offsets import BEAT_S, ENOUGH_TAPS, bounded, find_habit, in_ms
from songwreck.library.settings import MOST_OFFSET_S


def tapping(late_s, count=16, spread_s=0.015):
    random = Random(1)
    return [beat * BEAT_S + random.gauss(late_s, spread_s) for beat in range(2, 2 + count)]


@pytest.mark.parametrize("late_s", [-0.2, -0.02, 0, 0.06, 0.375, 0.45])
def test_the_offset_is_found_early_or_late_even_beyond_half_a_beat(late_s):
    habit = find_habit(tapping(late_s))
    assert habit.late_s == pytest.approx(late_s, abs=0.008)
    assert habit.taps >= ENOUGH_TAPS
    assert 0.005 < habit.spread_s < 0.02


def test_stray_taps_and_skipped_beats_change_nothing():
    steady = tapping(0.08, 28)[::2]
    strays = [beat * BEAT_S + 0.2 + 0.03 * beat for beat in range(6)]
    assert find_habit(sorted(steady + strays)) == find_habit(steady)


def test_mashing_is_never_trusted():
    random = Random(0)
    taps_s = sorted(random.uniform(0, 60) for _ in range(300))
    assert max(find_habit(taps_s[:count]).taps for count in range(300)) < ENOUGH_TAPS


def test_a_bad_start_is_forgotten():
    assert find_habit(tapping(0.3, 11) + tapping(0.05, 12)).late_s == pytest.approx(0.05, abs=0.01)


def test_an_offset_is_kept_in_bounds_and_shown_with_its_sign():
    assert bounded(9) == MOST_OFFSET_S
    assert [in_ms(each) for each in (0.03, -0.0001, -0.02)] == ["+30 ms", "0 ms", "-20 ms"]
