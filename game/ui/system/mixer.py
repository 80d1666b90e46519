"""Opening the sound device, without waiting for one that is not there."""

import sys

import pygame
from pygame._sdl2 import audio, sdl2

from .quiet import quiet


def open_mixer(rate: int) -> bool:
    """Opens the default device for signed 16-bit mono. False if there is none to open."""
    try:
        with quiet():
            # On Windows SDL waits 8 s for a missing device, and pygame holds up every thread
            # meanwhile. Elsewhere it fails at once, and may open a default that it does not list.
            if sys.platform == "win32" and not _device_names():
                return False
            pygame.mixer.init(rate, -16, 1, allowedchanges=0)
    except (pygame.error, sdl2.error, NotImplementedError):  # the last: built without a mixer
        return False
    return True


def _device_names() -> list[str]:
    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    try:
        return audio.get_audio_device_names(False)
    finally:
        pygame.mixer.quit()  # while SDL's audio is running, `mixer.init` would open nothing
