"""Turns the mouse's raw events into clicks, drags and strokes on hotspots."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from .canvas import Hotspot, Pixel

_DRAG_AFTER = 6  # pixels; a hand always slips a little during a click


@dataclass
class _Press:
    button: int
    spot: Hotspot
    dragged: Hotspot | None
    last: Pixel
    is_drag: bool = False

    @property
    def is_stroke(self) -> bool:
        return self.button == pygame.BUTTON_LEFT and self.spot.stroke is not None


class Pointer:
    def __init__(self) -> None:
        self.position: Pixel | None = None
        self._press: _Press | None = None

    @property
    def pressed(self) -> str:
        press = self._press
        is_held = press and press.button == pygame.BUTTON_LEFT and not press.is_drag
        return press.spot.name if press and is_held else ""

    def over(
        self, spots: Sequence[Hotspot], wanted: Callable[[Hotspot], object] = lambda _: True
    ) -> Hotspot | None:
        """The topmost wanted hotspot under the mouse."""
        for spot in reversed(spots) if self.position else ():
            if self.position and spot.rect.collidepoint(self.position):
                if wanted(spot):
                    return spot
                if spot.is_barrier:
                    break
        return None

    def down(self, spots: Sequence[Hotspot], button: int, position: Pixel) -> None:
        if button > pygame.BUTTON_RIGHT:  # a wheel notch also arrives as button 4 or 5
            return
        self.let_go()
        self.move(spots, position)
        if spot := self.over(spots):
            self._press = _Press(button, spot, self.over(spots, lambda s: s.drag), position)
            if spot.stroke and self._press.is_stroke:
                spot.stroke(position, position)

    def move(self, spots: Sequence[Hotspot], position: Pixel) -> None:
        self.position = position
        press = self._press
        if press and press.spot.stroke and press.is_stroke:
            press.spot.stroke(press.last, position)
            press.last = position
        elif press and press.dragged and press.dragged.drag:
            press.is_drag = press.is_drag or math.dist(press.last, position) > _DRAG_AFTER
            if press.is_drag:
                press.dragged.drag(press.last, position)
                press.last = position
        if (spot := self.over(spots)) and spot.hover:
            spot.hover(position)

    def up(self, spots: Sequence[Hotspot], button: int, position: Pixel) -> bool:
        """A click needs its press and its release on the same hotspot, and no drag between.

        True if it worked a control.
        """
        press = self._press
        if not press or press.button != button:
            return False
        if position != self.position:
            self.move(spots, position)
        self.let_go()
        spot = self.over(spots)
        if press.is_drag or press.is_stroke or not spot or spot.name != press.spot.name:
            return False
        if button == pygame.BUTTON_RIGHT and spot.right_click:
            spot.right_click()
        elif button == pygame.BUTTON_LEFT and spot.click:
            spot.click(position)
        elif button == pygame.BUTTON_LEFT and spot.action:
            spot.action()
            return True
        return False

    def wheel(self, spots: Sequence[Hotspot], notches: float) -> None:
        spot = self.over(spots, lambda s: s.wheel)
        if spot and spot.wheel and self.position:
            spot.wheel(self.position, notches)

    def let_go(self) -> None:
        """End any press without a click, as when the window loses focus."""
        press, self._press = self._press, None
        if press and press.is_stroke and press.spot.release:
            press.spot.release()
