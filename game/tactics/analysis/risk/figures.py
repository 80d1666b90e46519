"""The ways in which the enemy could go for one unit, and the risk that they add up to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from game.pathfinding import Cell
from game.tactics.analysis.assignment import Place, best_assignment
from game.tactics.model.units import Unit

_NO_CELL, _ELSEWHERE = -1, -2  # columns of places that are not on the board
_ANY_PRICE = 1 << 60


class Attack(NamedTuple):
    unit: Unit
    stand: Cell
    damage: int


@dataclass(frozen=True)
class Risk:
    health: int  # before the strikes
    strikes: tuple[Attack, ...] = ()
    ground: int = 0  # what the ground would take after them, wherever they leave the unit
    depends_on: tuple[Unit, ...] = ()  # friends that might fall or be moved, and so add to it
    may_move_them: bool = False  # and not only fell them
    while_they_stand: "Risk | None" = None

    @property
    def damage(self) -> int:
        """The sum of the strikes, which is not capped at the unit's health."""
        return sum(strike.damage for strike in self.strikes)

    @property
    def loss(self) -> int:
        return self.damage + self.ground

    @property
    def is_lethal(self) -> bool:
        return self.loss >= self.health

    def exceeds(self, other: "Risk") -> bool:
        return self.damage > other.damage or self.ground > other.ground

    @property
    def direct(self) -> "Risk":
        """The risk if none of the unit's friends falls or is moved."""
        return self.while_they_stand or self


def no_cell(enemy: Unit) -> Place:
    """The place of an attacker that does not keep a cell from the others."""
    return _NO_CELL, enemy.id


@dataclass(frozen=True)
class Assault:
    """Every blow that could land on one unit in the enemy's go."""

    victim: Unit
    options: Mapping[int, Mapping[Place, Attack]]  # by the attacker's id, and the place it takes up
    ground: int
    could_be_moved: bool
    may_go: bool = False  # without any blow: by its own team's order, or by an event

    @cached_property
    def risk(self) -> Risk:
        return self.risk_without((), 0)

    @property
    def could_remove(self) -> bool:
        """Whether the enemy could get the unit off its cell, dead or alive."""
        return self.may_go or self.could_be_moved or self.risk.is_lethal

    @property
    def fewest_blows(self) -> int:
        """How many attackers it takes, at the least, to get the unit off its cell."""
        hardest = (max(each.damage for each in own.values()) for own in self.options.values())
        totals = accumulate(sorted(hardest, reverse=True), initial=self.ground)
        too_few = sum(total < self.victim.health for total in totals)
        return 0 if self.may_go else min(1, too_few) if self.could_be_moved else too_few

    def risk_without(self, busy: Collection[int], count: int) -> Risk:
        """The risk if ``count`` of the ``busy`` enemies, whichever suit it, strike someone else."""
        count -= sum(enemy not in self.options for enemy in busy)
        elsewhere = {(_ELSEWHERE, index): _ANY_PRICE for index in range(count)}
        scale = len(self.options) + 1  # of equal totals, the one with more attackers
        bids = [
            {place: attack.damage * scale + 1 for place, attack in own.items()}
            | (elsewhere if enemy in busy else {})
            for enemy, own in self.options.items()
        ]
        places = zip(self.options.values(), best_assignment(bids), strict=True)
        strikes = tuple(own[place] for own, place in places if place and place in own)
        return Risk(self.victim.health, strikes, self.ground)
