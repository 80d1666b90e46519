"""``range``: how far a unit can go, as a grid or as JSON."""

import json
from argparse import Namespace
from collections.abc import Collection, Iterator, Mapping

from game.files.maps import limits
from game.files.maps.checks import playability
from game.files.maps.load import load_map
from game.files.yamltext.problems import file_error
from game.pathfinding import Cell, Grid, Reach
from game.tactics.analysis.risk import Risk, risks_across
from game.tactics.analysis.why import Why, explained, why
from game.tactics.battle import Battle
from game.tactics.model.names import names_of, unit_name
from game.tactics.model.scenario import Scenario
from game.tactics.model.units import Unit, UnitClass
from game.tactics.movement import Moves, moves_of
from game.text.texts import Texts

from .arguments import Parser, add_json, add_map, add_number, pair
from .common import DONE
from .names import find_unit, load_named

_SAFE = Risk(health=1)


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
    stops = moves.destinations()
    # As in a new battle, a person plays blue, whom no orders bind.
    obey_orders = not scenario.sides.are_enemies(moves.unit.team, "blue")
    risks = risks_across(moves, obey_orders) if options.danger else None
    answer = why(moves, options.why, later=moves.points) if options.why else None
    if options.json:
        reasons = {"why": _why_as_json(options.why, answer)} if answer else {}
        print(json.dumps(as_json(moves, stops, risks) | reasons))
        return DONE
    if risks is not None or not answer:
        grid = scenario.field.grid(moves.unit.kind.movement)
        print(as_text(texts, grid, moves.reach, stops, {unit.at for unit in moves.battle.units}))
    if risks is not None:
        print("\n".join(_danger_lines(texts, risks)))
    if answer:
        print("\n".join(_why_lines(texts, moves, options.why, answer)))
    return DONE


def _lone_walker(scenario: Scenario, origin: Cell, points: int) -> Moves:
    walker = Unit(0, "blue", UnitClass("walker", move=points), origin)
    return moves_of(Battle(scenario, (walker,)), walker)


def as_json(
    moves: Moves, stops: Mapping[Cell, int], risks: Mapping[Cell, Risk] | None
) -> dict[str, object]:
    def danger(cell: Cell) -> dict[str, object]:
        if risks is None:
            return {}
        # The cell's own harm is not the enemy's doing; that of a cell it is shoved onto is.
        risk, own_harm = risks.get(cell, _SAFE), moves.battle.field[cell].harm * (cell in risks)
        return {
            "attackers": len(risk.strikes),
            "damage": risk.loss - own_harm,
            "lethal": risk.is_lethal,
            "direct": risk.direct.loss - own_harm,
            "depends_on": [friend.at for friend in risk.depends_on],
        }

    cells = [{"at": cell, "left": left, **danger(cell)} for cell, left in stops.items()]
    return {"origin": moves.unit.at, "points": moves.points, "cells": cells}


def _why_as_json(cell: Cell, answer: Why) -> dict[str, object]:
    return {
        "at": cell,
        "reason": answer.reason,
        "cost": answer.cost,
        "turns": answer.turns,
        "fewest_turns": answer.fewest_turns,
        "path": answer.route,
        "stops": answer.stops,
        "obstacle": answer.obstacle,
    }


def _danger_lines(texts: Texts, risks: Mapping[Cell, Risk]) -> Iterator[str]:
    yield texts("cli.danger" if risks else "cli.no_danger")
    for (x, y), risk in sorted(risks.items(), key=lambda each: each[0][::-1]):
        parts = [f"{texts.say(unit_name(each.unit))} {each.damage}" for each in risk.strikes]
        parts += [texts("risk.ground", n=risk.ground)] if risk.ground else []
        key = "cli.lethal_cell" if risk.is_lethal else "cli.danger_cell"
        line = texts(key, x=x, y=y, n=risk.loss, who=", ".join(parts))
        if risk.depends_on:
            friends = names_of(risk.depends_on)
            count = len(risk.depends_on)
            line = texts(
                "cli.depending", line=line, friends=friends, count=count, n=risk.direct.loss
            )
        yield line


def _why_lines(texts: Texts, moves: Moves, cell: Cell, answer: Why) -> Iterator[str]:
    yield f"{list(cell)}: " + " ".join(map(texts.say, explained(moves, answer)))
    if len(answer.route) > 1:
        yield texts("cli.why_way", cells=" ".join(f"{x},{y}" for x, y in answer.route))
    if len(answer.stops) > 1:
        yield texts("cli.why_stop", cell=list(answer.stops[0]))
    if answer.obstacle and answer.obstacle != cell:
        yield texts("cli.why_obstacle", cell=list(answer.obstacle))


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
