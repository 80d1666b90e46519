"""Circle the Cat: block one cell a turn, and keep the cat from the border.

>>> board = Board(size=9, blocked=frozenset({(3, 3)}), cat=(4, 4))
>>> CATS["classic"](board)
(4, 3)
"""

from .board import Board
from .cats import CATS

__all__ = ["CATS", "Board"]
