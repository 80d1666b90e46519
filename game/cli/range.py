"""``range``: how far a unit can go, as a grid or as JSON."""

import json
from argparse import Namespace
from collections.abc import Collection, Mapping

from game.files.maps import limits
from game.files.maps.checks import playability
from game.files.maps.load import load_map
from game.files.yamltext.problems import file_error
from game.pathfinding import Cell, Grid, Reach
from game.tactics.battle import Battle
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit, UnitClass
from game.tactics.movement import Moves, moves_of
from game.text.texts import Texts

from .arguments import Parser, add_json, add_map, add_number, pair
from .common import DONE
from .names import find_unit, load_named


def add_arguments(parser: Parser) -> None:
    texts = parser.texts
    cell = pair(texts, ",", "3,4")
    add_map(parser)
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument("--unit", metavar="NAME", help=texts("usage.unit"))
    start.add_argument(
        "--from", dest="origin", type=cell, metavar="X,Y", help=texts("usage.origin")
    )
    add_number(parser, "--points", 0, limits.POINTS, texts("usage.points"))
    parser.add_argument("--danger", action="store_true", help=texts("usage.danger"))
    parser.add_argument("--why", type=cell, metavar="X,Y", help=texts("usage.why"))
    add_json(parser)


def run(options: Namespace, texts: Texts) -> int:
    if options.origin and options.points is None:
        options.parser.error(texts("usage.needs_points"))
    if options.origin and options.danger:
        options.parser.error(texts("usage.needs_unit"))
    file = load_named(options.map, texts, load_map)
    scenario = file.content
    for cell in (options.origin, options.why):
        if cell and cell not in scenario.field:
            raise file_error(file.path, playability.off_map(scenario.field, cell))
    if options.origin:
        moves = _lone_walker(scenario, options.origin, options.points)
    else:
        battle = Battle.start(scenario)
        unit = find_unit(texts, str(file.path), battle.units, options.unit)
        moves = moves_of(battle, unit, options.points)
    stops, danger, reason = moves.destinations(), None, None
    if options.danger or options.why:
        from .range_answers import Danger, Reason

        danger = Danger(moves) if options.danger else None
        reason = Reason(moves, options.why) if options.why else None
    if options.json:
        cells = [
            {"at": cell, "left": left, **(danger.as_json(cell) if danger else {})}
            for cell, left in stops.items()
        ]
        whole = {"origin": moves.unit.at, "points": moves.points, "cells": cells}
        print(json.dumps(whole | ({"why": reason.as_json()} if reason else {})))
        return DONE
    if danger or not reason:
        grid = scenario.field.grid(moves.unit.kind.movement)
        print(as_text(texts, grid, moves.reach, stops, {unit.at for unit in moves.battle.units}))
    for answer in (danger, reason):
        if answer:
            print("\n".join(answer.lines(texts)))
    return DONE


def _lone_walker(scenario: Scenario, origin: Cell, points: int) -> Moves:
    walker = Unit(0, "blue", UnitClass("walker", move=points), origin)
    return moves_of(Battle(scenario, (walker,)), walker)


def as_text(
    texts: Texts, grid: Grid, reach: Reach, stops: Mapping[Cell, int], units: Collection[Cell]
) -> str:
    """The range and one cell round it, under column numbers and beside row numbers."""
    xs, ys = zip(*stops, strict=True)
    across = range(max(0, min(xs) - 1), min(grid.width, max(xs) + 2))
    down = range(max(0, min(ys) - 1), min(grid.height, max(ys) + 2))
    width = len(str(max(reach.points, across[-1]))) + 1
    width += width % 2 if grid.shape == "hex" else 0

    def sign(cell: Cell) -> str:
        if cell == reach.origin:
            return "@"
        if cell in stops:
            return str(stops[cell])
        return "*" if cell in units else "." if grid.cost(cell) else "#"

    x, y = reach.origin
    lines = [texts("cli.range", x=x, y=y, points=reach.points, cells=len(stops))]
    lines.append(" " * 5 + "".join(f"{x:>{width}}" for x in across))
    for y in down:
        shift = " " * (width // 2 if grid.shape == "hex" and y % 2 else 0)
        lines.append(f"{y:>3} |{shift}" + "".join(f"{sign((x, y)):>{width}}" for x in across))
    return "\n".join(lines)
