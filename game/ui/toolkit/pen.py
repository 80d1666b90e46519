"""Smooth shapes: drawn large, in fractions of the picture's size, and then scaled down."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame import Surface

from .theme import INK, Color, Point


class Pen:
    """The point ``focus`` is in the middle of the picture, and 1 is ``unit`` pixels.

    With ``ink`` set, every filled shape gets an outline of that width.
    """

    def __init__(
        self,
        unit: float,
        size: tuple[int, int],
        *,
        ink: float = 0,
        edge: Color = INK,
        focus: Point = (0, 0),
    ) -> None:
        self.ink = ink
        self._size = size
        self._zoom = 4 if unit < 24 else 3 if unit < 56 else 2
        self._unit = unit * self._zoom
        self._large = Surface((size[0] * self._zoom, size[1] * self._zoom), pygame.SRCALPHA)
        # Scaling blends the edge pixels with the colour of the clear ones, so choose it.
        self._large.fill((*edge[:3], 0))
        self._origin = (
            size[0] * self._zoom / 2 - focus[0] * self._unit,
            size[1] * self._zoom / 2 - focus[1] * self._unit,
        )

    def picture(self) -> Surface:
        return pygame.transform.smoothscale(self._large, self._size)

    def fill(self, color: Color) -> None:
        self._large.fill(color)

    def circle(self, color: Color, x: float, y: float, radius: float) -> None:
        if self.ink:
            self.dot(INK, x, y, radius + self.ink)
        self.dot(color, x, y, radius)

    def dot(self, color: Color, x: float, y: float, radius: float) -> None:
        """Draw a circle that is never outlined."""
        pygame.draw.circle(self._large, color, self._at((x, y)), max(1, radius * self._unit))

    def oval(self, color: Color, x: float, y: float, across: float, down: float) -> None:
        self.polygon(color, arc(x, y, across, down, 0, 360))

    def box(
        self, color: Color, left: float, top: float, right: float, bottom: float, corner: float = 0
    ) -> None:
        if ink := self.ink:
            self.block(INK, left - ink, top - ink, right + ink, bottom + ink, corner + ink)
        self.block(color, left, top, right, bottom, corner)

    def block(
        self, color: Color, left: float, top: float, right: float, bottom: float, corner: float = 0
    ) -> None:
        """Draw a box that is never outlined."""
        (x, y), (x2, y2) = self._at((left, top)), self._at((right, bottom))
        radius = round(corner * self._unit)
        pygame.draw.rect(self._large, color, (x, y, x2 - x, y2 - y), border_radius=radius)

    def polygon(self, color: Color, points: Sequence[Point]) -> None:
        if self.ink:
            self.stroke(INK, [*points, points[0]], 2 * self.ink)
        self.patch(color, points)

    def patch(self, color: Color, points: Sequence[Point]) -> None:
        """Draw a polygon that is never outlined."""
        (left, top), unit = self._origin, self._unit  # as `_at` does: this is the busiest line
        corners = [(round(left + x * unit), round(top + y * unit)) for x, y in points]
        pygame.draw.polygon(self._large, color, corners)

    def blob(self, color: Color, points: Sequence[Point]) -> None:
        """Draw a polygon with its corners rounded off. Give a point twice to keep it sharp."""
        self.polygon(color, smooth(points, closed=True))

    def line(self, color: Color, points: Sequence[Point], width: float) -> None:
        if self.ink:
            self.stroke(INK, points, width + 2 * self.ink)
        self.stroke(color, points, width)

    def stroke(self, color: Color, points: Sequence[Point], width: float) -> None:
        """Draw a line with round ends that is never outlined."""
        half = width / 2
        for (x, y), (x2, y2) in pairwise(points):
            length = math.hypot(x2 - x, y2 - y) or 1
            dx, dy = (y - y2) / length * half, (x2 - x) / length * half
            self.patch(
                color, [(x + dx, y + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x - dx, y - dy)]
            )
        for x, y in points:
            self.dot(color, x, y, half)

    def _at(self, point: Point) -> tuple[int, int]:
        return (
            round(self._origin[0] + point[0] * self._unit),
            round(self._origin[1] + point[1] * self._unit),
        )


def arc(x: float, y: float, across: float, down: float, start: float, stop: float) -> list[Point]:
    """The points along part of an ellipse. Degrees run clockwise from the right."""
    count = max(3, round(abs(stop - start) / 10))
    angles = (math.radians(start + (stop - start) * i / count) for i in range(count + 1))
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def smooth(points: Sequence[Point], closed: bool = False) -> list[Point]:
    """A curve near the points, by cutting off each corner three times over."""
    curve = list(points)
    for _ in range(3):
        cut = [
            (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
            for a, b in pairwise([*curve, curve[0]] if closed else curve)
            for share in (0.25, 0.75)
        ]
        curve = cut if closed else [curve[0], *cut, curve[-1]]
    return curve


def star(x: float, y: float, outer: float, inner: float, tips: int) -> list[Point]:
    return [
        (
            x + (inner if i % 2 else outer) * math.sin(math.pi * i / tips),
            y - (inner if i % 2 else outer) * math.cos(math.pi * i / tips),
        )
        for i in range(2 * tips)
    ]


def scaled(points: Sequence[Point], factor: float, x: float = 0, y: float = 0) -> list[Point]:
    """The points grown about (0, 0), then moved by (x, y)."""
    return [(x + px * factor, y + py * factor) for px, py in points]


def between(start: Point, end: Point, share: float) -> Point:
    """The point that is ``share`` of the way from ``start`` to ``end``."""
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def mirrored(points: Sequence[Point]) -> list[Point]:
    return [(-x, y) for x, y in points]
