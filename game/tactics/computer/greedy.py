"""Plans one whole turn by rules of thumb, in a given style. ``hard`` compares the plans.

Blows come first, the best of the whole army's each time, so that one unit can finish what
another began. The units with nothing worth doing then take up positions.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from game.pathfinding import Cell
from game.pathfinding.geometry import distance

from ..battle import Battle
from ..combat import blow, braced, forecast_for, ground_change, momentum
from ..danger import Threats
from ..movement import Moves, moves_of
from ..script.aims import aims_of
from ..script.orders import Charge, Guard
from ..terrain import Field
from ..units import Unit, other
from .distances import Distances
from .obeying import chances as chances_of
from .obeying import places
from .turn import Turn

# Scores are in tenths of a point of health.
HEALTH = 10
LIFE = 160  # a unit's worth over and above its health: it strikes as hard wounded as whole
_FOCUS = 60  # for a blow on an enemy that the army can finish this turn
_COVER = 4
VITAL = 2_000  # the worth of a unit whose fall ends the battle
_VITAL_CAUTION = 6


@dataclass(frozen=True)
class Style:
    caution: int = 0  # score lost for each point of damage that a cell lies open to
    advance: int = 10  # score for each movement point nearer to the enemy
    for_goal: bool = False  # make for the cell to seize, or stand guard on it
    whim: int = 1  # the most that chance adds to a score


@dataclass(frozen=True)
class _Option:
    score: int
    cell: Cell
    target: Unit | None = None


def greedy_turn(battle: Battle, style: Style, distances: Distances, dice: Random) -> Turn:
    return _Planner(battle, style, distances, dice).plan()


class _Planner:
    def __init__(self, battle: Battle, style: Style, distances: Distances, dice: Random) -> None:
        self._turn = Turn(battle)
        self._style, self._distances, self._dice = style, distances, dice
        self._team, self._enemy = battle.team, other(battle.team)
        self._waiting = {unit.id: unit for unit in battle.army(battle.team) if not unit.done}
        self._aims = aims_of(battle.scenario)
        self._longest_reach = max((unit.kind.reach[1] for unit in battle.units), default=1)
        self._fallen: set[int] = set()
        self._threatened_by: dict[Cell, list[Unit]] = defaultdict(list)
        if any(self._caution(u) or "hit_and_run" in u.kind.traits for u in self._waiting.values()):
            # Units that are about to move cannot be counted on to stand in the enemy's way.
            staying = tuple(unit for unit in battle.units if unit.id not in self._waiting)
            threats, cleared = Threats(), replace(battle, units=staying)
            for enemy in battle.army(self._enemy):
                for cell in threats.of(cleared, enemy):
                    self._threatened_by[cell].append(enemy)

    @property
    def _field(self) -> Field:
        return self._turn.battle.field

    def plan(self) -> Turn:
        for unit in self._ready():
            if unit.has_struck:  # the go was taken over half way
                self._run(self._waiting.pop(unit.id))
        self._take_flags()
        self._strike()
        self._take_positions()
        return self._turn.end()

    def _ready(self) -> list[Unit]:
        return self._turn.still_there(self._waiting.values())

    def _take_flags(self) -> None:
        """A unit that wins there goes there. To guard the enemy's, the sturdiest stands on it."""
        guarded = self._aims.flags_against(self._team) if self._style.for_goal else []
        for cell, is_ours in [
            *((c, True) for t, c, _ in self._aims.flags if t == self._team),
            *((c, False) for c in guarded),
        ]:
            for unit in sorted(self._ready(), key=lambda u: -u.health - 3 * u.kind.defense):
                if self._turn.battle.outcome:
                    return
                moves = moves_of(self._turn.battle, unit)
                may_take = (
                    cell in self._aims.flags_for(unit) if is_ours else not self._is_vital(unit)
                )
                if may_take and moves.can_stop(cell) and (not unit.orders or cell in places(moves)):
                    options = [
                        self._weigh(moves, cell, t, 0)
                        for t, cells in chances_of(moves)
                        if cell in cells
                    ]
                    self._order(
                        moves, max([_Option(0, cell), *options], key=lambda option: option.score)
                    )
                    break

    def _strike(self) -> None:
        chances = {unit.id: self._chances(unit) for unit in self._ready()}
        best: dict[int, _Option | None] = {}
        while self._turn.battle.outcome is None:
            firepower: Counter[int] = Counter()
            for moves, found in chances.values():
                for target, _ in found:
                    firepower[target.id] += blow(moves.unit, target, self._field[target.at].defense)
            for unit_id in sorted(chances.keys() - best.keys()):
                best[unit_id] = self._best_blow(*chances[unit_id], firepower)
            ranked = [(option.score, -unit_id) for unit_id, option in best.items() if option]
            if not ranked:
                return
            unit, before = chances.pop(-max(ranked)[1])[0].unit, self._turn.battle
            option = best.pop(unit.id)
            assert option is not None
            self._order(moves_of(before, unit), option)
            for near in self._affected_by(before, unit, option.cell):
                chances[near.id] = self._chances(near)
                best.pop(near.id, None)
            for gone in chances.keys() - {each.id for each in self._ready()}:
                del chances[gone]
                best.pop(gone, None)

    def _chances(self, unit: Unit) -> tuple[Moves, list[tuple[Unit, list[Cell]]]]:
        moves = moves_of(self._turn.battle, unit)
        return moves, chances_of(moves)

    def _affected_by(self, before: Battle, striker: Unit, entered: Cell) -> list[Unit]:
        """The waiting units whose choices a blow may have changed."""
        if striker.kind.traits or before.scenario.events or before.scenario.has_orders:
            return self._ready()  # units may have been pushed, have run, woken or arrived
        shape = self._field.shape
        slack = 2 * self._longest_reach  # from the cell to its target, and on to another attacker
        return [
            unit
            for unit in self._ready()
            if any(
                distance(shape, unit.at, at) <= unit.kind.move + slack + bool(unit.kind.traits)
                for at in (striker.at, entered)
            )
        ]

    def _best_blow(
        self, moves: Moves, chances: list[tuple[Unit, list[Cell]]], firepower: Counter[int]
    ) -> _Option | None:
        """None where the unit does better to keep out of it."""
        options = [
            self._weigh(moves, cell, target, firepower[target.id])
            for target, cells in chances
            for cell in cells
        ]
        best, unit = max(options, key=lambda option: option.score, default=None), moves.unit
        if (
            best
            and best.score <= -VITAL // 2
            and unit.orders != Charge()
            and not self._caution(unit)
        ):
            return None
        if best and best.score <= 0 and self._caution(unit):
            moves = moves_of(self._turn.battle, unit)
            if best.score <= -min(self._risk(moves, cell, unit.health) for cell in places(moves)):
                return None
        return best

    def _weigh(self, moves: Moves, cell: Cell, target: Unit, firepower: int) -> _Option:
        unit, result = moves.unit, forecast_for(moves, cell, target)
        score = HEALTH * (result.damage + result.healing - result.counter)
        if result.damage == target.health:
            score += self._worth(target)
        elif result.damage and firepower >= target.health:
            score += _FOCUS * self._worth(target) // LIFE
        if result.counter == unit.health:
            score += self._worth(unit)
        if result.pushed_to:
            score += _COVER * (
                self._field[target.at].defense - self._field[result.pushed_to].defense
            )
            score -= HEALTH * ground_change(self._field[result.pushed_to], target)
        slain = target if result.damage == target.health else None
        risk = self._risk(moves, cell, unit.health - result.counter, slain)
        if result.damage and "hit_and_run" in unit.kind.traits:
            risk //= 1 + moves.left_on(cell)
        return _Option(score - risk + self._liking(moves, cell), cell, target)

    def _worth(self, unit: Unit) -> int:
        """What its fall is worth to us."""
        if winner := self._aims.wins_by_fall(unit):
            return VITAL if winner == self._team else -VITAL
        return -LIFE if unit.team == self._team else LIFE

    def _is_vital(self, unit: Unit) -> bool:
        return self._aims.wins_by_fall(unit) == self._enemy

    def _caution(self, unit: Unit) -> int:
        if unit.orders == Charge():
            return 0
        return max(self._style.caution, _VITAL_CAUTION * (self._is_vital(unit) or unit.has_struck))

    def _risk(self, moves: Moves, cell: Cell, health: int, slain: Unit | None = None) -> int:
        enemies, unit = self._threatened_by.get(cell), moves.unit
        if not (enemies and (caution := self._caution(unit))):
            return 0
        terrain, gone = self._field[cell], slain.id if slain else None
        cover = terrain.defense + (braced(unit, moves.left_on(cell)) if unit.kind.traits else 0)
        damage = terrain.damage + sum(
            _worst_blow(self._field, enemy, unit, cell, cover)
            for enemy in enemies
            if enemy.id != gone and enemy.id not in self._fallen
        )
        return caution * (damage if damage < health else health - self._worth(unit) // HEALTH)

    def _liking(self, moves: Moves, cell: Cell) -> int:
        terrain, unit = self._field[cell], moves.unit
        score = _COVER * terrain.defense + int(self._dice.random() * (self._style.whim + 1))
        if terrain.heal or terrain.damage:
            change = ground_change(terrain, unit)
            score += HEALTH * change + (self._worth(unit) if change == -unit.health else 0)
        return score

    def _take_positions(self) -> None:
        """Fighters first, so that healers can fall in behind them."""
        for waiting in sorted(self._ready(), key=lambda unit: not unit.kind.attack):
            for unit in (
                self._turn.still_there([waiting]) if self._turn.battle.outcome is None else ()
            ):
                moves = moves_of(self._turn.battle, unit)
                self._order(moves, _Option(0, self._best_place(moves, self._heading(unit))))

    def _best_place(self, moves: Moves, to_pay: Callable[[Cell], int]) -> Cell:
        scores = {
            cell: self._liking(moves, cell)
            - self._style.advance * to_pay(cell)
            - self._risk(moves, cell, moves.unit.health)
            for cell in places(moves)
        }
        return max(scores, key=scores.__getitem__)

    def _run(self, unit: Unit) -> None:
        """After hit and run: to the flag if it wins there, and otherwise to safety."""
        if moves := self._turn.left_to_run(unit):
            won = [cell for cell in places(moves) if cell in self._aims.flags_for(unit)]
            self._turn.order(moves, won[0] if won else self._best_place(moves, lambda _: 0))

    def _heading(self, unit: Unit) -> Callable[[Cell], int]:
        battle, aims = self._turn.battle, self._aims
        fighters = [ally for ally in battle.army(unit.team) if ally.kind.attack]
        enemies = battle.army(self._enemy)
        if isinstance(unit.orders, Guard):
            return self._distances.towards(unit, [unit.orders.cell])
        goals = aims.flags_for(unit) or [enemy.at for enemy in enemies]
        if switches := self._distances.switches_for(battle, unit, goals):
            return self._distances.towards(unit, switches)
        if self._style.for_goal and unit.orders != Charge():
            if flags := aims.flags_for(unit) or [cell for _, cell, _ in aims.flags]:
                return self._distances.towards(unit, flags)
            enemies = [each for each in enemies if aims.wins_by_fall(each) == self._team] or enemies
        if not unit.kind.attack and fighters:
            wounded = [ally for ally in fighters if ally.wounds and unit.remedies]
            return self._distances.towards(unit, [ally.at for ally in wounded or fighters])
        if not enemies:
            return self._distances.towards(unit, aims.flags_for(unit) or [unit.at])
        to_pay = self._distances.towards(unit, [enemy.at for enemy in enemies])
        return lambda cell: abs(to_pay(cell) - unit.kind.reach[0])

    def _order(self, moves: Moves, option: _Option) -> None:
        self._turn.order(moves, option.cell, option.target)
        del self._waiting[moves.unit.id]
        if option.target and not self._turn.battle.unit(option.target.id):
            self._fallen.add(option.target.id)
        self._run(moves.unit)


def _worst_blow(field: Field, enemy: Unit, unit: Unit, cell: Cell, cover: int) -> int:
    """With a guess at what the enemy's traits could add."""
    if enemy.kind.traits:
        steps = max(0, distance(field.shape, enemy.at, cell) - enemy.kind.reach[1])
        fresh = replace(enemy, began_at=None)
        cover -= momentum(field, fresh, cell, max(0, enemy.kind.move - steps))
    return blow(enemy, unit, cover)
