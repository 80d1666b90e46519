"""Circle the Cat: block one cell a turn, and keep the cat from the border.

>>> board = Board(size=9, blocked=frozenset({(3, 3)}), cat=(4, 4))
>>> CATS["classic"](board)
(4, 3)
>>> player_wins(board), hint(board)
(False, None)
"""

from .board import Board
from .cats import CATS
from .hints import hint
from .par_search import par
from .solver import player_wins, winning_blocks
from .work_budget import OutOfWorkError

__all__ = ["CATS", "Board", "OutOfWorkError", "hint", "par", "player_wins", "winning_blocks"]
