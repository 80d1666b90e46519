"""Drafts the turn in several styles, and keeps the one that the judge likes best."""

from collections.abc import Iterator
from itertools import islice

from game.tactics.dice import Dice

from .draft import Draft
from .judge import Judge
from .scoring import Style
from .survey import Survey
from .turn import Turn

_DRAFTED_UNITS = 130  # drafts times units on the field
_MOST_DRAFTS = 7
_COMMITTED = 30  # the `advance` of every style in a contest, so that no unit hangs back

_CHARGE = Style()
_STEADY = Style(caution=3)
_WARY = Style(caution=8)
_HOLD = Style(caution=8, advance=1)


def plan(survey: Survey, dice: Dice) -> Turn:
    if survey.impatience > 1:
        return Draft(survey, Style(for_goal=survey.has_goal), dice).finish()
    turns = drafts(survey, dice, must_press=survey.impatience > 0)
    judge = Judge(survey, urgency=3 * survey.impatience)
    return max(turns, key=lambda turn: judge.value(turn.battle)) if len(turns) > 1 else turns[0]


def drafts(survey: Survey, dice: Dice, must_press: bool, most: int = _MOST_DRAFTS) -> list[Turn]:
    count = min(most, _DRAFTED_UNITS // len(survey.battle.units)) if survey.is_small else 1
    styles = islice(_styles(survey, dice, must_press), max(1, count))
    return [Draft(survey, style, dice).finish() for style in styles]


def _styles(survey: Survey, dice: Dice, must_press: bool) -> Iterator[Style]:
    """Styles without end, the likeliest first, as a large army has work for only a few."""
    if survey.contest:
        for caution in (1, 0, 3):
            yield from (Style(caution, _COMMITTED, for_goal) for for_goal in (True, False))
        while True:
            yield Style(dice.below(4), _COMMITTED, dice.chance(0.5), noise=40)
    if survey.has_goal:
        yield Style(caution=0 if must_press else 3, for_goal=True)
    if survey.defends:
        yield from (Style(caution, advance=30) for caution in (3, 0, 8))
    elif must_press:
        yield from (_CHARGE, Style(caution=1, advance=30))
    else:
        yield from (_STEADY, _CHARGE, _WARY, _HOLD)
    while True:
        caution = dice.below(2 if must_press else 9)
        advance = 30 if must_press or survey.defends else dice.whole(2, 11)
        yield Style(caution, advance, survey.has_goal and dice.chance(0.5), noise=40)
