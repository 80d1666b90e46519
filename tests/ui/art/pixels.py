"""Small picture files made by hand, and ways to compare what is drawn."""

from io import BytesIO

import pygame
from pygame import Surface

PINK, GREEN, CLEAR = (200, 40, 90, 255), (20, 180, 60, 255), (0, 0, 0, 0)


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def is_near(color, wanted, within=10):
    return all(abs(a - b) <= within for a, b in zip(color, wanted, strict=False))


def area_of(picture, color):
    """The rectangle round all that has this colour, or None."""
    parts = pygame.mask.from_threshold(picture, color, (12, 12, 12, 255)).get_bounding_rects()
    return parts[0].unionall(parts) if parts else None


def filled(color, size=(8, 8)):
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(color)
    return picture


def encoded(picture, suffix="png"):
    file = BytesIO()
    pygame.image.save(picture, file, f"picture.{suffix}")
    return file.getvalue()
