"""What the goals and the ways to lose mean to whoever plans a turn."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.pathfinding import Cell
from game.tactics.model.goals import All, Condition, Seize
from game.tactics.model.names import name_of
from game.tactics.model.position import Position
from game.tactics.model.teams import Sides, Team
from game.tactics.model.units import Unit
from game.text.label import Label

_BLUE: tuple[Team, ...] = ("blue",)


class Flag(NamedTuple):
    team: Team  # that wants it
    cell: Cell
    by: str  # the name of the one unit that can take it, or else empty

    def is_for(self, unit: Unit) -> bool:
        return self.team == unit.team and (not self.by or unit.is_called(self.by))


@dataclass
class Objectives:
    """What would end the battle, and what would only bring an ``all`` nearer.

    They are as one team sees them: a win for any team that it wins together with is its own.
    """

    sides: Sides
    flags: list[Flag] = field(default_factory=list)  # to take one wins the battle
    vital: dict[Label, Team] = field(default_factory=dict)  # who wins when that unit falls
    patient: Team | None = None  # need only hold out, so the other must press
    deadline: int = 0  # the turn in which it will have
    stakes: list[Flag] = field(default_factory=list)  # to take, or to take back; none wins yet
    quarry: dict[Label, Team] = field(default_factory=dict)  # who gains when that unit falls

    def flags_for(self, unit: Unit) -> list[Cell]:
        """The cells on which this unit would win the battle."""
        return [flag.cell for flag in self.flags if flag.is_for(unit)]

    def flags_against(self, team: Team) -> list[Cell]:
        """The cells on which some unit would win the battle for the other side."""
        theirs = (flag for flag in self.flags if not self.sides.win_together(team, flag.team))
        return list(dict.fromkeys(flag.cell for flag in theirs))

    def wins_by_fall(self, unit: Unit) -> Team | None:
        """The team that wins if this unit falls, if any does."""
        return self.vital.get(unit.name) if self.vital else None

    def is_vital(self, unit: Unit) -> bool:
        """Whether its fall would lose the battle for its own side."""
        winner = self.wins_by_fall(unit)
        return winner is not None and not self.sides.win_together(winner, unit.team)


def objectives_of(battle: Position) -> Objectives:
    """The objectives as things stand, for the team to move."""
    sides = battle.scenario.sides
    objectives = Objectives(sides)
    # Backwards, so that the way which counts has the last word.
    for side, conditions in reversed(battle.scenario.ways_to_win.items()):
        winner = battle.team if sides.win_together(side, battle.team) else side
        for each in conditions:
            if isinstance(each, All):
                for part in each.parts:
                    is_last = part not in battle.achieved and each.missing(battle.achieved) == 1
                    _add_part(objectives, battle, part, winner, is_last)
            else:
                takers = _BLUE if isinstance(each, Seize) else sides.enemies_of("blue")
                _add(objectives, battle, each, winner, takers)
    return objectives


def _add(
    objectives: Objectives, battle: Position, way: Condition, winner: Team, takers: Iterable[Team]
) -> None:
    if way.flag:
        objectives.flags += [Flag(team, way.flag, way.named) for team in takers]
    elif way.named:
        objectives.vital[name_of(battle.scenario, way.named)] = winner
    elif way.ends_in_time and (objectives.patient is None or way.turn <= objectives.deadline):
        objectives.deadline, objectives.patient = way.turn, winner


def _add_part(
    objectives: Objectives, battle: Position, part: Condition, winner: Team, is_last: bool
) -> None:
    sides, is_met = objectives.sides, part in battle.achieved
    takers = [team for team in sides.order if sides.win_together(team, winner) != is_met]
    if is_last:
        _add(objectives, battle, part, winner, takers)
    elif part.flag:
        objectives.stakes += [
            Flag(team, part.flag, "" if is_met else part.named) for team in takers
        ]
    elif part.named and not is_met:
        objectives.quarry[name_of(battle.scenario, part.named)] = winner
