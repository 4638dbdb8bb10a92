"""A window, or an offscreen stand-in for one, with an OpenGL 3.3 context and a canvas for widgets."""

import contextlib
import os
import sys
from collections.abc import Iterator
from typing import Self

import numpy as np
from panda3d import core as p3d

from songwreck.arrays import Bytes
from songwreck.errors import SongwreckError
from songwreck.hush import hushed
from songwreck.stage.colours import rgba
from songwreck.stage.interrupts import Shelter, on_dismissal
from songwreck.stage.nodes import Node, view_of
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.widgets import INK

# The last three spare each frame some bookkeeping.
_CONFIG = """
gl-version 3 3
textures-power-2 none
audio-library-name null
model-cache-dir
print-pipe-types false
text-encoding utf8
notify-level-device fatal
notify-level-x11display info
gl-support-sampler-objects false
adaptive-lru-max-updates-per-frame 1
garbage-collect-states-rate 0.1
"""
_CANVAS_SORT = 100
_DESTROYED = b"x11display: DestroyNotify"  # Panda3D logs it, and goes on as if the window were open


class GraphicsError(SongwreckError):
    """Nothing can be drawn on this machine as it is set up."""


def has_display() -> bool:
    return not sys.platform.startswith("linux") or bool(os.environ.get("DISPLAY"))


class Window:
    def __init__(self, size: tuple[int, int], *, offscreen: bool) -> None:
        self._page = p3d.load_prc_file_data("songwreck", _CONFIG)
        self._log = p3d.StringStream()
        p3d.Notify.ptr().set_ostream_ptr(self._log, False)
        self._dismissed, self._signals = False, contextlib.ExitStack()
        self._shelter = Shelter()
        self.engine = p3d.GraphicsEngine.get_global_ptr()
        self.output = self._open(size, offscreen)
        self.output.set_clear_color_active(True)
        self.output.set_clear_color(rgba(INK))
        self.canvas = Canvas(self.output.make_display_region(), _CANVAS_SORT)
        self.canvas.fit(*self.size)
        self.guarded_s = 0.0  # how long each frame is on show, while flashes are to be limited; else 0

    def __enter__(self) -> Self:
        self._signals.enter_context(self._shelter.installed())
        if self.on_screen:
            self._signals.enter_context(on_dismissal(self._dismiss))
        return self

    def __exit__(self, *_: object) -> None:
        self.engine.remove_all_windows()
        p3d.Notify.ptr().set_ostream_ptr(None, False)
        p3d.unload_prc_file(self._page)
        self._signals.close()

    @property
    def size(self) -> tuple[int, int]:
        return max(self.output.get_x_size(), 1), max(self.output.get_y_size(), 1)

    @property
    def on_screen(self) -> p3d.GraphicsWindow | None:
        return self.output if isinstance(self.output, p3d.GraphicsWindow) else None

    @property
    def closed(self) -> bool:
        """Whether the player has closed the window, or the system has ended it."""
        return self._dismissed or (self.on_screen is not None and self.on_screen.is_closed())

    @property
    def renderer(self) -> str:
        """The graphics driver's name for itself."""
        return self.output.get_gsg().driver_renderer

    def render(self) -> None:
        """Draw one frame, and take in what the window system has to say."""
        self.canvas.fit(*self.size)
        with self._shelter:
            self.engine.render_frame()
        if self._log.get_data_size() and _DESTROYED in self._log.get_data():
            self._dismiss()
        p3d.EventQueue.get_global_event_queue().clear()  # nothing listens, and a full queue complains
        p3d.RenderState.garbage_collect()
        p3d.TransformState.garbage_collect()

    @contextlib.contextmanager
    def scene_stopped(self) -> Iterator[None]:
        """Draw only the canvas, while something on it hides all else."""
        buffers = [each for each in self.engine.windows if each != self.output and each.active]
        regions = [each for each in self.output.active_display_regions if each.sort != _CANVAS_SORT]
        stopped: list[p3d.GraphicsOutput | p3d.DisplayRegion] = [*buffers, *regions]
        for each in stopped:
            each.set_active(False)
        try:
            yield
        finally:
            for each in stopped:
                each.set_active(True)

    def prepare(self, root: Node) -> None:
        """Send shaders, textures and meshes with the next frame, or the first sight of each drops one."""
        root.prepare_scene(self.output.get_gsg())

    def release_shaders(self) -> None:
        """Any that are still wanted are compiled again."""
        self.output.get_gsg().get_prepared_objects().release_all_shaders()

    def show_now(self) -> None:
        """A frame otherwise reaches the screen only as the next is drawn."""
        self.engine.flip_frame()

    def capture(self) -> Bytes:
        """Draw one frame, and return it as (height, width, 3)."""
        picture = p3d.Texture()
        self.output.add_render_texture(picture, p3d.GraphicsOutput.RTM_copy_ram)
        self.render()
        self.output.clear_render_textures()
        width, height = self.size
        pixels = view_of(picture.get_ram_image(), np.uint8).reshape(height, width, -1)
        return np.ascontiguousarray(pixels[::-1, :, 2::-1])

    def take_errors(self) -> list[str]:
        """What the driver has refused since the last call. A broken shader shows up only here."""
        if not self._log.get_data_size():
            return []
        log = self._log.get_data().decode(errors="replace")
        self._log.clear_data()
        return [part.strip() for part in log.split(":display:") if "gsg(error)" in part]

    def _dismiss(self) -> None:
        self._dismissed = True

    @hushed()
    def _open(self, size: tuple[int, int], offscreen: bool) -> p3d.GraphicsOutput:
        if not offscreen and not has_display():
            raise GraphicsError("There is no display. `songwreck play --headless` and `render` need none.")
        colour = p3d.FrameBufferProperties()
        colour.set_rgb_color(True)
        colour.set_rgba_bits(8, 8, 8, 0)
        colour.set_back_buffers(0 if offscreen else 1)
        shape = p3d.WindowProperties(size=size, title="Songwreck", origin=(-2, -2))
        kind = p3d.GraphicsPipe.BF_refuse_window if offscreen else p3d.GraphicsPipe.BF_require_window
        headless_first = offscreen and sys.platform.startswith("linux")
        for module in ("p3headlessgl", "pandagl") if headless_first else ("pandagl",):
            pipe = p3d.GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
            if pipe is None or not pipe.is_valid():
                continue
            output = self.engine.make_output(pipe, "songwreck", 0, colour, shape, kind)
            self.engine.open_windows()
            if output is not None and output.is_valid() and output.get_gsg().supports_buffer_texture:
                return output
        self.__exit__()
        raise GraphicsError(
            "OpenGL 3.3 could not be started. Check the display and the graphics driver "
            "(on Debian and Ubuntu: libgl1, libegl1 and libgl1-mesa-dri)."
        )
