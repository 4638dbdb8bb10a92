"""The pointer and the keyboard's focus on the game's own display. Panda3D asks X11 for both."""

import ctypes
from ctypes import c_ulong, c_void_p

from panda3d import core as p3d

_NOWHERE, _REVERT_TO_PARENT, _NOW = c_ulong(0), 2, c_ulong(0)


class Desktop:
    def __init__(self, window: p3d.GraphicsWindow) -> None:
        self._x = ctypes.CDLL("libX11.so.6")
        self._x.XOpenDisplay.restype = c_void_p
        self._display = c_void_p(self._x.XOpenDisplay(None))
        self._window = window

    def point_at(self, x: int, y: int) -> None:
        self._x.XWarpPointer(self._display, _NOWHERE, self._handle, 0, 0, 0, 0, x, y)
        self._x.XSync(self._display, False)
        self._window.get_input_device(0).set_pointer_in_window(x, y)  # a frame before X11's event would

    def focus(self, *, on_game: bool) -> None:
        self._x.XSetInputFocus(self._display, self._handle if on_game else _NOWHERE, _REVERT_TO_PARENT, _NOW)
        self._x.XSync(self._display, False)

    @property
    def _handle(self) -> c_ulong:
        return c_ulong(self._window.get_window_handle().get_int_handle())
