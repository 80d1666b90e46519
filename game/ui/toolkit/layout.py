"""Cutting rectangles into rows and columns."""

from pygame import Rect

from .theme import CONTROL, GAP


class Space:
    """What is left of a rectangle, as pieces are taken from its sides."""

    def __init__(self, rect: Rect, margin: int = 0) -> None:
        self.rest = rect.inflate(-2 * margin, -2 * margin)

    def top(self, height: int = CONTROL, gap: int = GAP) -> Rect:
        piece = Rect(self.rest.topleft, (self.rest.width, height))
        self.rest.height -= height + gap
        self.rest.top += height + gap
        return piece

    def bottom(self, height: int = CONTROL, gap: int = GAP) -> Rect:
        piece = Rect(self.rest.left, self.rest.bottom - height, self.rest.width, height)
        self.rest.height -= height + gap
        return piece

    def left(self, width: int = CONTROL, gap: int = GAP) -> Rect:
        piece = Rect(self.rest.topleft, (width, self.rest.height))
        self.rest.width -= width + gap
        self.rest.left += width + gap
        return piece

    def right(self, width: int = CONTROL, gap: int = GAP) -> Rect:
        piece = Rect(self.rest.right - width, self.rest.top, width, self.rest.height)
        self.rest.width -= width + gap
        return piece


def columns(rect: Rect, count: int, gap: int = GAP) -> list[Rect]:
    edges = [rect.left + (rect.width + gap) * i // count for i in range(count + 1)]
    return [
        Rect(edges[i], rect.top, edges[i + 1] - edges[i] - gap, rect.height) for i in range(count)
    ]


def centred(within: Rect, width: int, height: int) -> Rect:
    rect = Rect(0, 0, width, height)
    rect.center = within.center
    return rect
