"""All of the shooter's picture but the HUD."""

from collections.abc import Sequence

from songwreck.modes.evolve.foes import Point
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.view import cast
from songwreck.modes.evolve.view.backdrop import Backdrop
from songwreck.modes.evolve.view.beams import Beams, Shots
from songwreck.modes.evolve.view.boss import Boss
from songwreck.modes.evolve.view.easel import Easel
from songwreck.modes.evolve.view.effects import Effects
from songwreck.modes.evolve.view.framing import Framing
from songwreck.modes.evolve.view.moments import Moment
from songwreck.modes.evolve.view.player import Player
from songwreck.modes.evolve.view.scene import Scene
from songwreck.sim.contract import Event
from songwreck.stage.drawing.pipeline import Pipeline
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.view import Staging


class Picture:
    def __init__(self, rules: EvolveRules, staging: Staging) -> None:
        self._rules, self._window, self._quality = rules, staging.window, staging.quality
        self._scene = scene = Scene()
        self.easel, self._backdrop = Easel(scene), Backdrop(scene, rules.level.options.level)
        self._beams, self._shots = Beams(scene, rules.bullets), Shots(scene)
        self._player, self._boss, self._effects = Player(rules), Boss(rules), Effects(scene, rules)
        self._pipeline = Pipeline(self._window, scene.root, self._quality)
        self._window.prepare(scene.root)

    def witness(self, events: Sequence[Event]) -> None:
        self._beams.trace(self._rules.time_s)
        for event in events:
            self._effects.witness(event)

    def draw(self, moment: Moment, framing: Framing, pointer: Point | None) -> None:
        rules, easel, effects = self._rules, self.easel, self._effects
        self._scene.update(moment, framing)
        self._player.draw(easel, moment, pointer)
        self._boss.draw(easel, moment)
        cast.draw_foes(easel, rules, moment)
        cast.draw_pickups(easel, rules, moment)
        effects.draw(easel, moment)
        self._backdrop.draw(easel.copies, moment, framing, self._quality)
        easel.show()
        self._beams.draw()
        self._shots.draw(rules.horde.shots)
        flash = effects.flashes.advance(moment.elapsed_s, moment.flashes)
        self._pipeline.frame(framing.shot(effects.jolt(moment)), flash=flash, fade=0)

    def set_quality(self, quality: Quality) -> None:
        self._pipeline.close()
        self._quality, self._pipeline = quality, Pipeline(self._window, self._scene.root, quality)

    def close(self) -> None:
        self._pipeline.close()
