"""The risks of one unit, cell by cell. What all cells share is worked out once."""

from collections.abc import Collection
from dataclasses import replace
from functools import cached_property, partial

from game.checkpoints import checkpoint
from game.pathfinding import Cell, CellSet
from game.pathfinding.geometry import distance
from game.tactics.battle import Battle
from game.tactics.model.goals import Facts
from game.tactics.model.units import Unit
from game.tactics.next_blow import spread, spread_round

from .attacks import Situation
from .enemies import NOBODY, Enemies, Gone
from .figures import Risk
from .rough import Rough, RoughBounds
from .trial import Trial

_FEW = 12  # attackers: if the first few are lethal, the rest need no count
_MOST_FRIENDS = 60  # in a larger army, whether a friend stands is judged roughly
_MOST_WEIGHED = 8  # friends that might not stand; of more, none is cleared cell by cell


class UnitRisks:
    """The risks of a unit that may walk so many ``steps``."""

    def __init__(self, battle: Battle, unit: Unit, steps: int, obeys_orders: bool) -> None:
        enemies = Enemies(battle, unit, obeys_orders)
        self._enemies, self._unit, self._steps = enemies, unit, steps
        self._battle, self._friends = enemies.battle, enemies.battle.friends_of(unit.team)
        self._is_vast = len(self._friends) > _MOST_FRIENDS
        self._rough = RoughBounds(enemies)
        self._anywhere = Trial(enemies, self._rough, unit, steps)

    def exposed(self, cells: CellSet) -> CellSet:
        """Those of the cells on which the unit might come to any harm."""
        enemies, field = self._enemies, self._battle.field
        is_eventful = self._at_worst.is_eventful and self._anywhere.rough(self._shaky).is_eventful
        if enemies.unbounded or is_eventful or self._sinking:
            return cells
        hurting = CellSet(cell for cell in cells if field[cell].harm) if field.acts_on_units else ()
        threats = []
        for enemy in enemies.near(self._unit.at, self._steps):
            checkpoint()
            threat = enemies.approach(enemy, self._shaky).threat
            if spread(enemy):
                beside = partial(spread_round, field.shape, enemy)
                threat |= [cell for cell in cells if any(at in threat for at in beside(cell))]
            threats.append(threat & cells)
        return CellSet(hurting).union(*threats)

    def could_fall(self) -> bool:
        """Whether the risk is lethal where the unit stands. The rough bound clears most units."""
        unit = self._unit
        is_doubtful = self._at_worst.assault(unit).risk.is_lethal or unit.at in self._sinking
        return is_doubtful and self.risk_to(unit, in_full=False).is_lethal

    def risk_to(self, unit: Unit, in_full: bool = True) -> Risk:
        """The risk to the unit on the cell where it is given.

        Unless ``in_full``, all that is sure is whether it has a loss, and whether that is lethal.
        """
        if unit.at in self._sinking:
            return Risk(unit.health, ground=unit.health)
        trial = Trial(self._enemies, self._rough, unit)
        is_crowd = not in_full and len(self._enemies.near(unit.at, 0)) > _FEW
        if is_crowd and (risk := trial.assault(unit, Situation(), _FEW).risk).is_lethal:
            return risk
        direct = trial.risk(NOBODY)
        is_out_of_it = not (self._enemies.near(unit.at, 0) or self._at_worst.is_eventful)
        if is_out_of_it or (direct.is_lethal and not in_full) or not self._shaky:
            return direct
        worst = trial.risk(self._shaky)
        if not worst.exceeds(direct) or (direct.loss and not (in_full or worst.is_lethal)):
            return direct
        if self._is_vast or len(self._shaky) > _MOST_WEIGHED:
            worst, needed = (
                replace(
                    worst,
                    may_move_them=self._enemies.pushers > 0 or self._enemies.are_several_teams,
                ),
                self._shaky,
            )
        else:
            worst, needed = trial.weighed(self._shaky)
        if not worst.exceeds(direct):
            return direct
        friends = sorted(filter(None, map(self._battle.unit_at, needed)), key=lambda u: u.id)
        return replace(worst, depends_on=tuple(friends), while_they_stand=direct)

    @cached_property
    def _shaky(self) -> Gone:
        """The cells of the friends that could be removed, on whatever cell the unit stands."""
        friends = filter(self._may_matter, self._friends) if self._is_vast else self._friends
        suspects = frozenset(f.at for f in friends if self._at_worst.could_remove(f))
        return suspects if self._is_vast else self._anywhere.gone(suspects)

    def _may_matter(self, friend: Unit) -> bool:
        """Whether the friend might be in the way of the unit's attackers, or set off an event."""
        enemies, at = self._enemies, self._unit.at
        far = self._steps + enemies.longest_arm + enemies.pushes(at) + 1
        is_near = distance(self._battle.field.shape, friend.at, at) <= far
        return is_near or bool(self._rough.triggers.by_fall_of([friend]))

    @cached_property
    def _at_worst(self) -> Rough:
        return self._rough.given(self._unit, self._steps, self._friends)

    @cached_property
    def _sinking(self) -> Collection[Cell]:
        """The cells that the next turn takes from under the unit, if it leaves no room for it."""
        battle, movement = self._battle, self._unit.kind.movement
        facts, legend = Facts(battle.turn + 1, has_begun=True), battle.field.legend
        changes = [c for event in battle.pending if event.when.is_met(facts) for c in event.change]
        lost = {change.at for change in changes if legend[change.to].cost(movement) is None}
        open_symbols = (
            [symbol for symbol in legend if legend[symbol].cost(movement)] if lost else []
        )
        room = sum(row.count(symbol) for symbol in open_symbols for row in battle.field.rows)
        return lost if room - len(lost) < len(battle.scenario.cast) else ()
