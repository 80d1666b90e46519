"""A Circle the Cat board written as a map file, with ``game: cat``."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.cat import Board
from game.cat.codes import LARGEST
from game.files.maps.sections.tiles import Row, RowReader
from game.files.yamltext.fields import Fields
from game.text.label import Label

_FREE, _BLOCKS, _CATS = ".", "X#", "Cc猫"


@dataclass(frozen=True)
class Puzzle:
    board: Board
    cat: str
    name: Label
    description: Label


def read_puzzle(top: Fields, name: Label) -> tuple[Puzzle, list[Row]] | None:
    report = top.report
    name, description = top.read("name", Label()) or name, top.read("description", Label())
    cat = top.read("cat", "perfect")
    if not top.require("tiles", "tiles.missing"):
        return None
    key, node = top.entries["tiles"]
    rows = RowReader(report, _FREE + _BLOCKS + _CATS, "puzzle.symbol").read(key, node)
    if not rows:
        return None
    size = len(rows)
    if len(rows[0].symbols) != size or not 3 <= size <= LARGEST:
        report.error(
            key.start, "puzzle.shape", width=len(rows[0].symbols), height=size, most=LARGEST
        )
        return None
    symbols = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row.symbols)}
    cats = [cell for cell, symbol in symbols.items() if symbol in _CATS]
    if len(cats) != 1:
        report.error(
            rows[cats[1][1]].offsets()[cats[1][0]] if cats else key.start, "puzzle.one_cat"
        )
        return None
    board = Board(size, frozenset(cell for cell in symbols if symbols[cell] in _BLOCKS), cats[0])
    if board.escaped or board.trapped:
        x, y = board.cat
        report.error(rows[y].offsets()[x], "puzzle.escaped" if board.escaped else "puzzle.trapped")
    return None if report.errors else (Puzzle(board, cat, name, description), rows)


def rows_of(board: Board, old: Sequence[Row] = ()) -> list[str]:
    """The board as rows, in the symbols that the ``old`` rows have for the same things."""
    cat = next((symbol for row in old for symbol in row.symbols if symbol in _CATS), _CATS[0])

    def symbol(x: int, y: int) -> str:
        if (x, y) not in board.blocked:
            return cat if (x, y) == board.cat else _FREE
        was = old[y].symbols[x] if max(x, y) < len(old) else _FREE
        return was if was in _BLOCKS else _BLOCKS[0]

    return ["".join(symbol(x, y) for x in range(board.size)) for y in range(board.size)]
