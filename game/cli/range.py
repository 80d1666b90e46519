"""``range``: how far a unit can go, as a grid or as JSON."""

import json
from argparse import Namespace
from collections.abc import Collection, Mapping

from game.files.maps import limits
from game.files.maps.checks import playability
from game.files.maps.load import load_map
from game.files.yamltext.problems import BadFileError, Problem
from game.pathfinding import Cell, Grid, Reach, movement_range
from game.tactics.battle import Battle
from game.tactics.movement import moves_of
from game.text.texts import Texts

from .arguments import Parser, add_json, add_map, number, pair
from .common import DONE
from .map_names import load_named
from .unit_names import find_unit


def add_arguments(parser: Parser) -> None:
    texts = parser.texts
    add_map(parser)
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument("--unit", metavar="NAME", help=texts("usage.unit"))
    start.add_argument(
        "--from",
        dest="origin",
        type=pair(texts, ",", "3,4"),
        metavar="X,Y",
        help=texts("usage.origin"),
    )
    parser.add_argument(
        "--points", type=number(texts, 0, limits.POINTS), metavar="N", help=texts("usage.points")
    )
    add_json(parser)


def run(options: Namespace, texts: Texts) -> int:
    if options.origin and options.points is None:
        options.parser.error(texts("usage.needs_points"))
    file = load_named(options.map, texts, load_map)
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
        unit = find_unit(texts, str(file.path), scenario, options.unit)
        grid, taken = scenario.field.grid(unit.kind.movement), {u.at for u in scenario.units}
        moves = moves_of(Battle.start(scenario), unit, options.points)
        reach, stops = moves.reach, moves.destinations()
    if options.json:
        print(json.dumps(as_json(reach, stops)))
    else:
        print(as_text(texts, grid, reach, stops, taken))
    return DONE


def as_json(reach: Reach, stops: Mapping[Cell, int]) -> dict[str, object]:
    cells = [{"at": cell, "left": left} for cell, left in stops.items()]
    return {"origin": reach.origin, "points": reach.points, "cells": cells}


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
