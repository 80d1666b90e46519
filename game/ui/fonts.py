"""The system's fonts, and text as pictures."""

import re
import warnings
from functools import cache, lru_cache

import pygame
from pygame import Surface
from pygame.font import Font

from game.files.problems import printable

from .pictures import cached
from .theme import Color

_LATIN = ("Segoe UI", "Helvetica Neue", "Noto Sans", "Open Sans", "Ubuntu", "Arial", "DejaVu Sans")
_CHINESE = (
    *("Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Noto Sans CJK SC", "Noto Sans SC"),
    *("Source Han Sans SC", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "SimHei", "Heiti SC"),
)
WIDE = re.compile("[\u2e80-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff]")


@cache
def _find(names: tuple[str, ...], bold: bool) -> str | None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns where there is no font list to ask
        installed = set(pygame.font.get_fonts())
    # Asked for a font that it lacks, match_font may answer with a poor stand-in.
    found = (name for name in names if name.replace(" ", "").lower() in installed)
    return next((pygame.font.match_font(name, bold) for name in found), None)


@lru_cache(maxsize=48)
def _open(path: str | None, size: int) -> Font:
    try:
        if path:
            return Font(path, size)
    except (OSError, pygame.error):
        pass
    return Font(None, round(size * 1.35))  # pygame shrinks its own font by about this much


def font_for(text: str, size: int, bold: bool = False) -> Font:
    path = _find(_CHINESE, bold) if WIDE.search(text) else None
    return _open(path or _find(_LATIN, bold), max(size, 4))


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool = False) -> int:
    return font_for(text, size, bold).size(printable(text))[0]


@cached
def lettering(text: str, size: int, color: Color, bold: bool = False) -> Surface:
    """One line, with the middle of its capitals in the middle of the picture, in any font."""
    if not width_of(text, size, bold):
        return Surface((0, 0), pygame.SRCALPHA)
    font = font_for(text, size, bold)
    drawn = font.render(printable(text), True, color)
    half = round(size * 0.75)
    picture = Surface((drawn.get_width(), 2 * half), pygame.SRCALPHA)
    picture.fill((*color[:3], 0))
    picture.blit(drawn, (0, half + round(size * 0.36) - font.get_ascent()))
    return picture


@cached
def outlined(text: str, size: int, color: Color, rim: Color) -> Surface:
    """Bold text that reads on any ground."""
    face, edge = lettering(text, size, color, True), lettering(text, size, rim[:3], True)
    reach = max(1, size // 14)
    picture = Surface(
        (face.get_width() + 2 * reach, face.get_height() + 2 * reach), pygame.SRCALPHA
    )
    if rim[3:] != (0,):
        picture.blits(
            [(edge, (x, y)) for x in (0, reach, 2 * reach) for y in (0, reach, 2 * reach)]
        )
    picture.blit(face, (reach, reach))
    return picture
