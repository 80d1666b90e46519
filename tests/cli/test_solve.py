import json

from game.files.maps import load_map
from game.files.user.saves import parse_command
from game.tactics.battle import Battle
from tests.tactics.oracles import after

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
    assert (status, "no two of the map's teams fight" in error) == (1, True)


def test_check_gives_the_verdict_on_a_map_that_must_be_won_at_once(run, tmp_path):
    assert "blue can win in its first turn" in run("check", written(tmp_path, 16))[1]
    assert "blue cannot win in its first turn" in run("check", written(tmp_path, 17))[1]
    assert "first turn" not in run("check", "the-ford")[1]


def test_check_appraises_a_puzzle_without_giving_it_away(run):
    assert run("check", "the-toll-bridge")[1].splitlines()[1:] == [
        "  Solutions: essentially one.",
        "  Greed: a greedy player misses it.",
        "  Grade: Gentle. Chance would find it 1 time in 3.",
    ]


def test_check_shows_a_second_solution(run, tmp_path):
    path = written(tmp_path, 8)
    lines = run("check", path)[1].splitlines()
    assert lines[1:3] == ["  Solutions: more than one. Here are two.", "    One:"]
    assert {"    Another:", "  Greed: a greedy player finds the win."} <= {*lines}
    [file] = json.loads(run("check", path, "--json")[1])["files"]
    puzzle, start = file["puzzle"], Battle.start(load_map(path).content)
    assert (file["ok"], puzzle["winnable"], puzzle["unique"], puzzle["greedy"]) == (
        True,
        True,
        False,
        True,
    )
    ends = [after(start, map(parse_command, orders)) for orders in puzzle["solutions"]]
    assert [end.outcome.winner for end in ends] == ["blue", "blue"]
    assert {orders[-1]["unit"] for orders in puzzle["solutions"]} == {0, 1}


def test_check_says_no_more_of_a_puzzle_with_no_win_or_of_another_map(run, tmp_path):
    assert len(run("check", written(tmp_path, 17))[1].splitlines()) == 1
    assert "puzzle" not in json.loads(run("check", "the-ford", "--json")[1])["files"][0]
