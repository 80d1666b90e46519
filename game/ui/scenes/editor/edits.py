"""Changes to the map by buttons and tools. Of one that is refused, the reason is told."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from game.files.maps import limits
from game.files.maps.checks.conflicts import conflicts_in
from game.files.maps.editing.edited_map import EditedMap
from game.files.maps.editing.refusals import refusal_of, why_not_put
from game.tactics.editing.frame import Axis, mirrored, resized
from game.tactics.editing.pieces import Piece, without_pieces
from game.tactics.editing.refusal import RefusedError
from game.tactics.editing.side_effects import side_effects
from game.tactics.editing.units import with_unit, without_unit
from game.tactics.model.names import joined
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import Movement
from game.tactics.model.units import Unit
from game.text.phrases import Phrase, phrase

Edge = Literal["left", "right", "top", "bottom"]


class Edits:
    def __init__(self, edited: EditedMap, tell: Callable[[Phrase], object]) -> None:
        self.edited, self._tell = edited, tell

    @property
    def scenario(self) -> Scenario:
        return self.edited.now

    def change(self, scenario: Scenario, *, shifts_cells: bool = False) -> None:
        self.edited.change(scenario, shifts_cells=shifts_cells)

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
        self._attempt(lambda: flipped, shifts_cells=True)
        if self.scenario is flipped and size != (old.width, old.height):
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
        told = list(side_effects(before, self.scenario))
        if cuts_units and (lost := len(before.units) - len(self.scenario.units)):
            told.insert(0, phrase("editor.units_cut_off", n=lost))
        if told:
            self._tell(joined(told, by="editor.both"))  # only the last few notices show

    def set_move(self, unit: Unit, points: int) -> None:
        self.set_numbers(unit, move=points)

    def set_movement(self, unit: Unit, movement: Movement) -> None:
        self.set_numbers(unit, movement=movement)

    def set_numbers(self, unit: Unit, **numbers: Any) -> None:
        self.put(replace(unit, kind=replace(unit.kind, **numbers)))

    def try_to_put(self, unit: Unit) -> Phrase | None:
        """Add or change a unit. Return what stands in the way, if anything does."""
        if objection := why_not_put(self.scenario, unit):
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

    def remove_piece(self, piece: Piece) -> bool:
        """Remove a piece other than a unit or a place. Return False if the map needs it."""
        try:
            after = without_pieces(self.scenario, [piece])
            if cause := refusal_of(self.scenario, after):
                raise RefusedError(cause)
        except RefusedError as refusal:
            self._tell(refusal.cause)
            return False
        if len(after.events) < len(self.scenario.events):
            self._tell(phrase("pieces.event_went"))
        self.change(after)
        return True


def _without_conflict(scenario: Scenario) -> Scenario:
    """The scenario itself. Raises ``RefusedError`` if it would not load."""
    for _, cause in conflicts_in(scenario):
        raise RefusedError(phrase("editor.refused", cause=cause))
    return scenario
