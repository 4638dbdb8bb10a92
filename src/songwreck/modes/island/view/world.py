"""The island in three dimensions, at one graphics preset."""

from collections.abc import Sequence

from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view import undergrowth
from songwreck.modes.island.view.cast import Cast
from songwreck.modes.island.view.diggings import Diggings
from songwreck.modes.island.view.effects import Effects
from songwreck.modes.island.view.effects.marks import Marks
from songwreck.modes.island.view.elements import Elements
from songwreck.modes.island.view.land import Land
from songwreck.modes.island.view.lightning import Lightning
from songwreck.modes.island.view.lookout import Lookout
from songwreck.modes.island.view.maps import Maps
from songwreck.modes.island.view.reeds import Reeds
from songwreck.modes.island.view.scene import Scene
from songwreck.modes.island.view.scenery import Scenery, Stand
from songwreck.modes.island.view.specks import Specks
from songwreck.stage.cameras import Shot
from songwreck.stage.drawing.handover import hand_over
from songwreck.stage.drawing.pipeline import Pipeline
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.window import Window


class World:
    def __init__(
        self, window: Window, rules: IslandRules, maps: Maps, stands: Sequence[Stand], quality: Quality
    ) -> None:
        self._window = window
        self.scene = scene = Scene(window, rules, maps, quality)
        self._lookout = Lookout(rules.level.island.heights, exact=not scene.live_casters)
        self._diggings = Diggings(rules, maps)
        marks = Marks(scene, order=47)
        self.cast = Cast(scene, marks, order=0, ghost_order=48)
        self._scenery = Scenery(scene, stands, order=10)
        self._reeds = Reeds(scene, order=15)
        undergrowth.grow(scene, order=20)
        self._land = Land(scene, order=30)
        self._elements = Elements(scene, order=40)
        self.lightning = Lightning(scene, order=45)
        self._specks = Specks(scene, order=46)
        self.effects = Effects(scene, marks, order=50)
        hand_over(window, scene.root, 10, 11, 39)
        self._pipeline = Pipeline(window, scene.root, quality)

    def frame(self, shot: Shot, *, flash: float, fade: float, busy: bool = False) -> bool:
        """Work that can wait is left out of a frame that is `busy`. Returns whether it is busy now."""
        width, height = self._window.size
        self._lookout.update(shot, width / height, busy=busy)
        self._diggings.update()
        self._scenery.update(self._lookout, shot.near_m)
        self._reeds.update(self._lookout)
        self._land.update(self._lookout)
        self._elements.update()
        flash = self.lightning.update(shot, flash)
        self._specks.update()
        self._pipeline.frame(shot, flash=flash, fade=fade)
        return busy or self._lookout.working

    def close(self) -> None:
        self._pipeline.close()
        self.scene.close()
