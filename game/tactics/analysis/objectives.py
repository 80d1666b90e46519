"""What the goals and the ways to lose mean to whoever plans a turn."""

from dataclasses import dataclass, field
from typing import assert_never

from game.pathfinding import Cell
from game.tactics.model.goals import After, Defeat, Falls, Rout, Seize, Seized, Survive
from game.tactics.model.names import name_of
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Sides, Team
from game.tactics.model.units import Unit
from game.text.label import Label


@dataclass
class Objectives:
    sides: Sides
    flags: list[tuple[Team, Cell, str]] = field(default_factory=list)  # who wins there, and by whom
    vital: dict[Label, Team] = field(default_factory=dict)  # who wins when that unit falls
    patient: Team | None = None  # need only hold out, so the other must press
    deadline: int = 0  # the turn in which it will have

    def flags_for(self, unit: Unit) -> list[Cell]:
        """The cells on which this unit would win the battle."""
        ours = ((cell, by) for team, cell, by in self.flags if team == unit.team)
        return [cell for cell, by in ours if not by or unit.is_called(by)]

    def flags_against(self, team: Team) -> list[Cell]:
        return [cell for winner, cell, _ in self.flags if self.sides.are_enemies(team, winner)]

    def wins_by_fall(self, unit: Unit) -> Team | None:
        """The team that wins if this unit falls, if any does."""
        return self.vital.get(unit.name) if self.vital else None

    def is_vital(self, unit: Unit) -> bool:
        """Whether its fall would win the battle for an enemy."""
        return self.wins_by_fall(unit) in self.sides.enemies_of(unit.team)


def objectives_of(scenario: Scenario) -> Objectives:
    objectives = Objectives(scenario.sides)
    ways = reversed(scenario.ways_to_win.items())  # so that the one which counts has the last word
    for winner, each in [(team, each) for team, conditions in ways for each in conditions]:
        match each:
            case Rout():
                pass
            case Seize() | Seized():
                objectives.flags.append((winner, each.cell, each.named))
            case Defeat() | Falls():
                objectives.vital[name_of(scenario, each.who)] = winner
            case Survive() | After():
                if objectives.patient is None or each.turns <= objectives.deadline:
                    objectives.deadline, objectives.patient = each.turns, winner
            case _:
                assert_never(each)
    return objectives
