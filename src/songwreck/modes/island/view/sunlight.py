"""Where the sun and the moon stand, and the shadow maps that follow their light."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.view.moods import SUN_GONE, SUNSET, smooth
from songwreck.modes.island.view.state import State
from songwreck.stage.cameras import Shot
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.drawing.shadows import ShadowMap
from songwreck.stage.nodes import Node
from songwreck.stage.window import Window

# Behind the castaway on the first beach, and across the island from the air. The moon follows the sun down.
BEARING_DEGREES = 340
SETTING_DEGREES, GONE_DEGREES = 4.0, -7.0
# Light comes from higher than the discs: hills would shade nearly everything, and a high moon is never seen.
LOWEST_LIGHT_DEGREES, MOON_DEGREES, MOONLIGHT_DEGREES = 11.0, 15.0, 30.0
SHADE_DEGREES = (LOWEST_LIGHT_DEGREES, 18.0, MOONLIGHT_DEGREES, 55.0)  # at which the hills' shadows are baked
DEEPEST_SHADE_M = 25.0
LIVE_SHADOW_M, LIVE_SLACK_M = 64.0, 1.5
DUSK_STEP = 0.001  # shadows that moved in every frame would shimmer
# The still map is drawn again when shadows have lengthened by this ratio. Where it is the only map, that
# is costly and shows, so it is done seldom, while the shadows fade as if behind a cloud.
STRETCH, RARE_STRETCH = 1.04, 1.4
VEIL_S = 0.7
_NOWHERE = [math.inf] * 3


def toward(height_degrees: float) -> Floats:
    height, bearing = math.radians(height_degrees), math.radians(BEARING_DEGREES)
    level = math.cos(height)
    return np.array([level * math.sin(bearing), level * math.cos(bearing), math.sin(height)])


def sun_degrees(day_degrees: float, dusk: float) -> float:
    if dusk < SUNSET:
        return day_degrees + (SETTING_DEGREES - day_degrees) * dusk
    return SETTING_DEGREES + (GONE_DEGREES - SETTING_DEGREES) * (dusk - SUNSET) / (SUN_GONE - SUNSET)


def light_degrees(day_degrees: float, dusk: float) -> float:
    if dusk >= SUN_GONE:
        return MOONLIGHT_DEGREES
    return max(day_degrees + (LOWEST_LIGHT_DEGREES - day_degrees) * min(dusk, SUNSET), LOWEST_LIGHT_DEGREES)


class _StillMap(ShadowMap):
    def redraw(self, sun: Floats) -> None:
        self.aim(sun, np.array([0, 0, 40]), (640, 640 * sun[2] + 120, 800))
        self._buffer.set_active(True)


class Sunlight:
    def __init__(self, window: Window, root: Node, quality: Quality, day_degrees: float) -> None:
        self._day_degrees = day_degrees
        self._still = _StillMap(window, root, "still", quality.still_shadow_px)
        self._still.hold()
        self._live = [ShadowMap(window, root, "live", px) for px in (quality.live_shadow_px,) if px]
        self.still_casters, self.live_casters = self._still.casters, [live.casters for live in self._live]
        self._drawn_slope: float | None = None
        self._shadow_depth, self._dusk, self._centre = 1.0, math.inf, _NOWHERE

    def update(self, state: State, shot: Shot, dusk: float, elapsed_s: float) -> None:
        if abs(dusk - self._dusk) > DUSK_STEP:
            self._place(state, dusk)
        self._redraw_still(elapsed_s)
        state.set(shadow_depth=self._shadow_depth)
        centre = [at + way * LIVE_SHADOW_M * 0.27 for at, way in zip(shot.eye, shot.forward, strict=True)]
        if math.dist(centre, self._centre) > LIVE_SLACK_M:
            self._centre = centre
            for live in self._live:
                live.aim(self._light, np.array(centre), (LIVE_SHADOW_M, LIVE_SHADOW_M * 0.7, 240))

    def close(self) -> None:
        for shadows in (self._still, *self._live):
            shadows.close()

    def _place(self, state: State, dusk: float) -> None:
        degrees, disc_degrees = light_degrees(self._day_degrees, dusk), sun_degrees(self._day_degrees, dusk)
        self._dusk, self._light, self._slope = dusk, toward(degrees), math.tan(math.radians(degrees))
        self._centre = _NOWHERE
        baked = np.interp(degrees, SHADE_DEGREES, range(len(SHADE_DEGREES)))
        glow_degrees = max(disc_degrees, 0)
        state.set(
            sun=self._light,
            toward_sun=toward(disc_degrees),
            toward_moon=toward(MOON_DEGREES),
            toward_glow=toward(glow_degrees + (MOON_DEGREES - glow_degrees) * smooth(SUN_GONE, 1.75, dusk)),
            shade_weights=[DEEPEST_SHADE_M * max(1 - abs(baked - n), 0) for n in range(len(SHADE_DEGREES))],
        )

    def _redraw_still(self, elapsed_s: float) -> None:
        stretch = STRETCH if self._live else RARE_STRETCH
        stale = self._drawn_slope is None or not 1 / stretch < self._slope / self._drawn_slope < stretch
        if self._drawn_slope and not self._live:
            self._shadow_depth = min(self._shadow_depth + (-1 if stale else 1) * elapsed_s / VEIL_S, 1)
            stale &= self._shadow_depth <= 0
            self._shadow_depth = max(self._shadow_depth, 0)
        if stale:
            self._drawn_slope = self._slope
            self._still.redraw(self._light)
