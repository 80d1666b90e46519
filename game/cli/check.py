"""What ``check`` says of a file that has no errors."""

from game.cat.codes import encode
from game.cat.solver import OutOfWorkError, Solver
from game.files.maps.puzzles import Puzzle
from game.tactics.scenario import Scenario
from game.text.texts import Phrase, phrase

_WORK = 300_000  # far more than any board has been seen to need


def summary(content: Scenario | Puzzle) -> Phrase:
    if isinstance(content, Scenario):
        field = content.field
        shape, units = phrase(f"cli.{field.shape}"), len(content.units)
        return phrase("cli.map", width=field.width, height=field.height, shape=shape, units=units)
    board = content.board
    try:
        winning = len(list(Solver(board.size, _WORK).winning_blocks(board)))
        verdict = phrase("cli.winnable" if winning else "cli.unwinnable", n=winning)
    except OutOfWorkError:
        verdict = phrase("cli.unknown")
    return phrase("cli.board", size=board.size, code=encode(board), verdict=verdict)
