"""Plans the turn in several styles, plays each on for a turn, and keeps the one that ends best."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from ..battle import Battle
from ..commands import Command
from ..script.aims import aims_of
from ..units import TEAMS, Team, other
from .distances import Distances
from .greedy import HEALTH, LIFE, Style, greedy_turn

_WORK = 130  # plans times units on the field: what bounds the thinking
_MOST_PLANS = 10
_PATIENCE = 3  # quiet turns that it will wait for the enemy to come to it
_WIN = 1_000_000

_CHARGE = Style()
_STEADY = Style(caution=3)
_WARY = Style(caution=8)
_HOLD = Style(caution=8, advance=1)


def plan(battle: Battle, dice: Random) -> list[Command]:
    distances = Distances(battle.field)
    if _impatience(battle) > 1 and not _is_holding_out(battle):
        aims = aims_of(battle.scenario)
        for_goal = not battle.scenario.is_plain and any(
            map(aims.flags_for, battle.army(battle.team))
        )
        return greedy_turn(battle, Style(for_goal=for_goal), distances, dice).commands
    count = max(1, min(_MOST_PLANS, _WORK // max(1, len(battle.units))))
    turns = [
        greedy_turn(battle, style, distances, dice)
        for style in islice(_styles(battle, dice), count)
    ]
    if len(turns) == 1:
        return turns[0].commands
    distinct = {turn.battle.units: turn for turn in reversed(turns)}
    ordered = [turn for turn in turns if distinct[turn.battle.units] is turn]
    return max(
        ordered, key=lambda turn: _prospects(turn.battle, battle.team, distances, dice)
    ).commands


def _impatience(battle: Battle) -> int:
    """0: it may wait for the enemy. 1: it must advance. More: it attacks at any price."""
    return battle.quiet_turns // max(1, min(_PATIENCE, battle.scenario.draw_after // 4))


def _is_holding_out(battle: Battle) -> bool:
    return aims_of(battle.scenario).patient == battle.team


def _styles(battle: Battle, dice: Random) -> Iterator[Style]:
    """The likeliest first: a large army has work for only the first few."""
    aims = aims_of(battle.scenario)
    must_press = (aims.patient is not None or _impatience(battle) > 0) and not _is_holding_out(
        battle
    )
    yield from [_CHARGE, Style(caution=1, advance=30)] if must_press else [_STEADY, _CHARGE, _WARY]
    if aims.flags or aims.vital:
        yield Style(caution=0 if must_press else 3, for_goal=True)
    if not must_press:
        yield _HOLD
    while True:
        caution = int(dice.random() * (2 if must_press else 9))
        yield Style(caution, advance=30 if must_press else 2 + int(dice.random() * 10), whim=40)


def _prospects(battle: Battle, team: Team, distances: Distances, dice: Random) -> int:
    """How things stand after the enemy's fiercest answer, and after our answer to that."""
    total = 0
    for _ in range(2):
        if battle.outcome is None:
            battle = greedy_turn(battle, _CHARGE, distances, dice).battle
        total += _standing(battle, team, distances)
    return total


def _standing(battle: Battle, team: Team, distances: Distances) -> int:
    score = sum((LIFE + HEALTH * u.health) * (1 if u.team == team else -1) for u in battle.units)
    if battle.outcome:
        return score + {team: _WIN, other(team): -_WIN, None: -LIFE}[battle.outcome.winner]
    aims = aims_of(battle.scenario)
    for winner in TEAMS:
        to_go = [
            distances.towards(unit, flags)(unit.at)
            for unit in battle.army(winner)
            if (flags := aims.flags_for(unit))
        ]
        score += 3 * min(to_go, default=0) * (-1 if team == winner else 1)
    for unit in battle.units if aims.vital else ():
        if wins := aims.wins_by_fall(unit):  # its health counts twice
            score += HEALTH * unit.wounds * (1 if wins == team else -1)
    return score
