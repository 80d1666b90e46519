"""Resizing and mirroring the whole map. Every cell that the map names moves with its ground."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from game.pathfinding import Cell, Shape
from game.tactics.model.scenario import Scenario
from game.tactics.model.terrain import Field
from game.text.phrases import phrase

from .ground import PLAIN
from .pieces import pieces_in, with_pieces_on, without_pieces
from .refusal import RefusedError

Axis = Literal["across", "down"]  # left for right, or top for bottom


def reshaped(scenario: Scenario, shape: Shape) -> Scenario:
    return replace(scenario, field=replace(scenario.field, shape=shape))


def resized(scenario: Scenario, width: int, height: int, left: int = 0, top: int = 0) -> Scenario:
    """The scenario at a new size, with ``left`` columns and ``top`` rows added, or cut if negative.

    The rest of the change is at the right and the bottom. On hexes ``top`` must be even, or the
    rows would swap their indents and the ground would change its shape.
    """
    old = scenario.field
    assert old.shape == "square" or top % 2 == 0

    def row(y: int) -> str:
        kept = old.rows[y - top][max(0, -left) :] if 0 <= y - top < old.height else ""
        return (PLAIN * left + kept)[:width].ljust(width, PLAIN)

    field = replace(old, rows=tuple(map(row, range(height))))
    return _moved_onto(scenario, field, lambda cell: (cell[0] + left, cell[1] + top))


def mirrored(scenario: Scenario, axis: Axis) -> Scenario:
    """The scenario mirrored. To keep its shape, a hex map may repeat an edge column or row."""
    old, rows = scenario.field, scenario.field.rows
    is_hex = old.shape == "hex"
    if axis == "down":
        rows += rows[-1:] if is_hex and old.height % 2 == 0 else ()  # so odd rows stay odd
        field = replace(old, rows=rows[::-1])
        return _moved_onto(scenario, field, lambda cell: (cell[0], len(rows) - 1 - cell[1]))
    if is_hex and _needs_its_overhang(scenario):
        rows = tuple(row + row[-1] for row in rows)
    last = len(rows[0]) - 1
    rows = tuple(
        row[-2::-1] + row[0] if is_hex and y % 2 else row[::-1] for y, row in enumerate(rows)
    )
    field = replace(old, rows=rows)
    return _moved_onto(scenario, field, lambda c: (last - c[0] - is_hex * (c[1] % 2), c[1]))


def _needs_its_overhang(scenario: Scenario) -> bool:
    """Whether the last cells of odd rows matter, as their mirror images would be off the map."""
    field = scenario.field
    return any(row[-2:-1] != row[-1] for row in field.rows[1::2]) or any(
        x == field.width - 1 and y % 2 for _, _, (x, y) in pieces_in(scenario)
    )


def _moved_onto(scenario: Scenario, field: Field, move: Callable[[Cell], Cell]) -> Scenario:
    """The scenario moved onto ``field``. What falls off is dropped, but no event or place may."""
    cells = {piece: move(piece.cell) for piece in pieces_in(scenario)}
    off = [piece for piece, cell in cells.items() if cell not in field]
    for piece in off:
        x, y = piece.cell
        if piece.kind == "place":
            raise RefusedError(phrase("pieces.place_needed", n=piece.address[1] + 1, x=x, y=y))
        if piece.event is not None:
            raise RefusedError(phrase("editor.event_needs_cell", x=x, y=y))
    return without_pieces(replace(with_pieces_on(scenario, cells), field=field), off)
