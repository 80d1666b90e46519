"""Looks for a first turn after which a team wins by only ending its turns.

There are millions of first turns, so it climbs: it gives one unit another order, plays the battle
out, and keeps the change unless the team fares worse.
"""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from game.tactics.battle import Battle
from game.tactics.combat import targets
from game.tactics.commands import Act, IllegalCommandError, Move
from game.tactics.computer import plan_turn
from game.tactics.model.teams import Team
from game.tactics.movement import moves_of
from game.tactics.rules import perform

Opening = list[Move | Act]
_STEPS = 20


def best_opening(start: Battle, play_out: Callable[[Opening], Battle], seed: int) -> Opening:
    """The first winning go that it finds for the team to move, or else the most promising.

    It sets out from the go that ``hard`` would make on an even seed, and from no orders on an odd.
    """
    random, planned = Random(seed), plan_turn(start, "hard", seed) if seed % 2 == 0 else ()
    best = [order for order in planned if isinstance(order, Move | Act)]
    best_end = play_out(best)
    for _ in range(_STEPS):
        if best_end.is_won_by(start.team) or not start.army(start.team):
            break
        opening = _varied(start, best, random)
        end = play_out(opening)
        if _promise(end, start.team) >= _promise(best_end, start.team):
            best, best_end = opening, end
    return best


def _promise(end: Battle, team: Team) -> tuple[bool, int, int]:
    """How well the team has fared: whether it won, how long it lasted, and its lead in health."""
    lead = sum(unit.health for unit in end.army(team))
    lead -= sum(unit.health for unit in end.enemies_of(team))
    return end.is_won_by(team), end.turn, lead


def _varied(battle: Battle, opening: Opening, random: Random) -> Opening:
    """The opening with a new order for one unit, and without any that then cannot be given."""
    chosen, kept = random.choice(battle.army(battle.team)).id, Opening()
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
