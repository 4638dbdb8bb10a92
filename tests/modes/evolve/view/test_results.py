from songwreck.modes.evolve.view.results import shortfall
from tests.modes.evolve.games import run


def test_a_loss_says_how_near_the_win_was(empty_field):
    rules = empty_field()
    rules.time_s = rules.level.boss_s / 4
    assert shortfall(rules) == ("Way to the boss", "25%")
    rules.time_s = rules.level.boss_s
    run(rules)
    rules.horde.boss.hull = rules.horde.boss.most / 1000
    assert shortfall(rules) == ("Boss's hull left", "1%")
