"""One frame being drawn, and the parts of it that answer to the mouse.

Scenes lay themselves out anew each frame, in *layout units*: pixels on a small screen, and
more than a pixel on a large one. There are always at least 800x600 of them. Whatever draws a
control also adds its hotspot, so the two cannot drift apart.

Text is never cut by accident. ``paragraph`` and ``label`` wrap it, and step its size down if their
room is too small; a card that can grow asks ``height_of`` first. Only ``shortened`` leaves words
out, and it is for what a user wrote, which may be of any length.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from pygame import Rect, Surface

from game.text.texts import Texts

from . import theme
from .fonts import lettering, width_of
from .icons import icon
from .plates import plate
from .theme import BODY, TEXT, Color, Point, line_height
from .wrapping import Fitted, fit, shorten, wrap

Pixel = tuple[int, int]
Action = Callable[[], object]


@dataclass(frozen=True)
class Typing:
    """What a hotspot that takes text does with it."""

    typed: Callable[[str], object]
    composed: Callable[[str, int], object]  # an input method's unfinished text, and its cursor
    caret: Rect  # in pixels
    is_composing: bool


class Hotspot(NamedTuple):
    """An area that takes input. ``name`` lasts from frame to frame; handlers are given pixels."""

    name: str
    rect: Rect
    action: Action | None = None  # a click, or the key
    key: str = ""
    tip: str = ""
    click: Callable[[Pixel], object] | None = None
    double_click: Callable[[Pixel], object] | None = None  # in place of its second press
    right_click: Action | None = None
    hover: Callable[[Pixel], object] | None = None
    drag: Callable[[Pixel, Pixel], object] | None = None  # from, to
    stroke: Callable[[Pixel, Pixel], object] | None = None  # left button only, from the press on
    pick_up: Callable[[Pixel], bool] | None = None  # if true, a left drag carries something
    drop: Callable[[Pixel], object] | None = None  # what was carried, if let go over this hotspot
    release: Action | None = None  # after a stroke, or after carrying
    wheel: Callable[[Pixel, float], object] | None = None
    typing: Typing | None = None
    is_barrier: bool = False  # nothing drawn earlier gets the mouse or the keys


class Written(NamedTuple):
    text: str
    rect: Rect
    was_cut: bool = False
    overflows: bool = False  # it is whole, but its room is too small even at the smallest size


def wanted_scale(size: tuple[int, int], interface_size: float, desktop_scale: float = 1) -> float:
    """The pixels to a layout unit that the settings ask for, whether or not that fits.

    At size 1 the interface is as large as the desktop asks, and grows gently with the window.
    At size 2 it is twice that, or on a window with room for more, as large as will fit.
    """
    natural = max(desktop_scale, min(size[0] / 1440, size[1] / 810))
    return natural + (interface_size - 1) * (max(2 * desktop_scale, _largest_scale(size)) - natural)


def layout_scale(
    size: tuple[int, int], interface_size: float = 1, desktop_scale: float = 1
) -> float:
    """The pixels to a layout unit: as many as are wanted, if the window has room."""
    return max(0.05, min(wanted_scale(size, interface_size, desktop_scale), _largest_scale(size)))


def _largest_scale(size: tuple[int, int]) -> float:
    return min(size[0] / theme.SMALLEST_WINDOW[0], size[1] / theme.SMALLEST_WINDOW[1])


class Canvas:
    def __init__(
        self,
        surface: Surface,
        texts: Texts,
        scale: float,
        font: str = "",
        hovered: str = "",
        pressed: str = "",
        desktop_scale: float = 1,
    ) -> None:
        self.surface = surface
        self.texts = texts
        self.scale = scale
        self.desktop_scale = desktop_scale
        self.font = font
        self.hovered = hovered
        self.pressed = pressed
        self.area = Rect(0, 0, *(round(side / scale) for side in surface.get_size()))
        self.began = time.perf_counter()  # of the frame, which slow drawing must fit into
        self.held: set[str] = set()  # the names of the keys that are down
        self.foot = 0  # the height of any panel along the bottom, which notices keep clear of
        self.holds_notices = False  # while someone speaks, they wait unseen
        self.hotspots: list[Hotspot] = []
        self.idle_steps: Iterator[object] = iter(())  # small steps to take while nothing changes
        self.written: list[Written] = []  # lets tests read the screen

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def pixels(self, rect: Rect) -> Rect:
        if self.scale == 1:
            return rect.copy()
        left, top = self.px(rect.left), self.px(rect.top)
        right = self.surface.get_width() if rect.right == self.area.right else self.px(rect.right)
        low = self.surface.get_height() if rect.bottom == self.area.bottom else self.px(rect.bottom)
        return Rect(left, top, right - left, low - top)

    def add(self, hotspot: Hotspot) -> None:
        """Add a hotspot, whose rectangle is given in layout units."""
        rect = self.pixels(hotspot.rect).clip(self.surface.get_clip())
        self.hotspots.append(hotspot._replace(rect=rect))

    def shortcut(self, key: str, action: Action) -> None:
        self.add(Hotspot(f"key {key}", Rect(0, 0, 0, 0), action, key))

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(before))
        yield
        self.surface.set_clip(before)

    def fill(self, rect: Rect, color: Color, radius: float = 0) -> None:
        area = self.pixels(rect)
        if radius:
            self.surface.blit(plate(area.size, color, self.px(radius)), area)
        elif len(color) == 4:
            strip = plate((area.width, 64), color, 0)  # a whole 4K veil would flush the cache
            for y in range(area.top, area.bottom, 64):
                self.surface.blit(strip, (area.left, y), (0, 0, area.width, area.bottom - y))
        else:
            # pygame would slide an area that begins above the surface down on to it, whole.
            self.surface.fill(color, area.clip(self.surface.get_clip()))

    def place(self, picture: Surface, middle: Point) -> None:
        put(self.surface, picture, (middle[0] * self.scale, middle[1] * self.scale))

    def icon(self, name: str, middle: Point, color: Color = TEXT, size: int = 18) -> None:
        self.place(icon(name, max(1, self.px(size)), color), middle)

    def measure(self, text: str, size: int = BODY, bold: bool = False) -> int:
        return round(width_of(text[:500], self.px(size), bold, self.font) / self.scale) + 1

    def head(self, text: str, width: int, size: int = BODY, bold: bool = False) -> str:
        """As much of the start of ``text`` as fits."""
        return shorten(text[:500], max(1, self.px(width)), self.px(size), bold, self.font)

    def tail(self, text: str, width: int, size: int = BODY) -> str:
        """As much of the end of ``text`` as fits."""
        tails = chain([text], ("…" + text[at:] for at in range(2, len(text), 2)))
        return next((tail for tail in tails if self.measure(tail, size) <= width), "")

    def text(
        self,
        text: str,
        at: Point,
        size: int = BODY,
        color: Color = TEXT,
        *,
        bold: bool = False,
        align: float = 0,
    ) -> int:
        """Write one line, centred on ``at``'s height. ``align`` runs from 0, left, to 1, right.

        It takes what room it needs, so it is for numbers, and for text that has been measured.
        Returns the x where it ends, rounded up so that text set there cannot overlap it.
        """
        picture = lettering(text[:500], self.px(size), color, bold, self.font)
        left = self.px(at[0]) - round(picture.get_width() * align)
        rect = picture.get_rect(midleft=(left, self.px(at[1])))
        self.surface.blit(picture, rect)
        ink = rect.inflate(0, -rect.height // 3).clip(self.surface.get_clip())
        self.written.append(Written(text, ink))
        return math.ceil(rect.right / self.scale)

    def height_of(self, text: str, width: int, size: int = BODY, bold: bool = False) -> int:
        lines = wrap(text, max(1, self.px(width)), self.px(size), bold, self.font)
        return len(lines) * line_height(size)

    def fit(
        self, text: str, room: Rect, size: int, bold: bool = False, keep_words: bool = True
    ) -> Fitted:
        """How ``label`` would set the text in ``room``."""
        return fit(text, room.size, size, bold, keep_words, self.scale, self.font)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        size: int = BODY,
        color: Color = TEXT,
        *,
        bold: bool = False,
        align: float = 0,
    ) -> int:
        """Write the whole text, wrapped, from the top of ``rect``. Returns the height used."""
        fitted = self.fit(text, rect, size, bold, keep_words=False)
        self._write(fitted, (rect.left + rect.width * align, rect.top), color, bold, align)
        return fitted.height

    def label(
        self,
        text: str,
        rect: Rect,
        size: int = BODY,
        color: Color = TEXT,
        *,
        bold: bool = False,
        align: float = 0,
    ) -> None:
        """Write the whole text, wrapped if need be, level with the middle of ``rect``."""
        fitted = self.fit(text, rect, size, bold)
        self._write(fitted, _start(fitted, rect, align), color, bold, align)

    def shortened(
        self,
        text: str,
        rect: Rect,
        size: int = BODY,
        color: Color = TEXT,
        *,
        bold: bool = False,
        align: float = 0,
    ) -> str:
        """A ``label`` for a user's own text. If that cannot be made to fit, it ends in "…".

        Then the whole text is its tooltip, and is returned for any control that is added over it.
        """
        lines, size, _ = self.fit(text, rect, size, bold)
        last = max(1, rect.height // line_height(size)) - 1
        is_cut = len(lines) > last + 1
        if is_cut:
            ending = self.head(" ".join(lines[last : last + 2]) + "…", rect.width, size, bold)
            lines = (*lines[:last], ending)
        fitted = Fitted(lines, size, overflows=False)
        self._write(fitted, _start(fitted, rect, align), color, bold, align)
        if not is_cut:
            return ""
        self.written[-1] = self.written[-1]._replace(was_cut=True)
        self.add(Hotspot(f"shortened at {rect.topleft}", rect, tip=text))
        return text

    def _write(self, fitted: Fitted, at: Point, color: Color, bold: bool, align: float) -> None:
        step = line_height(fitted.size)
        for index, line in enumerate(fitted.lines):
            middle = at[0], at[1] + (index + 0.5) * step
            self.text(line, middle, fitted.size, color, bold=bold, align=align)
            if fitted.overflows:
                self.written[-1] = self.written[-1]._replace(overflows=True)


def _start(fitted: Fitted, rect: Rect, align: float) -> Point:
    """Where lines begin that are to be level with the middle of ``rect``."""
    return rect.left + int(rect.width * align), rect.centery - fitted.height / 2


def put(surface: Surface, picture: Surface, middle: Point) -> None:
    width, height = picture.get_size()
    surface.blit(picture, (round(middle[0]) - width // 2, round(middle[1]) - height // 2))
