"""The ``range`` command's two forms of output, and finding a unit by name."""

import re
import unicodedata
from collections.abc import Collection, Mapping

from game.files.yamltext import values
from game.files.yamltext.problems import BadFileError, Problem
from game.pathfinding import Cell, Grid, Reach
from game.tactics.scenario import Scenario
from game.tactics.units import Unit
from game.text.texts import Texts, class_name, phrase


def find_unit(texts: Texts, file: str, scenario: Scenario, name: str) -> Unit:
    """By its name in any language; failing that by its class, or by its cell as ``X,Y``."""

    def tidy(text: str) -> str:
        return re.sub(r"\s+", " ", unicodedata.normalize("NFKC", text)).strip().casefold()

    def names(unit: Unit) -> list[str]:
        return [text for _, text in unit.name.texts]

    def other_names(unit: Unit) -> list[str]:
        return [unit.kind.key, texts.say(class_name(unit.kind)), "{},{}".format(*unit.at)]

    units = scenario.units
    found = (
        [unit for unit in units if name in names(unit)]
        or [unit for unit in units if tidy(name) in map(tidy, names(unit))]
        or [unit for unit in units if tidy(name) in map(tidy, other_names(unit))]
    )
    if len(found) == 1:
        return found[0]
    if found:
        places = values.listed("{},{}".format(*unit.at) for unit in found)
        cause = phrase("cli.many_units", count=len(found), name=name, places=places)
    elif units:
        known = dict.fromkeys(texts.say(unit.name) or unit.kind.key for unit in units)
        cause = phrase("cli.no_unit", name=name, advice=values.advice(name, known))
    else:
        cause = phrase("cli.no_units")
    raise BadFileError([Problem(file, cause)])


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
