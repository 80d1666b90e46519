"""The units' figures at the size of the view. After a zoom, drawing them all anew would take
several frames' time, so each frame draws a few, and stretches the old ones for the rest."""

import time
from collections.abc import Hashable

import pygame
from pygame import Surface

from game.tactics.model.units import Unit

from .pictures import Pictures

_A_FRAME = 0.001  # seconds


class Figures:
    def __init__(self, pictures: Pictures) -> None:
        self.is_finished = True
        self._pictures, self._time_left = pictures, _A_FRAME
        self._latest: dict[Hashable, tuple[int, Surface]] = {}

    def begin_frame(self) -> None:
        self.is_finished, self._time_left = True, _A_FRAME

    def of(self, unit: Unit, size: int, spent: bool) -> Surface:
        look = unit.kind.look, unit.kind.color, unit.kind.image, unit.team, unit.boss, spent
        old_size, old = self._latest.get(look, (size, None))
        if old and old_size != size and self._time_left <= 0:
            self.is_finished = False
            return pygame.transform.scale_by(old, size / old_size)
        began = time.perf_counter()
        figure = self._pictures.figure(unit, size, spent)
        if old_size != size:
            self._time_left -= time.perf_counter() - began
        self._latest[look] = size, figure
        return figure
