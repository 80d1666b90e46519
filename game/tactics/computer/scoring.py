"""The rules of thumb: what one blow, or one place to stand, is worth in a given style."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.pathfinding import Cell
from game.tactics.analysis.objectives import Objectives
from game.tactics.battle import Battle
from game.tactics.combat import wound_up_blow
from game.tactics.dice import Dice
from game.tactics.model.orders import Reckless
from game.tactics.model.teams import Team
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.strike import Forecast, after_effect
from game.tactics.traits import traits_of
from game.tactics.traits.trait import Alter

from .distances import Way
from .marks import Marks
from .options import Chance
from .survey import Survey, is_on_an_edge
from .turn import Step

# Scores are in tenths of a point of health.
HEALTH = 10
LIFE = 160  # a unit's worth over and above its health: it strikes as hard wounded as whole
VITAL = 2_000  # the worth of a unit whose fall ends the battle
STAKE = 400  # the worth of a flag, or of a fall, that is one part of a goal
COVER = 4
_LOST_COVER = 2 * HEALTH  # a point of it is felt in about two more blows
_POINT = 5  # for each movement point that a blow takes from its target's next go
_EDGE = 25  # lost, however bold the style, on a deadly edge where one blow could fell it
_LEAST_GAIN = 1  # for a second mark under a unit that the first would fell
_FOCUS = 60  # for a blow on an enemy that the army can finish this turn
_VITAL_CAUTION = 6
_HEADLONG = 100  # the `advance` of a unit that must charge, whatever the style


@dataclass(frozen=True)
class Style:
    caution: int = 0  # score lost for each point of damage that a cell lies open to
    advance: int = 10  # score for each movement point nearer to where it is heading
    for_goal: bool = False
    noise: int = 1  # the most that chance adds to a score
    is_careless: bool = False  # each unit for itself, with no thought of cover or of the counter


CARELESS = Style(for_goal=True, is_careless=True)


def worth(objectives: Objectives, team: Team, unit: Unit) -> int:
    """What the fall of that unit is worth to ``team``."""
    if winner := objectives.wins_by_fall(unit):
        return VITAL if winner == team else -VITAL
    life = LIFE if objectives.sides.are_enemies(team, unit.team) else -LIFE
    if objectives.quarry and (gainer := objectives.quarry.get(unit.name)):
        return life + (STAKE if gainer == team else -STAKE)
    return life


def worth_of_changes(
    battle: Battle, objectives: Objectives, team: Team, changes: Mapping[int, int]
) -> int:
    """What it is worth to ``team`` that these units, by id, gain or lose so much health."""
    score = 0
    for unit in filter(None, map(battle.unit, changes)):
        change = changes[unit.id]
        score += HEALTH * (-change if objectives.sides.are_enemies(team, unit.team) else change)
        if change == -unit.health:
            score += worth(objectives, team, unit)
    return score


class Scorer:
    """Weighs the choices of one unit as the board stands. Risk is slow to work out and never adds
    to a score, so it is asked for only while a choice might still be the best."""

    def __init__(self, survey: Survey, style: Style, dice: Dice, moves: Moves) -> None:
        self._survey, self._style, self._dice, self._moves = survey, style, dice, moves
        self._unit, self._field = moves.unit, moves.battle.field
        self._may_run = traits_of(self._unit).may_run
        self._own_worth = worth(survey.objectives, survey.team, self._unit)
        self._marks = Marks(moves.battle, survey.team)
        self._shunned = survey.shunned(self._unit, self._marks)
        is_precious = self._own_worth == -VITAL or self._unit.has_struck
        self.caution = max(
            style.caution * (self._unit.id not in survey.woken_units), _VITAL_CAUTION * is_precious
        )
        self.caution *= not isinstance(self._unit.orders, Reckless)

    def best_blow(
        self, chances: list[Chance], firepower: Mapping[int, int]
    ) -> tuple[int, Step] | None:
        """The best blow, with its score. ``firepower`` is what the army could do to each enemy."""
        blows = []
        for target, cells in chances:
            gains: dict[Forecast, int | None] = {}
            for cell in cells:
                result = self._survey.forecast(self._moves, cell, target)
                if result not in gains:
                    gains[result] = self._gain(target, result, firepower[target.id])
                if (gain := gains[result]) is not None:
                    score = gain + self._liking(cell, result.counter) + self._left_to_run(cell)
                    blows.append((score, cell, target.id, result.counter, result.fells(target)))
        best = None
        for score, cell, target_id, counter, kills in sorted(blows, reverse=True):
            if best and score <= best[0]:
                break
            risk = self.risk(cell, counter, target_id if kills else None)
            # A defender does not advance, so it takes any blow that it can give and live.
            if not self._survey.defends or risk >= self.caution * (self._unit.health - counter):
                score -= risk // (1 + self._left_to_run(cell))
            if best is None or score > best[0]:
                best = score, Step(self._unit.id, cell, target_id)
        return best

    def best_place(self, cells: list[Cell], way: Way) -> Cell:
        advance = _HEADLONG if isinstance(self._unit.orders, Reckless) else self._style.advance
        places = sorted([(self._liking(cell) - advance * way(cell), cell) for cell in cells])
        most, best = places[-1][0] - self.risk(places[-1][1]), places.pop()[1]
        while places and places[-1][0] > most:
            score, cell = places.pop()
            if (score := score - self.risk(cell)) > most:
                most, best = score, cell
        return best

    def risk(self, cell: Cell, counter: int = 0, slain: int | None = None) -> int:
        """The score lost to next turn's blows there, after that counter and without ``slain``."""
        if not (self.caution and (blows := self._survey.blows_on(self._moves, cell))):
            return 0
        is_there, health = self._moves.battle.unit, self._unit.health - counter
        damage = sum([hit for foe, hit in blows if foe != slain and is_there(foe)])
        damage += self._field[cell].harm
        return self.caution * (
            damage if damage < health else health + abs(self._own_worth) // HEALTH
        )

    def _gain(self, target: Unit, result: Forecast, firepower: int) -> int | None:
        """The score of a result; None if it would waste the unit's life, or friends' health."""
        unit, is_careless = self._unit, self._style.is_careless
        if later := result.later:
            if self._marks.is_doomed(target):
                return _LEAST_GAIN
            result, changes = later, self._marks.likely(unit, target, later)
        else:
            changes = result.health_changes(unit, target)
        lost, change = -changes.pop(unit.id), changes.pop(target.id)
        prize = worth(self._survey.objectives, unit.team, target)
        if change < 0 and prize == -VITAL and not isinstance(unit.orders, Reckless):
            return None  # an enemy whose fall would lose the battle, such as a recruit
        # Harm to friends counts threefold, so that hardly anything but a kill is worth it.
        others = worth_of_changes(self._moves.battle, self._survey.objectives, unit.team, changes)
        score = HEALTH * (abs(change) - lost * (not is_careless)) + min(others, 3 * others)
        is_doomed = change < 0 and firepower >= target.health and not is_careless
        if change == -target.health:
            score += prize
        elif is_doomed:
            score += _FOCUS * prize // LIFE
        if lost == unit.health:
            score += self._own_worth
            is_needed = is_doomed and firepower + change < target.health
            if not isinstance(unit.orders, Reckless) and (
                score + prize * is_needed <= 0 or is_careless
            ):
                return None
        if others < 0 and score <= 0 and not isinstance(unit.orders, Reckless):
            return None
        if target.marked and (result.pushed_to or change == -target.health):
            score -= self._worth_of_its_mark(target)
        if result.effects:
            score += self._gain_from_effects(target, result, is_hunted=firepower > result.damage)
        return score

    def _worth_of_its_mark(self, striker: Unit) -> int:
        """The score of the blow that this unit has wound up, were it left to land."""
        battle, survey = self._moves.battle, self._survey
        blow = wound_up_blow(battle, striker)
        changes = self._marks.likely(striker, *blow) if blow else {}
        return worth_of_changes(battle, survey.objectives, survey.team, changes)

    def _gain_from_effects(self, target: Unit, result: Forecast, is_hunted: bool) -> int:
        """The score of where a blow leaves its target, and with how many points.

        Lost cover counts for more where the target ``is_hunted`` by others that have yet to strike.
        """
        field, score = self._field, 0
        if cell := result.pushed_to:
            before, after = field[target.at], field[cell]
            score += (_LOST_COVER if is_hunted else COVER) * (before.defense - after.defense)
            score -= HEALTH * target.ground_change(after)
            if self._marks.strikers and not result.fells(target):
                hurt = target.wounded(result.damage)
                now, then = self._marks.harm(hurt, target.at), self._marks.harm(hurt, cell)
                score += HEALTH * (then - now) + LIFE * (
                    (then == hurt.health) - (now == hurt.health)
                )
        for effect in result.effects:
            if isinstance(effect, Alter) and effect.unit.id == target.id:
                score += _POINT * (target.points_next - after_effect(target, effect).points_next)
        return score

    def _left_to_run(self, cell: Cell) -> int:
        return self._moves.left_on(cell) if self._may_run else 0

    def _liking(self, cell: Cell, counter: int = 0) -> int:
        terrain, style = self._field[cell], self._style
        score = self._dice.below(style.noise + 1)
        score += 0 if style.is_careless else COVER * terrain.defense
        if terrain.health_change and (unit := self._unit.wounded(counter)).health:
            change = unit.ground_change(terrain)
            # Dying on the spot must be worse than any way round.
            score += HEALTH * change + (10 * self._own_worth if change == -unit.health else 0)
        if not style.is_careless and (self._marks.strikers or self._field.has_deadly_ground):
            score -= self._peril(cell, self._unit.health - counter)
        if contest := self._survey.contest:
            score += contest.worth_of_standing_on(cell)
        return score - VITAL * (cell in self._shunned)

    def _peril(self, cell: Cell, health: int) -> int:
        """The score lost to wound-up blows on the cell, and to a deadly edge."""
        harm = self._marks.harm(self._unit, cell)
        score = HEALTH * harm + abs(self._own_worth) * (0 < health <= harm)
        if is_on_an_edge(self._field, self._unit, cell):
            blows = self._survey.blows_on(self._moves, cell)
            score += _EDGE * any(hit >= self._unit.kind.health for _, hit in blows)
        return score
