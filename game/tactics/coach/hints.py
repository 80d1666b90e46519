"""A whole turn of advice, an order at a time, each with its reason in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import assert_never

from game.pathfinding import Cell
from game.tactics.analysis.objectives import objectives_of
from game.tactics.analysis.risk import Risk, doomed, risk_of
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.battle import Battle
from game.tactics.combat import forecast_for
from game.tactics.commands import Act, Command, EndTurn, Move, Wait
from game.tactics.computer import master
from game.tactics.computer.survey import Survey
from game.tactics.dice import Dice
from game.tactics.model.names import names_of, terrain_name, unit_name
from game.tactics.model.units import Unit
from game.tactics.movement import moves_of
from game.tactics.rules import perform, unit_with_id
from game.tactics.solver import solve
from game.tactics.strike import Forecast
from game.tactics.traits.trait import Alter, Hit
from game.text.phrases import Phrase, phrase

from .threats import threat_to

SOLVER_WORK = 1_000_000
_MOST_ORDERS = 20  # a larger army's later orders are planned again when they come


@dataclass(frozen=True)
class Hint:
    battle: Battle  # where it applies
    command: Command
    later: Sequence[Command]  # the rest of the turn
    is_proven: bool  # to win this turn; otherwise it is only `master`'s judgement
    obeys_orders: bool  # the enemy does, as the computer plays it

    def risk(self, battle: Battle, unit: Unit) -> Risk:
        return risk_of(battle, unit, self.obeys_orders)

    @property
    def reason(self) -> Phrase:
        after, _ = perform(self.battle, self.command)
        match command := self.command:
            case EndTurn() | Wait():
                return phrase("hint.end_wins") if self.is_proven else _why_end(self)
            case Act():
                return _why_act(self, command)
            case Move():
                return _why_move(self, command, after)
            case _:
                assert_never(command)


def hints(battle: Battle, obeys_orders: bool = True) -> list[Hint]:
    """A hint for each order of the rest of the turn, so that each follows from the last."""
    budget = WorkBudget()
    commands, is_proven = best_turn(battle, budget)
    found = []
    for done, command in enumerate(commands[:_MOST_ORDERS], 1):
        later = commands[done : done + _MOST_ORDERS]
        found.append(Hint(battle, command, later, is_proven, obeys_orders))
        battle = budget.after(battle, command)
    return found


def best_turn(battle: Battle, budget: WorkBudget) -> tuple[Sequence[Command], bool]:
    """The orders that the coach would give, and whether they are proven to win."""
    if win := solve(battle, budget, SOLVER_WORK).orders:
        return win, True
    return master.plan(Survey(without_orders(battle), budget), Dice(0)).commands, False


def without_orders(battle: Battle) -> Battle:
    """The battle with the moving team's orders lifted, as they do not bind a person."""
    return battle.updated(*(u.changed(orders=None) for u in battle.army(battle.team) if u.orders))


def _why_end(hint: Hint) -> Phrase:
    battle = hint.battle
    if (threat := threat_to(battle, hint.obeys_orders)) and threat.is_proven:
        return phrase("hint.end_lost", cause=threat.cause.in_words("threat"))
    if len(battle.army(battle.team)) > _MOST_ORDERS:
        return phrase("hint.end")
    if in_danger := doomed(battle, battle.team, hint.obeys_orders):
        return phrase("hint.end_in_danger", unit=names_of(in_danger))
    return phrase("hint.end_safe")


def _why_act(hint: Hint, act: Act) -> Phrase:
    unit, target = unit_with_id(hint.battle, act.unit), unit_with_id(hint.battle, act.target)
    result = forecast_for(moves_of(hint.battle, unit), act.route[-1], target, act.route)
    names = {"unit": unit_name(unit), "target": unit_name(target)}
    if result.healing:
        return phrase("hint.heal", n=result.healing, **names)
    if result.fells(target):
        return phrase("hint.kill" if result.damage == target.health else "hint.sink", **names)
    if not result.damage:
        altered = next(effect for effect in result.effects if isinstance(effect, Alter))
        return phrase(f"hint.{altered.trait}", **names)
    if finisher := _finisher(hint, target):
        key = "hint.set_up" if result.pushed_to else "hint.weaken"
        return phrase(key, n=result.damage, ally=unit_name(finisher), **names)
    kind = _kind_of_blow(hint.battle, result)
    return phrase(f"hint.{kind}", n=result.damage, back=result.counter, **names)


def _kind_of_blow(battle: Battle, result: Forecast) -> str:
    if result.pushed_to:
        return "into_mark" if any(u.marked == result.pushed_to for u in battle.units) else "shove"
    others = (effect.unit for effect in result.effects if isinstance(effect, Hit))
    if any(battle.scenario.sides.are_enemies(battle.team, other.team) for other in others):
        return "several"
    return "trade" if result.counter else "free_blow"


def _finisher(hint: Hint, target: Unit) -> Unit | None:
    battle = hint.battle
    for command in (hint.command, *hint.later):
        battle, _ = perform(battle, command)
        if isinstance(command, Act) and not battle.unit(target.id):
            return hint.battle.unit(command.unit)
    return None


def _why_move(hint: Hint, move: Move, after: Battle) -> Phrase:
    battle, cell = hint.battle, move.route[-1]
    unit, objectives = unit_with_id(battle, move.unit), objectives_of(battle)
    name, there = unit_name(unit), after.unit(unit.id)
    if any(
        flag.cell == cell and flag.is_for(unit) for flag in (*objectives.flags, *objectives.stakes)
    ):
        return phrase("hint.seize", unit=name)
    if ally := _next_on(hint, unit.at):
        return phrase("hint.make_way", unit=name, ally=unit_name(ally))
    if hint.is_proven or there is None:
        return phrase("hint.prepare", unit=name)
    if cell in objectives.flags_against(unit.team):
        return phrase("hint.keep_flag", unit=name)
    alone, settled = hint.risk(after, there), _settled(after, hint.later)
    now = hint.risk(settled, settled.unit(unit.id) or there)
    reason = _why_there(hint, unit, cell, now)
    is_true_now = now.loss >= alone.loss
    return reason if is_true_now else phrase("hint.together", reason=reason, n=alone.loss)


def _settled(battle: Battle, commands: Sequence[Command]) -> Battle:
    """The battle after these commands, just before the turn ends."""
    for command in commands:
        if not isinstance(command, EndTurn):
            battle, _ = perform(battle, command)
    return battle


def _why_there(hint: Hint, unit: Unit, cell: Cell, now: Risk) -> Phrase:
    name, before = unit_name(unit), hint.risk(hint.battle, unit)
    if now.loss < before.loss:
        key = "hint.safer" if now.loss else "hint.escape"
        return phrase(key, unit=name, n=now.loss, before=before.loss)
    if not now.loss:
        return phrase("hint.safe", unit=name)
    if now.is_lethal:
        return phrase("hint.sacrifice", unit=name)
    terrain = hint.battle.field[cell]
    key = "hint.cover" if terrain.defense > 0 else "hint.stand"
    return phrase(key, unit=name, n=now.loss, place=terrain_name(terrain))


def _next_on(hint: Hint, cell: Cell) -> Unit | None:
    """The ally that is to strike from that cell later in the turn, if any is."""
    acts = (each for each in hint.later if isinstance(each, Act) and each.route[-1] == cell)
    return next((hint.battle.unit(act.unit) for act in acts), None)
