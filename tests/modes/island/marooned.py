"""For tests of what is shown and heard: a song that is loud but for one gap, and whole events."""

from dataclasses import replace

from songwreck.sim.contract import TICK_HZ, TICK_S
from tests.modes.island.games import STILL, game
from tests.worlds import song

GAP_S = (4.0, 20.0)
_FORM = (("B", 1.0), *[("A", 0.0)] * 4, *[("B", 1.0)] * 10)


def marooned(*objects, key="C major", **changes):
    music = replace(song(_FORM, duration=60.0), key=key)
    return game(*objects, music=replace(music, onset_strengths=music.onset_strengths / 2), **changes)


def ticks(rules, seconds, command=STILL):
    """Plays on, and yields each tick's events."""
    for _ in range(round(seconds * TICK_HZ)):
        yield rules.step(command, rules.time_s + TICK_S)


def play(rules, seconds, command=STILL):
    return [event for events in ticks(rules, seconds, command) for event in events]
