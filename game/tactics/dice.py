"""Chance for making maps and for the computer, alike on every machine. The rules have none."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Seeded chance, built on ``random()`` alone, as no other method is promised to stay alike.

    For the same reason a generator never walks through a set, adds floats with ``sum``, or
    calls ``math``: each can differ between machines or versions.
    """

    def __init__(self, seed: str | int) -> None:
        self.random = Random(seed).random

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.random()

    def about(self, middle: float, spread: float) -> float:
        return self.between(middle - spread, middle + spread)

    def below(self, limit: int) -> int:
        return int(limit * self.random())

    def whole(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def chance(self, share: float) -> bool:
        return self.random() < share

    def pick(self, options: Sequence[T], weights: Sequence[int] = ()) -> T:
        if not weights:
            return options[self.below(len(options))]
        bounds = list(accumulate(weights))
        return options[bisect_right(bounds, self.below(bounds[-1]))]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        return sorted(options, key=lambda _: self.random())
