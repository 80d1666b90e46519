"""The enemy's go with the unit on one cell: which friends could be removed, and what that adds.

A friend that could fall or be pushed is taken off the board. That may lay another open, so it goes
round until none is. If the risk has grown, it then asks which of them matter, and takes off the
blows that removing one of those would use up.
"""

from dataclasses import replace
from functools import partial

from game.checkpoints import checkpoint
from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.model.units import Unit

from .attacks import Attacks, Situation
from .enemies import NOBODY, Enemies, Gone
from .figures import Assault, Risk
from .rough import Rough, RoughBounds

_MOST_PUSHES = 3  # on one unit; beyond them, its places are too many to try


class Trial:
    """The enemy's go with the unit on its cell; or, given ``steps``, on any within so many."""

    def __init__(
        self, enemies: Enemies, rough: RoughBounds, unit: Unit, steps: int | None = None
    ) -> None:
        self._enemies, self._rough, self._unit, self._steps = enemies, rough, unit, steps
        self._roughs: dict[Gone, Rough] = {}
        self._assaults: dict[tuple[Cell | None, Gone], Assault] = {}

    def risk(self, gone: Gone) -> Risk:
        return self._on_unit(gone).risk

    def weighed(self, suspects: Gone) -> tuple[Risk, Gone]:
        """The risk if any suspects are removed, and the fewest that must stand to avoid it."""
        gone, direct = self.gone(suspects), self.risk(NOBODY)
        needed = gone if self.risk(gone).exceeds(direct) else NOBODY
        away = partial(distance, self._enemies.battle.field.shape, self._unit.at)
        for cell in sorted(needed, key=lambda at: (-away(at), at)):
            if not self._is_worse_without(gone - (needed - {cell})):
                needed -= {cell}
        # Where friends stand one behind another, each must go, and each takes blows of its own.
        is_simple = needed and not (self._enemies.hit_several or self.rough(gone).is_eventful)
        in_line = {at for at in gone if is_simple and not self._is_worse_without(gone - {at})}
        risks = [direct, *(self._after_removing({at, *in_line}, gone) for at in sorted(needed))]
        hardest = max(risks, key=lambda risk: risk.damage)
        removals = (self._on_friend(cell, gone - {cell}) for cell in needed)
        may_move = any(removal.could_be_moved or removal.may_go for removal in removals)
        ground = max(risk.ground for risk in risks)
        return replace(hardest, ground=ground, may_move_them=may_move), needed

    def _is_worse_without(self, suspects: Gone) -> bool:
        return self.risk(self.gone(suspects)).exceeds(self.risk(NOBODY))

    def _after_removing(self, cells: set[Cell], gone: Gone) -> Risk:
        """The risk if those friends are the first that matter to go, less the blows that takes."""
        worst = self._on_unit(gone)
        if any(self.rough(gone - {cell}).is_eventful for cell in cells):
            return worst.risk  # an event may do it, with no blow at all
        removals = [self._on_friend(cell, gone - {cell}) for cell in cells]
        blows = sum(removal.fewest_blows for removal in removals)
        busy = {enemy for removal in removals for enemy in removal.options}
        is_anyone_left = len(busy.union(worst.options)) > blows or self.rough(gone).is_eventful
        if len(busy) < blows or not is_anyone_left:
            return self.risk(NOBODY)
        if self._enemies.hit_several:  # one blow may hurt both
            return worst.risk
        return worst.risk_without(busy, blows)

    def gone(self, suspects: Gone) -> Gone:
        """The cells of those suspects that could be removed, one after another."""
        gone = NOBODY
        while more := {at for at in suspects - gone if self._on_friend(at, gone).could_remove}:
            gone |= more
        return gone

    def rough(self, gone: Gone) -> Rough:
        """The rough bound, with the events that could happen if those friends fell."""
        if gone not in self._roughs:
            falling = filter(None, map(self._enemies.battle.unit_at, gone))
            self._roughs[gone] = self._rough.given(self._unit, self._steps or 0, falling)
        return self._roughs[gone]

    def _on_unit(self, gone: Gone) -> Assault:
        if (None, gone) not in self._assaults:
            self._assaults[None, gone] = self.assault(self._unit, Situation(gone))
        return self._assaults[None, gone]

    def _on_friend(self, cell: Cell, gone: Gone) -> Assault:
        if (cell, gone) not in self._assaults:
            checkpoint()
            enemies, friend = self._enemies, self._enemies.battle.unit_at(cell)
            assert friend
            if self._steps is None:
                may_push = enemies.pushers or enemies.unbounded or self.rough(gone).is_eventful
                is_fixed = not (may_push and self._on_unit(gone).could_be_moved)
                situation = Situation(gone, self._unit, is_fixed)
            else:
                situation = Situation(gone, is_unsettled=True)
            may_go = self.rough(gone).may_go(friend)
            self._assaults[cell, gone] = replace(self.assault(friend, situation), may_go=may_go)
        return self._assaults[cell, gone]

    def assault(self, victim: Unit, situation: Situation, most: int | None = None) -> Assault:
        """The assault on a unit by all who are near, or by the first ``most`` of them."""
        enemies, rough = self._enemies, self.rough(situation.gone)
        pushes = enemies.pushes(victim.at)
        is_open = (situation.is_unsettled or enemies.are_several_teams) and enemies.unbounded
        if is_open or pushes > _MOST_PUSHES or rough.is_touched(victim):
            return rough.assault(victim, most)
        if rough.is_eventful:
            situation = situation._replace(is_unsettled=True, is_eventful=True)
        attackers = enemies.near(victim.at, pushes + len(enemies.unbounded))
        return Attacks(enemies, attackers[:most], victim, situation).assault()
