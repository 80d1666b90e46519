"""What ``check`` says of a puzzle: a map to be won in one turn, or a Circle the Cat board."""

from collections.abc import Iterator

from game.cat import CATS, OutOfWorkError
from game.cat.codes import encode
from game.cat.par_search import find_par
from game.cat.solver import Solver
from game.cat.verdict import Blocks, judge_blocks
from game.files.maps.cat_puzzles import Puzzle
from game.files.user.saves import command_entry
from game.pathfinding import Cell
from game.tactics.battle import Battle
from game.tactics.model.scenario import Scenario
from game.tactics.puzzles.appraisal import appraise
from game.tactics.puzzles.odds import grade_of
from game.text.phrases import Phrase, phrase
from game.text.texts import Texts

from .solve import in_words, numbered_orders

_ANSWERS = {True: "yes", False: "no", None: "unknown"}


class PuzzleReport:
    """What the solver finds in a map that must be won in one turn."""

    def __init__(self, scenario: Scenario) -> None:
        self._found = appraise(Battle.start(scenario))
        self.verdict = in_words(self._found.verdict)

    def lines(self, texts: Texts) -> Iterator[str]:
        """Yield the lines about a puzzle with a known win. An only solution is never given away."""
        found = self._found
        if not found.verdict.orders:
            return
        yield texts(f"appraisal.solutions_{_ANSWERS[found.is_only]}")
        if found.solution and found.second:
            for key, solution in (("first", found.solution), ("second", found.second)):
                yield f"  {texts(f'appraisal.{key}')}"
                yield from (
                    f"    {line}" for line in numbered_orders(found.battle, solution.orders, texts)
                )
        yield texts(f"appraisal.greed_{_ANSWERS[found.falls_to_greed]}")
        if found.odds:
            grade = phrase(f"win_in_one.grade_{grade_of(found.odds)}")
            yield texts("appraisal.grade", grade=grade, n=found.odds)
        else:
            yield texts("appraisal.grade_unknown")

    def as_json(self) -> dict[str, object]:
        found = self._found
        solutions = filter(None, (found.solution, found.second))
        return {
            "winnable": found.verdict.is_winnable,
            "unique": found.is_only,
            "greedy": found.falls_to_greed,
            "odds": found.odds,
            "grade": grade_of(found.odds) if found.odds else None,
            "solutions": [[*map(command_entry, each.orders)] for each in solutions],
        }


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
    """Which first blocks win; or, where most of them do, which do not."""
    winning = blocks.winning | {of_par}
    others = (blocks.losing | blocks.unknown) - winning
    named = others if len(others) < len(winning) else winning
    cells = " ".join(f"[{x}, {y}]" for x, y in sorted(named))
    key = "first_blocks" if named is winning else "all_but" if others else "all_blocks"
    said = phrase(f"cli.{key}", n=len(winning), cells=cells)
    unknown = len(blocks.unknown - winning)
    return phrase("cli.some_unknown", said=said, n=unknown) if unknown else said
