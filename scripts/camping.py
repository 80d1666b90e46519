"""Looks for a first turn after which blue wins by only ending its turns.

There are millions of first turns, so it climbs: it gives one unit another order, plays the battle
out, and keeps the change unless blue fares worse.
"""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from game.tactics.battle import Battle
from game.tactics.combat import targets
from game.tactics.commands import Act, IllegalCommandError, Move
from game.tactics.computer import plan_turn
from game.tactics.movement import moves_of
from game.tactics.rules import perform

Opening = list[Move | Act]
STEPS = 20


def best_opening(start: Battle, play_out: Callable[[Opening], Battle], seed: int) -> Opening:
    """The best first turn that it finds: from `hard`'s on an even seed, and else from none."""
    random, planned = Random(seed), plan_turn(start, "hard", seed) if seed % 2 == 0 else ()
    best = [order for order in planned if isinstance(order, Move | Act)]
    most = _promise(play_out(best))
    for _ in range(STEPS):
        opening = _varied(start, best, random)
        if (promise := _promise(play_out(opening))) >= most:
            best, most = opening, promise
    return best


def _promise(end: Battle) -> tuple[bool, int, int]:
    lead = sum(unit.health for unit in end.army("blue"))
    lead -= sum(unit.health for unit in end.enemies_of("blue"))
    return end.winner == "blue", end.turn, lead


def _varied(battle: Battle, opening: Opening, random: Random) -> Opening:
    """The opening with a new order for one unit, and without any that then cannot be given."""
    chosen, kept = random.choice(battle.army("blue")).id, Opening()
    for order in opening:
        with suppress(IllegalCommandError):
            if order.unit != chosen:
                battle = perform(battle, order)[0]
                kept.append(order)
    if battle.outcome or not (unit := battle.unit(chosen)):
        return kept
    moves = moves_of(battle, unit)
    free = (cell for cell in moves.destinations() if cell != unit.at)
    orders: Opening = [Move(chosen, moves.cheapest(cell)) for cell in free]
    orders += [Act(chosen, moves.cheapest(c), t.id) for t, cells in targets(moves) for c in cells]
    return kept + random.sample(orders, min(1, len(orders)))
