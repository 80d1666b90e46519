"""Who is left to act in this go."""

from collections.abc import Collection, Iterator
from itertools import product

from .battle import Battle
from .combat import targets
from .movement import moves_of
from .units import Unit, other

_BLOCK = 4  # cells
_MOST_SEARCHED = 200_000  # cells of range: a reminder is not worth a long wait


def next_to_act(battle: Battle, spent: Collection[int], after: Unit | None) -> Unit | None:
    """In the map's order, and round again."""
    ready = [unit for unit in battle.army(battle.team) if unit.id not in spent]
    return min(ready, key=lambda unit: (bool(after and unit.id <= after.id), unit.id), default=None)


def with_attacks_unused(battle: Battle) -> Iterator[Unit]:
    """Those of the team to move that could still strike. One that was told to wait has chosen."""
    # Most of a vast army is far from any enemy, which these blocks tell without a search.
    blocks = {(u.at[0] // _BLOCK, u.at[1] // _BLOCK) for u in battle.army(other(battle.team))}

    def is_near(unit: Unit) -> bool:
        far = unit.kind.move + unit.kind.reach[1]
        spans = (range((at - far) // _BLOCK, (at + far) // _BLOCK + 1) for at in unit.at)
        return not blocks.isdisjoint(product(*spans))

    searched, area = 0, battle.field.width * battle.field.height
    for unit in battle.army(battle.team):
        if unit.kind.attack and not unit.done and is_near(unit):
            moves = moves_of(battle, unit)
            if (searched := searched + min(area, 2 * moves.points**2)) > _MOST_SEARCHED:
                return
            if any(target.team != unit.team for target, _ in targets(moves)):
                yield unit
