"""A map author's picture, cut down once to what the game can show of it."""

import math
import re
from collections.abc import Callable, Hashable

import pygame
from pygame import Rect, Surface

from game.ui.toolkit.pictures import SPRITES, PictureCache
from game.ui.toolkit.theme import Color

# Their colours are multiplied by alpha, or scaling would let those of clear pixels seep in.
MASTERS = PictureCache(48)
_MASTER_SIDE = 320
_PIXEL_ART_SIDE = 64
_TALLEST_CELL = 1.2  # a hex, in widths
_FAINT = 8  # alpha too low to count as part of a figure
_PART_CLEAR = re.compile(rb"[\x01-\xfe]")
_SOLID = 244  # and above: smooth scaling rounds alpha down a little each time
_MADE_SOLID = bytes(range(_SOLID)).ljust(256, b"\xff")


class OwnPicture:
    """An author's picture. ``decode`` gives it, multiplied by alpha, if ``digest`` is new."""

    def __init__(self, digest: bytes, decode: Callable[[], Surface]) -> None:
        self.digest = digest
        middle = MASTERS.get((self.digest, "middle"))
        trimmed = MASTERS.get((self.digest, "trimmed"))
        if middle is None or trimmed is None:
            whole = decode()
            core = _covering(whole.get_size(), (1, _TALLEST_CELL), (1, 1))
            content = whole.get_bounding_rect(_FAINT) or whole.get_rect()
            middle = _master(whole, core)
            trimmed = middle if content == core else _master(whole, content)
        self._middle = MASTERS.put((self.digest, "middle"), middle)
        self._trimmed = MASTERS.put((self.digest, "trimmed"), trimmed)
        self._average = pygame.transform.average_color(middle)
        self.is_opaque = self._average[3] >= _SOLID

    def recall(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        """The result of ``draw``, cached by this picture's content, so no old one is kept alive."""
        sprite = SPRITES.get((self.digest, key))
        return SPRITES.put((self.digest, key), draw()) if sprite is None else sprite

    def color_over(self, ground: Color) -> Color:
        """The colour that the picture has from far away, when it lies on ``ground``."""
        *own, alpha = self._average
        pairs = zip(own, ground, strict=False)
        return tuple(min(255, round(a + b * (1 - alpha / 255))) for a, b in pairs)

    def covering(self, size: tuple[int, int]) -> Surface:
        """As much of the picture's middle as fills ``size``."""
        part = self._middle.subsurface(_covering(self._middle.get_size(), size))
        return _with_plain_alpha(_resized(part, size))

    def within(self, width: float, height: float) -> Surface:
        """The picture without its clear margins, scaled to fit and in its own proportions."""
        across, down = self._trimmed.get_size()
        factor = min(width / across, height / down)
        return _with_plain_alpha(_resized(self._trimmed, _times((across, down), factor)))


def _in_32_bits(picture: Surface) -> Surface:
    """A copy of the picture in the format of all sprites. ``convert_alpha`` needs a window."""
    whole = Surface(picture.get_size(), pygame.SRCALPHA, 32)
    whole.blit(picture, (0, 0))
    return whole


def _covering(size: tuple[int, int], *shapes: tuple[float, float]) -> Rect:
    """The least of a picture's middle that holds the largest crop in each of those shapes."""
    width = max(min(size[0], round(size[1] * across / down)) for across, down in shapes)
    height = max(min(size[1], round(size[0] * down / across)) for across, down in shapes)
    return Rect((size[0] - width) // 2, (size[1] - height) // 2, max(1, width), max(1, height))


def _times(size: tuple[int, int], factor: float) -> tuple[int, int]:
    return max(1, round(size[0] * factor)), max(1, round(size[1] * factor))


def _master(whole: Surface, part: Rect) -> Surface:
    factor = _MASTER_SIDE / max(part.size)
    piece = whole.subsurface(part)
    return piece.copy() if factor >= 1 else _resized(piece, _times(part.size, factor))


def _resized(picture: Surface, size: tuple[int, int]) -> Surface:
    width, height = picture.get_size()
    if max(width, height) <= _PIXEL_ART_SIDE:
        # Grown by whole pixels first, so that only the seam between two of them is blended.
        whole = (width * math.ceil(size[0] / width), height * math.ceil(size[1] / height))
        picture = pygame.transform.scale(picture, whole)
    return pygame.transform.smoothscale(picture, size)


def _with_plain_alpha(picture: Surface) -> Surface:
    """Undoes the multiplying by alpha, for which pygame has no call."""
    pixels = bytearray(pygame.image.tobytes(picture, "RGBA"))
    alphas = bytes(pixels[3::4]).translate(_MADE_SOLID)
    pixels[3::4] = alphas
    for found in _PART_CLEAR.finditer(alphas):
        start, alpha = 4 * found.start(), found[0][0]
        for index in range(start, start + 3):
            pixels[index] = min(255, pixels[index] * 255 // alpha)
    return _in_32_bits(pygame.image.frombytes(bytes(pixels), picture.get_size(), "RGBA"))
