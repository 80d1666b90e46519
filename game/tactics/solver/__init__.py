"""Can the team to move win before another team gives an order?

A depth-first search through the real rules. Five units with fifty cells each would make hundreds of
millions of turns, so it is cut down twice, and neither cut can lose a win:

- ``estimate`` and ``bounds`` give up on a position that could not be won even if all went well.
- ``choices`` leaves out each order that another would do as well as.

It tries the plainest orders first, since most wins need no others.
"""

from collections.abc import Hashable
from dataclasses import dataclass

from game.tactics.analysis.work_budget import OutOfWorkError, WorkBudget
from game.tactics.battle import Battle
from game.tactics.commands import Command, EndTurn
from game.tactics.traits import traits_in

from .bounds import Bounds
from .choices import Breadth, Choices
from .deeds import Allows, any_deed, deed_of

WORK = 10_000_000  # see `work_budget`
_MOST_ORDERS = 400  # in one turn: Python's stack has room for little more


@dataclass(frozen=True)
class Verdict:
    is_winnable: bool | None  # None: the work ran out first
    orders: tuple[Command, ...] = ()


def solve(
    battle: Battle,
    budget: WorkBudget | None = None,
    work: int = WORK,
    obeys_orders: bool = False,
    allows: Allows = any_deed,
) -> Verdict:
    """Whether the team to move can win in this go, and by which orders.

    With ``obeys_orders``, units keep to their ``orders``, as the computer's must.

    A win counts only if ``allows`` is true of every deed in it.
    """
    if battle.outcome or battle.scenario.is_sandbox:
        return Verdict(battle.is_won_by(battle.team))
    budget = budget or WorkBudget()
    budget.limit = budget.work + work
    try:
        orders = _Search(battle, budget, obeys_orders, allows).run()
    except OutOfWorkError:
        return Verdict(None)
    return Verdict(orders is not None, orders or ())


class _Search:
    def __init__(
        self, battle: Battle, budget: WorkBudget, obeys_orders: bool, allows: Allows
    ) -> None:
        self._first, self._budget = battle, budget
        self._obeys_orders, self._allows = obeys_orders, allows
        self._bounds = Bounds(battle, budget, self._allows)
        self._lost: set[object] = set()

    def run(self) -> tuple[Command, ...] | None:
        for breadth in Breadth:
            if breadth == Breadth.UNUSUAL:
                if not self._bounds.may_need_unusual(self._first):
                    break
                # It is the longest search by far, and hardly ever finds a win.
                self._budget.limit -= (self._budget.limit - self._budget.work) * 3 // 4
            self._lost.clear()
            if orders := self._win(self._first, breadth, 0):
                return orders
        return None

    def _win(self, battle: Battle, breadth: Breadth, depth: int) -> tuple[Command, ...] | None:
        if depth > _MOST_ORDERS:
            raise OutOfWorkError
        if (key := state_of(battle)) in self._lost:
            return None
        self._lost.add(key)
        prospect = self._bounds.of(battle, breadth == Breadth.UNUSUAL)
        if prospect is None:
            return None
        choices = Choices(battle, prospect, breadth, self._budget, self._allows)
        for command in choices.all(self._obeys_orders):
            self._budget.check_work()
            after = self._budget.after(battle, command)
            is_won = after.is_won_by(battle.team)
            if is_won and (not (deed := deed_of(command, after)) or self._allows(deed)):
                return (command,)
            goes_on = not (after.outcome or isinstance(command, EndTurn))
            if goes_on and (rest := self._win(after, breadth, depth + 1)):
                return (command, *rest)
        return None


def state_of(battle: Battle) -> Hashable:
    """All that the rest of the go depends on."""
    scenario, traits = battle.scenario, traits_in(battle.scenario)
    # Then nothing more can happen to a unit that has had its go.
    is_plain = not (traits.may_stray or any(e.join for e in scenario.events))
    return battle.key(forgets_done=is_plain)
