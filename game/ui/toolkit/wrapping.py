"""Fitting text to its room. Widths and sizes are in pixels, except in ``fit``."""

import re
from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from .fonts import WIDE, width_of
from .theme import SMALLEST_TEXT, line_height

_MOST_SHOWN = 2_000  # characters; a map's text may be megabytes long
_OPENS, _CLOSES = "（“‘《「【(", "，。、；：！？）”’》」】…,.;:!?)%"
# Chinese may break between any two characters, but punctuation stays with its word.
_WORD = re.compile(
    rf"[{_OPENS}]*(?:{WIDE.pattern}|(?:(?!{WIDE.pattern})[\S\xa0])+)[{_CLOSES}]*\s*|\s+"
)


def _fitting(text: str, ending: str, width: int, size: int, bold: bool, font: str) -> int:
    """How many characters of ``text`` fit, with ``ending`` after them."""
    counts = range(1, min(len(text), width) + 1)
    return bisect_right(counts, width, key=lambda n: width_of(text[:n] + ending, size, bold, font))


@lru_cache(maxsize=1024)
def shorten(text: str, width: int, size: int, bold: bool = False, font: str = "") -> str:
    if len(text) <= width and width_of(text, size, bold, font) <= width:
        return text
    return text[: _fitting(text, "…", width, size, bold, font)].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrap(
    text: str, width: int, size: int, bold: bool = False, font: str = "", most: int = _MOST_SHOWN
) -> tuple[str, ...]:
    if not text:
        return ()
    lines: list[str] = []
    for paragraph in (text[:most] + "…" * (len(text) > most)).split("\n"):
        if width_of(paragraph, size, bold, font) <= width:
            lines.append(paragraph.rstrip())
            continue
        line = ""
        for word in _WORD.findall(paragraph):
            if line and width_of((line + word).rstrip(), size, bold, font) > width:
                lines.append(line.rstrip())
                line = ""
            line += word
            while len(line) > 1 and width_of(line.rstrip(), size, bold, font) > width:
                cut = max(1, _fitting(line, "", width, size, bold, font))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line.rstrip())
    return tuple(lines)


class Fitted(NamedTuple):
    """A text's lines, at the size that they have in some room."""

    lines: tuple[str, ...]
    size: int
    overflows: bool

    @property
    def height(self) -> int:
        return len(self.lines) * line_height(self.size)


@lru_cache(maxsize=1024)
def fit(
    text: str,
    room: tuple[int, int],
    largest: int,
    bold: bool,
    keep_words: bool,
    scale: float,
    font: str,
) -> Fitted:
    """The text at the largest size at which all of it fits. Room and sizes are in layout units.

    With ``keep_words``, it does not fit at a size at which a word is wider than the room.
    """
    width, height = max(1, round(room[0] * scale)), max(0, room[1])
    for size in range(largest, min(largest, SMALLEST_TEXT) - 1, -1):
        pixels = round(size * scale)
        lines = wrap(text, width, pixels, bold, font)
        is_wrapped = len(lines) > 1
        # A line on its own needs no space between lines.
        if len(lines) * (line_height(size) if is_wrapped else size) > height:
            continue
        if not (keep_words and is_wrapped) or _widest_word(text, pixels, bold, font) <= width:
            return Fitted(lines, size, overflows=False)
    return Fitted(lines, size, overflows=True)


def _widest_word(text: str, size: int, bold: bool, font: str) -> int:
    words = _WORD.findall(text[:_MOST_SHOWN])
    return max((width_of(word.rstrip(), size, bold, font) for word in words), default=0)
