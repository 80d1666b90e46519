"""The editor's tools, and what each does to the map. It knows cells, not pixels."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal

from game.files.maps import limits, playability
from game.files.maps.editing.edited_map import EditedMap
from game.files.maps.units import DEFAULT_CLASS
from game.pathfinding import Cell
from game.tactics import editing
from game.tactics.scenario import Scenario
from game.tactics.script.goals import Goal
from game.tactics.terrain import Movement
from game.tactics.units import Team, Unit, UnitClass
from game.text.phrases import Phrase, phrase

Tool = Literal["brush", "fill", "pick", "pan", "place", "select", "map"]
TABS: dict[str, tuple[Tool, ...]] = {
    "terrain": ("brush", "fill", "pick", "pan"),
    "units": ("place", "select"),
    "map": ("map",),
}


class Tools:
    def __init__(self, edited: EditedMap, tell: Callable[[Phrase], object]) -> None:
        self.edited = edited
        self.tool: Tool = "brush"
        self.symbol = "f"
        self.new_class = DEFAULT_CLASS
        self.new_team: Team = "blue"
        self._tell = tell
        self._chosen: int | None = None
        self.is_pressed = False
        self._has_changed = False  # in this press: the rest of it is the same step to undo

    @property
    def scenario(self) -> Scenario:
        return self.edited.now

    @property
    def tab(self) -> str:
        return next(tab for tab, tools in TABS.items() if self.tool in tools)

    @property
    def chosen(self) -> Unit | None:
        return next((unit for unit in self.scenario.units if unit.id == self._chosen), None)

    def use(self, tool: Tool) -> None:
        self.tool = tool

    def choose(self, unit: Unit | None) -> None:
        self._chosen = unit.id if unit else None

    def choose_at(self, cell: Cell | None) -> None:
        self.choose(self._unit_at(cell) if cell else None)

    def take_symbol(self, symbol: str) -> None:
        self.symbol = symbol
        self.tool = "fill" if self.tool == "fill" else "brush"

    def take_up(self, edited: EditedMap) -> None:
        """Go on with another version of the map, which may lack what was in hand."""
        chosen, self.edited = self.chosen, edited
        self.choose_at(chosen.at if chosen else None)
        self.release()
        if self.symbol not in self.scenario.field.legend:
            self.symbol = editing.PLAIN
        if all(kind.key != self.new_class for kind in self.scenario.classes):
            self.new_class = DEFAULT_CLASS

    def stroke(self, cells: Sequence[Cell]) -> None:
        """The button went down on a cell, or was dragged over several."""
        is_first, self.is_pressed = not self.is_pressed, True
        cell, scenario = cells[-1], self.scenario
        if self.tool == "brush":
            self._paint(editing.painted(scenario, cells, self.symbol), cell)
        elif cell not in scenario.field:
            if is_first and self.tool == "select":
                self.choose(None)
        elif self.tool == "fill" and is_first:
            self._paint(editing.filled(scenario, cell, self.symbol), cell)
        elif self.tool == "pick":
            self.symbol = scenario.field[cell].symbol
        elif self.tab == "units" and is_first:
            self._press_for_units(cell)
        elif self.tool == "select" and (unit := self.chosen):
            moved = replace(unit, at=cell)
            if not self._objection(moved):  # it waits on the last cell that would do
                self.change(editing.with_unit(scenario, moved))

    def release(self) -> None:
        if self.is_pressed and self.tool == "pick":
            self.tool = "brush"
        self.is_pressed = self._has_changed = False

    def click(self, cell: Cell | None) -> None:
        """With a tool under which dragging pans."""
        if cell and self.tool == "map" and self.scenario.goals[0].flag:
            self.adjust_goal(cell=cell)

    def change(self, scenario: Scenario) -> None:
        if self.edited.change(scenario, joins_last=self._has_changed):
            self._has_changed = self.is_pressed

    def set_goal(self, goal: Goal) -> None:
        self.change(replace(self.scenario, goal=goal))

    def adjust_goal(self, **value: Any) -> None:
        self.set_goal(replace(self.scenario.goals[0], **value))

    def resize(self, width: int, height: int) -> None:
        before = self.scenario
        self.change(editing.resized(before, width, height))
        if lost := len(before.units) - len(self.scenario.units):
            self._tell(phrase("editor.units_cut_off", n=lost))
        if self.scenario.goal != before.goal:
            self._tell(phrase("editor.goal_cut_off"))

    def set_class(self, kind: UnitClass) -> None:
        if self.tool == "place":
            self.new_class = kind.key
        elif self.chosen:
            self.put(editing.reclassed(self.scenario, self.chosen, kind))

    def set_team(self, team: Team) -> None:
        if self.tool == "place":
            self.new_team = team
        elif self.chosen:
            self.put(replace(self.chosen, team=team))

    def set_move(self, unit: Unit, points: int) -> None:
        self.put(replace(unit, kind=replace(unit.kind, move=points)))

    def set_movement(self, unit: Unit, movement: Movement) -> None:
        self.put(replace(unit, kind=replace(unit.kind, movement=movement)))

    def put(self, unit: Unit) -> None:
        if objection := self._objection(unit):
            self._tell(objection)
        else:
            self.change(editing.with_unit(self.scenario, unit))

    def remove(self, unit: Unit) -> None:
        self.change(editing.without_unit(self.scenario, unit))

    def _paint(self, painted: Scenario, cell: Cell) -> None:
        self.change(painted)
        unit = self._unit_at(cell)
        if unit and painted.field[cell].symbol != self.symbol:
            self._tell(phrase("editor.under_unit"))

    def _press_for_units(self, cell: Cell) -> None:
        unit = self._unit_at(cell)
        if unit or self.tool == "select":
            self.tool = "select"
            self.choose(unit)
        elif len(self.scenario.units) >= limits.UNITS:
            self._tell(phrase("limit.units", limit=limits.UNITS))
        else:
            kind = next(kind for kind in self.scenario.classes if kind.key == self.new_class)
            self.put(Unit(self.edited.new_unit_id(), self.new_team, kind, cell))

    def _unit_at(self, cell: Cell) -> Unit | None:
        return next((unit for unit in self.scenario.units if unit.at == cell), None)

    def _objection(self, unit: Unit) -> Phrase | None:
        occupant = self._unit_at(unit.at)
        other = occupant if occupant and occupant.id != unit.id else None
        cause = playability.why_not_stand(self.scenario.field, unit, other)
        if cause and cause.key == "playability.blocked":  # less its advice about typed coordinates
            return Phrase("editor.blocked", cause.values)
        return cause
