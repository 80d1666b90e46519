import pytest

from game.files.maps.catalog import maps_in, short_name
from game.files.maps.load import load_map
from game.pathfinding.geometry import distance
from game.shipped import shipped
from game.tactics.battle import Battle
from game.tactics.commands import Act, EndTurn, Move
from game.tactics.computer import plan_turn, play_out
from scripts.win_search import opened
from scripts.wins import games_in, record_of, write_go
from tests.drawn import scenario
from tests.tactics.oracles import after

BATTLES = maps_in(shipped("maps") / "battles")


def test_easy_makes_the_most_damaging_attack():
    battle = Battle.start(
        scenario("""
        tiles: "....."
        units: [{at: [2, 0]}, {at: [1, 0], team: red, class: guard}, {at: [4, 0], team: red}]
    """)
    )
    assert plan_turn(battle, "easy", 0) == [Act(0, ((2, 0), (3, 0)), 2), EndTurn()]


def test_easy_walks_round_what_it_can_never_enter():
    battle = Battle.start(
        scenario("""
        tiles: [".^..", ".X.X", ".X.X", ".X.X", "...X"]
        units: [{at: [0, 0], move: 3}, {at: [3, 0], team: red}]
    """)
    )
    assert plan_turn(battle, "easy", 0)[0] == Move(0, ((0, 0), (0, 1), (0, 2), (0, 3)))


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_it_finds_an_enemy_far_away_behind_a_wall(level):
    rows = ["." * 90, "X" * 89 + ".", "." * 90]
    units = "[{at: [0, 0]}, {at: [0, 2], team: red, move: 0, health: 1}]"
    text = f"tiles: {rows}\ndraw_after: 60\nunits: {units}"
    *_, (_, battle) = play_out(Battle.start(scenario(text)), {"blue": level, "red": "easy"}, 0)
    assert battle.outcome.winner == "blue"


def test_hard_finishes_one_enemy_rather_than_wound_two():
    battle = Battle.start(
        scenario("""
        tiles: [".....", ".....", "....."]
        units:
          - {at: [0, 0]}
          - {at: [0, 2]}
          - {at: [3, 0], team: red}
          - {at: [3, 2], team: red, health: 16}
    """)
    )
    assert [unit.id for unit in after(battle, plan_turn(battle, "hard", 0)).army("red")] == [2]


def test_hard_keeps_blue_off_the_flag():
    battle = Battle.start(
        scenario("""
        tiles: [".........", ".........", "........."]
        goal: {seize: [4, 0]}
        units: [{at: [0, 2], class: rider}, {at: [8, 0], team: red}]
    """)
    )
    battle = after(battle, [EndTurn()])
    assert after(battle, plan_turn(battle, "hard", 0)).unit_at((4, 0)).team == "red"


def test_hard_does_not_wait_for_ever():
    battle = Battle.start(
        scenario(f"tiles: '+{'.' * 16}'\nunits: [{{at: [0, 0]}}, {{at: [16, 0], team: red}}]")
    )
    while not battle.last_damage and not battle.outcome:
        battle = after(
            battle, [EndTurn()] if battle.team == "blue" else plan_turn(battle, "hard", 0)
        )
    assert 0 < battle.last_damage <= 8


@pytest.mark.parametrize("path", BATTLES, ids=short_name)
def test_red_still_plays_as_in_the_recorded_win(path):
    """If this fails after a change that you meant, run `python -m scripts.record_wins`."""
    lines = games_in(record_of(path))[0]
    game = opened(Battle.start(load_map(path).content), lines)
    assert [write_go(go.before, go.commands) for go in game] == lines


def test_the_battles_use_every_goal_class_and_grid():
    maps = [load_map(path).content for path in BATTLES]
    assert len({type(each.goal) for each in maps}) == 3
    assert len({unit.kind.look for each in maps for unit in each.units}) == 6
    assert sum(each.field.shape == "hex" for each in maps) >= 2


def test_master_keeps_its_army_closer_together_than_hard():
    units = "[{at: [1, 0]}, {at: [1, 8]}, {at: [7, 4], team: red, move: 3}]"
    battle = Battle.start(scenario(f"tiles: {['.' * 12] * 9}\nunits: {units}"))

    def gap(level):
        one, other = after(battle, plan_turn(battle, level, 0)).army("blue")
        return distance("square", one.at, other.at)

    assert gap("master") < gap("hard")
