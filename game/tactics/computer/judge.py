"""How good a finished turn is: what stands after the enemy's answer, and after ours to that.

A third go of look-ahead played worse: the guesses of ``lookahead`` pile up.
"""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.pathfinding.geometry import distance
from game.tactics.analysis.assignment import best_assignment
from game.tactics.analysis.objectives import Objectives, objectives_of
from game.tactics.battle import Battle
from game.tactics.commands import EndTurn
from game.tactics.dice import Dice
from game.tactics.model.goals import Seize
from game.tactics.model.targeting import in_reach
from game.tactics.model.units import Unit
from game.tactics.solver import solve

from .contest import Contest, contest_of
from .distances import Way
from .draft import Draft
from .lookahead import Lookahead, Piece
from .marks import Marks
from .scoring import HEALTH, LIFE, STAKE, VITAL, Style, worth_of_changes
from .survey import Survey

WIN = 1_000_000
MOST_URGENCY = 10
_ANSWER = 9  # tenths: the weight of how things stand after the enemy's answer, against after ours
_PULL = 2  # for each point nearer to where a unit is heading
_DEFENDERS_PULL = 8
_ERRANDS_PULL = 8  # besides the usual one
_CONTESTS_PULL = 16  # likewise: ground near the flags is hard to win back
_FURTHEST = 5_000  # points: a cell with no way on must not outweigh the battle
_ASTRAY = 5  # steps from its army's middle, beyond which a unit is on an errand of its own
_BLOW = 30  # times the urgency, for putting off the draw
_SOLVER_WORK = 20_000  # for each turn that might be the best
_WEIGHTS = {VITAL: 2, -VITAL: -1}  # of health, where its side loses by the fall, and wins by it
_HOPE = 50  # what our own next go is likely to add to a score, at most


class Values(NamedTuple):
    """What one level's judge cares for."""

    life: int = 1  # times the usual worth of a unit, against its health
    room: int = 0  # tenths, for each cell that a fighter could walk to next
    company: int = 0  # lost for each step between a unit and the middle of its army
    daring: int = 10  # twelfths of a likely loss that it overlooks, at the most urgent


class Judge:
    """Scores turns. ``urgency`` runs from 0, content to wait, to 10, which fights even badly."""

    def __init__(self, survey: Survey, urgency: int, values: Values | None = None) -> None:
        self._survey, self._urgency, self._values = survey, urgency, values or Values()
        self._lookahead = Lookahead(survey, self._values.life)
        self._known: dict[object, tuple[int, bool]] = {}

    def value(self, battle: Battle, least: int = -WIN) -> int:
        """The score of the battle, as it stands when the enemy's go begins.

        Where that is plainly below ``least``, it saves work and gives some other score below it.
        """
        if battle.winner:
            return WIN if battle.is_won_by(self._survey.team) else -WIN
        key = battle.key()
        score, is_whole = self._known.get(key, (least, False))
        if not is_whole and score >= least:
            standing = self._position(battle) + self._formation(battle) - self._waste(battle)
            standing += self._gains(battle) + self._marks(battle)
            fight, is_whole = self._fight(battle, least - standing)
            score = standing + fight
            self._known[key] = score, is_whole
        return score

    def way(self, unit: Unit) -> Way:
        return self._ways.get(unit.id, lambda _: 0)

    def _fight(self, battle: Battle, least: int) -> tuple[int, bool]:
        """The score of the armies and their next blows, and whether it was worked out in full.

        It stops as soon as the most that it can hope for is below ``least``, and gives that.
        """
        ours, theirs = self._pieces(battle)
        now = _balance(ours, theirs)
        if battle.outcome:  # a draw
            return min(now, 0) - LIFE, True
        has_struck = battle.last_damage == self._survey.battle.turn
        score = now + _BLOW * self._urgency * has_struck
        hope = _HOPE * (4 + self._urgency) // 4
        if score + hope < least:
            return score + hope, False
        is_same = battle.achieved == self._survey.battle.achieved
        objectives = self._survey.objectives if is_same else objectives_of(battle)
        if self._answer(ours, theirs, objectives):
            return now - 2 * VITAL, True
        if contest := contest_of(battle, self._survey.team, self._survey.battle.turn):
            score -= self._flags_at_risk(contest, ours, theirs)
        first = second = _balance(ours, theirs)
        if (most := score + self._weighed(first - now) + hope) < least:
            return most, False
        if objectives.flags or any(piece.has_acted for piece in theirs):
            could_win = self._lookahead.play(ours, theirs, objectives)
            second = VITAL // 2 * could_win + _balance(ours, theirs)
        swing = (_ANSWER * first + (10 - _ANSWER) * second) // 10 - now
        score += self._weighed(swing) + (self._threat(battle, now) if self._urgency else 0)
        if score < least:
            return score, False
        if self._is_proven_lost(battle):
            return now - 2 * VITAL, True
        return score, True

    def _answer(self, ours: list[Piece], theirs: list[Piece], objectives: Objectives) -> bool:
        """Play the go of each enemy team, and return whether one could take a flag from us.

        It counts on no help: allies do nothing, and enemies that fight each other only block.
        """
        sides, us = objectives.sides, self._survey.team
        for team in sorted(sides.enemies_of(us), key=lambda team: len(sides.between(us, team))):
            side = [piece for piece in theirs if piece.unit.team == team]
            hostile = sides.enemies_of(team)
            rivals = [replace(piece, worth=0) for piece in theirs if piece.unit.team in hostile]
            if self._lookahead.play(side, ours + rivals, objectives):
                return not sides.win_together(us, team)
        return False

    def _flags_at_risk(self, contest: Contest, ours: list[Piece], theirs: list[Piece]) -> int:
        """The score lost to the flags that the enemy could take, once its blows have landed."""
        ours, free = ([p for p in side if p.health > 0] for side in (ours, theirs))
        closed = {piece.at for piece in ours} | contest.theirs
        swings = {f: 1 + (f in contest.ours) for f in contest.flags if f not in closed}
        starts = [replace(piece, at=piece.unit.at) for piece in free]
        reach = self._lookahead.could_reach
        bids = [{f: swings[f] for f in swings if reach(piece, ours, f)} for piece in starts]
        taken = [swings[flag] for flag in best_assignment(bids) if flag]
        is_fatal = len(contest.theirs) + len(taken) >= contest.fatal
        return self._values.life * contest.worth * sum(taken) + VITAL * is_fatal

    def _is_proven_lost(self, battle: Battle) -> bool:
        """Whether the solver shows how the enemy fells our leader or takes its flag.

        The look-ahead tries one sequence of blows only, and a miss here would cost the battle.
        """
        survey, objectives = self._survey, self._survey.objectives
        if survey.contest and survey.contest.fatal > len(survey.contest.flags):
            return False
        if not (survey.has_leader or objectives.flags_against(survey.team) or objectives.stakes):
            return False
        while objectives.sides.win_together(survey.team, battle.team):
            if battle.outcome or battle.team == survey.team:
                return False
            battle = survey.budget.after(battle, EndTurn())
        if survey.contest:  # there the solver can rule out too little to be quick
            reply = Draft(Survey(battle, survey.budget), Style(for_goal=True), Dice(0))
            return reply.seize().battle.is_won_by(battle.team)
        return bool(solve(battle, survey.budget, _SOLVER_WORK, obeys_orders=True).is_winnable)

    def _weighed(self, swing: int) -> int:
        """What a likely change in the balance counts for. Urgency makes it fear a loss less."""
        if swing > 0:
            return swing // 10  # the enemy need not walk into a trap
        return swing + -swing * self._values.daring * self._urgency // (12 * MOST_URGENCY)

    def _waste(self, battle: Battle) -> int:
        """The penalty for losing units without felling any, which holds however urgent it is."""
        fallen = battle.fallen[len(self._survey.battle.fallen) :]
        hostile = battle.scenario.sides.enemies_of(self._survey.team)
        is_in_vain = all(unit.team not in hostile for unit in fallen)
        return 3 * LIFE * self._values.life * len(fallen) * is_in_vain

    def _gains(self, battle: Battle) -> int:
        """The score of the flags that each side holds towards a goal, and of rewards."""
        if not (battle.achieved or battle.rewards):
            return 0
        sides, us = battle.scenario.sides, self._survey.team
        is_blues = sides.win_together(us, "blue")
        held = [isinstance(part, Seize) == is_blues for part in battle.achieved if part.flag]
        given = [not sides.are_enemies(us, reward.unit.team) for reward in battle.rewards]
        stake = self._survey.contest.worth if self._survey.contest else STAKE
        return self._values.life * (stake * (2 * sum(held) - len(held)) + LIFE * sum(given))

    def _marks(self, battle: Battle) -> int:
        """The score of the wound-up blows still to land, and of standing where no unit should."""
        survey, marks = self._survey, Marks(battle, self._survey.team)
        if not (marks.strikers or survey.allies_flags):
            return 0
        score = -VITAL * sum(u.at in survey.shunned(u, marks) for u in battle.army(survey.team))
        for changes in marks.changes():
            gain = worth_of_changes(battle, survey.objectives, survey.team, changes)
            score += gain // 2 if gain > 0 else gain  # a blow now is worth more than one to come
        return score

    def _threat(self, battle: Battle, now: int) -> int:
        """The reward for what we could next do to an idle enemy, which must then fight or flee."""
        ours, theirs = self._pieces(battle)
        self._lookahead.play(ours, theirs, self._survey.objectives)
        return (_balance(ours, theirs) - now) * 3 * self._urgency // 100

    def _pieces(self, battle: Battle) -> tuple[list[Piece], list[Piece]]:
        team = self._survey.team
        self._survey.budget.spend(20 + 5 * len(battle.units))
        ours = [self._lookahead.piece(battle, unit) for unit in battle.friends_of(team)]
        return ours, [self._lookahead.piece(battle, unit) for unit in battle.enemies_of(team)]

    def _position(self, battle: Battle) -> int:
        score, pull = 0, (_DEFENDERS_PULL if self._survey.defends else _PULL) + self._urgency
        pull *= not self._survey.is_holding_out  # let the enemy come
        pull += _CONTESTS_PULL * bool(self._survey.contest)
        for unit in battle.army(self._survey.team):
            terrain = battle.field[unit.at]
            own_pull = pull + _ERRANDS_PULL * (unit.id in self._survey.errands)
            score += terrain.defense - own_pull * self._to_go(battle, unit)
            if terrain.health_change > 0:  # the look-ahead has counted any harm
                score += HEALTH * unit.ground_change(terrain)
        return score

    def _formation(self, battle: Battle) -> int:
        """The reward for keeping together on open ground, where many can answer any blow."""
        survey, values = self._survey, self._values
        if not ((values.room or values.company) and survey.is_in_contact):
            return 0
        army = (unit for unit in battle.army(survey.team) if not survey.is_racing(unit))
        free = [unit for unit in army if not (unit.orders or survey.has_post(unit))]
        if not free:
            return 0
        x, y = (
            (2 * sum(u.at[axis] for u in free) + len(free)) // (2 * len(free)) for axis in (0, 1)
        )
        steps = sum(min(_ASTRAY, distance(battle.field.shape, u.at, (x, y))) for u in free)
        cells = sum(self._lookahead.room(unit) for unit in free if unit.kind.attack)
        return values.room * cells // 10 - values.company * steps

    def _to_go(self, battle: Battle, unit: Unit) -> int:
        """The points left on a unit's way. A defender loses no ground by going out to strike."""
        way, before = self.way(unit), self._survey.battle.unit(unit.id)
        cells = [unit.at]
        if self._survey.defends and before:
            enemies = battle.enemies_of(unit.team)
            if any(in_reach(battle.field, unit.kind.reach, unit.at, each.at) for each in enemies):
                cells.append(before.at)
        return min(_FURTHEST, *map(way, cells))

    @cached_property
    def _ways(self) -> dict[int, Way]:
        """Each unit's way, by its id, once the likely blows have taken up their cells."""
        survey = self._survey
        draft = Draft(survey, Style(), Dice(0))
        draft.strike()
        headings = survey.headings(draft.turn.battle, survey.has_goal)
        return {unit.id: headings.of(unit) for unit in draft.turn.battle.army(survey.team)}


def _balance(ours: list[Piece], theirs: list[Piece]) -> int:
    return _strength(ours) - _strength(theirs)


def _strength(pieces: list[Piece]) -> int:
    """The worth of a side, in which a unit whose fall ends the battle has its health weighted."""
    standing = [piece for piece in pieces if piece.health > 0]
    return sum([p.worth + HEALTH * p.health * _WEIGHTS.get(p.worth, 1) for p in standing])
