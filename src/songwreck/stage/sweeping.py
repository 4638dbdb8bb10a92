"""Gives back the memory of scenes that have gone. Python, Panda3D and the C library each hold on to it."""

import ctypes
import gc
import platform

from panda3d import core as p3d


def sweep() -> None:
    """Too slow for a frame of play. A dead render state keeps its textures until it is collected."""
    gc.collect()
    p3d.RenderState.clear_cache()
    p3d.TransformState.clear_cache()
    whole = p3d.load_prc_file_data("sweep", "garbage-collect-states-rate 1")
    while p3d.RenderState.garbage_collect() + p3d.TransformState.garbage_collect():
        pass
    p3d.unload_prc_file(whole)


def return_free_memory() -> None:
    """glibc keeps whatever was freed below the top of each thread's heap."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
