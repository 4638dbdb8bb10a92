"""What a bright light does to the eye: shafts round whatever is in its way, and flares in the lens."""

from panda3d import core as p3d

from songwreck.arrays import Floats
from songwreck.stage.cameras import Shot
from songwreck.stage.drawing.cards import cards
from songwreck.stage.drawing.passes import make_buffer
from songwreck.stage.drawing.pipeline import Pipeline
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.drawing.shaders import STAGE_GLSL, Uniforms, shader
from songwreck.stage.drawing.sheets import flare_sheet
from songwreck.stage.models.shapes import card
from songwreck.stage.nodes import Node, unculled
from songwreck.stage.window import Window

FINE, COARSE = ((480, 270), 70), ((128, 72), 12)  # the shafts' size in pixels, and the samples for each
FLARES = 10
_SHAFTS_SORT, _OVER_SCENE = -5, 1


class Glare:
    """The scene's alpha must say how much of the light each pixel hides: 0 for open sky."""

    def __init__(self, window: Window, pipeline: Pipeline, quality: Quality) -> None:
        self._window, self._pipeline, self._scene = window, pipeline, p3d.Texture()
        size, samples = FINE if quality.bloom else COARSE
        properties = p3d.FrameBufferProperties()
        properties.set_rgba_bits(8, 8, 8, 8)
        self._buffer = make_buffer(window, size, _SHAFTS_SORT, properties)
        self._buffer.set_clear_color_active(False)
        shafts = p3d.Texture()
        shafts.wrap_u = shafts.wrap_v = p3d.SamplerState.WM_clamp
        self._buffer.add_render_texture(shafts, self._buffer.RTM_bind_or_copy, self._buffer.RTP_color)
        self._region = window.output.make_display_region()
        self._region.sort = _OVER_SCENE
        self._roots = gather, over = _flat(self._buffer.make_display_region()), _flat(self._region)
        blend = p3d.ColorBlendAttrib
        over.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_color))
        over.set_shader_inputs(shafts=shafts, sheet=flare_sheet())

        path = STAGE_GLSL / "glare.glsl"
        card().attach(gather).set_shader(shader(path, "GATHER", f"SAMPLES {samples}"))
        self._shafts, self._flares = card().attach(over), cards(FLARES).attach(over)
        self._shafts.set_shader(shader(path, "SHAFTS"))
        self._flares.set_shader(shader(path, "FLARES"))
        self._uniforms = Uniforms(gather, over, source=4, shine=3)

    def show(self, *, shafts: bool, flares: bool) -> None:
        self._buffer.active = shafts
        for node, visible in ((self._shafts, shafts), (self._flares, flares)):
            (node.show if visible else node.hide)()

    def frame(self, shot: Shot, to_light: Floats, radius: float, colour: Floats) -> None:
        """After the pipeline's own `frame`. `to_light` is 1 long, and `radius` is the light's, in radians."""
        if self._pipeline.picture is not self._scene:
            self._scene = self._pipeline.picture
            for root in self._roots:
                root.set_shader_input("scene", self._scene)
        width, height = self._window.size
        wide, high = shot.spread(width / height)
        right, ahead, up = (shot.axes @ to_light).tolist()
        ahead = max(ahead, 1e-3)
        x, y = right / ahead / wide, up / ahead / high
        in_view = min(max((1.6 - max(abs(x), abs(y))) / 0.6, 0), 1)
        self._uniforms.set(source=(x, y, radius / high, width / height), shine=colour * in_view)

    def close(self) -> None:
        self._window.engine.remove_window(self._buffer)
        self._window.output.remove_display_region(self._region)


def _flat(region: p3d.DisplayRegion) -> Node:
    root = unculled("glare")
    root.set_depth_test(False)
    root.set_depth_write(False)
    region.set_camera(root.attach_new_node(p3d.Camera("glare")))
    return root
