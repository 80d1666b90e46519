"""What ``check`` says of a Circle the Cat board."""

from game.cat import CATS, OutOfWorkError
from game.cat.codes import encode
from game.cat.shortest import find_par
from game.cat.solver import Solver
from game.cat.verdict import Blocks, judge_blocks
from game.files.maps.puzzles import Puzzle
from game.pathfinding import Cell
from game.text.phrases import Phrase, phrase


def about_board(puzzle: Puzzle) -> Phrase:
    board, cat, solver = puzzle.board, CATS[puzzle.cat], Solver(puzzle.board.size)
    name = phrase(f"cat.the_{puzzle.cat}")
    try:
        if par := find_par(board, cat, solver):
            how = phrase("cat.par_fewest" if par.is_fewest else "cat.par_found")
            first = _first_blocks(judge_blocks(board, cat, solver), par.blocks[0])
            verdict = phrase("cli.winnable", cat=name, par=len(par.blocks), how=how, first=first)
        else:
            verdict = phrase("cli.unwinnable", cat=name)
    except OutOfWorkError:
        verdict = phrase("cli.unknown")
    return phrase("cli.board", size=board.size, code=encode(board), verdict=verdict)


def _first_blocks(blocks: Blocks, of_par: Cell) -> Phrase:
    """Where most of them win, it is shorter to name the rest."""
    winning = blocks.winning | {of_par}
    others = (blocks.losing | blocks.unknown) - winning
    named = others if len(others) < len(winning) else winning
    cells = " ".join(f"[{x}, {y}]" for x, y in sorted(named))
    key = "first_blocks" if named is winning else "all_but" if others else "all_blocks"
    said = phrase(f"cli.{key}", n=len(winning), cells=cells)
    unknown = len(blocks.unknown - winning)
    return phrase("cli.some_unknown", said=said, n=unknown) if unknown else said
