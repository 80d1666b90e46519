"""The computer players. Their effort is bounded by work, never by the clock, and they reckon in
whole numbers, so a seed gives the same game on every machine."""

from collections.abc import Iterator, Mapping
from random import Random

from ..battle import Battle
from ..commands import Command
from ..rules import perform
from ..scenario import Level
from ..units import Team
from . import easy, hard


def plan_turn(battle: Battle, level: Level, seed: int) -> list[Command]:
    """The rest of this team's turn: up to ending it, or to the end of the battle."""
    dice = Random(f"{seed} {battle.turn} {battle.team}")
    return easy.plan(battle, dice) if level == "easy" else hard.plan(battle, dice)


def play_out(
    battle: Battle, levels: Mapping[Team, Level], seed: int
) -> Iterator[tuple[Command, Battle]]:
    """Computer against computer: each command, with the battle after it."""
    while battle.outcome is None:
        for command in plan_turn(battle, levels[battle.team], seed):
            battle, _ = perform(battle, command)
            yield command, battle
