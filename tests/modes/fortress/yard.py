"""Tiny fortresses, and a way to play them."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.fortress.level import level_of
from songwreck.modes.fortress.options import Options
from songwreck.modes.fortress.plan import parse_plan
from songwreck.modes.fortress.rules import FortressRules
from songwreck.sim.contract import TICK_HZ, Command
from tests.worlds import song

EAST, WEST = np.pi / 2, -np.pi / 2


def guard(column, row, facing=0, kind="plain", name="Rook", friend=None):
    friendship = f'friend = "{friend}"' if friend else ""
    posts = f"posts = [{{at = [{column}, {row}], facing = {facing}}}]"
    return f'[[guards]]\nname = "{name}"\nkind = "{kind}"\n{friendship}\n{posts}\n'


def fortress(rows, *guards, difficulty="normal", seconds=60, feel=None, **options):
    """The rows are walled in, so the first cell is [1, 1]. The song is loud for 20 s, and then quiet."""
    width = len(rows[0])
    lines = ["#G" + "#" * width, *(f"#{row}#" for row in rows), "#" * (width + 2)]
    text = f'name = "Test"\nseconds = {seconds}\npar_seconds = 10\nmap = """\n' + "\n".join(lines) + '\n"""\n'
    tune = replace(song(duration=40), bands_db=np.repeat([[0.0] * 8, [-6.0] * 8], 400, axis=0))
    tune = replace(tune, character=feel or tune.character)
    level = level_of(
        parse_plan(text + ("".join(guards) or "guards = []")),
        Soundtrack([Path()], [tune]),
        Options(**options),
    )
    return FortressRules(level, 0, difficulty)


def play(rules, seconds, **command):
    """Presses last one tick. Gives the events' kinds or cues, and each guard's activities in turn."""
    events, activities = [], [[each.activity] for each in rules.guards]
    for _ in range(round(seconds * TICK_HZ)):
        events += [each.text or each.kind for each in rules.step(Command(**command), rules.now_s)]
        command |= {"use": False, "throw": False}
        for history, each in zip(activities, rules.guards, strict=True):
            history += [each.activity] * (history[-1] != each.activity)
    return events, activities
