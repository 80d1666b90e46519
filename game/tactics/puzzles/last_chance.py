"""How far back an attempt must go for the puzzle to be won."""

from game.tactics.coach.hints import SOLVER_WORK
from game.tactics.history import History
from game.tactics.solver import solve
from game.tactics.thought import Pulse, Thought


def last_chance(history: History, pulse: Pulse | None = None) -> int | None:
    """The most orders that can stand; None if even the start is lost. In doubt, they stand."""
    for at in reversed(range(history.at + 1)):
        if solve(history.turned_to(at).now, Thought(pulse), SOLVER_WORK).is_winnable is not False:
            return at
    return None
