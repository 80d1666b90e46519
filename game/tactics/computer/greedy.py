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
from ..combat import blow, forecast, targets
from ..danger import Threats
from ..movement import Moves, moves_of
from ..units import Unit, other
from .aims import aims_of
from .distances import Distances
from .turn import Turn

# Scores are in tenths of a point of health.
HEALTH = 10
LIFE = 160  # a unit's worth over and above its health: it strikes as hard wounded as whole
_FOCUS = 60  # for a blow on an enemy that the army can finish this turn
_COVER = 4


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
        self._field, self._enemy = battle.field, other(battle.team)
        self._waiting = {unit.id: unit for unit in battle.army(battle.team) if not unit.done}
        self._goal = aims_of(battle.scenario.goal).cell
        self._longest_reach = max(unit.kind.reach[1] for unit in battle.units)
        self._fallen: set[int] = set()
        self._threatened_by: dict[Cell, list[Unit]] = defaultdict(list)
        if style.caution:
            # Units that are about to move cannot be counted on to stand in the enemy's way.
            staying = tuple(unit for unit in battle.units if unit.id not in self._waiting)
            threats, cleared = Threats(), replace(battle, units=staying)
            for enemy in battle.army(self._enemy):
                for cell in threats.of(cleared, enemy):
                    self._threatened_by[cell].append(enemy)

    def plan(self) -> Turn:
        self._take_goal()
        self._strike()
        self._take_positions()
        return self._turn.end()

    def _take_goal(self) -> None:
        """Blue wins there. Red, to guard it, puts its sturdiest unit there."""
        battle, goal = self._turn.battle, self._goal
        if goal is None or not (battle.team == "blue" or self._style.for_goal):
            return
        for unit in sorted(self._waiting.values(), key=lambda u: -u.health - 3 * u.kind.defense):
            moves = moves_of(battle, unit)
            if moves.can_stop(goal):
                options = [
                    self._weigh(unit, goal, target, 0)
                    for target, cells in targets(moves)
                    if goal in cells
                ]
                best = max([_Option(0, goal), *options], key=lambda option: option.score)
                self._order(moves, best)
                return

    def _strike(self) -> None:
        chances = {unit.id: self._chances(unit) for unit in self._waiting.values()}
        best: dict[int, _Option | None] = {}
        while self._turn.battle.outcome is None:
            firepower: Counter[int] = Counter()
            for unit_id, found in chances.items():
                for target, _ in found:
                    cover = self._field[target.at].defense
                    firepower[target.id] += blow(self._waiting[unit_id], target, cover)
            for unit_id in sorted(chances.keys() - best.keys()):
                best[unit_id] = self._best_blow(self._waiting[unit_id], chances[unit_id], firepower)
            ranked = [(option.score, -unit_id) for unit_id, option in best.items() if option]
            if not ranked:
                return
            unit = self._waiting[-max(ranked)[1]]
            option = best.pop(unit.id)
            assert option is not None
            del chances[unit.id]
            self._order(moves_of(self._turn.battle, unit), option)
            for near in self._affected_by(unit.at, option.cell):
                chances[near.id] = self._chances(near)
                best.pop(near.id, None)

    def _chances(self, unit: Unit) -> list[tuple[Unit, list[Cell]]]:
        return targets(moves_of(self._turn.battle, unit))

    def _affected_by(self, left: Cell, entered: Cell) -> list[Unit]:
        """The waiting units whose choices a blow may have changed."""
        shape = self._field.shape
        slack = 2 * self._longest_reach  # from the cell to its target, and on to another attacker
        return [
            unit
            for unit in self._waiting.values()
            if any(distance(shape, unit.at, at) <= unit.kind.move + slack for at in (left, entered))
        ]

    def _best_blow(
        self, unit: Unit, chances: list[tuple[Unit, list[Cell]]], firepower: Counter[int]
    ) -> _Option | None:
        """None where the unit does better to keep out of it."""
        options = [
            self._weigh(unit, cell, target, firepower[target.id])
            for target, cells in chances
            for cell in cells
        ]
        best = max(options, key=lambda option: option.score, default=None)
        if best and best.score <= 0 and self._style.caution:
            stands = moves_of(self._turn.battle, unit).destinations()
            if best.score <= -min(self._risk(unit, cell, unit.health) for cell in stands):
                return None
        return best

    def _weigh(self, unit: Unit, cell: Cell, target: Unit, firepower: int) -> _Option:
        result = forecast(self._field, unit, cell, target)
        score = HEALTH * (result.damage + result.healing - result.counter)
        if result.damage == target.health:
            score += LIFE
        elif result.damage and firepower >= target.health:
            score += _FOCUS
        if result.counter == unit.health:
            score -= LIFE
        slain = target if result.damage == target.health else None
        score -= self._risk(unit, cell, unit.health - result.counter, slain)
        return _Option(score + self._liking(cell), cell, target)

    def _risk(self, unit: Unit, cell: Cell, health: int, slain: Unit | None = None) -> int:
        enemies = self._threatened_by.get(cell)
        if not enemies:
            return 0
        cover, gone = self._field[cell].defense, slain.id if slain else None
        damage = sum(
            blow(e, unit, cover) for e in enemies if e.id != gone and e.id not in self._fallen
        )
        return self._style.caution * (damage if damage < health else health + LIFE // HEALTH)

    def _liking(self, cell: Cell) -> int:
        return _COVER * self._field[cell].defense + int(
            self._dice.random() * (self._style.whim + 1)
        )

    def _take_positions(self) -> None:
        """Fighters first, so that healers can fall in behind them."""
        for unit in sorted(self._waiting.values(), key=lambda unit: not unit.kind.attack):
            if self._turn.battle.outcome:
                return
            moves, to_pay = moves_of(self._turn.battle, unit), self._heading(unit)
            scores = {
                cell: self._liking(cell)
                - self._style.advance * to_pay(cell)
                - self._risk(unit, cell, unit.health)
                for cell in moves.destinations()
            }
            self._order(moves, _Option(0, max(scores, key=scores.__getitem__)))

    def _heading(self, unit: Unit) -> Callable[[Cell], int]:
        battle = self._turn.battle
        fighters = [ally for ally in battle.army(unit.team) if ally.kind.attack]
        if self._goal and self._style.for_goal:
            return self._distances.towards(unit, [self._goal])
        if not unit.kind.attack and fighters:
            wounded = [ally for ally in fighters if ally.wounds and unit.remedies]
            return self._distances.towards(unit, [ally.at for ally in wounded or fighters])
        to_pay = self._distances.towards(unit, [enemy.at for enemy in battle.army(self._enemy)])
        return lambda cell: abs(to_pay(cell) - unit.kind.reach[0])

    def _order(self, moves: Moves, option: _Option) -> None:
        self._turn.order(moves, option.cell, option.target)
        del self._waiting[moves.unit.id]
        if option.target and not self._turn.battle.unit(option.target.id):
            self._fallen.add(option.target.id)
