"""The computer plays to every goal, and uses every trait."""

import pytest

from game.tactics.analysis.danger import Threats
from game.tactics.battle import Battle
from game.tactics.commands import Act, Move
from game.tactics.computer import plan_turn, play_out
from tests.drawn import scenario
from tests.tactics.oracles import after

OPEN = "tiles: ['............', '............', '............']\n"
pytestmark = pytest.mark.parametrize("level", ["easy", "hard"])


def turn(level, units, extra=""):
    battle = Battle.start(scenario(f"{OPEN}units: [{units}]\n{extra}"))
    commands = plan_turn(battle, level, 0)
    return commands, after(battle, commands)


def test_it_takes_the_kill_that_wins(level):
    units = (
        "{at: [5, 1]}, {name: Gorm, at: [2, 1], team: red, "
        "health: 2}, {at: [8, 1], team: red, health: 8}"
    )
    assert turn(level, units, "goal: {defeat: Gorm}")[1].outcome.how == "defeat"


def test_it_does_not_throw_its_leader_away(level):
    units = "{name: Elin, at: [5, 1], health: 5}, {at: [8, 1], team: red, move: 0}"
    assert turn(level, units, "lose: {falls: Elin}")[1].outcome is None
    far = units.replace("[8, 1], team: red, move: 0", "[11, 1], team: red, move: 2")
    _, battle = turn(level, far, "lose: {falls: Elin}")
    assert battle.unit(0).at not in Threats().of(battle, battle.unit(1))


@pytest.mark.parametrize(
    ("team", "extra"),
    [("blue", "goal: {seize: [11, 0], by: Ash}"), ("red", "lose: {seized: [11, 0]}")],
)
def test_it_walks_to_the_flag_that_it_wins_on(level, team, extra):
    foe = {"blue": "red", "red": "blue"}[team]
    units = (
        f"{{name: Ash, at: [4, 0], team: {team}, move: 2}}, "
        f"{{at: [0, 2], team: {foe}, orders: hold, defense: 99}}"
    )
    battle = Battle.start(scenario(f"{OPEN}units: [{units}]\n{extra}"))
    *_, (_, battle) = play_out(battle, {team: level, foe: "easy"}, 0)
    assert (battle.outcome.winner, battle.outcome.how[:5]) == (team, "seize")


def test_a_charge_takes_the_far_side_and_an_aim_the_near(level):
    units = "{at: [3, 1], traits: [%s], move: 6}, {at: [7, 1], team: red, attack: 0}"
    assert turn(level, units % "aim")[0][0].route[-1] == (6, 1)
    assert turn(level, units % "charge")[1].unit(1).health == 10


def test_it_shoves_against_the_edge_for_the_kill(level):
    assert turn(level, "{at: [3, 0], traits: [shove]}, {at: [5, 0], team: red, health: 11}")[
        1
    ].outcome


def test_it_runs_after_it_hits(level):
    foes = (
        "{at: [8, 1], team: red, attack: 0, move: 0}, "
        "{at: [9, 1], team: red, move: 0, reach: 2, defense: 99}"
    )
    commands, battle = turn(level, "{at: [6, 1], traits: [hit_and_run], move: 7}, " + foes)
    assert [type(command) for command in commands[:2]] == [Act, Move]
    assert battle.unit(0).at not in Threats().of(battle, battle.unit(2))


def test_a_charging_unit_attacks_at_any_price(level):
    units = (
        "{at: [3, 1], orders: charge, health: 1}, "
        "{at: [0, 0], orders: hold}, {at: [6, 1], team: red}"
    )
    assert turn(level, units)[1].unit(0) is None


def test_it_plays_on_while_an_army_has_yet_to_arrive(level):
    text = (
        f"{OPEN}units: [{{at: [0, 0]}}]\nevents: {{when: {{turn: 3}}, "
        "arrive: {at: [9, 0], team: red, health: 1}}"
    )
    *_, (_, battle) = play_out(Battle.start(scenario(text)), {"blue": level, "red": level}, 0)
    assert (battle.outcome.winner, battle.turn > 2) == ("blue", True)


@pytest.mark.parametrize("goal", ["rout", "{seize: [8, 0]}"])
def test_it_goes_to_the_cell_that_opens_its_only_way(level, goal):
    door = scenario(f"""
        tiles: "......X.."
        goal: {goal}
        units: [{{at: [3, 0]}}, {{at: [7, 0], team: red, orders: hold, attack: 0, health: 5}}]
        events: {{when: {{enters: [0, 0]}}, change: {{at: [6, 0], to: .}}}}
    """)
    *_, (_, end) = play_out(Battle.start(door), {"blue": level, "red": level}, 0)
    assert end.outcome.winner == "blue"
