"""Whether there are blows enough to go round: each unit strikes once, from a cell of its own."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.pathfinding import Cell
from game.tactics.analysis.assignment import best_assignment


class PossibleBlow(NamedTuple):
    unit: int
    damage: int
    cells: Collection[Cell]  # where it could strike from; none, if it might not stay there
    shoves: bool


@dataclass(frozen=True)
class Need:
    """What it would take to fell one enemy, and the blows that could be spent on it."""

    health: int
    blows: Sequence[PossibleBlow]

    @property
    def shovers(self) -> set[int]:
        return {blow.unit for blow in self.blows if blow.shoves}

    @property
    def could_move(self) -> bool:
        return sum(blow.damage for blow in self.blows) >= self.health or bool(self.shovers)

    def to_clear(self, busy: int | None) -> "Need":
        """What it takes to get it out of the way, as one shove may, without the ``busy`` unit."""
        blows = [b._replace(damage=max(b.damage, self.health * b.shoves)) for b in self.blows]
        return Need(self.health, [blow for blow in blows if blow.unit != busy])


def can_share(needs: Sequence[Need], step: Callable[[], None]) -> bool:
    """Whether all the needs can be met at once. ``step`` is called for each try."""
    needs = sorted((need for need in needs if need.health > 0), key=lambda need: len(need.blows))
    units = {blow.unit for need in needs for blow in need.blows}
    if len(needs) > len(units):
        return False
    # Which enemy is being served, its next blow, what it has left, and the blows spent so far.
    tries: list[tuple[int, int, int, tuple[PossibleBlow, ...]]] = [(-1, 0, 0, ())]
    while tries:
        step()
        index, first, health, spent = tries.pop()
        if health <= 0:
            if index + 1 == len(needs):
                return True
            tries.append((index + 1, 0, needs[index + 1].health, spent))
            continue
        busy = {blow.unit for blow in spent}
        free = [(at, b) for at, b in enumerate(needs[index].blows) if at >= first]
        free = [(at, blow) for at, blow in free if blow.unit not in busy]
        if sum(blow.damage for _, blow in free) >= health:
            at, blow = free[0]
            tries.append((index, at + 1, health, spent))
            if _have_cells([*spent, blow]):
                tries.append((index, at + 1, health - blow.damage, (*spent, blow)))
    return False


def _have_cells(blows: Sequence[PossibleBlow]) -> bool:
    """Whether each blow can have a cell of its own. Only those with few cells compete."""
    cramped = [dict.fromkeys(blow.cells, 1) for blow in blows if 0 < len(blow.cells) < len(blows)]
    return len(cramped) < 2 or None not in best_assignment(cramped)
