"""The tool in hand, and what the mouse does with it. It knows cells, not pixels."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from game.files.maps import limits
from game.files.maps.editing.edited_map import EditedMap
from game.files.maps.sections.units import DEFAULT_CLASS
from game.pathfinding import Cell
from game.tactics.editing.clips import Clip, copied, pasted
from game.tactics.editing.frame import Axis
from game.tactics.editing.ground import PLAIN, boxed, filled, painted, with_terrain
from game.tactics.editing.pieces import Piece
from game.tactics.editing.refusal import RefusedError
from game.tactics.editing.units import reclassed
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import Team
from game.tactics.model.terrain import Terrain
from game.tactics.model.units import Unit, UnitClass
from game.text.phrases import Phrase, phrase

from .edits import Edits
from .selection import Drag, Selection

Tool = Literal[
    "brush", "rectangle", "fill", "pick", "copy", "paste", "pan", "place", "select", "map", "edges"
]
TABS: dict[str, tuple[Tool, ...]] = {
    "terrain": ("brush", "rectangle", "fill", "pick", "copy", "paste", "pan"),
    "units": ("place", "select"),
    "map": ("map", "edges"),
}
_FIGURES = ("unit", "arrival", "place")


class CellWanted(NamedTuple):
    """A card has stepped aside until a cell is clicked."""

    hint: Phrase
    accept: Callable[[Cell], object]
    back: Callable[[], object]
    scenario: Scenario  # that it was asked about


class Tools(Edits):
    def __init__(self, edited: EditedMap, tell: Callable[[Phrase], object]) -> None:
        super().__init__(edited, tell)
        self.tool: Tool = "select" if edited.now.places else "brush"
        self.symbol = "f"
        self.new_class = DEFAULT_CLASS
        self.new_team: Team = "blue"
        self.clip: Clip | None = None
        self.box: tuple[Cell, Cell] | None = None  # the corners of a rectangle being dragged
        self._cell_wanted: CellWanted | None = None
        self.selection = Selection()
        self._drag: Drag | None = None
        self.is_pressed = False
        self._has_changed = False  # in this press: the rest of it is the same step to undo

    @property
    def tab(self) -> str:
        return next(tab for tab, tools in TABS.items() if self.tool in tools)

    @property
    def selected(self) -> Piece | None:
        return self.selection.piece_in(self.scenario)

    @property
    def chosen(self) -> Unit | None:
        """The selected piece, if it is a unit that starts on the map."""
        piece = self.selected
        return piece.owner(self.scenario) if piece and piece.kind == "unit" else None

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
        self.use("select" if tab == "units" and self.scenario.places else TABS[tab][0])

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
        there = self.selection.on_cell(self.scenario, unit.at) if unit else []
        self.selection.select(self.scenario, next(iter(there), None))

    def keep_selection(self, during: Callable[[], None]) -> None:
        """Call ``during``, which may number the pieces anew, or take away what is in hand."""
        self.release()
        old = self.selected
        during()
        there = self.selection.on_cell(self.scenario, old.cell) if old else []
        same = (piece for piece in there if old and piece.kind == old.kind)
        self.selection.select(self.scenario, next(same, None))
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
        self.release()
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
        elif self.tab == "units" and is_first:
            self._press_on_pieces(cell)
        elif self._drag and cell != self._drag.to:
            self._drag = replace(self._drag, to=cell, was_selected=False)
            if not self._drag.obstacle():  # it waits on the last cell that would do
                self.change(self._drag.after)
        elif self.tool == "fill" and is_first and cell in scenario.field:
            self._paint(filled(scenario, cell, self.symbol), cell)
        elif self.tool == "pick" and cell in scenario.field:
            self.symbol = scenario.field[cell].symbol

    def release(self) -> None:
        if self._drag:
            self._drop(self._drag)
        elif self.is_pressed and self.tool == "pick":
            self.tool = "brush"
        elif self.box and self.tool == "rectangle":
            self.change(boxed(self.scenario, *self.box, self.symbol))
        elif self.box and (clip := copied(self.scenario.field, *self.box)):
            self.clip, self.tool = clip, "paste"
        self.is_pressed = self._has_changed = False
        self.box = self._drag = None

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

    def _paint(self, after: Scenario, cell: Cell) -> None:
        self.change(after)
        if any(unit.at == cell for unit in after.units) and after.field[cell].symbol != self.symbol:
            self._tell(phrase("editor.under_unit"))

    def _press_on_pieces(self, cell: Cell) -> None:
        """Pick up a piece, or place a unit. One may be placed on a flag, but not on a figure."""
        scenario, selected = self.scenario, self.selected
        there = self.selection.on_cell(scenario, cell)
        if self.tool == "select" or any(piece.kind in _FIGURES for piece in there):
            self.tool = "select"
            piece = selected if selected in there else next(iter(there), None)
            self.selection.select(scenario, piece)
            self._drag = piece and Drag(scenario, piece, cell, was_selected=piece == selected)
        elif len(scenario.cast) >= limits.UNITS:
            self._tell(phrase("limit.units", limit=limits.UNITS))
        elif cell in scenario.field:
            kind = next(kind for kind in scenario.classes if kind.key == self.new_class)
            self.put(Unit(self.edited.new_unit_id(), self.new_team, kind, cell))

    def _drop(self, drag: Drag) -> None:
        """End a drag. A piece that is refused goes back; a second click selects the next one."""
        is_back = drag.to == drag.piece.cell
        if refusal := None if is_back else drag.refusal():
            self._tell(refusal)
        if self._has_changed and (refusal or is_back):
            self.edited.withdraw()
        if drag.was_selected:
            there = self.selection.on_cell(drag.before, drag.to)
            self.selection.select(drag.before, there[(there.index(drag.piece) + 1) % len(there)])
