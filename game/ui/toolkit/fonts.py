"""Fonts, and text as pictures.

``font`` is the file that the player has chosen, used for all that it has letters for; or empty.
"""

import re
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

import pygame
from pygame import Surface
from pygame.font import Font

from game.text.texts import printable
from game.ui.system.font_files import is_font, opened
from game.ui.system.installed_fonts import CHINESE, LATIN, Face, installed

from .pictures import cached
from .theme import Color

WIDE = re.compile("[\u2e80-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff]")


def has_chinese(font: str = "") -> bool:
    return _face(font, True, False) is not None


@cache
def _face(font: str, is_chinese: bool, bold: bool) -> Face | None:
    def has_letters(face: Face) -> bool:
        """Whether a face has the letters. For all that it lacks, it draws the same box."""
        drawn = (_open(face, 16).render(c, True, "white") for c in ("战猫" if is_chinese else "ag"))
        return len({pygame.image.tobytes(letter, "RGBA") for letter in drawn}) > 1

    faces = chain([Face(font)] if font else [], installed(CHINESE if is_chinese else LATIN, bold))
    return next(filter(has_letters, faces), None)


@lru_cache(maxsize=48)
def _open(face: Face | None, size: int) -> Font:
    if face and is_font(Path(face.path)):
        return opened(Path(face.path), face.name, size)
    return Font(None, round(size * 1.35))  # pygame shrinks its own font by about this much


def _typeset(
    text: str, size: int, bold: bool, font: str, count: int | None = None
) -> tuple[Font, str]:
    """The font for a text, and the text to draw: with no font for Chinese, a run of it is (?)."""
    face = _face(font, True, bold) if WIDE.search(text) else None
    shown = printable(text[:count] if face else re.sub(f"{WIDE.pattern}+", "(?)", text[:count]))
    return _open(face or _face(font, False, bold), max(size, 4)), shown


@lru_cache(maxsize=4096)
def width_of(
    text: str, size: int, bold: bool = False, font: str = "", count: int | None = None
) -> int:
    """The width of a line; or of its first ``count`` characters, in the whole line's face."""
    face, shown = _typeset(text, size, bold, font, count)
    return face.size(shown)[0]


@cached
def lettering(text: str, size: int, color: Color, bold: bool = False, font: str = "") -> Surface:
    """A picture of one line, with the middle of its capitals in the middle, in any font."""
    if not width_of(text, size, bold, font):
        return Surface((0, 0), pygame.SRCALPHA)
    face, shown = _typeset(text, size, bold, font)
    drawn = face.render(shown, True, color)
    half = round(size * 0.75)
    picture = Surface((drawn.get_width(), 2 * half), pygame.SRCALPHA)
    picture.fill((*color[:3], 0))
    picture.blit(drawn, (0, half + round(size * 0.36) - face.get_ascent()))
    return picture


@cached
def outlined(text: str, size: int, color: Color, rim: Color, font: str) -> Surface:
    """Bold text that reads on any ground."""
    face = lettering(text, size, color, True, font)
    edge = lettering(text, size, rim, True, font)
    reach = max(1, size // 14)
    picture = Surface(
        (face.get_width() + 2 * reach, face.get_height() + 2 * reach), pygame.SRCALPHA
    )
    picture.blits([(edge, (x, y)) for x in (0, reach, 2 * reach) for y in (0, reach, 2 * reach)])
    picture.blit(face, (reach, reach))
    return picture
