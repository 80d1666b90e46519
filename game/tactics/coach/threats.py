"""Whether the enemy could win if this go ended now, and how."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal, NamedTuple

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.analysis.objectives import objectives_of
from game.tactics.analysis.risk import risk_of
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.commands import Act, Command, EndTurn, IllegalCommandError, Move, Route, Struck
from game.tactics.model.names import unit_name
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.rules import perform, unit_with_id
from game.tactics.script.obey_orders import barred_cells
from game.tactics.solver import Verdict, solve
from game.text.phrases import Phrase, phrase

_MOST_ROUTED = 30  # units: that a larger army might fall in one go is not worth a warning
_WORK = 500_000
_WORK_AT_ONCE = 6_000  # a part of one frame, and enough for most positions


class Cause(NamedTuple):
    """What loses a battle. ``unit`` is the one that falls, or that takes the flag."""

    kind: Literal["falls", "flag", "rout", "time"]
    unit: Unit | None = None
    was_struck_down: bool = False  # it fell in the enemy's go

    def in_words(self, section: str) -> Phrase:
        return phrase(f"{section}.{self.kind}", unit=self.unit and unit_name(self.unit))


class Step(NamedTuple):
    route: Route
    target: Cell | None
    words: Phrase


@dataclass(frozen=True)
class Threat:
    cause: Cause
    is_proven: bool  # otherwise the solver ran out of work, and could not rule it out
    steps: tuple[Step, ...] = ()  # the enemy's orders


def is_safe(battle: Battle, obeys_orders: bool, work: int = _WORK_AT_ONCE) -> bool:
    """Whether so much work proves that the enemy cannot win, if the go ends now."""
    return _answer(battle, obeys_orders, work)[1].is_winnable is False


def threat_to(battle: Battle, obeys_orders: bool, work: int = _WORK) -> Threat | None:
    """How the enemy could win before this team's next go, if the team gave no more orders."""
    start, verdict = _answer(battle, obeys_orders, work)
    if verdict.is_winnable is None:
        cause = next(_possible_causes(battle, obeys_orders), None)
        return cause and Threat(cause, is_proven=False)
    if not verdict.is_winnable:
        return None
    steps = []
    for command in _fewest(start, verdict.orders):
        steps += [_step(start, command)] if isinstance(command, Move | Act) else []
        start, _ = perform(start, command)
    return Threat(cause_of(start), True, tuple(steps))


def _answer(battle: Battle, obeys_orders: bool, work: int) -> tuple[Battle, Verdict]:
    """The battle as the enemy's go begins, and whether the enemy can win in it."""
    start, _ = perform(battle, EndTurn())
    if start.outcome:
        return start, Verdict(start.winner in start.scenario.sides.enemies_of(battle.team))
    return start, solve(start, WorkBudget(), work, obeys_orders)


def _fewest(battle: Battle, win: Sequence[Command]) -> list[Command]:
    """The orders of a win, less any that it does not need."""

    def wins(orders: list[Command]) -> bool:
        try:
            return reduce(lambda now, order: perform(now, order)[0], orders, battle).winner == team
        except IllegalCommandError:
            return False

    needed, team = list(win), battle.team
    for at in reversed(range(len(needed))):
        if wins(without := needed[:at] + needed[at + 1 :]):
            needed = without
    return needed


def cause_of(lost: Battle) -> Cause:
    """Why a battle that has just been won was lost by the other side."""
    condition = lost.outcome and lost.outcome.cause
    if not condition:
        return Cause("rout")
    if condition.flag:
        return Cause("flag", lost.unit_at(condition.flag))
    if not condition.named:
        return Cause("time")
    unit = next(unit for unit in reversed(lost.fallen) if unit.is_called(condition.named))
    return Cause("falls", unit, lost.scenario.sides.are_enemies(lost.team, unit.team))


def _step(battle: Battle, order: Move | Act) -> Step:
    unit = unit_name(unit_with_id(battle, order.unit))
    if isinstance(order, Move):
        return Step(order.route, None, phrase("threat.moves", unit=unit))
    target = unit_with_id(battle, order.target)
    after, events = perform(battle, order)
    blow = next((event for event in events if isinstance(event, Struck)), None)
    if blow is None:  # it heals, or wins by its walk alone
        return Step(order.route, None, phrase("threat.helps", unit=unit, target=unit_name(target)))
    there = after.unit(target.id)
    key = "fells" if there is None else "hits" if there.at == target.at else "shoves"
    words = phrase(f"threat.{key}", unit=unit, target=unit_name(target), n=blow.amount)
    return Step(order.route, target.at, words)


def _possible_causes(battle: Battle, obeys_orders: bool) -> Iterator[Cause]:
    """The defeats that the risk does not rule out."""
    objectives, army = objectives_of(battle), battle.army(battle.team)

    def could_fall(unit: Unit) -> bool:
        return risk_of(battle, unit, obeys_orders).is_lethal

    yield from (Cause("falls", u) for u in filter(objectives.is_vital, army) if could_fall(u))
    if len(army) <= _MOST_ROUTED and all(map(could_fall, army)):
        yield Cause("rout")
    for enemy in battle.enemies_of(battle.team):
        points, shape = enemy.kind.move, battle.field.shape
        flags = [
            at for at in objectives.flags_for(enemy) if distance(shape, enemy.at, at) <= points
        ]
        near = battle.units_near(enemy.at, points + 1) if flags else ()
        gone = frozenset(u.at for u in near if u.team == battle.team and could_fall(u))
        moves = Moves(battle, enemy, points, ignoring=gone)
        if any(at in moves.reach and at not in barred_cells(moves, obeys_orders) for at in flags):
            yield Cause("flag", enemy)
