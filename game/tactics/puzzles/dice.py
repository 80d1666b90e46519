"""Chance that is the same in every Python: of ``Random``, only ``random()`` is promised to be."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def percent(self, chance: int) -> bool:
        return self.below(100) < chance

    def pick(self, things: Sequence[T], weights: Sequence[int] = ()) -> T:
        bounds = list(accumulate(weights or [1] * len(things)))
        return things[bisect_right(bounds, self.below(bounds[-1]))]
