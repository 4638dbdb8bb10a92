"""The fortress in three dimensions, at one graphics preset."""

from songwreck.arrays import Floats
from songwreck.library.soundtrack import Moment
from songwreck.modes.fortress.plan import WALL_M
from songwreck.modes.fortress.rules import FortressRules
from songwreck.modes.fortress.view import scenery
from songwreck.modes.fortress.view.cast import Cast
from songwreck.modes.fortress.view.effects import Effects
from songwreck.modes.fortress.view.fixtures import Fixtures
from songwreck.modes.fortress.view.gazes import Gazes
from songwreck.modes.fortress.view.glows import Glows
from songwreck.modes.fortress.view.maps import LightMaps
from songwreck.modes.fortress.view.scene import Scene
from songwreck.modes.fortress.view.thicket import Thicket
from songwreck.sim.contract import TICK_HZ
from songwreck.stage.cameras import Shot, ease
from songwreck.stage.drawing.pipeline import Pipeline
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.window import Window

DAWN_S = 75.0  # the sky pales for this long before time runs out


class World:
    def __init__(self, window: Window, rules: FortressRules, maps: LightMaps, quality: Quality) -> None:
        self._window, self._rules = window, rules
        self._scene = scene = Scene(window, rules.level, maps, quality)
        self._culler = scenery.build(scene, rules.checkpoints, order=10)
        self._gazes = Gazes(scene, len(rules.guards), order=20)
        self._glows = Glows(scene, order=30)
        self._cast = Cast(scene, rules.guards, self._glows, self._culler, order=0)
        self._fixtures = Fixtures(scene, self._glows, self._culler, order=11)
        self._thicket = Thicket(scene, order=0)
        self.effects = Effects(scene, order=40)
        self.pipeline = Pipeline(window, scene.root, quality)
        self._gate_swing = 0.0
        window.prepare(scene.root)

    def update(self, shot: Shot, stances: Floats, moment: Moment, time_s: float, elapsed_s: float) -> None:
        """`stances` has a row of x, y and heading for each guard."""
        rules, fittings, (width, height) = self._rules, self._rules.fittings, self._window.size
        dawn = max(1 - rules.ticks_left / TICK_HZ / DAWN_S, 0) ** 2
        running = fittings.generators_running
        self._scene.update(shot, running, dawn, time_s)
        self._culler.update(shot.eye, [door.place for door in fittings.doors if not door.swing])
        self.effects.update(running)
        self._gazes.update(rules.guards, stances, fittings.shut, crouched=rules.player.pace == "creep")
        self._cast.update(rules.guards, stances, shot, width / height, time_s, elapsed_s)
        self._gate_swing = ease(self._gate_swing, rules.outcome == "won", elapsed_s, 0.6)
        self._fixtures.update(fittings, shot, width / height, moment, self._gate_swing, time_s)
        self._thicket.update(shot, elapsed_s, hidden=rules.meter.hidden and shot.eye[2] < WALL_M)
        self._glows.show()

    def close(self) -> None:
        self.pipeline.close()
        self._scene.close()
