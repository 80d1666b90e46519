"""``solve``: whether blue can win in its first turn, and by which orders."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from typing import assert_never

from game.files.user.saves import command_entry
from game.tactics.battle import Battle
from game.tactics.combat import can_help
from game.tactics.commands import Act, Command, EndTurn, Move, Wait
from game.tactics.model.names import unit_name
from game.tactics.movement import moves_of
from game.tactics.next_blow import strikes_at_once
from game.tactics.rules import perform, unit_with_id
from game.tactics.solver import Verdict, solve
from game.text.phrases import Phrase, phrase
from game.text.texts import Texts, printable

from .arguments import Parser, add_json, add_map
from .common import DONE
from .names import load_battle


def add_arguments(parser: Parser) -> None:
    add_map(parser)
    add_json(parser)


def run(options: Namespace, texts: Texts) -> int:
    battle = Battle.start(load_battle(options.map, texts).content)
    verdict = solve(battle)
    if options.json:
        orders = [command_entry(order) for order in verdict.orders]
        print(json.dumps({"winnable": verdict.is_winnable, "orders": orders}))
    else:
        print(texts("solve.verdict", verdict=in_words(verdict)))
        for line in numbered_orders(battle, verdict.orders, texts):
            print(printable(line))
    return DONE


def in_words(verdict: Verdict) -> Phrase:
    key = {True: "yes", False: "no", None: "unknown"}[verdict.is_winnable]
    return phrase(f"solve.{key}", n=len(verdict.orders))


def numbered_orders(battle: Battle, orders: Sequence[Command], texts: Texts) -> list[str]:
    return [f"{n}. {texts.say(order)}" for n, order in enumerate(_described(battle, orders), 1)]


def _described(battle: Battle, orders: Sequence[Command]) -> Iterator[Phrase]:
    for order in orders:
        match order:
            case Move() | Act():
                yield _described_move(battle, order)
            case EndTurn() | Wait():
                yield phrase("solve.end")
            case _:
                assert_never(order)
        battle, _ = perform(battle, order)


def _described_move(battle: Battle, order: Move | Act) -> Phrase:
    """The order in words. A way that is not a cheapest is spelled out: a trait may count it."""
    unit, route = unit_with_id(battle, order.unit), order.route
    moves = moves_of(battle, unit)
    is_cheapest = moves.points - moves.cost(route) == moves.reach[route[-1]]
    way = " ".join(str(list(cell)) for cell in route[-1 if is_cheapest else 1 :])
    who = phrase("solve.unit", unit=unit_name(unit), at=list(unit.at))
    target = battle.unit(order.target) if isinstance(order, Act) else None
    if target is None:
        return phrase("solve.move", who=who, way=way)
    whom = phrase("solve.unit", unit=unit_name(target), at=list(target.at))
    if battle.are_enemies(unit, target):
        deed = phrase("solve.attack" if strikes_at_once(unit) else "cli.winds_up", whom=whom)
    else:
        deed = phrase("cli.relays" if can_help(unit) else "solve.heal", whom=whom)
    return phrase("solve.move_and" if route[1:] else "solve.stay_and", who=who, way=way, deed=deed)
