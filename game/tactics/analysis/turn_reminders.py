"""What is left to do in this go: who can act, and who could still strike."""

from collections.abc import Collection, Iterator
from itertools import product

from game.tactics.battle import Battle
from game.tactics.combat import targets
from game.tactics.model.units import Unit
from game.tactics.movement import moves_of

from .objectives import objectives_of

_BLOCK = 4  # cells
_MOST_SEARCHED = 200_000  # cells of range: a reminder is not worth a long wait


def next_to_act(battle: Battle, spent: Collection[int], after: Unit | None) -> Unit | None:
    """The next unit after that one, in the map's order and round again, that can still act."""
    ready = [unit for unit in battle.army(battle.team) if unit.id not in spent]
    return min(ready, key=lambda unit: (bool(after and unit.id <= after.id), unit.id), default=None)


def with_attacks_unused(battle: Battle) -> Iterator[Unit]:
    """The units of the team to move that could still strike.

    One that was told to wait has chosen, and one that would have to leave its flag should not.
    """
    # Most of a vast army is far from any enemy, which these blocks tell without a search.
    blocks = {(u.at[0] // _BLOCK, u.at[1] // _BLOCK) for u in battle.enemies_of(battle.team)}

    def is_near(unit: Unit) -> bool:
        far = unit.points + unit.kind.reach[1]
        spans = (range((at - far) // _BLOCK, (at + far) // _BLOCK + 1) for at in unit.at)
        return not blocks.isdisjoint(product(*spans))

    keeps = objectives_of(battle).flags_against(battle.team)
    searched, area = 0, battle.field.width * battle.field.height
    for unit in battle.army(battle.team):
        if unit.kind.attack and not unit.done and is_near(unit):
            moves = moves_of(battle, unit)
            if (searched := searched + min(area, 2 * moves.points**2)) > _MOST_SEARCHED:
                return
            chances = (
                cells for target, cells in targets(moves) if battle.are_enemies(unit, target)
            )
            if any(unit.at in cells or unit.at not in keeps for cells in chances):
                yield unit
