"""A turn being put together, one order at a time, through the real rules."""

from game.pathfinding import Cell

from ..battle import Battle
from ..commands import Act, Command, EndTurn, Move
from ..movement import Moves
from ..rules import perform
from ..units import Unit


class Turn:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.commands: list[Command] = []

    def order(self, moves: Moves, cell: Cell, target: Unit | None = None) -> None:
        """Walk the cheapest way to ``cell``, and act on ``target`` from there."""
        route = moves.cheapest(cell)
        if target:
            self._perform(Act(moves.unit.id, route, target.id))
        elif len(route) > 1:
            self._perform(Move(moves.unit.id, route))

    def end(self) -> "Turn":
        if self.battle.outcome is None:
            self._perform(EndTurn())
        return self

    def _perform(self, command: Command) -> None:
        self.battle, _ = perform(self.battle, command)
        self.commands.append(command)
