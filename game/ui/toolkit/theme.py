"""The colours of the interface, and the sizes that all scenes share."""

from functools import lru_cache

Color = tuple[int, ...]  # red, green, blue and perhaps alpha
Point = tuple[float, float]


def rgb(code: str) -> Color:
    return tuple(bytes.fromhex(code.removeprefix("#")))


@lru_cache(maxsize=4096)
def mix(a: Color, b: Color, share_of_b: float) -> Color:
    return tuple(round(x + (y - x) * share_of_b) for x, y in zip(a[:3], b[:3], strict=True))


def darker(color: Color, amount: float = 0.25) -> Color:
    return mix(color, INK, amount)


def lighter(color: Color, amount: float = 0.25) -> Color:
    return mix(color, WHITE, amount)


def faded(color: Color, opacity: float) -> Color:
    return (*color[:3], round(255 * opacity))


INK = rgb("#1b2230")
WHITE = rgb("#fffdf6")
BACKDROP = rgb("#1d2836")
PANEL = rgb("#283648")
CARD = rgb("#33445a")
BUTTON = rgb("#435873")
TEXT = rgb("#f6f0e1")
MUTED = rgb("#aebdcd")
GOLD = rgb("#f5c04f")
GOOD = rgb("#86d698")
BAD = rgb("#ff9384")
SELECTED = rgb("#4468ff")


# In layout units: see Canvas.
SMALLEST_WINDOW = (800, 600)
BAR_HEIGHT = 52
PANEL_WIDTH = 264
GAP = 8
CONTROL = 36
SMALL, BODY, HEADING, TITLE = 13, 15, 18, 28
SMALLEST_TEXT = 11  # text that is short of room steps down to this size, and no further


def line_height(size: int) -> int:
    return round(size * 1.4)
