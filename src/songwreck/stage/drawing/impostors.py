"""A swarm that costs little more than one of its members, which is drawn once a frame and copied to cards."""

import numpy as np
from panda3d import core as p3d

from songwreck.arrays import Floats
from songwreck.stage.cameras import Shot
from songwreck.stage.drawing.cards import cards
from songwreck.stage.drawing.passes import make_buffer
from songwreck.stage.drawing.shaders import STAGE_GLSL, Uniforms, shader
from songwreck.stage.models.meshes import Mesh
from songwreck.stage.nodes import Node, unculled
from songwreck.stage.window import Window

MODEL_PX = 64
_SORT = -30  # before the scene


class Impostors:
    """They fill all space, repeating in cubes of `span_m`. The model must fit a sphere of radius 1."""

    def __init__(
        self, window: Window, scene: Node, model: Mesh, *, count: int, span_m: float, size_m: float
    ) -> None:
        self._window, self._span_m = window, span_m
        properties = p3d.FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        properties.set_depth_bits(16)
        self._buffer = make_buffer(window, (MODEL_PX, MODEL_PX), _SORT, properties)
        self._buffer.set_clear_color((0, 0, 0, 0))
        self.picture = p3d.Texture()
        self.picture.wrap_u = self.picture.wrap_v = p3d.SamplerState.WM_clamp
        self._buffer.add_render_texture(self.picture, self._buffer.RTM_bind_or_copy, self._buffer.RTP_color)
        studio = unculled("studio")
        studio.set_shader(shader(STAGE_GLSL / "impostors.glsl", "MODEL"))
        model.attach(studio)
        self._buffer.make_display_region().set_camera(studio.attach_new_node(p3d.Camera("studio")))

        self._node = cards(count).attach(scene)
        self._node.set_shader(shader(STAGE_GLSL / "impostors.glsl", "SWARM"))
        self._node.set_shader_inputs(model=self.picture, span=span_m, size=size_m)
        self._uniforms = Uniforms(studio, self._node, turn=1, lit_from=3, travel=3, warm=3, cool=3)

    def update(self, shot: Shot, origin: Floats, to_light: Floats, turn: float) -> None:
        """`origin` is the place in the world of the scene's own origin, and `turn` animates the model."""
        right, _, up = (shot.axes @ to_light).tolist()
        # The light keeps to the viewer's side of the model, or looking at it would show only silhouettes.
        self._uniforms.set(turn=turn, lit_from=(right, up, 0.45), travel=np.mod(origin / self._span_m, 1))

    def tint(self, warm: Floats, cool: Floats) -> None:
        """Each takes a colour between these."""
        self._uniforms.set(warm=warm, cool=cool)

    def show(self, visible: bool) -> None:
        self._buffer.active = visible
        (self._node.show if visible else self._node.hide)()

    def close(self) -> None:
        self._window.engine.remove_window(self._buffer)
