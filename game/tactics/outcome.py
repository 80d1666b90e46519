"""Judges a battle after each thing that happens: which parts of goals are met, and who has won."""

from .battle import Battle
from .model.goals import Condition, Facts, Rout, Seize
from .model.position import Outcome
from .model.teams import Team


def judged(battle: Battle, facts: Facts) -> Battle:
    """The battle with any outcome that the facts bring. Of a win and a loss, the loss counts."""
    scenario = battle.scenario
    gone = (*facts.fallen, *facts.departed)
    is_news = gone or facts.ended or scenario.parts or (scenario.flags and facts.stopped)
    if battle.outcome or scenario.is_sandbox or not is_news:
        return battle
    foes = scenario.sides.enemies_of("blue")
    losers = {unit.team for unit in gone} if gone else ()
    is_routed = (
        bool(gone) and any(team in foes for team in losers) and not battle.enemies_of("blue")
    )
    facts = facts._replace(foes=foes) if scenario.lose or scenario.parts else facts
    if scenario.parts:
        achieved = frozenset(p for p in scenario.parts if _is_achieved(battle, p, facts, is_routed))
        battle, facts = battle.updated(achieved=achieved), facts._replace(achieved=achieved)
    for loss in scenario.lose:
        if loss.is_met(facts):
            return battle.updated(outcome=Outcome(_victor(battle, loss), loss.key, loss))
    if "blue" in losers and not battle.army("blue"):
        return battle.updated(outcome=Outcome(_victor(battle), Rout.key))
    for goal in scenario.goals:
        if goal.is_met(facts):
            return battle.updated(outcome=Outcome("blue", goal.key, goal))
    if is_routed and (scenario.rout_wins or Rout() in scenario.goals):
        return battle.updated(outcome=Outcome("blue", Rout.key))
    return battle


def _is_achieved(battle: Battle, part: Condition, facts: Facts, is_routed: bool) -> bool:
    """Whether a part of an ``All`` is met. It stays so, unless a flag is lost or enemies come."""
    was_achieved = part in battle.achieved
    if isinstance(part, Rout):
        return is_routed or (was_achieved and not battle.enemies_of("blue"))
    if taker := next((unit for unit in facts.stopped if unit.at == part.flag), None):
        is_its_side = (taker.team not in facts.foes) == isinstance(part, Seize)
        return is_its_side and (was_achieved or not part.named or taker.is_called(part.named))
    return was_achieved or part.is_met(facts)


def _victor(battle: Battle, loss: Condition | None = None) -> Team:
    """The enemy to name as the winner: the one on the flag, the one to move, or any other."""
    foes = battle.scenario.sides.enemies_of("blue")
    taker = battle.unit_at(loss.flag) if loss and loss.flag else None
    likely = [taker.team if taker else battle.team, *(unit.team for unit in battle.units), *foes]
    return next(team for team in likely if team in foes)
