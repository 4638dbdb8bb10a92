"""A depth map of whatever stands between the sun and a square of the world."""

import math

from panda3d import core as p3d

from songwreck.arrays import Floats
from songwreck.stage.drawing.passes import make_buffer
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.nodes import Node, unculled
from songwreck.stage.window import Window

_SORT = -50


class ShadowMap:
    """Things under `casters` are drawn from the sun.

    Shaders under `scene` get `NAME_map`, and `NAME_x`, `NAME_y` and `NAME_z`: three planes whose dot
    products with a point give its place in the map.
    """

    def __init__(self, window: Window, scene: Node, name: str, pixels: int) -> None:
        self._window, self._pixels, self._size_m = window, pixels, (0.0, 0.0, 0.0)
        properties = p3d.FrameBufferProperties()
        properties.set_depth_bits(24)
        self._buffer = make_buffer(window, (pixels, pixels), _SORT, properties)
        self._buffer.set_clear_color_active(False)
        depths = p3d.Texture()
        self._buffer.add_render_texture(depths, self._buffer.RTM_bind_or_copy, self._buffer.RTP_depth)
        depths.minfilter = depths.magfilter = p3d.SamplerState.FT_shadow
        depths.wrap_u = depths.wrap_v = p3d.SamplerState.WM_clamp
        self.casters = unculled("casters")
        self._lens = p3d.OrthographicLens()
        self._camera = self.casters.attach_new_node(p3d.Camera("sun", self._lens))
        self._region = self._buffer.make_display_region()
        self._region.set_camera(self._camera)
        self._planes = [f"{name}_{axis}" for axis in "xyz"]
        self._uniforms = Uniforms(scene, **dict.fromkeys(self._planes, 4))
        scene.set_shader_input(f"{name}_map", depths)

    def aim(self, sun: Floats, centre: Floats, size_m: tuple[float, float, float]) -> None:
        """Cover a box about `centre`, as wide, high and deep as `size_m` when seen from the sun."""
        east, north, up = sun.tolist()
        level, (x, y, z) = math.hypot(east, north) + 1e-12, centre.tolist()
        axes = (-north / level, east / level, 0), (-up * east / level, -up * north / level, level)
        place = p3d.LPoint3d()
        for name, axis, span_m in zip(self._planes, (*axes, (-east, -north, -up)), size_m, strict=True):
            # Moving by whole texels keeps shadow edges from crawling.
            middle = round((axis[0] * x + axis[1] * y + axis[2] * z) / span_m * self._pixels) / self._pixels
            place += p3d.LVector3d(*axis) * (middle * span_m)
            self._uniforms.set(**{name: (axis[0] / span_m, axis[1] / span_m, axis[2] / span_m, 0.5 - middle)})
        if size_m != self._size_m:
            self._size_m = size_m
            self._lens.set_film_size(size_m[0], size_m[1])
            self._lens.set_near_far(-size_m[2] / 2, size_m[2] / 2)
        heading, pitch = math.atan2(east, -north), -math.atan2(up, level)
        self._camera.set_pos_hpr(place.x, place.y, place.z, math.degrees(heading), math.degrees(pitch), 0)

    def hold(self) -> None:
        """Stop drawing after the next time. The engine's own one-shot is lost if it skips that frame."""

        def draw(call: p3d.CallbackData) -> None:
            call.upcall()
            self._buffer.set_active(False)

        self._region.set_draw_callback(p3d.PythonCallbackObject(draw))

    def close(self) -> None:
        self._region.clear_draw_callback()
        self._window.engine.remove_window(self._buffer)
