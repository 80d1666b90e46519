"""Hands mouse and key events to the hotspots of the frame that was last drawn."""

import math
from collections.abc import Sequence

import pygame
from pygame.event import Event

from game.ui.system.keys import key_names
from game.ui.toolkit.canvas import Action, Hotspot, Typing

from .pointer import Pointer

_TIP_AFTER = 0.5  # seconds
_LOSSES_OF_GRIP = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)


class Input:
    def __init__(self, on_click: Action) -> None:
        self.pointer = Pointer()
        self._on_click = on_click
        self._rested = 0.0  # how long the mouse has been on one hotspot
        self._held: dict[int, list[str]] = {}  # the names of each key that is down, by its code

    @property
    def held(self) -> set[str]:
        """The names of the keys that are being held down."""
        return {name for names in self._held.values() for name in names}

    @property
    def wants_tip(self) -> bool:
        return self._rested >= _TIP_AFTER

    def wait(self, seconds: float) -> bool:
        """Let time pass. Return True when a tooltip falls due."""
        had_tip = self.wants_tip
        self._rested += seconds
        self.pointer.wait(seconds)
        return had_tip != self.wants_tip

    def notice(self, spot: Hotspot | None) -> None:
        """Hover over a hotspot that has newly come under a resting mouse."""
        if spot and spot.hover and self.pointer.position:
            spot.hover(self.pointer.position)
        self._rested = 0

    def handle(self, event: Event, spots: Sequence[Hotspot]) -> bool:
        """Pass an event to the hotspots. Return True if they may no longer be the same."""
        pointer, typing = self.pointer, typing_in(spots)
        if event.type == pygame.MOUSEMOTION:
            before = pointer.over(spots)
            pointer.move(spots, event.pos)
            self._rested = self._rested if pointer.over(spots) is before else 0
        elif event.type == pygame.MOUSEWHEEL and event.y:  # a sideways swipe has none
            pointer.wheel(spots, event.y)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            pointer.down(spots, event.button, event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            if pointer.up(spots, event.button, event.pos):
                self._on_click()
            self._rested = -math.inf  # whoever has clicked needs no tip until the mouse moves on
            return bool(event.button <= pygame.BUTTON_RIGHT)
        elif event.type == pygame.WINDOWLEAVE:
            pointer.position = None
        elif event.type in _LOSSES_OF_GRIP:
            pointer.let_go()
            self._held.clear()  # another window will be told when they come up
            if typing:  # or a composition that is never finished would keep the keys
                typing.composed("", 0)
                return True
        elif event.type == pygame.KEYUP:
            self._held.pop(event.key, None)
        elif event.type == pygame.KEYDOWN:
            self._held[event.key] = key_names(event)
            # macOS passes on the keys that the input method uses, such as Return and Backspace.
            is_taken = typing and typing.is_composing
            return not is_taken and any(self._press(key, spots) for key in key_names(event))
        elif event.type == pygame.TEXTINPUT and typing:
            typing.typed(event.text)
            return True
        elif event.type == pygame.TEXTEDITING and typing:
            typing.composed(event.text, event.start)
            return True
        return False

    def _press(self, key: str, spots: Sequence[Hotspot]) -> bool:
        for spot in reversed(spots):
            if spot.is_barrier:
                break
            if spot.key == key and spot.action:
                self.pointer.let_go()
                spot.action()
                return True
        return False


def typing_in(spots: Sequence[Hotspot]) -> Typing | None:
    return next((spot.typing for spot in reversed(spots) if spot.typing), None)
