"""A bound on thinking. It counts work and not time, so every machine gives up on the same boards.

The unit is one comparison of two sets of cells on a small board. A larger board's sets are longer
integers, so there the same budget pays for fewer.
"""

BUDGET = 300_000_000  # about half a minute
LARGEST = 150  # the side of a board that may be searched at all
RING = 16  # the cost of spreading a set of cells by one step


class OutOfWorkError(Exception):
    """The limit on work was reached without an answer."""

    def __init__(self, message: str = "the position is too big to solve") -> None:
        super().__init__(message)


def budget_for(size: int) -> int:
    return BUDGET * 2_000 // (2_000 + size**2)
