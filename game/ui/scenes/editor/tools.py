"""The editor's tools, and what each does to the map. It knows cells, not pixels."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, NamedTuple

from game.files.maps import limits
from game.files.maps.checks import playability
from game.files.maps.checks.conflicts import conflict_in_unit, conflicts_in
from game.files.maps.editing.edited_map import EditedMap
from game.files.maps.sections.units import DEFAULT_CLASS
from game.pathfinding import Cell
from game.tactics.editing.clips import Clip, copied, pasted
from game.tactics.editing.conditions import SECTIONS, conditions_in
from game.tactics.editing.frame import Axis, mirrored, resized
from game.tactics.editing.ground import PLAIN, boxed, filled, painted, with_terrain
from game.tactics.editing.refusal import RefusedError
from game.tactics.editing.units import reclassed, with_unit, without_unit
from game.tactics.model.goals import All, Condition
from game.tactics.model.names import joined
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Team
from game.tactics.model.terrain import Movement, Terrain
from game.tactics.model.units import Unit, UnitClass
from game.text.phrases import Phrase, phrase

Tool = Literal[
    "brush", "rectangle", "fill", "pick", "copy", "paste", "pan", "place", "select", "map", "edges"
]
TABS: dict[str, tuple[Tool, ...]] = {
    "terrain": ("brush", "rectangle", "fill", "pick", "copy", "paste", "pan"),
    "units": ("place", "select"),
    "map": ("map", "edges"),
}
Edge = Literal["left", "right", "top", "bottom"]


class CellWanted(NamedTuple):
    """A card has stepped aside until a cell is clicked."""

    hint: Phrase
    accept: Callable[[Cell], object]
    back: Callable[[], object]
    scenario: Scenario  # that it was asked about


class Tools:
    def __init__(self, edited: EditedMap, tell: Callable[[Phrase], object]) -> None:
        self.edited = edited
        self.tool: Tool = "brush"
        self.symbol = "f"
        self.new_class = DEFAULT_CLASS
        self.new_team: Team = "blue"
        self.clip: Clip | None = None
        self.box: tuple[Cell, Cell] | None = None  # the corners of a rectangle being dragged
        self._cell_wanted: CellWanted | None = None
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

    @property
    def cell_wanted(self) -> CellWanted | None:
        """The open question for a cell. It lapses when the map changes under it, as by an undo."""
        if self._cell_wanted and self._cell_wanted.scenario is not self.scenario:
            self._cell_wanted = None
        return self._cell_wanted

    @property
    def drag_pans(self) -> bool:
        return self.tool in ("pan", "paste", "map", "edges") or self.cell_wanted is not None

    def use(self, tool: Tool) -> None:
        self.tool, self.box = tool, None

    def open_tab(self, tab: str) -> None:
        self.use(TABS[tab][0])

    def ask_for_cell(
        self, hint: Phrase, accept: Callable[[Cell], object], back: Callable[[], object]
    ) -> None:
        self._cell_wanted = CellWanted(hint, accept, back, self.scenario)

    def answer(self, cell: Cell | None) -> None:
        """Answer the question for a cell, or cancel it with None."""
        wanted, self._cell_wanted = self.cell_wanted, None
        if wanted:
            if cell:
                wanted.accept(cell)
            wanted.back()

    def choose(self, unit: Unit | None) -> None:
        self._chosen = unit.id if unit else None

    def choose_at(self, cell: Cell | None) -> None:
        self.choose(self._unit_at(cell) if cell else None)

    def keep_selection(self, during: Callable[[], None]) -> None:
        """Call ``during``, which may number the units anew, or take away what is in hand."""
        chosen = self.chosen
        during()
        self.choose_at(chosen.at if chosen else None)
        self._drop_what_is_lost()

    def take_symbol(self, symbol: str) -> None:
        self.symbol = symbol
        self.tool = self.tool if self.tool in ("fill", "rectangle") else "brush"

    def take_up(self, edited: EditedMap) -> None:
        """Go on with another map."""
        self.edited = edited
        self.choose(None)
        self._drop_what_is_lost()

    def step(self, way: int) -> None:
        """Undo (-1) or redo (1)."""
        self.edited.step(way)
        self._drop_what_is_lost()

    def _drop_what_is_lost(self) -> None:
        if all(kind.key != self.new_class for kind in self.scenario.classes):
            self.new_class = DEFAULT_CLASS
        legend = self.scenario.field.legend
        if self.symbol not in legend:
            self.symbol = PLAIN
        if self.clip and not set().union(*self.clip.rows) <= legend.keys():
            self.clip, self.tool = None, "copy" if self.tool == "paste" else self.tool

    def stroke(self, cells: Sequence[Cell]) -> None:
        """The button went down on a cell, or was dragged over several."""
        is_first, self.is_pressed = not self.is_pressed, True
        cell, scenario = cells[-1], self.scenario
        if self.tool == "brush":
            self._paint(painted(scenario, cells, self.symbol), cell)
        elif self.tool in ("rectangle", "copy"):
            self.box = self.box[0] if self.box else cells[0], cell
        elif cell not in scenario.field:
            if is_first and self.tool == "select":
                self.choose(None)
        elif self.tool == "fill" and is_first:
            self._paint(filled(scenario, cell, self.symbol), cell)
        elif self.tool == "pick":
            self.symbol = scenario.field[cell].symbol
        elif self.tab == "units" and is_first:
            self._press_for_units(cell)
        elif self.tool == "select" and (unit := self.chosen):
            moved = replace(unit, at=cell)
            if not self._objection(moved):  # it waits on the last cell that would do
                self.change(with_unit(scenario, moved))

    def release(self) -> None:
        if self.is_pressed and self.tool == "pick":
            self.tool = "brush"
        elif self.box and self.tool == "rectangle":
            self.change(boxed(self.scenario, *self.box, self.symbol))
        elif self.box and (clip := copied(self.scenario.field, *self.box)):
            self.clip, self.tool = clip, "paste"
        self.is_pressed = self._has_changed = False
        self.box = None

    def click(self, cell: Cell | None) -> None:
        """Handle a click with a tool under which dragging pans."""
        if cell is None:
            return
        if self.cell_wanted:
            self.answer(cell)
        elif self.tool == "paste" and self.clip:
            self.change(pasted(self.scenario, self.clip, cell))

    def mirror_clip(self, axis: Axis) -> None:
        self.clip = self.clip and self.clip.mirrored(axis)

    def change(self, scenario: Scenario, *, shifts_cells: bool = False) -> None:
        if self.edited.change(scenario, joins_last=self._has_changed, shifts_cells=shifts_cells):
            self._has_changed = self.is_pressed

    def set_terrain(self, terrain: Terrain) -> Phrase | None:
        """Add or change a terrain, and put it on the brush. Return why not, if that is refused."""
        try:
            self.change(with_terrain(self.scenario, terrain))
        except RefusedError as refusal:
            return refusal.cause
        self.take_symbol(terrain.symbol)
        return None

    def resize(self, width: int, height: int, left: int = 0, top: int = 0) -> None:
        edit = partial(resized, self.scenario, width, height, left, top)
        self._attempt(edit, cuts_units=True, shifts_cells=bool(left or top))

    def edge_move(self, edge: Edge, way: int) -> Callable[[], None] | None:
        """The action that moves an edge out (1) or in (-1); None if the map cannot be that size."""
        field = self.scenario.field
        by = way * (2 if edge == "top" and field.shape == "hex" else 1)
        wider, higher = (by, 0) if edge in ("left", "right") else (0, by)
        size = field.width + wider, field.height + higher
        if not all(1 <= side <= limits.SIDE for side in size):
            return None
        return partial(self.resize, *size, by * (edge == "left"), by * (edge == "top"))

    def mirror(self, axis: Axis) -> None:
        old, flipped = self.scenario.field, mirrored(self.scenario, axis)
        size = flipped.field.width, flipped.field.height
        if max(size) > limits.SIDE:
            self._tell(phrase("editor.too_large_to_mirror"))
            return
        self.change(flipped, shifts_cells=True)
        if size != (old.width, old.height):
            self._tell(phrase(f"editor.grew_{axis}"))

    def _attempt(
        self, edit: Callable[[], Scenario], *, cuts_units: bool = False, shifts_cells: bool = False
    ) -> None:
        """Make an edit that may be refused, and say what else went with it."""
        before = self.scenario
        try:
            self.change(_without_conflict(edit()), shifts_cells=shifts_cells)
        except RefusedError as refusal:
            self._tell(refusal.cause)
            return
        told = list(_side_effects(before, self.scenario))
        if cuts_units and (lost := len(before.units) - len(self.scenario.units)):
            told.insert(0, phrase("editor.units_cut_off", n=lost))
        if told:
            self._tell(joined(told, by="editor.both"))  # only the last few notices show

    def set_class(self, kind: UnitClass) -> None:
        if self.tool == "place":
            self.new_class = kind.key
        elif self.chosen:
            self.put(reclassed(self.scenario, self.chosen, kind))

    def set_team(self, team: Team) -> None:
        if self.tool == "place":
            self.new_team = team
        elif self.chosen:
            self.put(replace(self.chosen, team=team))

    def set_move(self, unit: Unit, points: int) -> None:
        self.set_numbers(unit, move=points)

    def set_movement(self, unit: Unit, movement: Movement) -> None:
        self.set_numbers(unit, movement=movement)

    def set_numbers(self, unit: Unit, **numbers: Any) -> None:
        self.put(replace(unit, kind=replace(unit.kind, **numbers)))

    def try_to_put(self, unit: Unit) -> Phrase | None:
        """Add or change a unit. Return what stands in the way, if anything does."""
        if objection := self._objection(unit):
            return objection
        try:
            self.change(_without_conflict(with_unit(self.scenario, unit)))
        except RefusedError as refusal:
            return refusal.cause
        return None

    def put(self, unit: Unit) -> None:
        if objection := self.try_to_put(unit):
            self._tell(objection)

    def remove(self, unit: Unit) -> None:
        self._attempt(partial(without_unit, self.scenario, unit))

    def _paint(self, after: Scenario, cell: Cell) -> None:
        self.change(after)
        unit = self._unit_at(cell)
        if unit and after.field[cell].symbol != self.symbol:
            self._tell(phrase("editor.under_unit"))

    def _press_for_units(self, cell: Cell) -> None:
        unit = self._unit_at(cell)
        if unit or self.tool == "select":
            self.tool = "select"
            self.choose(unit)
        elif len(self.scenario.cast) >= limits.UNITS:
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
        if conflict := conflict_in_unit(unit):
            return phrase("editor.refused", cause=conflict)
        return cause


def _without_conflict(scenario: Scenario) -> Scenario:
    """The scenario itself. Raises ``RefusedError`` if it would not load."""
    for _, cause in conflicts_in(scenario):
        raise RefusedError(phrase("editor.refused", cause=cause))
    return scenario


def _side_effects(before: Scenario, after: Scenario) -> Iterator[Phrase]:
    """Yield a notice of each thing that an edit took away besides what was asked for."""
    for section in SECTIONS:
        old, new = (Counter(_keys(conditions_in(s, section))) for s in (before, after))
        if dropped := (old - new).total():
            yield phrase(f"editor.dropped_{section}", n=dropped)
    had_orders = {unit.id for unit in before.units if unit.orders}
    if freed := sum(unit.id in had_orders and not unit.orders for unit in after.units):
        yield phrase("editor.dropped_orders", n=freed)


def _keys(conditions: Sequence[Condition]) -> Iterator[str]:
    """Yield the key of each condition; for an ``all``, those of its parts."""
    for each in conditions:
        yield from _keys(each.parts) if isinstance(each, All) else [each.key]
