"""``check``: every problem of each file; or, where it has none, what it holds."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from game.cat import OutOfWorkError, winning_blocks
from game.cat.codes import encode
from game.files.maps.load import load_any
from game.files.maps.puzzles import Puzzle
from game.files.yamltext.problems import BadFileError, Problem
from game.tactics.scenario import Scenario
from game.text.phrases import Phrase, phrase
from game.text.texts import Texts, printable

from .arguments import Parser, add_json
from .common import BAD_INPUT, DONE, tell
from .map_names import named_map, note_if_hidden, several_maps


@dataclass(frozen=True)
class Result:
    file: str
    problems: Sequence[Problem]
    summary: Phrase | None = None  # none: the file cannot be used
    is_one_of_many: bool = False


def add_arguments(parser: Parser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", help=parser.texts("usage.paths"))
    add_json(parser)


def run(options: Namespace, texts: Texts) -> int:
    results = []
    for name in options.paths:
        for result in _check_all(name, texts):
            results.append(result)
            if not options.json:
                _print(result, texts)
    counts = _counts(results)
    if options.json:
        files = [_as_json(result, texts) for result in results]
        print(json.dumps({"ok": not counts["failed"], **counts, "files": files}), flush=True)
    if len(results) > 1 or results[0].is_one_of_many:
        print(texts("cli.checked", **counts), file=sys.stderr)
    return BAD_INPUT if counts["failed"] else DONE


def _check_all(name: str, texts: Texts) -> Iterator[Result]:
    try:
        several = several_maps(name)
        paths = several or [named_map(name, texts)]
    except BadFileError as error:
        yield Result(name, error.problems)
        return
    for path in paths:
        if several:
            note_if_hidden(path, texts)
        yield _check(path, is_one_of_many=bool(several))


def _check(path: Path, is_one_of_many: bool) -> Result:
    try:
        file = load_any(path)
    except BadFileError as error:
        return Result(str(path), error.problems, None, is_one_of_many)
    return Result(str(file.path), file.warnings, summary(file.content), is_one_of_many)


def summary(content: Scenario | Puzzle) -> Phrase:
    if isinstance(content, Scenario):
        field = content.field
        shape, units = phrase(f"cli.{field.shape}"), len(content.units)
        return phrase("cli.map", width=field.width, height=field.height, shape=shape, units=units)
    board = content.board
    try:
        winning = len(winning_blocks(board))
        verdict = phrase("cli.winnable" if winning else "cli.unwinnable", n=winning)
    except OutOfWorkError:
        verdict = phrase("cli.unknown")
    return phrase("cli.board", size=board.size, code=encode(board), verdict=verdict)


def _counts(results: Sequence[Result]) -> dict[str, int]:
    problems = [problem for result in results for problem in result.problems]
    warnings = sum(problem.is_warning for problem in problems)
    return {
        "checked": len(results),
        "failed": sum(result.summary is None for result in results),
        "errors": len(problems) - warnings,
        "warnings": warnings,
    }


def _print(result: Result, texts: Texts) -> None:
    tell(result.problems, texts)
    if result.summary:  # flushed, to stay in order with the problems where both go to one log
        print(printable(texts("cli.fine", file=result.file, summary=result.summary)), flush=True)


def _as_json(result: Result, texts: Texts) -> dict[str, object]:
    problems = [
        {
            "file": problem.file,
            "line": problem.line,
            "column": problem.column,
            "severity": "warning" if problem.is_warning else "error",
            "message": texts.say(problem.cause),
        }
        for problem in result.problems
    ]
    said = texts.say(result.summary) if result.summary else None
    return {"file": result.file, "ok": said is not None, "summary": said, "problems": problems}
