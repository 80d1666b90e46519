"""Turns the mouse's raw events into clicks, drags and strokes on hotspots."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.ui.toolkit.canvas import Hotspot, Pixel

from .stray_clicks import DOUBLE_CLICK, StrayClicks

_DRAG_AFTER = 6  # pixels; a hand always slips a little during a click


@dataclass
class _Press:
    button: int
    spot: Hotspot
    dragged: Hotspot | None
    last: Pixel
    can_only_drag: bool
    is_drag: bool = False
    is_carrying: bool = False

    @property
    def is_stroke(self) -> bool:
        return self.is_held and self.spot.stroke is not None

    @property
    def is_held(self) -> bool:
        return self.button == pygame.BUTTON_LEFT and not (self.is_drag or self.can_only_drag)


class Pointer:
    def __init__(self) -> None:
        self.position: Pixel | None = None
        self._press: _Press | None = None
        self._strays = StrayClicks()
        self._has_scrolled = False  # since the last drawing
        self._last_press: Pixel | None = None  # the left button's
        self._since_press = 0.0

    @property
    def pressed(self) -> str:
        return self._press.spot.name if self._press and self._press.is_held else ""

    def wait(self, seconds: float) -> None:
        self._since_press += seconds
        self._strays.wait(seconds)

    def compare(self, before: Sequence[Hotspot], now: Sequence[Hotspot], is_new: bool) -> None:
        """Notice if a drawing put another control under the mouse, as any on a new screen is."""
        was, has_come = (spot and spot.name for spot in map(self.over, (before, now)))
        if self.position and (is_new or (was != has_come and not self._has_scrolled)):
            self._strays.expect(self.position)
        self._has_scrolled = False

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
        is_stray = self._strays.catches_press()
        is_second = button == pygame.BUTTON_LEFT and self._is_second_press(position)
        spot = self.over(spots)
        if spot and spot.double_click and is_second and not is_stray:
            spot.double_click(position)
        elif spot:
            dragged = self.over(spots, lambda s: s.drag)
            self._press = _Press(button, spot, dragged, position, can_only_drag=is_stray)
            if spot.stroke and self._press.is_stroke:
                spot.stroke(position, position)

    def _is_second_press(self, position: Pixel) -> bool:
        last, since = self._last_press, self._since_press
        self._last_press, self._since_press = position, 0
        return bool(last and since < DOUBLE_CLICK and math.dist(last, position) <= _DRAG_AFTER)

    def move(self, spots: Sequence[Hotspot], position: Pixel) -> None:
        self.position = position
        self._strays.follow(position)
        press = self._press
        if press and press.spot.stroke and press.is_stroke:
            press.spot.stroke(press.last, position)
            press.last = position
        elif press and (press.spot.pick_up or press.dragged):
            if not press.is_drag and math.dist(press.last, position) > _DRAG_AFTER:
                pick_up = press.spot.pick_up
                press.is_carrying = bool(press.is_held and pick_up and pick_up(press.last))
                press.is_drag = True
            if press.is_drag and not press.is_carrying and press.dragged and press.dragged.drag:
                press.dragged.drag(press.last, position)
                press.last, self._has_scrolled = position, True
        if (spot := self.over(spots)) and spot.hover:
            spot.hover(position)

    def up(self, spots: Sequence[Hotspot], button: int, position: Pixel) -> bool:
        """Handle a button's release, and return True if it worked a control.

        A click needs its press and its release on the same hotspot, and no drag between.
        """
        press = self._press
        if not press or press.button != button:
            return False
        if position != self.position:
            self.move(spots, position)
        self.let_go()
        spot = self.over(spots)
        if press.is_carrying and spot and spot.name == press.spot.name and spot.drop:
            spot.drop(position)
        is_click = not (press.is_drag or press.is_stroke or press.can_only_drag)
        if not is_click or not spot or spot.name != press.spot.name:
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
            self._has_scrolled = True

    def let_go(self) -> None:
        """End any press without a click, as when the window loses focus."""
        press, self._press = self._press, None
        if press and (press.is_stroke or press.is_carrying) and press.spot.release:
            press.spot.release()
