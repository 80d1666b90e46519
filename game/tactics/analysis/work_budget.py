"""What one spell of thinking keeps: a count of its work, and the ranges that it has searched.

Work is counted, never timed, so that every machine stops at the same point. Its unit is one or
two microseconds on the machine of ``docs/performance.md``.
"""

from functools import cache

from game.checkpoints import checkpoint
from game.pathfinding import Cell, Grid, Reach
from game.tactics.battle import Battle
from game.tactics.commands import Command, Route
from game.tactics.model.units import Unit
from game.tactics.model.zones import Zones
from game.tactics.movement import Moves, points_now, search
from game.tactics.rules import perform


class OutOfWorkError(Exception):
    pass


class WorkBudget:
    def __init__(self) -> None:
        self.work = 0
        self.limit = 0  # for whoever calls `check_work`
        self.search = cache(self._search)
        self._routes: dict[tuple[int, Cell], Route] = {}

    def spend(self, work: int) -> None:
        self.work += work
        checkpoint()

    def check_work(self) -> None:
        if self.work > self.limit:
            raise OutOfWorkError

    def moves(self, battle: Battle, unit: Unit, points: int | None = None) -> Moves:
        """What ``moves_of`` gives, but with no range searched twice."""
        self.spend(8 + len(battle.units) // 8)
        return Moves(battle, unit, points_now(unit) if points is None else points, self.search)

    def route(self, moves: Moves, cell: Cell) -> Route:
        """The cheapest route to a cell of that range."""
        key = id(moves.reach), cell  # `search` keeps the range alive, so its id stays its own
        if key not in self._routes:
            self._routes[key] = moves.cheapest(cell)
            self.spend(10 * len(self._routes[key]))
        return self._routes[key]

    def after(self, battle: Battle, command: Command) -> Battle:
        self.spend(50 + len(battle.units) // 4)
        return perform(battle, command)[0]

    def _search(
        self, grid: Grid, at: Cell, points: int, enemies: tuple[Cell, ...], zones: Zones
    ) -> Reach:
        reach = search(grid, at, points, enemies, zones)
        self.spend(50 + 3 * len(enemies) + len(reach) // 3)
        return reach
