"""What the allies who go before any enemy will do. The computer has no dice, so that is known."""

from collections.abc import Callable, Sequence

from game.tactics.battle import Battle
from game.tactics.commands import Command, EndTurn
from game.tactics.model.teams import Team
from game.tactics.rules import perform

Plan = Callable[[Battle], Sequence[Command] | None]  # a computer's go; None for a person's


def by_a_person(_: Battle) -> None:
    return None


def after_allies(battle: Battle, plan: Plan) -> Battle | None:
    """The battle as the last go before an enemy's is about to end.

    That is this go, unless an ally goes next. None if a person plays that ally.
    """
    sides, first = battle.scenario.sides, battle.team
    while not battle.outcome and battle.next_team != first:
        if sides.are_enemies(first, battle.next_team):
            break
        battle, _ = perform(battle, EndTurn())
        orders = () if battle.outcome else plan(battle)
        if orders is None:
            return None
        for order in (each for each in orders if each != EndTurn()):
            battle, _ = perform(battle, order)
    return battle


def as_one_team(battle: Battle, team: Team) -> Battle:
    """The battle as a go of ``team``, which has all its allies that stand until the enemy has gone.

    It is given as ``after_allies`` leaves it. So the risk to an ally ends where the team's own
    does, and not at the ally's next go, with a new turn's events in between.
    """
    moving = battle.scenario.sides.before_last_enemy(battle.team)
    idle = (unit for unit in battle.friends_of(team) if unit.team not in (team, *moving))
    return battle.updated(*(unit.changed(team=team) for unit in idle), team=team)
