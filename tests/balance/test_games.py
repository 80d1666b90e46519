import pytest

from game.balance.games import Setup, play, without_traits
from game.files.maps.catalog import find_map
from game.files.maps.load import load_map
from game.tactics.battle import Battle
from game.tactics.commands import EndTurn
from game.tactics.computer import play_out
from game.tactics.rules import perform
from tests.balance.maps import CHASE, GATE
from tests.drawn import scenario


def orders_by_turn(played, setup, team):
    """The turn of each of the team's orders, but for those that end its go."""
    battle, turns = Battle.start(played), []
    for command in play(played, setup)[0]:
        if battle.team == team and not isinstance(command, EndTurn):
            turns.append(battle.turn)
        battle, _ = perform(battle, command)
    return turns


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_level_plays_the_computers_own_game_of_that_seed(level):
    ford = load_map(find_map("the-ford")).content
    own = play_out(Battle.start(ford), {"blue": level, "red": ford.opponent}, 7)
    assert play(ford, Setup(level, seed=7))[0] == [command for command, _ in own]


def test_an_idler_gives_no_order_and_a_camper_none_after_the_first_turn():
    assert orders_by_turn(scenario(CHASE), Setup("idle"), "blue") == []
    assert set(orders_by_turn(scenario(CHASE), Setup("camp"), "blue")) == {1}
    assert orders_by_turn(scenario(GATE), Setup(red="idle"), "red") == []
    assert set(orders_by_turn(scenario(GATE), Setup("idle", red="camp"), "red")) == {1}


def test_a_win_by_one_turn_and_then_idling_is_found():
    assert play(scenario(GATE), Setup("idle", seed=1))[1].winner == "red"
    assert play(scenario(GATE), Setup("camp", seed=1))[1].winner == "blue"
    assert play(scenario(CHASE), Setup("camp"))[1].winner is None


def test_both_sides_can_camp():
    assert play(scenario(GATE), Setup("camp", red="camp"))[1].outcome


def test_only_heroes_lose_their_traits():
    with_traits = scenario("""
        tiles: .....
        units:
          - {name: Ida, at: [0, 0], traits: [shove]}
          - {at: [1, 0], traits: [shove]}
          - {name: Gorm, team: red, at: [2, 0], traits: [aim]}
          - {name: Grice, team: red, at: [3, 0], traits: [aim]}
        events:
          - when: {turn: 2}
            arrive: {name: Pim, at: [4, 0], traits: [brace]}
            join: Gorm
        """)
    plain = without_traits(with_traits)
    assert [unit.kind.traits for unit in plain.cast] == [(), ("shove",), (), ("aim",), ()]
    assert play(with_traits, Setup("plain")) == play(plain, Setup("hard"))
