"""Takes a lit scene to the screen: a high-range buffer, bloom, tone mapping and the guard on flashes."""

import math

from panda3d import core as p3d

from songwreck.stage.cameras import Shot
from songwreck.stage.drawing.guard import FlashGuard
from songwreck.stage.drawing.passes import float_target, full_screen
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.nodes import Node
from songwreck.stage.window import Window

FAR_M = 9000.0
_SCENE_SORT = -20


class Pipeline:
    def __init__(self, window: Window, scene: Node, quality: Quality) -> None:
        self._window, self._quality = window, quality
        scene.set_antialias(p3d.AntialiasAttrib.M_multisample)
        self._lens = p3d.PerspectiveLens()
        self._camera = scene.attach_new_node(p3d.Camera("eye", self._lens))
        self._buffers: list[p3d.GraphicsOutput] = []
        self._size = (0, 0)
        self._optics: object = None
        self.picture = p3d.Texture()  # of the scene, before bloom; another whenever the window's size changes
        self._region = window.output.make_display_region()
        flags = ["BLOOM"] * quality.bloom
        self._finish = full_screen(self._region, "post", "FINISH", *flags)
        self._guard = FlashGuard(window, self._finish, flags)
        self._showing = [self._finish, *self._guard.passes]
        self._uniforms = Uniforms(*self._showing, flash=1, fade=1)

    def frame(self, shot: Shot, *, flash: float, fade: float, bank: float = 0) -> None:
        """Aim the camera, banked by radians. `flash` adds white, and `fade` from 0 to 1 darkens to black."""
        if self._window.size != self._size:
            self._build()
        optics = round(shot.height_degrees, 2), shot.near_m, self._size  # an easing view never quite settles
        if optics != self._optics:
            self._optics = optics
            self._lens.set_fov(*shot.fov_degrees(self._size[0] / self._size[1]))
            self._lens.set_near_far(shot.near_m, FAR_M)
        turn = -math.degrees(shot.heading), math.degrees(shot.pitch), math.degrees(bank)
        self._camera.set_pos_hpr(*shot.eye, *turn)
        self._uniforms.set(flash=flash, fade=fade)
        self._guard.watch(shot)

    def close(self) -> None:
        self._release()
        self._guard.close()
        self._window.output.remove_display_region(self._region)

    def _build(self) -> None:
        self._release()
        width, height = self._size = self._window.size
        shrink = min(self._quality.most_rows / height, 1) if self._window.on_screen else 1
        width, height = max(round(width * shrink), 1), max(round(height * shrink), 1)
        region, picture = self._add_pass((width, height), depth=True)
        region.set_camera(self._camera)
        self.picture = picture
        for node in self._showing:
            node.set_shader_input("scene", picture)
        if not self._quality.bloom:
            if shrink == 1:  # nothing falls between texels, and software filters slowly
                picture.minfilter = picture.magfilter = p3d.SamplerState.FT_nearest
            return
        small = max(width * 180 // height, 1), 180  # a fixed height, so that glows look alike at any size
        for step in ("BRIGHT", "BLUR_ACROSS", "BLUR_UP"):
            region, blurred = self._add_pass(small, depth=False)
            full_screen(region, "post", step).set_shader_input("scene", picture)
            picture = blurred
        for node in self._showing:
            node.set_shader_input("bloom", picture)

    def _add_pass(self, size: tuple[int, int], *, depth: bool) -> tuple[p3d.DisplayRegion, p3d.Texture]:
        sort, samples = _SCENE_SORT + len(self._buffers), self._quality.samples * depth
        buffer, picture = float_target(self._window, size, sort, depth=depth, samples=samples)
        self._buffers.append(buffer)
        return buffer.make_display_region(), picture

    def _release(self) -> None:
        while self._buffers:
            self._window.engine.remove_window(self._buffers.pop())
