"""Whether a puzzle has essentially one solution.

A deed is one unit striking, healing or helping another, or taking the flag. A solution is the
deeds of a win that has none to spare. Cells, routes and the order are left out, so a puzzle has one
solution just if every win has all the deeds of that one. So the solver is forbidden each in turn.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce

from game.tactics.battle import Battle
from game.tactics.commands import IllegalCommandError, Move
from game.tactics.model.goals import All
from game.tactics.model.scenario import Scenario
from game.tactics.solver.deeds import Deed, deed_of
from game.tactics.traits import traits_of

from .prover import Orders, Prover, is_won


@dataclass(frozen=True)
class Solution:
    orders: Orders  # one way to carry it out
    deeds: tuple[Deed, ...]


def solution_in(prover: Prover, battle: Battle, win: Orders) -> Solution:
    """The win, less every deed and move that it can do without."""
    deeds = _deeds(prover, battle, win)
    # The flags of an `all` are no deeds, but the solver must be allowed to take them.
    runs = [Deed(unit.id, None) for unit in battle.units if battle.scenario.parts]
    for spare in deeds:
        allowed = {*deeds, *runs} - {spare}
        if spare in deeds and (less := prover.win(battle, allowed.__contains__)):
            win, deeds = less, _deeds(prover, battle, less)
    for move in [order for order in win if isinstance(order, Move)]:
        with suppress(IllegalCommandError):
            less = tuple(order for order in win if order is not move)
            win = less if is_won(reduce(prover.budget.after, less, battle)) else win
    return Solution(win, deeds)


def another_win(prover: Prover, battle: Battle, deeds: Sequence[Deed]) -> Orders:
    """A win that lacks any of these deeds. The prover remembers each that no win can lack."""
    # A push that is free to fall on anyone makes every other question slow, so those come first.
    pushers = {unit.id for unit in battle.units if traits_of(unit).pushes}
    for deed in sorted(deeds, key=lambda deed: deed.unit not in pushers):
        if win := prover.win_without(battle, deed):
            return win
    return ()


def has_choice_of_flags(scenario: Scenario) -> bool:
    """Whether an `all` leaves open who takes a flag, or which flag. Deeds cannot tell that."""
    return any(
        part.flag and not (part.named and goal.needed == len(goal.parts))
        for goal in scenario.goals
        if isinstance(goal, All)
        for part in goal.parts
    )


def _deeds(prover: Prover, battle: Battle, orders: Orders) -> tuple[Deed, ...]:
    deeds = []
    for order in orders:
        battle = prover.budget.after(battle, order)
        deeds.append(deed_of(order, battle))
    return tuple(filter(None, deeds))
