"""A part of the screen that scrolls: by wheel, by dragging it, or by its bar."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import Rect

from . import theme
from .canvas import Canvas, Hotspot, Pixel

BAR = 14


class Scroll:
    def __init__(self, name: str) -> None:
        self._name = name
        self._offset = 0.0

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
