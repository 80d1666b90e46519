"""Keeps drawn pictures for reuse, within a fixed amount of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")
_OVERHEAD = 500  # bytes that even a tiny surface costs


class PictureCache:
    """Forgets the pictures that were used longest ago."""

    def __init__(self, megabytes: int) -> None:
        self.budget = megabytes << 20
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
        while self.used > self.budget:
            self.used -= _weight(self._pictures.popitem(last=False)[1])
        return picture

    def clear(self) -> None:
        self._pictures.clear()
        self.used = 0


def _weight(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height() + _OVERHEAD


SPRITES = PictureCache(48)


def cached(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Cache a function's pictures. Callers share them, so they must copy one to change it."""

    @wraps(draw)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        picture = SPRITES.get(key)
        return SPRITES.put(key, draw(*args, **kwargs)) if picture is None else picture

    return recall
