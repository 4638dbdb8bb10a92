import contextlib

import numpy as np
import pytest
from panda3d import core as p3d

from songwreck.stage.cameras import Shot
from songwreck.stage.drawing.pipeline import Pipeline
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.models.shapes import card
from songwreck.stage.nodes import unculled
from songwreck.stage.window import Window
from tools.flashes.analyser import analyse

FPS = 30
VERTEX = """#version 330 core
in vec4 p3d_Vertex;
void main() { gl_Position = vec4(p3d_Vertex.xz, 0.5, 1.0); }"""
FRAGMENT = """#version 330 core
uniform vec3 light;
uniform vec4 box;
out vec4 pixel;
void main() {
    bool inside = all(greaterThan(gl_FragCoord.xy, box.xy)) && all(lessThan(gl_FragCoord.xy, box.zw));
    pixel = vec4(vec3(0.01) + light * float(inside), 1.0);
}"""
WHOLE, PATCH = (0, 0, 96, 54), (21, 12, 39, 22)  # the second is just over the area that counts


@pytest.fixture(scope="module")
def window():
    with Window((96, 54), offscreen=True) as window:
        yield window


def strobe(window, hz, light, box=WHOLE, *, guarded=True, seconds=1.8, then_s=0.0):
    """It stays lit for `then_s` afterwards."""
    scene = unculled("strobe")
    card().attach(scene).set_shader(p3d.Shader.make(p3d.Shader.SL_GLSL, VERTEX, FRAGMENT))
    scene.set_two_sided(True)
    scene.set_depth_test(False)
    uniforms, frames, window.guarded_s = Uniforms(scene, light=3, box=4), [], guarded / FPS
    with contextlib.closing(Pipeline(window, scene, PRESETS["low"])) as pipeline:
        for time_s in np.arange(0.01, seconds + then_s, 1 / FPS):
            uniforms.set(light=np.multiply(light, time_s * hz % 1 < 0.5 or time_s > seconds), box=box)
            pipeline.frame(Shot((0, 0, 0), 0, 0), flash=0, fade=0)
            frames.append(window.capture())
    assert not window.take_errors()
    return np.array(frames)


@pytest.mark.parametrize(
    ("hz", "light", "box"),
    [(200 / 60, (0.2,) * 3, WHOLE), (15, (3, 3, 3), WHOLE), (6, (0.3, 0, 0), WHOLE), (8, (1, 1, 1), PATCH)],
)
def test_a_strobe_fails_without_the_guard_and_passes_with_it(window, hz, light, box):
    assert not analyse(strobe(window, hz, light, box, guarded=False), FPS).passed
    assert analyse(strobe(window, hz, light, box), FPS).passed


def test_flashes_within_the_limit_are_left_exactly_as_they_are(window):
    assert (strobe(window, 2, (1, 1, 1)) == strobe(window, 2, (1, 1, 1), guarded=False)).all()


def test_the_picture_comes_back_once_the_strobe_stops(window):
    frames = strobe(window, 10, (0.5,) * 3, seconds=0.6, then_s=2.7)
    assert frames[FPS].mean() < 0.6 * frames[0].mean()
    assert (frames[-1] == frames[0]).all()
