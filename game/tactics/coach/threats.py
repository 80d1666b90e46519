"""Whether the enemy could win if this go ended now, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from game.pathfinding import Cell
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.commands import Act, Command, EndTurn, IllegalCommandError, Move, Route, Struck
from game.tactics.model.names import unit_name
from game.tactics.rules import perform, unit_with_id
from game.tactics.solver import Verdict, solve
from game.text.phrases import Phrase, phrase

from .allies import Plan, after_allies, by_a_person
from .causes import Cause, cause_of, possible_causes

_WORK = 500_000
_WORK_AT_ONCE = 6_000  # a part of one frame, and enough for most positions


class Step(NamedTuple):
    route: Route
    target: Cell | None
    words: Phrase


@dataclass(frozen=True)
class Threat:
    cause: Cause
    is_proven: bool  # otherwise the solver ran out of work, and could not rule it out
    steps: tuple[Step, ...] = ()  # the enemy's orders


def is_safe(battle: Battle, obeys_orders: bool) -> bool:
    """Whether it is plain at once that the enemy cannot win, if the go ends now."""
    is_a_duel = not battle.scenario.sides.has_third_team
    return is_a_duel and _answer(battle, obeys_orders, _WORK_AT_ONCE)[1].is_winnable is False


def threat_to(
    battle: Battle, obeys_orders: bool, work: int = _WORK, plan: Plan = by_a_person
) -> Threat | None:
    """How the enemy could win before this team's next go, if the team gave no more orders.

    An ally that goes first plays as ``plan`` says. One that a person plays gets its own warning.
    """
    last = after_allies(battle, plan)
    if last is None or last.outcome:
        is_lost = last and last.winner and not last.is_won_by(battle.team)
        return Threat(cause_of(last), is_proven=True) if last and is_lost else None
    start, verdict = _answer(last, obeys_orders, work)
    if verdict.is_winnable is None:
        cause = next(possible_causes(last, battle.team, obeys_orders), None)
        return cause and Threat(cause, is_proven=False)
    if not verdict.is_winnable:
        return None
    steps = []
    for command in _fewest(start, verdict.orders):
        steps += [_step(start, command)] if isinstance(command, Move | Act) else []
        start, _ = perform(start, command)
    return Threat(cause_of(start), True, tuple(steps))


def _answer(battle: Battle, obeys_orders: bool, work: int) -> tuple[Battle, Verdict]:
    """The battle as an enemy's go begins, and whether that enemy can win in it.

    Of several enemies, each is tried while the rest stand still. Only the risk can then rule out a
    win that takes more than one of them.
    """
    sides, (start, _) = battle.scenario.sides, perform(battle, EndTurn())
    is_alone = len(sides.enemies_of(battle.team)) == 1
    is_sure = start.outcome is not None
    for _ in sides.order[1:]:
        if start.outcome or start.team == battle.team:
            break
        if not sides.win_together(start.team, battle.team):
            verdict = solve(start, WorkBudget(), work, obeys_orders)
            if verdict.is_winnable or is_alone:
                return start, verdict
        start, _ = perform(start, EndTurn())
    if start.winner and not start.is_won_by(battle.team):
        return start, Verdict(True)
    return start, Verdict(False if is_sure else None)


def _fewest(battle: Battle, win: Sequence[Command]) -> list[Command]:
    """The orders of a win, less any that it does not need."""

    def wins(orders: list[Command]) -> bool:
        try:
            return reduce(lambda now, order: perform(now, order)[0], orders, battle).is_won_by(team)
        except IllegalCommandError:
            return False

    needed, team = list(win), battle.team
    for at in reversed(range(len(needed))):
        if wins(without := needed[:at] + needed[at + 1 :]):
            needed = without
    return needed


def _step(battle: Battle, order: Move | Act) -> Step:
    unit = unit_name(unit_with_id(battle, order.unit))
    if isinstance(order, Move):
        return Step(order.route, None, phrase("threat.moves", unit=unit))
    target = unit_with_id(battle, order.target)
    after, events = perform(battle, order)
    blow = next((event for event in events if isinstance(event, Struck)), None)
    if blow is None:  # it heals or helps, or wins by its walk alone
        return Step(order.route, None, phrase("threat.helps", unit=unit, target=unit_name(target)))
    there = after.unit(target.id)
    key = "fells" if there is None else "hits" if there.at == target.at else "shoves"
    words = phrase(f"threat.{key}", unit=unit, target=unit_name(target), n=blow.amount)
    return Step(order.route, target.at, words)
