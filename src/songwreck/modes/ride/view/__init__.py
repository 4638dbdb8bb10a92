"""Shows the ride, and turns the player's hands into commands."""

from collections.abc import Sequence
from functools import partial

from songwreck.modes.ride.rules import RideRules
from songwreck.modes.ride.view.field import StarPlace
from songwreck.modes.ride.view.hands import Hands
from songwreck.modes.ride.view.hud import Hud
from songwreck.modes.ride.view.hud.coach import all_hints
from songwreck.modes.ride.view.picture import Picture, Setup
from songwreck.modes.ride.view.results import summarise
from songwreck.sim.contract import Command, Event
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.input.controls import Controls
from songwreck.stage.view import Hint, Staging, Summary


class RideView:
    heading = 0.0

    def __init__(self, rules: RideRules, staging: Staging) -> None:
        self._rules, self._staging = rules, staging
        self.picture = Picture(rules, staging)
        self._hands, self._drawn_s = Hands(staging), 0.0
        self._hud = Hud(rules, staging, self._hands)

    @property
    def hints(self) -> Sequence[Hint]:
        return all_hints(self._staging.controls)

    def control(self, elapsed_s: float) -> Command:
        self.switches(self._staging.controls)
        return self._hands.command(self.places(self._drawn_s) if self.picture.switches.mouse_picking else ())

    def roam(self, elapsed_s: float) -> None:
        """Once a frame in a quiet pause: move the camera and the light."""
        self.switches(self._staging.controls)
        self.picture.roam(self._staging.controls, elapsed_s)

    def settle(self, elapsed_s: float) -> None:
        self.switches(self._staging.controls)
        self.picture.cameras.go_home(elapsed_s)

    def bequeath(self) -> Setup:
        return Setup(self.picture.cameras, self.picture.switches, self.picture.light_m)

    def inherit(self, legacy: Setup) -> None:
        self.picture.adopt(legacy)

    def switches(self, controls: Controls) -> None:
        self.picture.switch(controls)

    def places(self, song_s: float) -> list[StarPlace]:
        """The stars that can still be hit, the next first."""
        places = (self.place_of(number, song_s) for number in self._rules.in_view())
        return [place for place in places if place]

    def place_of(self, number: int, song_s: float) -> StarPlace | None:
        """Of any star, judged or not. None if it is behind a camera that has been moved."""
        return self.picture.field.place(number, self._shown_s(song_s))

    def witness(self, events: Sequence[Event]) -> None:
        self.picture.witness(events)
        self._hud.witness(events)

    def draw(self, song_s: float, between_ticks: float, *, covered: bool) -> None:
        self.picture.draw(self._shown_s(song_s), covered=covered)
        self._drawn_s, place_of = song_s, partial(self.place_of, song_s=song_s)
        self._hud.draw(
            self._shown_s(song_s), place_of, covered=covered, crosshair=self.picture.switches.crosshair
        )

    def set_quality(self, quality: Quality) -> None:
        self.picture.set_quality(quality)

    def summary(self) -> Summary:
        return summarise(self._rules, autoplay=self._staging.autoplay)

    def close(self) -> None:
        self.picture.close()
        self._hud.close()

    def _shown_s(self, song_s: float) -> float:
        settings = self._staging.settings
        return self._rules.level.start_s + song_s - settings.audio_offset + settings.video_offset
