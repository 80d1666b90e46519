"""``check``: every problem of each file; or, where it has none, what it holds."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from game.files.campaigns.shared_rules import check_rules
from game.files.disk.places import real_path, typed_path
from game.files.maps.catalog import SUFFIXES, kind_of, yaml_files_in
from game.files.maps.load import MapFile, load_any
from game.files.maps.map_folder import not_yet_told
from game.files.maps.misnamed import misnamed_campaign, misnamed_in, misnamed_map
from game.files.sharing.zips import is_zip, read_zip
from game.files.yamltext.problems import BadFileError, Problem
from game.tactics.model.scenario import Scenario
from game.tactics.puzzles import is_puzzle
from game.text.phrases import Phrase, phrase
from game.text.texts import Texts, printable

from .arguments import Parser, add_json
from .common import BAD_INPUT, DONE, print_problems
from .names import as_typed, loaded_as, named_campaign, named_map, note_if_hidden, several_maps

if TYPE_CHECKING:
    from .appraisal import PuzzleReport


@dataclass(frozen=True)
class CheckedFile:
    file: str
    problems: Sequence[Problem]
    summary: Phrase | None = None  # none: the file cannot be used
    is_one_of_many: bool = False
    puzzle: "PuzzleReport | None" = None  # of a map that must be won in one turn


def add_arguments(parser: Parser) -> None:
    parser.add_argument("paths", metavar="PATH", nargs="+", help=parser.texts("usage.paths"))
    add_json(parser)


def run(options: Namespace, texts: Texts) -> int:
    results, told = [], dict[object, Problem]()
    for name in options.paths:
        for result in _check_all(name, texts):
            results.append(result)
            new = not_yet_told(result.problems, told)
            if not options.json:
                _print(replace(result, problems=new), texts)
    counts = _counts(results, list(told.values()))
    if options.json:
        files = [_as_json(result, texts) for result in results]
        print(json.dumps({"ok": not counts["failed"], **counts, "files": files}), flush=True)
    if len(results) > 1 or results[0].is_one_of_many:
        print(texts("cli.checked", **counts), file=sys.stderr)
    return BAD_INPUT if counts["failed"] else DONE


def _check_all(name: str, texts: Texts) -> Iterator[CheckedFile]:
    try:
        campaign = named_campaign(name, texts)
        several = _several(name, campaign)
        paths = several or [campaign or named_map(name, texts)]
    except BadFileError as error:
        yield CheckedFile(name, error.problems)
        return
    battles: set[Path] = set()  # met once in their campaign, and again in its folder
    for path in sorted(paths, key=lambda path: kind_of(path) != "campaign"):
        if real_path(path) in battles:
            continue
        if is_zip(path):
            yield from _check_zip(path, texts)
            continue
        if several and (warning := _about_name(path)):
            yield CheckedFile(
                str(path), [warning], phrase("campaign.not_read"), is_one_of_many=True
            )
            continue
        if several and kind_of(path) == "map":
            note_if_hidden(path, texts)
        for result in _check(path, battles):
            yield replace(result, is_one_of_many=bool(several))


def _check_zip(path: Path, texts: Texts) -> Iterator[CheckedFile]:
    from game.files.sharing.unpacking import unpacked

    try:
        with unpacked(read_zip(path)) as opened:
            for result in _check_all(str(opened.folder), texts):
                problems = opened.located(result.problems)
                yield replace(result, file=opened.shown(result.file), problems=problems)
    except BadFileError as error:
        yield CheckedFile(str(path), error.problems)


def _several(name: str, campaign: Path | None) -> list[Path] | None:
    """The files that a folder, a wildcard or a campaign's name stands for; None for one file."""
    if campaign and campaign != typed_path(name):
        return [*yaml_files_in(campaign.parent), *misnamed_in(campaign.parent)]
    misnamed = misnamed_in(typed_path(name)) if name else []
    try:
        several = several_maps(name)
    except BadFileError:  # the folder has no file that is rightly named
        if not misnamed:
            raise
        return misnamed
    return several and [*several, *misnamed]


def _about_name(path: Path) -> Problem | None:
    """The problem with a file's name, as a warning: the files beside it are none the worse."""
    if path.suffix.lower() in SUFFIXES:
        return None
    problem = misnamed_campaign(path) or misnamed_map(path)
    return problem and replace(problem, is_warning=True)


def _check(path: Path, battles: set[Path]) -> Iterator[CheckedFile]:
    try:
        match kind := kind_of(path):
            case "map":
                yield _check_map(path)
            case "rules":
                yield CheckedFile(str(path), check_rules(path), phrase("campaign.rules_summary"))
            case "campaign":
                yield from _check_campaign(path, battles)
            case _:
                assert_never(kind)
    except BadFileError as error:
        yield CheckedFile(str(path), error.problems)


def _check_map(path: Path, loaded: MapFile[Scenario] | None = None) -> CheckedFile:
    try:
        file = loaded or load_any(path, decodes_pictures=True)
    except BadFileError as error:
        return CheckedFile(str(path), error.problems)
    content, name = file.content, str(file.path)
    if isinstance(content, Scenario) and not is_puzzle(content):
        return CheckedFile(name, file.warnings, summary(content))
    from .appraisal import PuzzleReport, about_board  # only puzzles need the solvers

    if not isinstance(content, Scenario):
        return CheckedFile(name, file.warnings, about_board(content))
    puzzle = PuzzleReport(content)
    said = phrase("solve.checked", map=summary(content), verdict=puzzle.verdict)
    return CheckedFile(name, file.warnings, said, puzzle=puzzle)


def _check_campaign(path: Path, battles: set[Path]) -> Iterator[CheckedFile]:
    """Yield the result for its own file, and then for each map not yet among ``battles``."""
    from game.files.campaigns.load import load_campaign

    campaign = load_campaign(path, decodes_pictures=True)
    firsts = not_yet_told((stage.errors[0] for stage in campaign.stages if stage.errors), {})
    errors = [replace(error, file=str(as_typed(Path(error.file), path))) for error in firsts]
    said = None if errors else phrase("campaign.summary", n=len(campaign.stages))
    yield CheckedFile(str(path), [*errors, *campaign.warnings], said)
    for stage in campaign.stages:
        is_map = stage.file or any(error.file != str(path) for error in stage.errors)
        if is_map and stage.path and real_path(stage.path) not in battles:
            battles.add(real_path(stage.path))
            typed = as_typed(stage.path, path)
            yield _check_map(typed, loaded_as(stage.file, typed))


def summary(scenario: Scenario) -> Phrase:
    field = scenario.field
    shape, units = phrase(f"cli.{field.shape}"), len(scenario.units)
    return phrase("cli.map", width=field.width, height=field.height, shape=shape, units=units)


def _counts(results: Sequence[CheckedFile], problems: Sequence[Problem]) -> dict[str, int]:
    warnings = sum(problem.is_warning for problem in problems)
    return {
        "checked": len(results),
        "failed": sum(result.summary is None for result in results),
        "errors": len(problems) - warnings,
        "warnings": warnings,
    }


def _print(result: CheckedFile, texts: Texts) -> None:
    print_problems(result.problems, texts)
    if result.summary:  # flushed, to stay in order with the problems where both go to one log
        print(printable(texts("cli.fine", file=result.file, summary=result.summary)), flush=True)
    for line in result.puzzle.lines(texts) if result.puzzle else ():
        print(f"  {printable(line)}", flush=True)


def _as_json(result: CheckedFile, texts: Texts) -> dict[str, object]:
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
    entry = {"file": result.file, "ok": said is not None, "summary": said, "problems": problems}
    return {**entry, "puzzle": result.puzzle.as_json()} if result.puzzle else {**entry}
