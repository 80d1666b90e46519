"""Fitting text to a width in pixels."""

import re
from bisect import bisect_right
from functools import lru_cache

from .fonts import WIDE, width_of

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


@lru_cache(maxsize=512)
def widest_word(text: str, size: int, bold: bool = False, font: str = "") -> int:
    """In less room than this, ``wrap`` has to break the text inside a word."""
    words = _WORD.findall(text[:_MOST_SHOWN])
    return max((width_of(word.rstrip(), size, bold, font) for word in words), default=0)


@lru_cache(maxsize=2048)
def wrap(
    text: str, width: int, size: int, bold: bool = False, font: str = "", most: int = _MOST_SHOWN
) -> tuple[str, ...]:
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
