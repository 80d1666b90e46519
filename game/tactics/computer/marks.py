"""The wound-up blows on a board, and what each is likely to do when it lands."""

from game.pathfinding import Cell
from game.tactics.battle import Battle
from game.tactics.combat import winding_up, wound_up_blow
from game.tactics.model.orders import Hold
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.tactics.strike import Forecast, landing


class Marks:
    """The marks of one position, as ``team`` leaves it at the end of its go."""

    def __init__(self, battle: Battle, team: Team) -> None:
        self._battle, self._team = battle, team
        self.strikers = winding_up(battle)

    def harm(self, unit: Unit, cell: Cell) -> int:
        """The health that the unit is likely to lose, if it is left on that cell."""
        lost = 0
        for striker in (each for each in self.strikers if each.marked == cell):
            there = unit.changed(at=cell)
            lost -= self.likely(striker, there, landing(self._battle, striker, there))[unit.id]
        return min(lost, unit.health)

    def is_doomed(self, unit: Unit) -> bool:
        """Whether a blow that is already wound up would fell the unit, if it stayed."""
        strikers = (each for each in self.strikers if each.marked == unit.at)
        return any(landing(self._battle, striker, unit).fells(unit) for striker in strikers)

    def changes(self) -> list[dict[int, int]]:
        """For each blow that has somebody under it, its ``likely`` changes. None falls twice."""
        found, felled = [], set[int]()
        for striker in self.strikers:
            if (blow := wound_up_blow(self._battle, striker)) and blow[0].id not in felled:
                found.append(self.likely(striker, *blow))
                felled |= {blow[0].id} if blow[1].fells(blow[0]) else set()
        return found

    def likely(self, striker: Unit, target: Unit, result: Forecast) -> dict[int, int]:
        """The changes of health by unit id; halved, if the target can step away in time."""
        sides, changes = self._battle.scenario.sides, result.health_changes(striker, target)
        others = [team for team in sides.order if team != self._team]
        in_time = others if striker.team == self._team else sides.between(self._team, striker.team)
        if target.team in in_time and target.points_next and not isinstance(target.orders, Hold):
            return {unit_id: -(-change // 2) for unit_id, change in changes.items()}
        return changes
