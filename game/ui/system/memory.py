"""Hands the memory of a closed scene back to the system."""

import ctypes
import gc
import sys


class MemoryTrimmer:
    """A scene's parts refer to each other, so its pictures outlive it until a full collection."""

    def __init__(self) -> None:
        self._scene: object = None

    def follow(self, scene: object) -> None:
        """Collect and trim if the scene is not the last one given. Call it after drawing."""
        if scene is not self._scene:
            self._scene = scene
            gc.collect()
            # glibc alone keeps all that is freed in the middle of its heap, until it is asked.
            if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
                libc.malloc_trim(0)
