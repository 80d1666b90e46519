"""``check``: every problem of a file; or, where it has none, what it holds."""

from argparse import ArgumentParser, Namespace

from game.cat.codes import encode
from game.cat.solver import OutOfWorkError, Solver
from game.files.maps.load import load_any
from game.files.maps.puzzles import Puzzle
from game.files.yamltext.problems import BadFileError
from game.tactics.scenario import Scenario
from game.text.phrases import Phrase, phrase
from game.text.texts import Texts, printable

from .arguments import add_map
from .common import BAD_INPUT, DONE, load_named, tell

SUMMARY = "check maps, and explain every problem"
_WORK = 300_000  # far more than any board has been seen to need


def add_arguments(parser: ArgumentParser) -> None:
    add_map(parser, "maps", "+")


def run(options: Namespace, texts: Texts) -> int:
    status = DONE
    for name in options.maps:
        try:
            file = load_named(name, texts, load_any)
        except BadFileError as error:
            tell(error.problems, texts)
            status = BAD_INPUT
            continue
        print(printable(texts("cli.fine", file=file.path, summary=summary(file.content))))
    return status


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
