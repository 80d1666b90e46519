"""Chance that falls the same way on every machine and in every Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Of all ``Random``'s methods, only ``random()`` promises that, so these are built on it.

    For the same reason the generator never walks through a set, adds floats with ``sum``, or
    calls ``math``: each can differ between machines or versions.
    """

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self._random()

    def about(self, middle: float, spread: float) -> float:
        return self.between(middle - spread, middle + spread)

    def whole(self, least: int, most: int) -> int:
        return least + int((most - least + 1) * self._random())

    def chance(self, share: float) -> bool:
        return self._random() < share

    def pick(self, options: Sequence[T]) -> T:
        return options[self.whole(0, len(options) - 1)]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self._random())
