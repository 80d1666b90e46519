"""The rules of thumb: what one blow, or one place to stand, is worth in a given style."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from game.pathfinding import Cell
from game.tactics.analysis.objectives import Aims
from game.tactics.combat import Forecast, braced, ground_change
from game.tactics.model.orders import Charge
from game.tactics.model.units import Team, Unit
from game.tactics.movement import Moves

from .distances import Way
from .options import Chance
from .survey import Survey
from .turn import Step

# Scores are in tenths of a point of health.
HEALTH = 10
LIFE = 160  # a unit's worth over and above its health: it strikes as hard wounded as whole
VITAL = 2_000  # the worth of a unit whose fall ends the battle
COVER = 4
_FOCUS = 60  # for a blow on an enemy that the army can finish this turn
_VITAL_CAUTION = 6
_HEADLONG = 100  # the `advance` of a unit that must charge, whatever the style


@dataclass(frozen=True)
class Style:
    caution: int = 0  # score lost for each point of damage that a cell lies open to
    advance: int = 10  # score for each movement point nearer to where it is heading
    for_goal: bool = False
    whim: int = 1  # the most that chance adds to a score
    is_careless: bool = False  # each unit for itself, with no thought of cover or of the counter


CARELESS = Style(for_goal=True, is_careless=True)


def worth(aims: Aims, team: Team, unit: Unit) -> int:
    """What its fall is worth to ``team``."""
    if winner := aims.wins_by_fall(unit):
        return VITAL if winner == team else -VITAL
    return -LIFE if unit.team == team else LIFE


class Scales:
    """Weighs the choices of one unit as the board stands. Risk is slow to work out and never adds
    to a score, so it is asked for only while a choice might still be the best."""

    def __init__(self, survey: Survey, style: Style, dice: Random, moves: Moves) -> None:
        self._survey, self._style, self._dice, self._moves = survey, style, dice, moves
        self._unit, self._field = moves.unit, moves.battle.field
        self._own_worth = worth(survey.aims, survey.team, self._unit)
        is_precious = self._own_worth == -VITAL or self._unit.has_struck
        self.caution = max(
            style.caution * (self._unit.id not in survey.roused), _VITAL_CAUTION * is_precious
        )
        self.caution *= not isinstance(self._unit.orders, Charge)

    def best_blow(
        self, chances: list[Chance], firepower: Mapping[int, int]
    ) -> tuple[int, Step] | None:
        """``firepower`` is what the whole army could still do to each enemy."""
        blows = []
        for target, cells in chances:
            gains: dict[Forecast, int | None] = {}
            for cell in cells:
                result = self._survey.forecast(self._moves, cell, target)
                if result not in gains:
                    gains[result] = self._gain(target, result, firepower[target.id])
                if (gain := gains[result]) is not None:
                    score = gain + self._liking(cell, result.counter) + self._left_to_run(cell)
                    blows.append(
                        (score, cell, target.id, result.counter, result.damage == target.health)
                    )
        best = None
        for score, cell, target_id, counter, kills in sorted(blows, reverse=True):
            if best and score <= best[0]:
                break
            risk = self.risk(cell, counter, target_id if kills else None)
            score -= risk // (1 + self._left_to_run(cell))
            if best is None or score > best[0]:
                best = score, Step(self._unit.id, cell, target_id)
        return best

    def best_place(self, cells: list[Cell], way: Way) -> Cell:
        advance = _HEADLONG if self._unit.orders == Charge() else self._style.advance
        places = sorted([(self._liking(cell) - advance * way(cell), cell) for cell in cells])
        most, best = places[-1][0] - self.risk(places[-1][1]), places.pop()[1]
        while places and places[-1][0] > most:
            score, cell = places.pop()
            if (score := score - self.risk(cell)) > most:
                most, best = score, cell
        return best

    def risk(self, cell: Cell, counter: int = 0, slain: int | None = None) -> int:
        unit, moves = self._unit, self._moves
        if not self.caution:
            return 0
        terrain, health = self._field[cell], unit.health - counter
        cover = terrain.defense + (braced(unit, moves.left_on(cell)) if unit.kind.traits else 0)
        if not (blows := self._survey.blows_on(unit, cell, cover)):
            return 0
        is_there = moves.battle.unit
        damage = terrain.damage + sum([hit for foe, hit in blows if foe != slain and is_there(foe)])
        return self.caution * (
            damage if damage < health else health + abs(self._own_worth) // HEALTH
        )

    def _gain(self, target: Unit, result: Forecast, firepower: int) -> int | None:
        """None for a blow that would cost its life, unless that buys the enemy's."""
        unit, field, is_careless = self._unit, self._field, self._style.is_careless
        prize = worth(self._survey.aims, unit.team, target)
        score = HEALTH * (result.damage + result.healing - result.counter * (not is_careless))
        is_doomed = result.damage > 0 and firepower >= target.health and not is_careless
        if result.damage == target.health:
            score += prize
        elif is_doomed:
            score += _FOCUS * prize // LIFE
        if result.counter == unit.health:
            score += self._own_worth
            is_needed = is_doomed and firepower - result.damage < target.health
            if unit.orders != Charge() and (score + prize * is_needed <= 0 or is_careless):
                return None
        if result.pushed_to:
            score += COVER * (field[target.at].defense - field[result.pushed_to].defense)
            score -= HEALTH * ground_change(field[result.pushed_to], target)
        return score

    def _left_to_run(self, cell: Cell) -> int:
        return self._moves.left_on(cell) if "hit_and_run" in self._unit.kind.traits else 0

    def _liking(self, cell: Cell, counter: int = 0) -> int:
        terrain, style = self._field[cell], self._style
        score = int(self._dice.random() * (style.whim + 1))
        score += 0 if style.is_careless else COVER * terrain.defense
        if (terrain.heal or terrain.damage) and (unit := self._unit.wounded(counter)).health:
            change = ground_change(terrain, unit)
            # Dying on the spot must be worse than any way round.
            score += HEALTH * change + (10 * self._own_worth if change == -unit.health else 0)
        return score
