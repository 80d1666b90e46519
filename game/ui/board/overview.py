"""The map in flat colour: for a far view, and to stand in while the tiles are being drawn."""

import math
from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from .camera import Camera
from .ground import Ground
from .overlay import Overlay


def draw_overview(
    picture: Surface, camera: Camera, ground: Ground, overlays: Sequence[Overlay]
) -> None:
    is_hex = camera.shape == "hex"
    across, down = camera.size / (1 + is_hex), camera.pitch
    left, top = camera.corner[0], camera.corner[1] + is_hex * down / 6
    _stretch(picture, ground.overview, left, top, across, down)
    for overlay in overlays:
        if overlay.cells:
            x, y = left + overlay.bounds.left * camera.size, top + overlay.bounds.top * down
            _stretch(picture, overlay.overview, x, y, across, down)


def _stretch(
    target: Surface, source: Surface, left: float, top: float, across: float, down: float
) -> None:
    """Draw ``source`` enlarged, scaling only the part of it that lands in ``target``'s clip."""
    clip = target.get_clip()
    x, y = math.floor((clip.left - left) / across), math.floor((clip.top - top) / down)
    size = (math.ceil(clip.width / across) + 1, math.ceil(clip.height / down) + 1)
    part = Rect((x, y), size).clip(source.get_rect())
    if not part:
        return
    x, y = round(left + part.left * across), round(top + part.top * down)
    size = (round(left + part.right * across) - x, round(top + part.bottom * down) - y)
    size = (max(size[0], 1), max(size[1], 1))
    piece = source.subsurface(part)
    target.blit(piece if size == part.size else pygame.transform.scale(piece, size), (x, y))


def _outside(whole: Rect, hole: Rect) -> list[Rect]:
    hole = hole.clip(whole)
    if not hole:
        return [whole]
    strips = (
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    )
    return [strip for strip in strips if strip]


def draw_stand_in(
    picture: Surface, camera: Camera, ground: Ground, last: Surface, old: Camera
) -> None:
    """Fill the picture's clip with the last frame, moved into place, and flat colour round it."""
    across, down = camera.size / old.size, camera.pitch / old.pitch
    left = camera.corner[0] - old.corner[0] * across
    top = camera.corner[1] - old.corner[1] * down
    covered = Rect(left, top, old.viewport[2] * across, old.viewport[3] * down)
    wanted = picture.get_clip()
    for gap in _outside(wanted, covered if across == 1 else covered.inflate(-2, -2)):
        picture.set_clip(gap)
        draw_overview(picture, camera, ground, ())
    picture.set_clip(wanted.clip(camera.corner, camera.extent))  # the backdrop keeps still
    _stretch(picture, last, left, top, across, down)
