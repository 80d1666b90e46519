"""The example missions keep their ideas: none is won by waiting."""

import pytest

from game.files.maps import load_map
from game.shipped import shipped
from game.tactics.battle import Battle
from game.tactics.commands import EndTurn
from game.tactics.computer import plan_turn
from tests.tactics.oracles import after


@pytest.mark.parametrize("name", ["the-millers-rescue", "three-flags", "the-quay", "the-siege"])
def test_a_blue_that_does_nothing_loses(name):
    battle = Battle.start(load_map(shipped("maps") / "examples" / f"{name}.yaml").content)
    while not battle.outcome:
        orders = [EndTurn()] if battle.team == "blue" else plan_turn(battle, "hard", 0)
        battle = after(battle, orders)
    assert battle.winner in ("red", "yellow")
