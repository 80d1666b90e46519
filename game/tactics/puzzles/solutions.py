"""Whether a puzzle has essentially one solution.

A deed is one unit striking or healing another, or taking the flag. A solution is the deeds of a win
that has none to spare. Cells, routes and the order are left out, so a puzzle has one solution just
if every win has all the deeds of that one. So the solver is forbidden each of them in turn.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce

from game.tactics.battle import Battle
from game.tactics.commands import IllegalCommandError, Move
from game.tactics.solver.deeds import Deed, deed_of

from .prover import Orders, Prover, is_won


@dataclass(frozen=True)
class Solution:
    orders: Orders  # one way to carry it out
    deeds: tuple[Deed, ...]


def solution_in(prover: Prover, battle: Battle, win: Orders) -> Solution:
    """The win, less every deed and move that it can do without."""
    deeds = _deeds(prover, battle, win)
    for spare in deeds:
        if spare in deeds and (less := prover.win(battle, ({*deeds} - {spare}).__contains__)):
            win, deeds = less, _deeds(prover, battle, less)
    for move in [order for order in win if isinstance(order, Move)]:
        with suppress(IllegalCommandError):
            less = tuple(order for order in win if order is not move)
            win = less if is_won(reduce(prover.budget.after, less, battle)) else win
    return Solution(win, deeds)


def another_win(prover: Prover, battle: Battle, deeds: Sequence[Deed]) -> Orders:
    """A win that lacks any of these deeds. If there is none, the prover remembers that."""
    for deed in deeds:
        if win := prover.win(battle, deed.__ne__):
            return win
    prover.knowing(deeds)
    return ()


def _deeds(prover: Prover, battle: Battle, orders: Orders) -> tuple[Deed, ...]:
    deeds = []
    for order in orders:
        battle = prover.budget.after(battle, order)
        deeds.append(deed_of(order, battle))
    return tuple(filter(None, deeds))
