import pytest

from game.files.maps.catalog import short_name
from game.files.maps.load import load_map
from game.tactics.battle import Battle
from game.tactics.commands import Act, EndTurn, IllegalCommandError, Move
from scripts import battles
from scripts.record_wins import record
from scripts.wins import WINS, earned, ending, games_in, is_won, read_go, record_of, write_go
from tests.drawn import scenario

SHIPPED = battles.in_campaign() + battles.singles()
ERRAND = """
opponent: easy
tiles: |
  ........
  ........
  ........
  ........
medals: [{visit: [0, 3]}, no_losses, {within: 4}]
units: [{at: [3, 0], attack: 30}, {at: [7, 0], team: red, orders: hold}]
"""
CROWD = """
tiles: |
  ..........
  ..........
  ..........
  ..........
medals: [{visit: [0, 3]}, no_losses]
goal: {defeat: Gorm}
units:
  - {at: [1, 3], attack: 30}
  - {name: Elin, at: [3, 0]}
  - {name: Ash, at: [4, 1], team: green, orders: hold}
  - {at: [9, 3], team: yellow, orders: hold}
  - {name: Gorm, at: [9, 0], team: red, orders: hold}
events:
  - {when: {enters: [0, 3], by: Elin}, grant: {attack: 2}}
  - {when: {meets: [Elin, Ash]}, join: Ash}
"""


@pytest.fixture
def errand(tmp_path):
    (tmp_path / "errand.yaml").write_text(ERRAND)
    return tmp_path / "errand.yaml", tmp_path / "errand.txt"


@pytest.mark.parametrize("path", SHIPPED, ids=short_name)
def test_each_battle_and_each_medal_has_a_recorded_win(path):
    """If this fails after a change that you meant, run `python -m scripts.record_wins`."""
    played = load_map(path).content
    ends = [ending(played, lines) for lines in games_in(record_of(path))]
    assert ends
    assert all(map(is_won, ends))
    assert set().union(*map(earned, ends)) == set(played.medals)


def test_no_record_is_left_of_a_battle_that_is_gone():
    kept = {path.with_name(path.name.replace(".opening", "")) for path in WINS.rglob("*.txt")}
    assert kept == set(map(record_of, SHIPPED))


@pytest.mark.parametrize(
    ("line", "commands"),
    [
        ("blue", [EndTurn()]),
        ("blue 3,0>5,0", [Move(0, ((3, 0), (4, 0), (5, 0))), EndTurn()]),
        ("blue 3,0>3,1>4,1>4,0", [Move(0, ((3, 0), (3, 1), (4, 1), (4, 0))), EndTurn()]),
        ("blue 3,0>6,0x7,0", [Act(0, ((3, 0), (4, 0), (5, 0), (6, 0)), 1)]),
    ],
)
def test_a_go_is_read_as_it_is_written(line, commands):
    battle = Battle.start(scenario(ERRAND))
    assert (read_go(battle, line), write_go(battle, commands)) == (commands, line)


@pytest.mark.parametrize("order", ["0,0>1,0", "3,0x7,0", "3,0x4,0", "3,0>0,3", "3,0-4,0"])
def test_a_mistaken_order_is_named(order):
    with pytest.raises(IllegalCommandError, match=f"turn 1, {order}: "):
        read_go(Battle.start(scenario(ERRAND)), f"blue {order}")


def test_the_search_goes_out_of_its_way_for_a_medal(errand):
    assert record(*errand) == []
    played = scenario(ERRAND)
    assert {m for g in games_in(errand[1]) for m in earned(ending(played, g))} == set(played.medals)


def test_a_record_is_kept_while_it_wins_and_no_longer(errand):
    game = ["blue 3,0>1,3", "red", "blue 1,3>0,3", "red", "blue 0,3>2,0", "red", "blue 2,0>6,0x7,0"]
    errand[1].write_text("\n".join(game))
    record(*errand)
    assert games_in(errand[1]) == [game]
    errand[0].write_text(ERRAND.replace("[7, 0]", "[7, 1]"))
    assert record(*errand) == []
    assert game not in games_in(errand[1])


def test_an_opening_is_played_as_written(errand):
    errand[1].with_suffix(".opening.txt").write_text("blue 3,0>0,1  # the long way\nblue 0,1>0,3")
    record(*errand)
    assert games_in(errand[1])[0][:3] == ["blue 3,0>0,1", "red", "blue 0,1>0,3"]


def test_a_medal_that_cannot_be_had_is_told(errand):
    errand[0].write_text(ERRAND.replace("within: 4", "within: 1").replace("[3, 0]", "[0, 0]"))
    [missed] = record(*errand, effort=80)
    assert missed.startswith("NO WIN with within 1")


def test_among_four_teams_a_star_is_fetched_by_the_hero_that_it_rewards(errand):
    errand[0].write_text(CROWD)
    assert record(*errand) == []
    ends = [ending(scenario(CROWD), game) for game in games_in(errand[1])]
    assert "Elin" in {reward.unit.name.get("en") for end in ends for reward in end.rewards}


def test_an_opening_is_answered_by_each_other_team_and_may_order_a_recruit(errand):
    errand[0].write_text(CROWD)
    errand[1].with_suffix(".opening.txt").write_text("blue\nblue 3,0>4,0 4,1>5,1")
    assert record(*errand) == []
    first = ["blue", "green", "red", "yellow", "blue 3,0>4,0 4,1>5,1"]
    assert first in [game[:5] for game in games_in(errand[1])]
