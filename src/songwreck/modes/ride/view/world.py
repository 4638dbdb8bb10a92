"""Everything of the ride that has depth, and the effects on it."""

import math
from dataclasses import replace

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.rules import RideRules
from songwreck.modes.ride.track import Track
from songwreck.modes.ride.view.cameras import BankedShot
from songwreck.modes.ride.view.corridor import Corridor
from songwreck.modes.ride.view.fireworks import Fireworks
from songwreck.modes.ride.view.formations import first_figure
from songwreck.modes.ride.view.layers import Layers
from songwreck.modes.ride.view.models import jewel
from songwreck.modes.ride.view.moments import Moment
from songwreck.modes.ride.view.palettes import Palettes
from songwreck.modes.ride.view.scenery import Scenery
from songwreck.modes.ride.view.ship import Ship
from songwreck.modes.ride.view.switches import CULLINGS, Switches
from songwreck.stage.drawing.glare import Glare
from songwreck.stage.drawing.impostors import Impostors
from songwreck.stage.drawing.pipeline import Pipeline
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.window import Window

IMPOSTORS, FEWEST_IMPOSTORS = 10_000, 2_000  # the second is for the low preset
SWARM_M, JEWEL_M, JEWEL_RADIANS_PER_S = 300.0, 0.52, 2.6
SUN_M, WIDEST_SUN = 135.0, 0.6  # its radius, and the most that may be in radians


class World:
    def __init__(
        self, window: Window, rules: RideRules, track: Track, quality: Quality, switches: Switches
    ) -> None:
        self._window, self._quality, self._switches = window, quality, switches
        song, self._layers = rules.level.song, Layers(quality)
        self._palettes, root = Palettes(song.character, track), self._layers.root
        self.corridor = Corridor(self._layers, track, first_figure(song))
        self.scenery = Scenery(self._layers, rules.level.scene, track, song.duration)
        self.ship, self.fireworks = Ship(self._layers, rules.stars), Fireworks(self._layers, quality)
        count = IMPOSTORS if quality.bloom else FEWEST_IMPOSTORS
        self.impostors = Impostors(window, root, jewel(), count=count, span_m=SWARM_M, size_m=JEWEL_M)
        self._open_lens()
        self.obey(switches)
        window.prepare(root)

    def obey(self, switches: Switches) -> None:
        before, self._switches = self._switches, switches
        if switches.bloom != before.bloom:
            self._close_lens()
            self._open_lens()
        self._layers.obey(switches)
        self.fireworks.show(switches.particles)
        self.impostors.show(switches.particles and switches.impostors)
        self._glare.show(shafts=switches.light_shafts, flares=switches.lens_flares)

    def update(self, moment: Moment, shot: BankedShot, light_m: Floats, flash: float) -> None:
        """`light_m` is where the sun is, from the ship."""
        time_s, (width, height) = moment.time_s, self._window.size
        boxes, groups = CULLINGS[self._switches.culling]
        self.corridor.update(moment.origin, moment.flown_m, shot, width / height, boxes)
        self.scenery.update(time_s, moment.origin, moment.flown_m, shot, width / height, groups)

        away_m = max(math.hypot(*light_m), 1e-3)
        to_light, radius = light_m / away_m, min(SUN_M / away_m, WIDEST_SUN)
        palette = self._palettes.at(time_s)
        self._layers.colours.set(**palette)
        self._layers.uniforms.set(
            time=time_s,
            eye=shot.eye,
            light=(*to_light, radius),
            music=(moment.pulse, moment.energy, moment.phase, moment.blink),
            flicker=moment.flicker,
            limited=moment.limited,
            bass=moment.bands[:4],
            treble=moment.bands[4:],
            lanes=moment.lanes,
        )
        self.impostors.tint(palette["warm"], palette["cool"])
        self.impostors.update(shot, moment.origin, to_light, JEWEL_RADIANS_PER_S * time_s)
        self.fireworks.trail(self.ship.matrix, moment, palette["cool"])
        self._pipeline.frame(shot, flash=flash, fade=0, bank=shot.bank)
        shine = np.sqrt(0.3 * palette["sun"] + palette["horizon"]) * (0.6 + 0.25 * moment.energy)
        self._glare.frame(shot, to_light, radius, shine)

    def close(self) -> None:
        self._close_lens()
        self.impostors.close()

    def _open_lens(self) -> None:
        quality = replace(self._quality, bloom=self._switches.bloom)
        self._pipeline = Pipeline(self._window, self._layers.root, quality)
        self._glare = Glare(self._window, self._pipeline, self._quality)

    def _close_lens(self) -> None:
        self._glare.close()
        self._pipeline.close()
