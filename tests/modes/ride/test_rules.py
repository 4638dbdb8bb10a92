import pytest

from songwreck.errors import SongwreckError
from songwreck.modes.ride import rules as ride
from songwreck.modes.ride.chart import Star
from songwreck.modes.ride.level import make_level
from songwreck.modes.ride.options import Options
from songwreck.sim.contract import TICK_HZ, Command, Tap
from tests.worlds import song, soundtrack


@pytest.fixture
def game(monkeypatch):
    def start(*stars, section=None, duration=14):
        """Each star is its time, lane and hold."""
        chart = [Star(time_s, lane, 0, 0, hold_s, 1) for time_s, lane, hold_s in stars]
        monkeypatch.setattr(ride, "make_chart", lambda *_: chart)
        return ride.RideRules(make_level(soundtrack(song(duration=duration)), Options(section)), 0, "normal")

    return start


def play(rules, *taps, lag_s=0.0, frame_ticks=1):
    """To the end. Each tap arrives with the first frame after it, before that frame's ticks."""
    waiting, kinds, tick = list(taps), [], 0
    while not rules.outcome:
        frame_end = (tick // frame_ticks + 1) * frame_ticks
        tick += 1
        due = tuple(tap for tap in waiting if tap.at_s <= frame_end / TICK_HZ)
        del waiting[: len(due)]
        kinds += [event.kind for event in rules.step(Command(taps=due, lag_s=lag_s), tick / TICK_HZ)]
    return kinds


@pytest.mark.parametrize("frame_ticks", [1, 7])
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.parametrize(
    ("error_ms", "verdict"),
    [(50, "perfect"), (51, "good"), (100, "good"), (101, "fair"), (150, "fair"), (151, None)],
)
def test_each_windows_edge_holds_to_the_millisecond_at_any_frame_rate(
    game, error_ms, verdict, side, frame_ticks
):
    kinds = play(game((3.004, 0, 0)), Tap(0, at_s=3.004 + side * error_ms / 1000), frame_ticks=frame_ticks)
    assert [kind for kind in kinds if kind != "empty"] == [verdict or ("locked" if side < 0 else "missed")]


def test_a_star_hit_too_early_is_locked_and_counts_as_missed_once(game):
    rules = game((3, 0, 0))
    assert play(rules, Tap(0, at_s=2.2), Tap(0, at_s=3)) == ["locked", "empty"]
    assert (rules.stats()["hit"], rules.stats()["missed"], rules.outcome) == (0, 1, "lost")


@pytest.mark.parametrize("aim", [{"target": 1}, {"lane": 0}])
def test_a_late_press_does_not_also_lock_the_next_star_in_its_lane(game, aim):
    stars = (3, 0, 0), (3.45, 0, 0)
    assert play(game(*stars), Tap(**aim, at_s=3.2), Tap(**aim, at_s=3.45)) == ["missed", "empty", "perfect"]
    assert play(game(*stars), Tap(**aim, at_s=3.25)) == ["missed", "locked"]
    assert play(game(*stars), Tap(0, at_s=3), Tap(**aim, at_s=3.2)) == ["perfect", "locked"]


def test_a_star_not_yet_shown_cannot_be_hit(game):
    assert play(game((5, 0, 0)), Tap(0, at_s=2), Tap(0, at_s=5)) == ["empty", "perfect"]


def test_a_lanes_key_takes_its_earliest_star_and_leaves_far_ones_and_other_lanes_alone(game):
    taps = [Tap(lane=lane, at_s=at_s) for lane, at_s in ((1, 2.5), (2, 3), (1, 3.12), (1, 3.2), (1, 4.7))]
    assert play(game((3, 1, 0), (3.2, 1, 0), (5, 1, 0)), *taps) == [
        "empty",
        "empty",
        "fair",
        "perfect",
        "locked",
    ]


@pytest.mark.parametrize("lag_s", [-0.2, 0.3])
def test_the_audio_offset_moves_the_windows_and_the_miss(game, lag_s):
    assert play(game((3, 0, 0)), Tap(0, at_s=3.14 + lag_s), lag_s=lag_s) == ["fair"]
    assert play(game((3, 0, 0)), Tap(0, at_s=3 + lag_s), lag_s=lag_s) == ["perfect"]


def test_a_combo_multiplies_and_a_miss_costs_points_and_ends_it(game):
    times = [2 + number / 2 for number in range(16)]
    rules = game(*((time_s, 0, 0) for time_s in times))
    play(rules, *(Tap(number, at_s=time_s) for number, time_s in enumerate(times) if number != 14))
    assert rules.score == 12 * 300 + 2 * 600 - 150 + 300
    assert (rules.card.best_combo, rules.card.grade, rules.outcome) == (14, "A", "won")


@pytest.mark.parametrize(
    ("release", "end", "score"),
    [
        (Tap(lane=0, down=False, at_s=4.85), "held", 700),
        (Tap(lane=0, down=False, at_s=4), "dropped", 500),
        (Tap(lane=1, down=False, at_s=4), "held", 700),
    ],
)
def test_a_held_star_lasts_until_its_own_button_is_let_go(game, release, end, score):
    rules = game((3, 0, 2))
    assert play(rules, Tap(lane=0, at_s=3), release) == ["perfect", end]
    assert (rules.score, rules.card.combo) == (score, end == "held")


@pytest.mark.parametrize(("late_s", "bias_s"), [(0.04, pytest.approx(0.04)), (0.005, None)])
def test_a_steady_error_suggests_an_offset_whatever_a_stray_tap_does(game, late_s, bias_s):
    rules = game(*((2 + number / 2, 0, 0) for number in range(14)))
    play(rules, *(Tap(n, at_s=2 + n / 2 + (late_s if n else -0.14)) for n in range(14)))
    assert rules.card.bias_s == bias_s


def test_practice_begins_just_before_its_section_and_sets_no_record(game):
    rules = game((5, 0, 0), (21, 0, 0), section=3, duration=70)
    assert play(rules, Tap(0, at_s=3.5)) == ["perfect"]
    assert (rules.course, game((5, 0, 0)).course) == (None, "ride 1")
    with pytest.raises(SongwreckError, match="from 1 to 7"):
        game(section=8)
