"""All of the ride's picture but the HUD, as it is at a moment of the song."""

from collections.abc import Sequence

from songwreck.modes.ride.rules import RideRules
from songwreck.modes.ride.track import Track
from songwreck.modes.ride.view.cameras import Cameras
from songwreck.modes.ride.view.field import Field
from songwreck.modes.ride.view.stars import Stars
from songwreck.sim.contract import Event
from songwreck.stage.controls import Controls
from songwreck.stage.quality import Quality
from songwreck.stage.view import Staging


class Picture:
    def __init__(self, rules: RideRules, staging: Staging) -> None:
        self._track, self.cameras = Track(rules.level.song), Cameras(staging.camera)
        self._layer = staging.window.canvas.layer(-1)
        self.field = Field(rules, staging.window.canvas, self.cameras.shots(self._track.stance(0)[1], 0)[0])
        self._stars = Stars(self._layer, rules, self.field)

    def switch(self, controls: Controls) -> None:
        if controls.pressed("camera"):
            self.cameras.take_next()

    def roam(self, controls: Controls, elapsed_s: float) -> None:
        self.cameras.roam((0, 0, 0), controls.look(elapsed_s), elapsed_s)

    def witness(self, events: Sequence[Event]) -> None:
        pass

    def draw(self, time_s: float, *, covered: bool) -> None:
        self._stars.draw(time_s, None)

    def set_quality(self, quality: Quality) -> None:
        pass

    def close(self) -> None:
        self._layer.detach_node()
