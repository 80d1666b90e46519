"""How hard a puzzle is: the odds against finding its solution by chance.

Before each order of the solution, a player picks at random one of the blows that blue has: a unit,
a target and a result. Then it picks one of the cells that give that result. Where the order is only
a move, each unit's moves are one more choice. Multiply the chances that the win is kept each time.
The last step onto a flag is taken as plain to see.
"""

import math
from bisect import bisect_right
from collections import defaultdict
from fractions import Fraction

from game.tactics.battle import Battle
from game.tactics.commands import Act, Command, Move

from .prover import Orders, Prover

GRADES = ("gentle", "tricky", "fiendish")
_GRADE_FROM = 15, 100  # the odds at which the second grade begins, and the third


def odds_against(prover: Prover, battle: Battle, orders: Orders) -> int:
    chance = Fraction(1)
    for order in orders if isinstance(orders[-1], Act) else orders[:-1]:
        choices = _choices(prover, battle, order)
        chance *= sum(_share_right(prover, battle, each) for each in choices) / Fraction(
            len(choices)
        )
        battle = prover.budget.after(battle, order)
    return math.ceil(1 / chance)


def grade_of(odds: int) -> str:
    return GRADES[bisect_right(_GRADE_FROM, odds)]


def _choices(prover: Prover, battle: Battle, right: Command) -> list[list[Command]]:
    alike = defaultdict[object, list[Command]](list)
    for act, result in prover.acts(battle):
        alike[act.unit, act.target, result.damage, result.pushed_to].append(act)
    for walk in prover.walks(battle) if isinstance(right, Move) else ():
        alike[walk.unit].append(walk)
    is_listed = any(right in orders for orders in alike.values())  # a longer way round is not
    return [*alike.values()] if is_listed else [*alike.values(), [right]]


def _share_right(prover: Prover, battle: Battle, orders: list[Command]) -> Fraction:
    right = sum(prover.keeps_win(order, prover.budget.after(battle, order)) for order in orders)
    return Fraction(right, len(orders))
