import json
from pathlib import Path

import pytest

from game.cli import main

CORRIDOR = """
tiles: ['..f......X.']
units: [{at: [0, 0], name: Ann, health: 8, move: 2},
  {at: [5, 0], team: red}, {at: [7, 0], team: red}]
"""


@pytest.fixture
def ask(tmp_path, capsys):
    (tmp_path / "map.yaml").write_text(CORRIDOR)

    def ask(*words):
        status = main(["range", str(tmp_path / "map.yaml"), *words])
        return status, "".join(capsys.readouterr())

    return ask


def test_danger(ask):
    cells = json.loads(ask("--unit", "Ann", "--danger", "--json")[1])["cells"]
    danger = {"attackers": 1, "damage": 8, "lethal": True, "direct": 8, "depends_on": []}
    assert cells[1] == {"at": [1, 0], "left": 1, **danger}
    assert "[1, 0]: 8 (Soldier 8): lethal" in ask("--unit", "Ann", "--danger")[1]


@pytest.mark.parametrize(
    ("name", "danger", "line"),
    [
        ("behind-a-blocker", (8, 0, [[1, 0]]), "8 (Soldier 8): lethal; 0 while Soldier stands"),
        ("shoved-onto-lava", (18, 18, []), "18 (Soldier 8, the ground 10): lethal"),
    ],
)
def test_danger_that_comes_of_felling_a_friend_or_of_a_shove(name, danger, line, capsys):
    path = Path(__file__).parents[1] / "cases" / "risk" / f"{name}.yaml"
    words = ["range", str(path), "--unit", "Ash", "--danger"]
    main([*words, "--json"])
    (cell,) = json.loads(capsys.readouterr().out)["cells"]
    assert (cell["damage"], cell["direct"], cell["depends_on"]) == danger
    main(words)
    assert line in capsys.readouterr().out


def test_why(ask):
    text = ask("--unit", "Ann", "--why", "4,0")[1]
    assert "costs 5 points, and it has 2. That way takes 3 turns" in text
    assert "ends at [1, 0]" in text
    answer = json.loads(ask("--from", "0,0", "--points", "3", "--why", "8,0", "--json")[1])["why"]
    assert (answer["reason"], answer["cost"], answer["turns"]) == ("too_far", 9, 3)
    assert "Wall is blocked" in ask("--unit", "Ann", "--why", "9,0")[1]


def test_what_cannot_be_asked(ask, capsys):
    assert ask("--unit", "Ann", "--why", "40,0")[0] == 1
    with pytest.raises(SystemExit, match="2"):
        ask("--from", "0,0", "--points", "3", "--danger")
    assert "--danger needs --unit" in capsys.readouterr().err
