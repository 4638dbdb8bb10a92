"""Gives back the memory of scenes that have gone. Python, Panda3D and the C library each hold on to it."""

import ctypes
import gc
import platform

from panda3d import core as p3d

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
SPARE_BYTES, LARGE_BYTES = 8_000_000, 4_000_000


def sweep() -> None:
    """Too slow for a frame of play. A dead render state keeps its textures until it is collected."""
    gc.collect()
    p3d.RenderState.clear_cache()
    p3d.TransformState.clear_cache()
    whole = p3d.load_prc_file_data("sweep", "garbage-collect-states-rate 1")
    while p3d.RenderState.garbage_collect() + p3d.TransformState.garbage_collect():
        pass
    p3d.unload_prc_file(whole)


def limit_spare_memory() -> None:
    """Left alone, glibc comes to keep up to 64 MB atop each thread's heap, out of `malloc_trim`'s reach."""
    if glibc := _glibc():
        glibc.mallopt(_M_TRIM_THRESHOLD, SPARE_BYTES)
        glibc.mallopt(_M_MMAP_THRESHOLD, LARGE_BYTES)


def return_free_memory() -> None:
    """glibc keeps whatever was freed below the top of each thread's heap."""
    if glibc := _glibc():
        glibc.malloc_trim(0)


def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
