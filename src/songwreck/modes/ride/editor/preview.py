"""The scene that is being edited, drawn as the ride draws it."""

import math
from collections import defaultdict
from typing import Any

import numpy as np

from songwreck.library.soundtrack import pulse_at
from songwreck.modes.ride.editor.posing import SONG_S
from songwreck.modes.ride.scenes.graph import Scene
from songwreck.modes.ride.track import Track
from songwreck.modes.ride.view.corridor import Corridor
from songwreck.modes.ride.view.layers import Layers
from songwreck.modes.ride.view.palettes import Palettes
from songwreck.modes.ride.view.picture import LIGHT_M
from songwreck.modes.ride.view.scenery import Scenery
from songwreck.modes.ride.view.ship import Ship
from songwreck.modes.ride.view.switches import Switches
from songwreck.modes.ride.view.world import SUN_M
from songwreck.music import Character
from songwreck.stage.cameras import Shot
from songwreck.stage.drawing.pipeline import Pipeline
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.models.meshes import Mesh
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import show
from songwreck.stage.window import Window

BEATS_PER_S, ENERGY, BANDS = 2.0, 0.5, (0.5,) * 4
FEEL = Character(energy=0.85, roughness=0.8, brightness=0.5, major=0.65)


class _Layers(Layers):
    """It remembers what is added, by program, so that it can be hidden or taken away."""

    def __init__(self, quality: Quality) -> None:
        super().__init__(quality)
        self.added: defaultdict[str, list[Node]] = defaultdict(list)

    def add(self, mesh: Mesh, program: str, *, glass: bool = False, **inputs: Any) -> Node:
        self.added[program].append(super().add(mesh, program, glass=glass, **inputs))
        return self.added[program][-1]


class Preview:
    def __init__(self, window: Window, quality: Quality, track: Track) -> None:
        self._window, self._track, self._layers = window, track, _Layers(quality)
        self._palettes = Palettes(FEEL, track)
        self._layers.obey(Switches(bloom=quality.bloom))
        self._corridor, self._ship = Corridor(self._layers, track, 0), Ship(self._layers, ())
        self._layers.added["things"].clear()  # the ship stays
        self._scenery: tuple[Scene, Scenery] | None = None
        self._pipeline = Pipeline(window, self._layers.root, quality)

    def draw(
        self, scene: Scene, shot: Shot, track_s: float, time_s: float, *, boxes: bool, bank: float
    ) -> None:
        """The ship is at `track_s`, and things have spun for `time_s`."""
        layers, (width, height) = self._layers, self._window.size
        if self._scenery is None or self._scenery[0] is not scene:
            while layers.added["things"]:
                layers.added["things"].pop().detach_node()
            self._scenery = scene, Scenery(layers, scene, self._track, SONG_S)
        origin, axes, flown_m = self._track.stance(track_s)
        self._scenery[1].update(time_s, origin, flown_m, shot, width / height, "none")
        self._corridor.update(origin, flown_m, shot, width / height, "frustum")
        if not boxes:  # or else the corridor has just shown them
            show(layers.added["boxes"][0], False)
        self._ship.update(time_s, axes, math.inf, 1)
        away_m, phase = math.hypot(*LIGHT_M), time_s * BEATS_PER_S % 1
        layers.colours.set(**self._palettes.at(track_s))
        layers.uniforms.set(
            time=time_s,
            eye=shot.eye,
            light=(*np.divide(LIGHT_M, away_m), SUN_M / away_m),
            music=(pulse_at(phase), ENERGY, phase, 0),
            bass=BANDS,
            treble=BANDS,
        )
        self._pipeline.frame(shot, flash=0, fade=0, bank=bank)

    def close(self) -> None:
        self._pipeline.close()
