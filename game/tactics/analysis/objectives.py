"""What the goals and the ways to lose mean to whoever plans a turn."""

from dataclasses import dataclass, field
from typing import assert_never

from game.pathfinding import Cell
from game.tactics.model.goals import After, Defeat, Falls, Goal, Loss, Rout, Seize, Seized, Survive
from game.tactics.model.names import name_of
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Team, Unit
from game.text.label import Label


@dataclass
class Aims:
    flags: list[tuple[Team, Cell, str]] = field(default_factory=list)  # who wins there, and by whom
    vital: dict[Label, Team] = field(default_factory=dict)  # who wins when that unit falls
    patient: Team | None = None  # need only hold out, so the other must press
    deadline: int = 0  # the turn in which it will have

    def flags_for(self, unit: Unit) -> list[Cell]:
        """Where it would win the battle."""
        ours = ((cell, by) for team, cell, by in self.flags if team == unit.team)
        return [cell for cell, by in ours if not by or unit.is_called(by)]

    def flags_against(self, team: Team) -> list[Cell]:
        return [cell for winner, cell, _ in self.flags if winner != team]

    def wins_by_fall(self, unit: Unit) -> Team | None:
        return self.vital.get(unit.name) if self.vital else None


def aims_of(scenario: Scenario) -> Aims:
    aims = Aims()
    conditions: tuple[Goal | Loss, ...] = (*scenario.goals, *scenario.lose)
    for each in conditions:
        winner: Team = "blue" if each in scenario.goals else "red"
        match each:
            case Rout():
                pass
            case Seize() | Seized():
                aims.flags.append((winner, each.cell, vars(each).get("by", "")))
            case Defeat() | Falls():
                aims.vital[name_of(scenario, each.who)] = winner
            case Survive() | After():
                if aims.patient is None or each.turns <= aims.deadline:
                    aims.deadline, aims.patient = each.turns, winner
            case _:
                assert_never(each)
    return aims
