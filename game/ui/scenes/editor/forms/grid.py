"""Controls in rows and columns, which scroll where a map has more of them than fit."""

import math
from collections.abc import Iterator, Sequence
from typing import TypeVar

from pygame import Rect

from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.layout import columns
from game.ui.toolkit.scroll import BAR, Scroll

T = TypeVar("T")
STEP = 40


def in_grid(
    canvas: Canvas, window: Rect, scroll: Scroll, items: Sequence[T], across: int, gap: int = 24
) -> Iterator[tuple[T, Rect]]:
    """Yield each item that shows, with its place."""
    rows = math.ceil(len(items) / across)
    if rows * STEP - 6 > window.height:
        window = Rect(window.topleft, (window.width - BAR, window.height))
    with scroll.showing(canvas, window, rows * STEP - 6) as content:
        for y in range(rows):
            row = Rect(content.left, content.top + y * STEP, content.width, STEP - 6)
            if row.colliderect(window):
                shown = items[y * across : (y + 1) * across]
                yield from zip(shown, columns(row, across, gap), strict=False)
