import pytest

from tests.modes.fortress.yard import fortress, guard, play

LONG = "These twelve words take about four seconds for most people to read."


def lesson(column, text, more=""):
    return f'[[lessons]]\nat = [{column}, 1]\ntext = "{text}"\n{more}\n'


def test_a_lesson_waits_until_the_one_before_could_be_read():
    rules = fortress(["..S" + "." * 12], guard(1, 1, 270, "sleeper"), lesson(3, LONG), lesson(7, "Next."))
    play(rules, 3, east=1, pace="run")
    assert rules.lesson.text == LONG
    play(rules, 2)
    assert rules.lesson.text == "Next."
    play(rules, 9)
    assert rules.lesson is None


def test_a_lesson_cut_short_by_a_catch_is_given_again_at_its_place():
    rules = fortress(["." * 12 + "S"], guard(1, 1, 90), lesson(2, LONG))
    for _ in range(2):
        rules.player.x = 7.0
        play(rules, 0.2)
        assert rules.lesson.text == LONG
        assert "restart" in play(rules, 4)[0]
        assert rules.lesson is None


@pytest.mark.parametrize("option", ["no_sight", "distance_only"])
@pytest.mark.parametrize("needs", ["sight", "ears"])
def test_a_lesson_that_an_option_makes_untrue_is_left_out(option, needs):
    rules = fortress(["..S......"], guard(9, 1), lesson(3, LONG, f'needs = "{needs}"'), **{option: True})
    play(rules, 0.2)
    assert (rules.lesson is None) == ((option == "no_sight") == (needs == "sight"))
