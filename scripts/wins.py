"""Recorded wins: both sides' orders, in a form that can be read and typed.

A line is one team's go, and an empty line parts two games. An order gives the unit's cell, then
`>` and where it walks by the cheapest way, then `x` and the cell of its target:

    blue 3,3>5,3 2,2>4,2x6,2 2,4x5,4
    red 7,3>6,3x5,3

Several `>` spell out another way. The end of a line ends the turn.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from game.files.maps.catalog import campaign_at, short_name
from game.files.maps.load import load_map
from game.pathfinding import Cell
from game.tactics.battle import Battle
from game.tactics.commands import Act, Command, EndTurn, IllegalCommandError, Move
from game.tactics.model.goals import Medal
from game.tactics.model.scenario import Scenario
from game.tactics.movement import moves_of
from game.tactics.rules import perform

WINS = Path(__file__).resolve().parents[1] / "tests" / "cases" / "wins"
_CELL = r"\d+,\d+"
_ORDER = re.compile(rf"({_CELL}(?:>{_CELL})*)(?:x({_CELL}))?")


def record_of(map_path: Path) -> Path:
    """A campaign's records have a folder of their own."""
    folder = map_path.resolve().parent
    return WINS / (folder.name if campaign_at(folder) else "") / f"{short_name(map_path)}.txt"


def games_in(path: Path) -> list[list[str]]:
    """The lines of each, less comments. None, if there is no such file."""
    blocks = re.split(r"\n\s*\n", path.read_text("utf-8")) if path.exists() else []
    games = [[line.partition("#")[0].strip() for line in block.split("\n")] for block in blocks]
    return [[line for line in game if line] for game in games if any(game)]


def replay(scenario: Scenario, lines: Iterable[str]) -> Iterator[tuple[Battle, Command, Battle]]:
    """Each command, between the battles before and after it. Raises ``IllegalCommandError``."""
    battle = Battle.start(scenario)
    for line in lines:
        for command in read_go(battle, line):
            before, battle = battle, perform(battle, command)[0]
            yield before, command, battle


def ending(scenario: Scenario, lines: Iterable[str]) -> Battle:
    return [Battle.start(scenario), *(after for *_, after in replay(scenario, lines))][-1]


def blues_orders(map_path: Path) -> list[Command]:
    """Of the first recorded win, for playing it against the live computer."""
    steps = replay(load_map(map_path).content, games_in(record_of(map_path))[0])
    return [command for before, command, _ in steps if before.team == "blue"]


def read_go(battle: Battle, line: str) -> list[Command]:
    team, *orders = line.split()
    if team != battle.team:
        raise IllegalCommandError(f"turn {battle.turn}: the line must begin with {battle.team}")
    commands: list[Command] = []
    for order in orders:
        try:
            commands.append(_read_order(battle, order))
            battle, _ = perform(battle, commands[-1])
        except IllegalCommandError as error:
            raise IllegalCommandError(f"turn {battle.turn}, {order}: {error}") from None
    return commands if battle.outcome else [*commands, EndTurn()]


def _read_order(battle: Battle, order: str) -> Command:
    if not (found := _ORDER.fullmatch(order)):
        raise IllegalCommandError("write an order as 2,2>4,2x6,2")
    route = tuple(map(_cell, found[1].split(">")))
    if not (unit := battle.unit_at(route[0])):
        raise IllegalCommandError("no unit stands there")
    if len(route) == 2 and route[1] in (moves := moves_of(battle, unit)).reach:
        route = moves.cheapest(route[1])
    if not found[2]:
        return Move(unit.id, route)
    if not (target := battle.unit_at(_cell(found[2]))):
        raise IllegalCommandError("no target stands there")
    return Act(unit.id, route, target.id)


def _cell(text: str) -> Cell:
    x, y = text.split(",")
    return int(x), int(y)


def write_go(battle: Battle, commands: Sequence[Command]) -> str:
    words: list[str] = [battle.team]
    for command in commands:
        if isinstance(command, Move | Act):
            route, moves = command.route, moves_of(battle, battle.unit(command.unit))
            is_cheapest = len(route) > 1 and route == moves.cheapest(route[-1])
            order = ">".join(f"{x},{y}" for x, y in (route[0], route[-1]) * is_cheapest or route)
            if isinstance(command, Act):
                order += "x{},{}".format(*battle.unit(command.target).at)
            words.append(order)
        battle, _ = perform(battle, command)
    return " ".join(words)


def is_won(battle: Battle) -> bool:
    return battle.winner == "blue"


def earned(battle: Battle) -> set[Medal]:
    return set(battle.medals) if is_won(battle) else set()
