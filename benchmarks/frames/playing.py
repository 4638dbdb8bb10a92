"""A game whose frames do all that a player's do, one tick to a frame."""

import gc
from pathlib import Path

from benchmarks.frames.scenes import SCENES, Scene
from songwreck.app.game import Game, Request, find_soundtrack
from songwreck.library.settings import Settings
from songwreck.modes import all_modes
from songwreck.sim.contract import TICK_HZ, TICK_S
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.speakers import VOICES
from songwreck.stage.view import Staging
from songwreck.stage.window import GraphicsError, Window
from songwreck.synth import Engine


class Playing:
    def __init__(self, name: str, quality: str, size: tuple[int, int], start_s: float | None = None) -> None:
        [mode] = [each for each in all_modes() if each.name == name]
        scene = SCENES.get(name, Scene())
        request = Request(mode, [Path(scene.song)], mode.options(**scene.options), print)
        self.game = Game(request, find_soundtrack(request))
        self._bot, self.ticks = mode.import_parts().bots["expert"](), 0
        for _ in range(round((scene.start_s if start_s is None else start_s) * TICK_HZ)):
            self._steer()
            self.game.advance(self.ticks * TICK_S)
        scene.arrange(self.game.rules)
        self._sustain = scene.sustain

        self.window, settings = Window(size, offscreen=True), Settings()
        self.window.guarded_s = TICK_S
        self._controls = Controls(None, settings)
        staging = Staging(self.window, self._controls, settings, PRESETS[quality], autoplay=True)
        self.view = mode.import_view()(self.game.rules, staging)
        self._corner = self.window.output.make_display_region(0, 1.5 / size[0], 0, 1.5 / size[1])
        self._corner.active = False
        self._engine = Engine(live=False, voices=VOICES)
        self._sound = mode.import_sound()(self.game.rules, self._engine)
        for sound in self._sound.sounds:
            self._engine.load(sound)
        mode.import_parts().warm_up()  # the game does these two on a thread, as the song begins
        gc.set_threshold(20_000)  # and these as the command does
        gc.freeze()

    def prepare(self) -> None:
        """What is no part of a frame: the bot's thinking, and the mixing that has its own thread."""
        if self.game.rules.outcome:
            raise RuntimeError(f"The game ended after {self.ticks * TICK_S:.0f} s: start the scene earlier.")
        self._sustain(self.game.rules)
        self._steer()
        self._engine.render(TICK_S)

    def frame(self) -> None:
        song_s = self.ticks * TICK_S
        self._controls.poll()
        self.view.control(TICK_S)
        between_ticks = self.game.advance(song_s, self._witness)
        self._sound.update(song_s, self.view.heading)
        self.view.draw(song_s, between_ticks, covered=False)
        self.window.render()
        self._corner.get_screenshot()  # reading a pixel waits until the frame is drawn
        if errors := self.window.take_errors():
            raise GraphicsError(errors[0])

    def _steer(self) -> None:
        self.ticks += 1
        self.game.steer(self._bot.act(self.game.rules.observe()))

    def _witness(self, events: list) -> None:
        self.view.witness(events)
        self._sound.witness(events)
