"""What each goal means to the computer."""

from typing import NamedTuple, assert_never

from game.pathfinding import Cell

from ..goals import Goal, Rout, Seize, Survive


class Aims(NamedTuple):
    cell: Cell | None = None  # blue makes for it, and red guards it
    is_timed: bool = False  # blue need only hold out, so red must press


def aims_of(goal: Goal) -> Aims:
    match goal:
        case Rout():
            return Aims()
        case Seize():
            return Aims(cell=goal.cell)
        case Survive():
            return Aims(is_timed=True)
        case _:
            assert_never(goal)
