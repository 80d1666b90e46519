"""A Circle the Cat board written as a map file, with ``game: cat``."""

from dataclasses import dataclass

from game.cat import Board
from game.cat.codes import LARGEST
from game.files.yamltext.fields import Fields
from game.text.label import Label

from .sections.tiles import RowReader

_FREE, _BLOCKS, _CATS = ".", "X#", "Cc猫"


@dataclass(frozen=True)
class Puzzle:
    board: Board
    cat: str
    name: Label
    description: Label


def read_puzzle(top: Fields, name: Label) -> Puzzle | None:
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
    return None if report.errors else Puzzle(board, cat, name, description)
