"""Whoever could hurt one unit before its next go: who is near a cell, and where each can walk."""

from collections import Counter
from functools import cache, cached_property

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.analysis.relays import Relays
from game.tactics.battle import Battle
from game.tactics.combat import winding_up, wound_up_blow
from game.tactics.model.units import Unit
from game.tactics.next_blow import arm, as_it_strikes, could_hit, has_blow
from game.tactics.strike import may_answer, most_damage
from game.tactics.traits import traits_in, traits_of

from .approach import Approach

Gone = frozenset[Cell]  # where friends stood that have fallen or been moved
NOBODY: Gone = frozenset()
_COUNTLESS = 12  # pushes; it is not worth counting further


class Enemies:
    """The unit itself is taken off the board, so that it can be tried on any cell.

    Each unit of another team has, for its next go, all the points that it could be lent.
    """

    def __init__(self, battle: Battle, unit: Unit, obeys_orders: bool) -> None:
        self.battle = Relays(battle.without({unit.id}), obeys_orders).at_most(unit.team)
        self.team, self._shape, self.obeys_orders = unit.team, battle.field.shape, obeys_orders
        self.traits = traits_in(battle.scenario)
        self._hostile = battle.scenario.sides.enemies_of(unit.team)
        self.early_teams = battle.scenario.sides.before_last_enemy(unit.team)
        self.all = self.battle.enemies_of(unit.team)
        self._approaches: dict[tuple[int, Gone], Approach] = {}
        self.near, self.pushes = cache(self._near), cache(self._pushes)

    @property
    def others(self) -> list[Unit]:
        """The units of all the other teams, each of which has one go before the unit's next."""
        return [unit for unit in self.battle.units if unit.team != self.team]

    @cached_property
    def are_several_teams(self) -> bool:
        is_possible = self.battle.scenario.sides.has_third_team
        return is_possible and len({unit.team for unit in self.others}) > 1

    def can_hurt(self, unit: Unit) -> bool:
        """Whether that unit's blow could land on one of this team in time, were it near enough."""
        return has_blow(unit) and (unit.team in self._hostile or self._may_stray(unit))

    def _may_stray(self, unit: Unit) -> bool:
        """Whether, before this team's next go, its blow could land on a friend of its own."""
        return bool(unit.marked) or (unit.team != self.team and traits_of(unit).hits_others)

    @cached_property
    def may_be_pushed(self) -> bool:
        """Whether an enemy might be pushed: by a third team, or by a blow that is wound up."""
        return self.are_several_teams or bool(self._wound_up)

    @cached_property
    def _wound_up(self) -> list[Unit]:
        return winding_up(self.battle)

    def could_hit(self, unit: Unit, cell: Cell, steps: int) -> bool:
        """Whether its next blow could land within ``steps`` of a cell, as the crow flies."""
        return could_hit(self._shape, unit, unit.points_next, cell, steps)

    @cached_property
    def _hazards(self) -> list[Unit]:
        """The friends whose blows could land on their own side."""
        friends = self.battle.friends_of(self.team) if self.traits.may_stray else ()
        return list(filter(self.can_hurt, friends))

    @cached_property
    def longest_arm(self) -> int:
        """No unit of another team, nor any hazard, has a longer ``arm``."""
        others = self.others if self.battle.scenario.sides.has_third_team else self.all
        arms = [unit.kind.move + unit.kind.reach[1] for unit in others]  # without its traits
        special = [*self._hazards, *(u for u in others if u.kind.traits or u.next_points)]
        return max([*arms, *map(arm, special)], default=0)

    @cached_property
    def _with_traits(self) -> list[Unit]:
        armed = (each for each in self.all if each.kind.traits and self.can_hurt(each))
        return [*armed, *self._hazards]

    @cached_property
    def unbounded(self) -> list[Unit]:
        """Those whose blows may reach any unit, at whomever they are aimed."""
        return [unit for unit in self._with_traits if traits_of(unit).is_unbounded]

    @cached_property
    def hit_several(self) -> bool:
        """Whether any one blow could hurt two units."""
        return any(traits_of(unit).hits_others for unit in self._with_traits)

    @cached_property
    def pushers(self) -> int:
        """How many units can push, at whomever."""
        strikers = [*self.others, *(u for u in self._hazards if u.team == self.team)]
        return sum(traits_of(unit).pushes for unit in strikers) if self.traits.pushes else 0

    def around(self, cell: Cell, steps: int) -> list[Unit]:
        """The units of the other teams within so many rows and columns of a cell."""
        return [unit for unit in self.battle.units_near(cell, steps) if unit.team != self.team]

    def _near(self, cell: Cell, steps: int) -> list[Unit]:
        """Those that could hurt a unit within ``steps`` of a cell, as the crow flies."""
        around = self.battle.units_near(cell, self.longest_arm + steps)
        enemies = [unit for unit in around if unit.team in self._hostile and self.can_hurt(unit)]
        near = [unit for unit in (*enemies, *self._hazards) if self.could_hit(unit, cell, steps)]
        return near + [unit for unit in self.unbounded if unit not in near]

    def _pushes(self, cell: Cell) -> int:
        """How many times the unit on a cell might be pushed, if each push brings more in reach."""
        count = 0
        while count < self.pushers:
            more = sum(traits_of(enemy).pushes for enemy in self.near(cell, count))
            if more == count:
                break
            count = more if more < _COUNTLESS else self.pushers
        return count

    def could_come(self, cell: Cell, striker: Unit) -> bool:
        """Whether a unit of neither this team nor the striker's could be on a cell."""
        if not (self.are_several_teams or striker.team == self.team):
            return False
        return any(
            distance(self._shape, unit.at, cell) <= unit.points_next + self.pushers
            for unit in self.around(cell, self.longest_arm + self.pushers)
            if unit.team != striker.team
        )

    def at_its_weakest(self, enemy: Unit) -> Unit:
        """The enemy after its ground, and after all blows but the counters of this team.

        Its health may be below 0.
        """
        field = self.battle.field
        loss = -enemy.ground_change(field[enemy.at])
        if self.are_several_teams or self.traits.may_stray:
            steps = arm(enemy) + self.pushers
            near = self.battle.units_near(enemy.at, self.longest_arm + steps)
            loss += sum(self._most_by(unit, enemy, steps) for unit in near if unit.id != enemy.id)
        return enemy.changed(wounds=enemy.wounds + loss)

    def _most_by(self, unit: Unit, enemy: Unit, steps: int) -> int:
        """The most that a unit could take from an enemy that is within ``steps`` of its cell."""
        traits, cover = traits_of(unit), self.battle.field.least_cover
        fights_it = unit.team != self.team and self.battle.are_enemies(unit, enemy)
        is_near = distance(self._shape, unit.at, enemy.at) <= arm(unit) + steps
        if not (unit.kind.attack and is_near and (fights_it or self._may_stray(unit))):
            return 0
        if traits.is_unbounded or (traits.pushes and (fights_it or unit.marked)):
            return enemy.kind.health  # or at least it may be pushed off its cell
        most = most_damage(as_it_strikes(unit), enemy, cover)
        return 2 * most if fights_it else most if unit.marked else most // 2

    def approach(self, enemy: Unit, gone: Gone) -> Approach:
        """Where the enemy could stand, with those friends and any third team out of its way."""
        if (enemy.id, gone) not in self._approaches:
            far = enemy.points_next + 1  # a zone of control reaches one cell
            near = frozenset(at for at in gone if distance(self._shape, at, enemy.at) <= far)
            self._approaches[enemy.id, gone] = (
                Approach(
                    self.battle, self.at_its_weakest(enemy), self.obeys_orders, gone | self._foes
                )
                if near == gone
                else self.approach(enemy, near)
            )
        return self._approaches[enemy.id, gone]

    @cached_property
    def _foes(self) -> Gone:
        return frozenset(unit.at for unit in self.all) if self.are_several_teams else NOBODY

    def is_felled_first(self, enemy: Unit) -> bool:
        """Whether its ground, or a blow of its own team's, is sure to fell it as its go begins."""
        field = self.battle.field
        if self.are_several_teams or not (field.acts_on_units or self._wound_up):
            return False  # a third team might heal it first
        left = enemy.health + enemy.ground_change(field[enemy.at])
        return left <= (0 if enemy.marked else self._sure_blows[enemy.id])

    @cached_property
    def _sure_blows(self) -> Counter[int]:
        """What the enemy's wound-up blows are sure to take from each unit, by its id."""
        strikers, blows = [u for u in self._wound_up if u.team in self._hostile], Counter[int]()
        if any(traits_of(unit).pushes or traits_of(unit).hits_others for unit in strikers):
            return blows  # where the unit stands may change what they do
        marked = {unit.marked for unit in strikers}
        for unit in strikers:
            is_unhurt = unit.at not in marked and not self.battle.field[unit.at].harm
            if is_unhurt and (blow := wound_up_blow(self.battle, unit)):
                blows[blow[0].id] += sum(blow[1].terms.values())
        return blows


def could_fall_to(enemy: Unit, ours: Unit, cover: int) -> bool:
    """Whether the enemy could have fallen once that unit has struck back, with so much cover."""
    counter = most_damage(ours, enemy, cover, is_counter=True) if may_answer(ours, enemy) else 0
    return counter >= enemy.health
