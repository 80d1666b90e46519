"""The commands on maps with green and yellow, and with no red."""

import json

import pytest

from game.cli.solve import numbered_orders
from game.tactics.battle import Battle
from game.tactics.commands import Act
from game.text.texts import Texts
from tests.drawn import scenario

NO_RED = """
tiles: ['.......', '.......']
units:
  - {name: Elin, at: [0, 0], wounds: 19, attack: 0, move: 1}
  - {name: Hob, at: [0, 1], team: green, attack: 0, move: 1}
  - {name: Gorm, at: [4, 0], team: yellow, orders: hold}
lose: {all: [{after: 2}, {after: 3}]}
goal: {survive: 9}
"""
RELAY = """
tiles: ['.......']
units:
  - {name: Page, at: [0, 0], attack: 0, move: 3, traits: relay}
  - {name: Elin, at: [1, 0], move: 1}
  - {name: Gorm, at: [6, 0], team: yellow, health: 1}
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "map.yaml").write_text(NO_RED)
    return tmp_path / "map.yaml"


def test_red_counts_the_wins_of_blues_enemies(run, path):
    tally = json.loads(run("simulate", path, "--games", 2, "--json")[1])
    assert tally == {"games": 2, "blue": 0, "red": 2, "draws": 0, "mean_turns": 3}
    assert "its enemies won 2 (100%)" in run("simulate", path, "--games", 2)[1]


def test_a_recorded_game_has_a_player_for_each_team_and_replays_to_its_end(run, path):
    replay = path.with_name("game.json")
    played = run("simulate", path, "--red", "easy", "--record", replay, "--json")[1]
    assert json.loads(played) == {"winner": "yellow", "how": "all", "turns": 3}
    assert run("replay", replay, "--json")[1] == played
    players = json.loads(replay.read_text())["players"]
    assert players == {"blue": "hard", "green": "hard", "yellow": "easy"}
    assert run("simulate", path)[1].startswith("Yellow ")


@pytest.mark.parametrize("name", ["Elin", "Hob"])
def test_an_enemy_keeps_to_its_orders_against_blue_and_its_ally_alike(run, path, name):
    def damage():
        cells = json.loads(run("range", path, "--unit", name, "--danger", "--json")[1])["cells"]
        return {cell["damage"] for cell in cells}

    assert damage() == {0}
    path.write_text(NO_RED.replace(", orders: hold", ""))
    assert damage() == {8}


def test_a_unit_is_as_the_first_turns_events_leave_it(run, path):
    path.write_text(NO_RED + "events: {when: {turn: 1}, grant: {unit: Elin, move: 2}, leave: Hob}")
    assert json.loads(run("range", path, "--unit", "Elin", "--json")[1])["points"] == 3
    assert run("screenshot", path, path.with_suffix(".png"), "--unit", "Hob")[0] == 1
    assert run("screenshot", path, path.with_suffix(".png"), "--unit", "Gorm")[0] == 0


def test_a_solution_tells_a_relay_from_a_heal():
    lines = numbered_orders(Battle.start(scenario(RELAY)), [Act(0, ((0, 0),), 1)], Texts())
    assert lines == ["1. Page at [0, 0] hands its points to Elin at [1, 0]"]
