"""Improves ``hard``'s drafts by small changes, until they bring nothing or its work is spent.

A change gives one unit another cell or target, and perhaps another place in the sequence, or drafts
a few units anew. It is kept if the judge likes the whole turn no less. No small change turns a
retreat into an attack, so it improves many drafts a little, and the better half of those further,
until one is left.

The idea of searching over whole turns by changing them is from Justesen, Mahlmann and Togelius,
"Online Evolution for Multi-action Adversarial Games", 2016.
"""

from game.pathfinding.geometry import distance
from game.tactics.dice import Dice

from . import hard
from .draft import Draft
from .judge import MOST_URGENCY, WIN, Judge, Values
from .scoring import Style
from .survey import Survey
from .turn import Step, Turn

_WORK = 550_000  # see `work_budget`
_VALUES = Values(life=2, room=5, company=8, daring=5)
_PATIENCE, _LATER_PATIENCE = 7, 5  # quiet turns, before the first blow and after it
_CONTESTS_URGENCY = 3  # at the least: an army that waits for the first blow loses the flags
_DRAFTS, _FEW_DRAFTS = 8, 3  # with the enemy near, and with none
# In each round: how many turns go on, and how many changes a unit may bring nothing in a row.
_ROUNDS, _ONE_ROUND = [(5, 2), (2, 4), (1, 11)], [(1, 5)]


def plan(survey: Survey, dice: Dice, work: int = _WORK) -> Turn:
    if not survey.is_small:
        return hard.plan(survey, dice)
    return improve(survey, judge_for(survey), dice, work)


def judge_for(survey: Survey) -> Judge:
    """The judge that scores turns as ``master`` does."""
    return Judge(survey, urgency(survey), _VALUES)


def urgency(survey: Survey) -> int:
    """How keen it is to fight, from 0 to 10. That grows as a draw or a deadline comes near."""
    battle = survey.battle
    if contest := survey.contest:
        is_behind = len(contest.ours) < len(contest.theirs)
        return max(_CONTESTS_URGENCY, is_behind * (MOST_URGENCY - 3 * contest.turns_left))
    if survey.is_holding_out or survey.defends:
        return 0
    if survey.objectives.patient:
        return max(2, MOST_URGENCY - 2 * (survey.objectives.deadline - battle.turn))
    patience = _LATER_PATIENCE if battle.last_damage else _PATIENCE
    patience = min(patience, battle.scenario.draw_after // 2)
    return max(0, min(MOST_URGENCY, 2 * (battle.quiet_turns - patience + 1)))


def improve(survey: Survey, judge: Judge, dice: Dice, work: int) -> Turn:
    """The best turn that it finds with that much work."""
    limit = survey.budget.work + work
    count, rounds = (_DRAFTS, _ROUNDS) if survey.is_in_contact else (_FEW_DRAFTS, _ONE_ROUND)
    turns = hard.drafts(survey, dice, False, count)
    if urgency(survey) and not survey.contest:  # where every draft presses already
        turns += hard.drafts(survey, dice, True, 2)
    for kept, tries in rounds:
        turns = [_climb(survey, judge, dice, limit, t, tries) for t in _ranked(judge, turns)[:kept]]
    return turns[0]


def _ranked(judge: Judge, turns: list[Turn]) -> list[Turn]:
    """One turn for each position that these lead to, the best first."""
    distinct = {turn.battle.key(): turn for turn in turns}.values()
    return sorted(distinct, key=lambda turn: -judge.value(turn.battle))


def _climb(survey: Survey, judge: Judge, dice: Dice, limit: int, best: Turn, tries: int) -> Turn:
    """The turn after changes, until so many ``tries`` a unit in a row have brought nothing."""
    value, stale = judge.value(best.battle), 0
    while survey.budget.work < limit and stale < tries * len(survey.army) and value < WIN:
        turn = _changed(survey, judge, best, dice)
        new = judge.value(turn.battle, least=value)
        stale = 0 if new > value else stale + 1
        if new >= value:
            best, value = turn, new
    return best


def _changed(survey: Survey, judge: Judge, turn: Turn, dice: Dice) -> Turn:
    """The turn with one random change. Earlier steps are kept, and later ones tried again."""
    stages = turn.stages
    steps = [stage.step for stage in stages if stage.step]
    style = Style(caution=dice.pick((0, 1, 3, 8)), advance=dice.pick((2, 10)), noise=30)
    if not steps:
        survey.budget.spend(100)
        return turn
    chosen, is_redrafted = dice.pick(steps), dice.chance(0.15)
    dropped = {chosen}
    if is_redrafted:
        units = {chosen.unit, dice.pick(steps).unit, dice.pick(steps).unit}
        dropped = {step for step in steps if step.unit in units}
    first = min(map(steps.index, dropped))
    at = dice.below(len(steps)) if dice.chance(0.4) else first
    first = min(at, first)
    draft = Draft(survey, style, dice, stages[first])
    for step in steps[first:at]:
        if step not in dropped:
            draft.follow(step)
    if not is_redrafted:
        draft.follow(_other_step(draft, judge, chosen, dice))
    for step in steps[at:]:
        if step not in dropped:
            draft.follow(step)
    return draft.finish()


def _other_step(draft: Draft, judge: Judge, step: Step, dice: Dice) -> Step:
    """Another step for that unit: any blow, a place near its old one, or the best of a few."""
    options = draft.options(step.unit)
    if options is None:
        return step
    if dice.chance(0.6) and (chances := options.chances()):
        target, cells = dice.pick(chances)
        return Step(step.unit, dice.pick(cells), target.id)
    way, shape = judge.way(options.unit), options.moves.battle.field.shape
    places = options.places(way)
    cells = [cell for _ in range(6) if (cell := dice.pick(places)) != step.cell] or places
    if dice.chance(0.5):
        return Step(step.unit, min(cells, key=lambda cell: distance(shape, cell, step.cell)))
    return Step(step.unit, draft.scorer(options.moves).best_place(cells, way))
