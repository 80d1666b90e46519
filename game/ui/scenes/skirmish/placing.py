"""Placing an army by mouse: click a unit and then a cell, or drag it there."""

from game.pathfinding import Cell
from game.tactics.model.teams import Team
from game.tactics.model.units import UnitClass
from game.tactics.skirmish.muster import Muster


class ArmyPlacing:
    def __init__(self, muster: Muster) -> None:
        self.muster = muster
        self.team: Team = "blue"  # whose army the panel shows
        self.held: Cell | None = None  # the unit that is about to move
        self.pointed_at = muster.on_sale[0]  # the class whose card the panel shows

    def point_at(self, kind: UnitClass) -> None:
        self.pointed_at = kind

    def show(self, team: Team) -> None:
        self.team, self.held = team, None

    def let_go(self) -> None:
        self.held = None

    def pick_up(self, cell: Cell) -> bool:
        """Show the army of the unit on ``cell``, and hold it if it is a person's. True if it is."""
        team = self.muster.team_at(cell)
        self.show(team or self.team)
        self.held = cell if team and self.muster.is_persons(team) else None
        return self.held is not None

    def click(self, cell: Cell | None) -> None:
        if cell is None:
            self.let_go()
        elif self.held and self.muster.team_at(cell) in (None, self.team):
            self.put_down(cell)
        else:
            self.pick_up(cell)

    def put_down(self, cell: Cell) -> None:
        if self.held and cell != self.held:
            self.muster.move(self.team, self.held, cell)
        self.let_go()

    def dismiss_at(self, cell: Cell | None) -> None:
        if cell and self.pick_up(cell):
            self.muster.dismiss(self.team, cell)
        self.let_go()

    def dismiss_one(self, kind: UnitClass) -> None:
        """Dismiss a unit of that class: the one that is held, or else the newest."""
        cells = [cell for cell, each in self.muster.army_of(self.team).items() if each == kind]
        self.dismiss_at(self.held if self.held in cells else cells[-1])

    def clear(self) -> None:
        self.let_go()
        self.muster.set_army(self.team, {})

    def take_suggestion(self) -> None:
        self.let_go()
        self.muster.take_suggestion(self.team)
