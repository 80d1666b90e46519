"""Starting boards."""

from random import Random

from .board import Board


def deal(seed: int) -> Board:
    dice = Random(seed)
    empty = Board()
    free = [cell for cell in empty.cells if empty.is_free(cell)]
    return Board(blocked=frozenset(sorted(free, key=lambda _: dice.random())[:10]))
