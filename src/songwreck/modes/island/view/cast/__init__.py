"""Everything that moves by itself: the castaway, hunters, animals, birds, items, the plane and the ship."""

from collections.abc import Sequence

from songwreck.modes.island.view.cast.castaway import CastawayActor
from songwreck.modes.island.view.cast.craft import Craft
from songwreck.modes.island.view.cast.hunters import Hunters
from songwreck.modes.island.view.cast.items import Items
from songwreck.modes.island.view.cast.stagehand import Stagehand
from songwreck.modes.island.view.cast.wildlife import Wildlife
from songwreck.modes.island.view.director.voyage import Voyage
from songwreck.modes.island.view.effects.marks import Marks
from songwreck.modes.island.view.figure import Figure
from songwreck.modes.island.view.frame import Frame
from songwreck.modes.island.view.scene import Scene
from songwreck.sim.contract import Event


class Cast:
    def __init__(self, scene: Scene, marks: Marks, order: int, ghost_order: int) -> None:
        self._stagehand = stagehand = Stagehand(scene, marks, order)
        self._castaway = CastawayActor(stagehand, order, ghost_order)
        self._hunters, self._wildlife = Hunters(stagehand), Wildlife(stagehand)
        self._items, self._craft = Items(stagehand), Craft(stagehand)

    def witness(self, events: Sequence[Event]) -> None:
        """After each tick."""
        self._castaway.witness(events)
        self._hunters.tweens.tick()
        self._wildlife.tweens.tick()

    def pose(self, frame: Frame, figure: Figure, voyage: Voyage | None, *, castaway_seen: bool) -> None:
        self._castaway.pose(frame, figure, seen=castaway_seen)
        self._hunters.pose(frame, figure.feet)
        self._wildlife.pose(frame)
        self._items.pose(frame)
        self._craft.pose(frame, voyage)
        self._stagehand.finish(frame.elapsed_s)
