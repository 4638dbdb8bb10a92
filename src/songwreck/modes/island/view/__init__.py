"""Shows the island game, and turns the player's hands into commands."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.turns import WindTurn
from songwreck.modes.island.view.captions import IslandCaptions
from songwreck.modes.island.view.director import Director
from songwreck.modes.island.view.figure import Figure
from songwreck.modes.island.view.frame import Frame
from songwreck.modes.island.view.hud import Hud
from songwreck.modes.island.view.hud.coach import ALL_HINTS
from songwreck.modes.island.view.maps import bake
from songwreck.modes.island.view.planting import plant
from songwreck.modes.island.view.results import summarise
from songwreck.modes.island.view.world import World
from songwreck.sim.contract import Command, Event
from songwreck.stage.cameras import REST_PITCH
from songwreck.stage.drawing.flashes import FlashLimiter
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.text.typesetting import rehearse_letters
from songwreck.stage.view import Staging, Summary
from songwreck.terrain.preview import shaded_map

FADE_IN_S = 0.8
FLASHES = {"flare": 0.8, "lightning": 1.0}


class IslandView:
    hints = ALL_HINTS

    def __init__(self, rules: IslandRules, staging: Staging) -> None:
        self._rules, self._staging = rules, staging
        level = rules.level
        with ThreadPoolExecutor(1) as painter:  # NumPy lets the second core paint while this one models
            maps, chart = painter.submit(bake, level), painter.submit(shaded_map, level.island)
            self._stands = plant(level)
            for stand in self._stands:
                stand.prepare()
            self._maps = maps.result()
            self._world = World(staging.window, rules, self._maps, self._stands, staging.quality)
            self._director = Director(rules, staging)
            self._land = chart.result()
            self._hud = Hud(rules, staging, self._land)
        self._flashes, self._wind_turn = FlashLimiter(), WindTurn()
        self._figure, self.captions = Figure(rules), IslandCaptions(rules, staging)
        self._time_s: float | None = None
        self._big_map = self._eventful = self._prepared = False

    @property
    def heading(self) -> float:
        return self._director.follow.heading

    def control(self, elapsed_s: float) -> Command:
        controls = self._staging.controls
        self._director.control(elapsed_s)
        self._big_map ^= controls.pressed("map")
        pressed = controls.pressed
        return Command(
            *controls.walk(self.heading),
            jump=pressed("jump"),
            use=pressed("use"),
            throw=pressed("throw"),
            dash=pressed("dash"),
            dig=pressed("dig"),
            kindle=pressed("kindle"),
            fire=pressed("fire"),
            heading=self.heading,
            pitch=self._director.follow.pitch - REST_PITCH,
        )

    def witness(self, events: Sequence[Event]) -> None:
        self._eventful |= bool(events)
        self._figure.tick()
        self._director.witness(events)
        self._world.cast.witness(events)
        self._hud.witness(events)
        self.captions.witness(events)
        for event in events:
            self._world.effects.answer(event)
            self._world.lightning.answer(event)
            if event.kind in FLASHES:
                self._flashes.flash(FLASHES[event.kind])

    def draw(self, song_s: float, between_ticks: float, *, covered: bool) -> None:
        rules, staging, world = self._rules, self._staging, self._world
        elapsed_s, self._time_s = 0 if self._time_s is None else song_s - self._time_s, song_s
        moment = rules.music.moment(song_s)
        self._figure.update(between_ticks, elapsed_s, self.heading)
        feet = self._figure.feet
        shot = self._director.shot(feet, song_s, elapsed_s, covered=covered)
        camera, opening, (width, height) = self._director.camera, self._director.opening, staging.window.size
        frame = Frame(shot, width / height, moment, song_s, elapsed_s, between_ticks)
        voyage = opening.voyage(song_s) if opening else None

        world.scene.update(shot, feet, moment, song_s, elapsed_s)
        world.cast.pose(frame, self._figure, voyage, castaway_seen=camera != "first")
        world.effects.update(frame, feet, voyage, senses=self._director.leaves_hud)
        fade = 0 if staging.camera or covered else 0.8 * max(1 - song_s / FADE_IN_S, 0) ** 2
        fade = max(fade, opening.darkness(song_s)) if opening else fade
        flash = self._flashes.advance(elapsed_s, staging.settings.flashes)
        busy = self._wind_turn.take(song_s, eventful=self._eventful) or self._eventful
        busy, self._eventful = world.frame(shot, flash=flash, fade=fade, busy=busy), False
        visible = not covered and self._director.leaves_hud
        self._hud.draw(shot, song_s, elapsed_s, visible=visible, big_map=self._big_map, busy=busy)
        self.captions.draw(feet[:2], shot.heading, elapsed_s, covered=not visible or self._big_map)
        if elapsed_s and not self._prepared:  # not with the first frame, which nothing may hold up
            self._prepared = True
            rehearse_letters()
            staging.window.prepare(world.scene.root)
            staging.window.prepare(staging.window.canvas.root)

    def set_quality(self, quality: Quality) -> None:
        self._world.close()
        self._world = World(self._staging.window, self._rules, self._maps, self._stands, quality)
        self._prepared = False

    def summary(self) -> Summary:
        return summarise(self._rules, self._land)

    def close(self) -> None:
        self._world.close()
        self._hud.close()
        self.captions.close()
        self._director.close()
