import pytest
from py_trees.common import Status
from py_trees.composites import Selector, Sequence

from songwreck.hearing import HearingError, World
from songwreck.hearing.cognition import Action, Condition


def test_a_guard_listens_in_every_action_and_meets_each_sound_once():
    world = World()
    ears, leads, log = world.add_listener((0, 0)), [], []

    def hear(percept):
        leads.append(percept.sound.kind)
        return Status.FAILURE if percept.sound.kind == "step" else None

    class Investigate(Action):
        def act(self):
            log.append(f"investigate {leads.pop(0)}")

    investigate = Sequence("", False, [Condition("lead", lambda: leads), Investigate("", ears, hear=hear)])
    patrol = Action("patrol", ears, act=lambda: log.append("patrol"), hear=hear)
    tree = Selector("guard", False, [investigate, patrol])
    for time, kinds in enumerate([[], ["step", "door"], ["cough"], [], [], []]):
        for kind in kinds:
            world.emit((3, 0), 60 + 9 * (kind == "door"), kind=kind, duration=0.9)
            world.update(time)
        world.update(time + 0.5)
        tree.tick_once()
    assert log == ["patrol", "investigate step", "investigate door", "investigate cough", "patrol"]


def test_an_action_that_returns_no_status_is_named():
    with pytest.raises(HearingError, match="act of 'walk' must return a Status"):
        Action("walk", World().add_listener((0, 0)), act=lambda: True).tick_once()
