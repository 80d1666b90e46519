"""A turn being put together, one order at a time, through the real rules."""

from dataclasses import dataclass
from typing import NamedTuple

from game.pathfinding import Cell
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.commands import Act, Command, EndTurn, Move
from game.tactics.movement import Moves


class Step(NamedTuple):
    """Walk the cheapest way to ``cell``, and act on ``target`` from there."""

    unit: int
    cell: Cell
    target: int | None = None


@dataclass(frozen=True)
class Turn:
    """The turn so far: its last step, and the turn before that one. Drafts share beginnings."""

    battle: Battle
    step: Step | None = None
    command: Command | None = None
    before: "Turn | None" = None

    def then(self, moves: Moves, step: Step, budget: WorkBudget) -> "Turn":
        if step.target is None and step.cell == moves.unit.at:
            return Turn(self.battle, step, None, self)
        route = budget.route(moves, step.cell)
        command = (
            Move(step.unit, route) if step.target is None else Act(step.unit, route, step.target)
        )
        return Turn(budget.after(self.battle, command), step, command, self)

    def ended(self, budget: WorkBudget) -> "Turn":
        if self.battle.outcome:
            return self
        return Turn(budget.after(self.battle, EndTurn()), None, EndTurn(), self)

    @property
    def stages(self) -> list["Turn"]:
        """The turn as it stood after each step, from before the first up to this one."""
        stages = [self]
        while before := stages[-1].before:
            stages.append(before)
        return stages[::-1]

    @property
    def commands(self) -> list[Command]:
        return [stage.command for stage in self.stages if stage.command]
