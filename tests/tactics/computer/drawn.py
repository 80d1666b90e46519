"""Small drawn battles, and the computer's goes in them."""

from game.tactics.battle import Battle
from game.tactics.commands import EndTurn
from game.tactics.computer import plan_turn
from tests.drawn import scenario
from tests.tactics.oracles import after

DUMMY = "team: red, attack: 0, move: 0"


def start(tiles, *units, rest=""):
    """``tiles`` has a space between its rows, and each unit is its keys without the braces."""
    listed = ", ".join(f"{{{unit}}}" for unit in units)
    return Battle.start(scenario(f"tiles: {tiles.split()}\nunits: [{listed}]\n{rest}"))


def go(battle, level):
    return after(battle, plan_turn(battle, level, 0))


def goes(battle, level, team="blue", turns=12):
    """The battle after each go, where the computer plays one team and the others are idle."""
    while not battle.outcome and battle.turn <= turns:
        battle = go(battle, level) if battle.team == team else after(battle, [EndTurn()])
        yield battle


def ending(battle, level, team="blue", turns=12):
    *_, last = goes(battle, level, team, turns)
    return last
