import json

from game.files.maps import load_map
from game.files.user.saves import parse_command
from game.tactics.battle import Battle
from tests.tactics.computer.test_computer import after

PUZZLE = """
tiles: ["X..", "..."]
lose: [{after: 1}, {falls: Ash}]
units:
  - {name: Ash, at: [1, 1], health: 1, move: 2}
  - {at: [0, 1], move: 1}
  - {at: [2, 1], team: red, health: %d}
"""


def written(tmp_path, health):
    path = tmp_path / "puzzle.yaml"
    path.write_text(PUZZLE % health)
    return path


def test_it_prints_the_orders(run, tmp_path):
    assert run("solve", written(tmp_path, 16)) == (
        0,
        "Verdict: blue can win in its first turn, in 3 orders.\n"
        "1. Ash at [1, 1] moves to [2, 0]\n"
        "2. Soldier at [0, 1] moves to [1, 1] and attacks Soldier at [2, 1]\n"
        "3. Ash at [2, 0] attacks Soldier at [2, 1]\n",
        "",
    )


def test_its_json_orders_win(run, tmp_path):
    path = written(tmp_path, 16)
    answer = json.loads(run("solve", path, "--json")[1])
    battle = after(Battle.start(load_map(path).content), map(parse_command, answer["orders"]))
    assert (answer["winnable"], battle.outcome.winner) == (True, "blue")


def test_no_is_an_answer_and_not_an_error(run, tmp_path):
    assert run("solve", written(tmp_path, 17), "--json") == (
        0,
        '{"winnable": false, "orders": []}\n',
        "",
    )


def test_a_sandbox_is_refused(run):
    status, _, error = run("solve", "open-field")
    assert (status, "only one team" in error) == (1, True)


def test_check_gives_the_verdict_on_a_map_that_must_be_won_at_once(run, tmp_path):
    assert "blue can win in its first turn" in run("check", written(tmp_path, 16))[1]
    assert "blue cannot win in its first turn" in run("check", written(tmp_path, 17))[1]
    assert "first turn" not in run("check", "the-ford")[1]
