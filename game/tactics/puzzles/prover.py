"""Many questions to the solver about one puzzle, with one allowance of work for them all."""

from collections.abc import Iterator

from game.pathfinding import Cell
from game.tactics.analysis.work_budget import OutOfWorkError, WorkBudget
from game.tactics.battle import Battle
from game.tactics.combat import forecast_for, targets
from game.tactics.commands import Act, Command, Move
from game.tactics.solver import solve, state_of
from game.tactics.solver.deeds import Allows, Deed, any_deed
from game.tactics.strike import Forecast

Orders = tuple[Command, ...]


class Prover:
    """Answers questions about one puzzle. Any of them may raise ``OutOfWorkError``."""

    def __init__(self, budget: WorkBudget, work: int) -> None:
        self.budget = budget
        self.grant(work)
        self._needed: dict[int, Deed] = {}  # the act that every win has, by its unit
        self._winnable: dict[object, bool] = {}

    def grant(self, work: int) -> None:
        """Allow so much work from now on, in place of what was left."""
        self._limit = self.budget.work + work

    def _allows(self, deed: Deed) -> bool:
        return deed.target is None or self._needed.get(deed.unit, deed) == deed

    def check_work(self) -> None:
        if self.budget.work > self._limit:
            raise OutOfWorkError

    def win(self, battle: Battle, allows: Allows = any_deed) -> Orders:
        """The orders of a win, or none if there is no win."""
        verdict = solve(battle, self.budget, self._limit - self.budget.work, allows=allows)
        if verdict.is_winnable is None:
            raise OutOfWorkError
        return verdict.orders

    def win_without(self, battle: Battle, deed: Deed) -> Orders:
        """A win that lacks the deed. If there is none, its unit's other acts need no search."""
        win = self.win(battle, lambda other: other != deed and self._allows(other))
        if not win and deed.target is not None:
            self._needed[deed.unit] = deed
        return win

    def keeps_win(self, order: Command, battle: Battle) -> bool:
        """Whether a win is still possible after an order. ``battle`` is as the order left it."""
        if battle.outcome or battle.team != "blue" or self.wastes(order):
            return is_won(battle)
        if (state := state_of(battle)) not in self._winnable:
            self._winnable[state] = bool(self.win(battle, self._allows))
        return self._winnable[state]

    def wastes(self, order: Command | None) -> bool:
        """Whether the order is known to lose, unless it wins on the spot."""
        return isinstance(order, Act) and not self._allows(Deed(order.unit, order.target))

    def acts(self, battle: Battle) -> Iterator[tuple[Act, Forecast]]:
        """Every attack and heal that blue has, from every cell, by the cheapest way."""
        for unit in battle.army("blue"):
            moves = self.budget.moves(battle, unit)
            for target, cells in () if unit.done else targets(moves):
                self.budget.spend(20 + 10 * len(cells))
                self.check_work()
                for cell in cells:
                    act = Act(unit.id, self.budget.route(moves, cell), target.id)
                    yield act, forecast_for(moves, cell, target)

    def walks(self, battle: Battle, among: list[Cell] | None = None) -> Iterator[Move]:
        """Every move that blue has, or those that end ``among`` these cells."""
        for unit in battle.army("blue"):
            moves = self.budget.moves(battle, unit)
            for cell in () if unit.done else moves.destinations() if among is None else among:
                self.check_work()
                if cell != unit.at and moves.can_stop(cell):
                    yield Move(unit.id, self.budget.route(moves, cell))


def is_won(battle: Battle) -> bool:
    return battle.winner == "blue"
