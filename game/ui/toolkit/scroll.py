"""A part of the screen that scrolls: by wheel, by dragging it, or by its bar."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pygame import Rect

from . import theme
from .canvas import Canvas, Hotspot, Pixel
from .theme import line_height
from .wrapping import wrap

BAR = 14
_LONGEST_PASSAGE = 20_000  # characters


class Passage(NamedTuple):
    text: str
    size: int = theme.BODY
    color: theme.Color = theme.TEXT


class Scroll:
    def __init__(self, name: str) -> None:
        self._name = name
        self._offset = 0.0

    def go_to(self, offset: float) -> None:
        """Scroll to ``offset``, or to the end if that is nearer."""
        self._offset = offset

    @contextmanager
    def showing(self, canvas: Canvas, window: Rect, height: int) -> Iterator[Rect]:
        """Gives the rectangle of the whole content, of which only ``window`` will show."""
        spare = max(0, height - window.height)
        self._offset = min(max(self._offset, 0), spare)

        def move(units: float) -> None:
            self._offset = min(max(self._offset + units, 0), spare)

        def drag(start: Pixel, end: Pixel) -> None:
            move((start[1] - end[1]) / canvas.scale)

        def jump(_: Pixel, to: Pixel) -> None:
            move(
                (to[1] / canvas.scale - window.top) * height / window.height
                - window.height / 2
                - self._offset
            )

        if spare:
            canvas.add(Hotspot(self._name, window, drag=drag, wheel=lambda _, by: move(-70 * by)))
        with canvas.clipped(window):
            yield Rect(window.left, window.top - round(self._offset), window.width, height)
        if spare:
            track = Rect(window.right, window.top, BAR, window.height)
            length = max(24, window.height * window.height // height)
            top = window.top + round((window.height - length) * self._offset / spare)
            canvas.fill(Rect(track.left + 4, top, 6, length), theme.MUTED, 3)
            canvas.add(Hotspot(f"{self._name} bar", track, stroke=jump))

    def show_text(self, canvas: Canvas, rect: Rect, passages: Sequence[Passage]) -> None:
        """Draw one passage under another, with a bar inside ``rect`` if they do not all fit."""
        lines, height = _set_lines(canvas, passages, rect.width)
        if height > rect.height:
            rect = Rect(rect.topleft, (rect.width - BAR, rect.height))
            lines, height = _set_lines(canvas, passages, rect.width)
        with self.showing(canvas, rect, height) as content:
            for middle, line in lines:
                if rect.top - line.size < (y := content.top + middle) < rect.bottom + line.size:
                    canvas.text(line.text, (rect.left, y), line.size, line.color)


def _set_lines(
    canvas: Canvas, passages: Sequence[Passage], width: int
) -> tuple[list[tuple[float, Passage]], int]:
    """Each line with the height of its middle, and the height of them all."""
    lines, top, room = [], 0, max(1, canvas.px(width))
    for text, size, color in passages:
        for line in wrap(text, room, canvas.px(size), False, canvas.font, _LONGEST_PASSAGE):
            lines.append((top + line_height(size) / 2, Passage(line, size, color)))
            top += line_height(size)
        top += theme.GAP
    return lines, top - theme.GAP
