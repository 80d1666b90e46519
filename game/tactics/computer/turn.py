"""A turn being put together, one order at a time, through the real rules."""

from collections.abc import Iterable

from game.pathfinding import Cell

from ..battle import Battle
from ..commands import Act, Command, EndTurn, Move
from ..movement import Moves, moves_of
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

    def left_to_run(self, unit: Unit) -> Moves | None:
        """Its moves, if it has struck and may still spend its points."""
        now = self.battle.unit(unit.id) if self.battle.outcome is None else None
        return moves_of(self.battle, now) if now and now.has_struck and not now.done else None

    def still_there(self, units: Iterable[Unit]) -> list[Unit]:
        """As they are now, where an event may have moved, woken or drowned them."""
        if not (self.battle.scenario.events or self.battle.scenario.has_orders):
            return list(units)
        return [now for unit in units if (now := self.battle.unit(unit.id))]

    def end(self) -> "Turn":
        if self.battle.outcome is None:
            self._perform(EndTurn())
        return self

    def _perform(self, command: Command) -> None:
        self.battle, _ = perform(self.battle, command)
        self.commands.append(command)
