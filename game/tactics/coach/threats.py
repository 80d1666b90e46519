"""Whether the enemy could win if this go ended now, and how."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal, NamedTuple

from game.pathfinding import Cell
from game.pathfinding.geometry import distance
from game.tactics.analysis.relays import with_relays
from game.tactics.analysis.risk import may_strike, risk_of
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.commands import Act, Command, EndTurn, IllegalCommandError, Move, Route, Struck
from game.tactics.model.goals import All, Condition, Rout
from game.tactics.model.names import unit_name
from game.tactics.model.units import Unit
from game.tactics.movement import Moves
from game.tactics.rules import perform, unit_with_id
from game.tactics.script.obey_orders import barred_cells
from game.tactics.solver import Verdict, solve
from game.tactics.traits import traits_of
from game.text.phrases import Phrase, phrase

_MOST_ROUTED = 30  # units: that a larger army might fall in one go is not worth a warning
_WORK = 500_000
_WORK_AT_ONCE = 6_000  # a part of one frame, and enough for most positions


class Cause(NamedTuple):
    """What loses a battle. ``unit`` is the one that falls, or that takes the flag."""

    kind: Literal["falls", "flag", "rout", "time", "all"]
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
    """The battle as an enemy's go begins, and whether that enemy can win in it.

    Of several other teams, each is tried while the rest stand still. Only the risk can then rule
    out a win that takes more than one of them.
    """
    start, _ = perform(battle, EndTurn())
    sides, is_over = battle.scenario.sides, start.outcome is not None
    for _ in sides.order[1:]:
        if start.outcome or start.team == battle.team:
            break
        if not sides.win_together(start.team, battle.team):
            verdict = solve(start, WorkBudget(), work, obeys_orders)
            if verdict.is_winnable or len(sides.order) == 2:
                return start, verdict
        start, _ = perform(start, EndTurn())
    if start.winner and not start.is_won_by(battle.team):
        return start, Verdict(True)
    is_doubtful = not is_over and any(_possible_causes(battle, obeys_orders))
    return start, Verdict(None if is_doubtful else False)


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


def cause_of(lost: Battle) -> Cause:
    """Why a battle that has just been won was lost by the other side."""
    condition = lost.outcome and lost.outcome.cause
    if not condition:
        return Cause("rout")
    if isinstance(condition, All):
        return Cause("all")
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
    if blow is None:  # it heals or helps, or wins by its walk alone
        return Step(order.route, None, phrase("threat.helps", unit=unit, target=unit_name(target)))
    there = after.unit(target.id)
    key = "fells" if there is None else "hits" if there.at == target.at else "shoves"
    words = phrase(f"threat.{key}", unit=unit, target=unit_name(target), n=blow.amount)
    return Step(order.route, target.at, words)


def _possible_causes(battle: Battle, obeys_orders: bool) -> Iterator[Cause]:
    """The defeats that the risk does not rule out."""
    scenario, team = battle.scenario, battle.team
    is_with_blue = scenario.sides.win_together(team, "blue")

    def could_fall(unit: Unit) -> bool:
        is_at_its_mercy = unit.team != team and unit.points_next  # it may walk anywhere
        return bool(is_at_its_mercy and may_strike(battle, unit, unit.points_next)) or (
            risk_of(battle, unit, obeys_orders).is_lethal
        )

    def could_take(enemy: Unit, flag: Cell) -> bool:
        enemy = with_relays(battle, enemy, obeys_orders, frozenset(battle.taken_cells)).refreshed()
        if distance(battle.field.shape, enemy.at, flag) > enemy.points:
            return False
        near = battle.units_near(enemy.at, enemy.points + 1)
        gone = (u for u in near if u.team != team or could_fall(u) or _could_be_pushed(battle, u))
        moves = Moves(battle, enemy, enemy.points, ignoring=frozenset(u.at for u in gone))
        return flag in moves.reach and flag not in barred_cells(moves, obeys_orders)

    def cause_by(way: Condition) -> Cause | None:
        if isinstance(way, All):
            open_parts = (part for part in way.parts if part not in battle.achieved)
            count = sum(cause_by(part) is not None for part in open_parts)
            return Cause("all") if count >= way.missing(battle.achieved) else None
        if isinstance(way, Rout):
            army = battle.army("blue") if is_with_blue else battle.enemies_of("blue")
            return (
                Cause("rout") if len(army) <= _MOST_ROUTED and all(map(could_fall, army)) else None
            )
        named = [unit for unit in battle.units if not way.named or unit.is_called(way.named)]
        if flag := way.flag:
            takers = (u for u in named if not scenario.sides.win_together(u.team, team))
            return next((Cause("flag", unit) for unit in takers if could_take(unit, flag)), None)
        if way.named:
            return next((Cause("falls", unit) for unit in named if could_fall(unit)), None)
        return Cause("time") if battle.turn >= vars(way)["turns"] else None

    ways = (*(scenario.lose if is_with_blue else scenario.goals), Rout())
    return filter(None, map(cause_by, sorted(ways, key=lambda way: bool(way.flag))))


def _could_be_pushed(battle: Battle, unit: Unit) -> bool:
    return any(traits_of(enemy).pushes for enemy in may_strike(battle, unit, 0))
