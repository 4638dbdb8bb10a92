"""Offscreen targets, and shaders that cover the whole of one."""

from panda3d import core as p3d

from songwreck.stage.drawing.shaders import STAGE_GLSL, shader
from songwreck.stage.models.shapes import card
from songwreck.stage.nodes import Node, unculled
from songwreck.stage.window import GraphicsError, Window


def make_buffer(
    window: Window, size: tuple[int, int], sort: int, properties: p3d.FrameBufferProperties
) -> p3d.GraphicsOutput:
    """An offscreen target, drawn before those of higher sort."""
    host = window.output
    shape, kind = p3d.WindowProperties(size=size), p3d.GraphicsPipe.BF_refuse_window
    buffer = window.engine.make_output(
        host.pipe, "buffer", sort, properties, shape, kind, host.get_gsg(), host
    )
    if buffer is None:
        raise GraphicsError(f"The graphics driver refused a picture of {size[0]} by {size[1]} pixels.")
    return buffer


def float_target(
    window: Window, size: tuple[int, int], sort: int, *, bits: int = 16, depth: bool = False, samples: int = 0
) -> tuple[p3d.GraphicsOutput, p3d.Texture]:
    """It is never cleared, so its pass must cover every pixel."""
    properties = p3d.FrameBufferProperties()
    properties.set_rgb_color(True)
    properties.set_float_color(True)
    properties.set_rgba_bits(bits, bits, bits, bits)
    properties.set_depth_bits(24 if depth else 0)
    properties.set_multisamples(samples)
    buffer = make_buffer(window, size, sort, properties)
    buffer.set_clear_color_active(False)
    picture = p3d.Texture()
    picture.wrap_u = picture.wrap_v = p3d.SamplerState.WM_clamp
    buffer.add_render_texture(picture, buffer.RTM_bind_or_copy, buffer.RTP_color)
    return buffer, picture


def full_screen(region: p3d.DisplayRegion, program: str, *flags: str) -> Node:
    root = unculled("pass")
    root.set_depth_test(False)
    root.set_depth_write(False)
    root.set_shader(shader(STAGE_GLSL / f"{program}.glsl", *flags))
    card().attach(root)
    region.set_camera(root.attach_new_node(p3d.Camera("pass")))
    return root
