"""The command line. pygame is imported only by the commands that draw."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from game.cat import CATS, Board, codes
from game.cat.dealing import GRADES, Deal, any_seed, of_the_day
from game.files.disk.writing import starter_map, write_atomically, write_new
from game.files.maps import playability
from game.files.maps.catalog import SUFFIXES, find_map
from game.files.maps.load import Content, MapFile, load_any, load_map
from game.files.user.crashes import write_log
from game.files.yamltext.problems import BadFileError, Problem, printable, system_reason
from game.pathfinding import movement_range
from game.tactics.battle import Battle
from game.tactics.movement import moves_of
from game.tactics.scenario import Scenario
from game.text.language import preferred_language
from game.text.texts import Texts, phrase

from . import arguments
from . import range as ranges
from . import simulate as simulation
from .check import summary

if TYPE_CHECKING:
    from game.ui.app import App

DONE, BAD_INPUT, INTERRUPTED = 0, 1, 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # not every console has every letter
    options = arguments.parse(sys.argv[1:] if argv is None else argv)
    texts = Texts(options.lang or preferred_language())
    try:
        status = _COMMANDS[options.command](options, texts)
        print(end="", flush=True)
    except BadFileError as error:
        _tell(error.problems, texts)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as after `| head`; Python would complain again on its way out
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return DONE
    except Exception as error:
        print(f"farstep: {texts.say(write_log(error))}", file=sys.stderr)
        return BAD_INPUT
    return status


def _tell(problems: Iterable[Problem], texts: Texts) -> None:
    for problem in problems:
        print(problem.for_terminal(texts), file=sys.stderr)


def _load(name: str, texts: Texts, load: Callable[[Path], MapFile[Content]]) -> MapFile[Content]:
    file = load(find_map(name))
    _tell(file.warnings, texts)
    return file


def _write(path: Path, data: bytes, write: Callable[[Path, bytes], None], texts: Texts) -> int:
    try:
        write(path, data)
    except OSError as error:
        is_taken = isinstance(error, FileExistsError) and os.path.lexists(path)
        key = "cli.exists" if is_taken else "cli.cannot_write"
        raise BadFileError([Problem(str(path), phrase(key, reason=system_reason(error)))]) from None
    print(printable(texts("cli.written", file=path)))
    return DONE


def _in_window(texts: Texts, start: Callable[["App"], object]) -> int:
    from game.ui.system.window import NoDisplayError, run

    try:
        run(texts, start)
    except NoDisplayError:
        print(f"farstep: {texts('cli.no_display')}", file=sys.stderr)
        return BAD_INPUT
    return DONE


def _menu(_: Namespace, texts: Texts) -> int:
    return _in_window(texts, lambda _: None)


def _play(options: Namespace, texts: Texts) -> int:
    path = _load(options.map, texts, load_any).path
    return _in_window(texts, lambda app: app.go.map(path))


def _edit(options: Namespace, texts: Texts) -> int:
    path = _load(options.map, texts, load_map).path
    return _in_window(texts, lambda app: app.go.editor(path))


def _cat(options: Namespace, texts: Texts) -> int:
    levels = options.level[::-1]
    cat = next((level for level in levels if level in CATS), "classic")
    grade = next((level for level in levels if level in GRADES), Deal.grade)
    start: Deal | Board
    if options.code is not None:
        try:
            start = codes.decode(options.code)
        except ValueError:
            print(f"farstep: {texts('cat.bad_code')}", file=sys.stderr)
            return BAD_INPUT
    elif options.daily:
        start = of_the_day(date.today())
    else:
        start = Deal(options.size, grade, any_seed() if options.seed is None else options.seed)
    return _in_window(texts, lambda app: app.go.cat(start, cat))


def _new(options: Namespace, texts: Texts) -> int:
    path = Path(options.file)
    if path.suffix.lower() not in SUFFIXES and not os.path.lexists(path):
        path = Path(f"{path}.yaml")
    return _write(path, starter_map(texts.language), write_new, texts)


def _check(options: Namespace, texts: Texts) -> int:
    status = DONE
    for name in options.maps:
        try:
            file = _load(name, texts, load_any)
        except BadFileError as error:
            _tell(error.problems, texts)
            status = BAD_INPUT
            continue
        print(printable(texts("cli.fine", file=file.path, summary=summary(file.content))))
    return status


def _range(options: Namespace, texts: Texts) -> int:
    file = _load(options.map, texts, load_map)
    scenario = file.content
    if options.origin:
        if options.origin not in scenario.field:
            raise BadFileError(
                [Problem(str(file.path), playability.off_map(scenario.field, options.origin))]
            )
        grid, taken = scenario.field.grid("foot"), set()
        reach = movement_range(grid, options.origin, options.points)
        stops = dict(reach.items())
    else:
        unit = ranges.find_unit(texts, str(file.path), scenario, options.unit)
        grid, taken = scenario.field.grid(unit.kind.movement), {u.at for u in scenario.units}
        moves = moves_of(Battle.start(scenario), unit, options.points)
        reach, stops = moves.reach, moves.destinations()
    if options.json:
        print(json.dumps(ranges.as_json(reach, stops)))
    else:
        print(ranges.as_text(texts, grid, reach, stops, taken))
    return DONE


def _screenshot(options: Namespace, texts: Texts) -> int:
    file, out = _load(options.map, texts, load_any), Path(options.out)
    if out.suffix.lower() != ".png":  # also keeps `screenshot a.yaml b.yaml` from ruining a map
        raise BadFileError([Problem(options.out, phrase("cli.not_png"))])
    unit = None
    if options.unit is not None:
        if not isinstance(file.content, Scenario):
            raise BadFileError([Problem(str(file.path), phrase("file.is_cat"))])
        unit = ranges.find_unit(texts, str(file.path), file.content, options.unit)
    from game.ui.screenshot import screenshot

    return _write(out, screenshot(texts, file, unit, options.size), write_atomically, texts)


def _simulate(options: Namespace, texts: Texts) -> int:
    file = _load(options.map, texts, load_map)
    if file.content.is_sandbox:
        raise BadFileError([Problem(str(file.path), phrase("cli.sandbox"))])
    seeds = range(options.seed, options.seed + options.games)
    levels = (options.blue, options.red or file.content.opponent)
    results = simulation.play(texts, file.content, levels, seeds)
    print(
        json.dumps(simulation.as_json(results))
        if options.json
        else simulation.as_text(texts, results)
    )
    return DONE


_COMMANDS: dict[str | None, Callable[[Namespace, Texts], int]] = {
    None: _menu,
    "play": _play,
    "cat": _cat,
    "new": _new,
    "edit": _edit,
    "check": _check,
    "range": _range,
    "screenshot": _screenshot,
    "simulate": _simulate,
}
