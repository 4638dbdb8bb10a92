"""Nodes for py_trees behaviour trees whose every action listens."""

from collections.abc import Callable

from py_trees.behaviour import Behaviour
from py_trees.common import Status

from songwreck.hearing.characters import Listener
from songwreck.hearing.errors import HearingError
from songwreck.hearing.percept import Percept

__all__ = ["Action", "Condition"]


class Action(Behaviour):
    """Each tick, hands the listener's new percepts to `hear`, and then does a step of `act`.

    Override those two, or pass functions in their place. If `hear` returns a status, the action has that
    status instead of acting: that is how a sound interrupts it. An `act` that returns None is still running.
    Each sound reaches the tree once, however seldom it is ticked.
    """

    def __init__(
        self,
        name: str,
        listener: Listener,
        *,
        act: Callable[[], Status | None] | None = None,
        hear: Callable[[Percept], Status | None] | None = None,
    ) -> None:
        if not isinstance(listener, Listener):
            raise HearingError(f"listener must be from World.add_listener, not {listener!r:.60}.")
        super().__init__(name)
        self.listener, self._act, self._hear = listener, act, hear

    def hear(self, percept: Percept) -> Status | None:
        return self._hear(percept) if self._hear else None

    def act(self) -> Status | None:
        return self._act() if self._act else None

    def update(self) -> Status:
        interruption = None
        for percept in self.listener.poll():  # all of them, for no other action will be told
            answer = self._checked("hear", self.hear(percept))
            interruption = interruption or answer
        return interruption or self._checked("act", self.act()) or Status.RUNNING

    def _checked(self, method: str, status: object) -> Status | None:
        if status is None or isinstance(status, Status):
            return status
        raise HearingError(f"{method} of {self.name!r} must return a Status or None, not {status!r:.60}.")


class Condition(Behaviour):
    """Succeeds while `test()` is true, and otherwise fails."""

    def __init__(self, name: str, test: Callable[[], object]) -> None:
        super().__init__(name)
        self._test = test

    def update(self) -> Status:
        return Status.SUCCESS if self._test() else Status.FAILURE
