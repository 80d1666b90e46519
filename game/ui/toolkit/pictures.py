"""Keeps drawn pictures for reuse, within an amount of memory that goes by the window's size."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ClassVar, ParamSpec

from pygame import Surface

P = ParamSpec("P")
_OVERHEAD = 500  # bytes that even a tiny surface costs
_4K, _LEAST_SHARE = 3840 * 2160, 1 / 3


class PictureCache:
    """Forgets the pictures that were used longest ago. ``megabytes`` is for a 4K window."""

    _share: ClassVar[float] = 1

    @classmethod
    def fit_all_to(cls, window: tuple[int, int]) -> None:
        """Give every cache a share of its budget that grows with the side of the window."""
        cls._share = max(_LEAST_SHARE, min(1, math.sqrt(window[0] * window[1] / _4K)))

    def __init__(self, megabytes: int) -> None:
        self._budget = megabytes << 20
        self.used = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable) -> Surface | None:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
        return picture

    def put(self, key: Hashable, picture: Surface) -> Surface:
        if (replaced := self._pictures.get(key)) is not None:
            self.used -= _weight(replaced)
        self._pictures[key] = picture
        self.used += _weight(picture)
        while self.used > self._budget * self._share:
            self.used -= _weight(self._pictures.popitem(last=False)[1])
        return picture

    def clear(self) -> None:
        self._pictures.clear()
        self.used = 0


def _weight(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height() + _OVERHEAD


SPRITES = PictureCache(60)


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Cache a function's pictures. Callers share them, so they must copy one to change it."""

    @wraps(draw)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        picture = SPRITES.get(key)
        return SPRITES.put(key, draw(*args, **kwargs)) if picture is None else picture

    return recall
