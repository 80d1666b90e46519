"""Keys by the names that shortcuts go by."""

import pygame
from pygame.event import Event


def key_name(event: Event) -> str:
    """Like ``ctrl+z``. A Mac's command key counts as ctrl."""
    name = pygame.key.name(event.key).removeprefix("[").removesuffix("]")
    name = {"enter": "return", "+": "="}.get(name, name)
    if not event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return name
    return "ctrl+y" if name == "z" and event.mod & pygame.KMOD_SHIFT else f"ctrl+{name}"
