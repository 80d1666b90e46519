"""Fonts, and text as pictures.

``font`` is the file that the player has chosen, used for all that it has letters for; or empty.
"""

import re
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface
from pygame.font import Font

from game.text.texts import printable
from game.ui.system.font_files import is_font, opened

from .pictures import cached
from .theme import Color

_LATIN = ("Segoe UI", "Helvetica Neue", "Noto Sans", "Open Sans", "Ubuntu", "Arial", "DejaVu Sans")
_CHINESE = (
    *("Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Noto Sans CJK SC", "Noto Sans SC"),
    *("Source Han Sans SC", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "SimHei", "Heiti SC"),
)
WIDE = re.compile("[\u2e80-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff]")


class _Face(NamedTuple):
    path: str
    family: str = ""


def has_chinese(font: str = "") -> bool:
    return _face(font, True, False) is not None


def _installed(families: tuple[str, ...], bold: bool) -> Iterator[_Face]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns where there is no font list to ask
        known = set(pygame.font.get_fonts())
    for family in families:
        # Asked for a font that it lacks, match_font may answer with a poor stand-in.
        if family.replace(" ", "").lower() in known:
            path = pygame.font.match_font(family, bold)
            if path and is_font(Path(path)):
                yield _Face(path, family)


@cache
def _face(font: str, is_chinese: bool, bold: bool) -> _Face | None:
    def has_letters(face: _Face) -> bool:
        """A font answers for letters that it lacks too, but with one box for them all."""
        drawn = (_open(face, 16).render(c, True, "white") for c in ("战猫" if is_chinese else "ag"))
        return len({pygame.image.tobytes(letter, "RGBA") for letter in drawn}) > 1

    faces = chain(
        [_Face(font)] if font else [], _installed(_CHINESE if is_chinese else _LATIN, bold)
    )
    return next(filter(has_letters, faces), None)


@lru_cache(maxsize=48)
def _open(face: _Face | None, size: int) -> Font:
    if face and is_font(Path(face.path)):
        return opened(Path(face.path), face.family, size)
    return Font(None, round(size * 1.35))  # pygame shrinks its own font by about this much


def _typeset(text: str, size: int, bold: bool, font: str) -> tuple[Font, str]:
    """With no font for Chinese, a run of it is shown as one mark and not as a row of boxes."""
    face = _face(font, True, bold) if WIDE.search(text) else None
    shown = printable(text if face else re.sub(f"{WIDE.pattern}+", "(?)", text))
    return _open(face or _face(font, False, bold), max(size, 4)), shown


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, bold: bool = False, font: str = "") -> int:
    face, shown = _typeset(text, size, bold, font)
    return face.size(shown)[0]


@cached
def lettering(text: str, size: int, color: Color, bold: bool = False, font: str = "") -> Surface:
    """One line, with the middle of its capitals in the middle of the picture, in any font."""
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
    face, edge = (
        lettering(text, size, color, True, font),
        lettering(text, size, rim[:3], True, font),
    )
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
