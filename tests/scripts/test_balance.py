from scripts.balance import Game, main, play, row
from tests.drawn import scenario

CHASE = """
name: Chase
opponent: easy
tiles: "............"
units:
  - {at: [0, 0], attack: 13, health: 45}
  - {at: [11, 0], team: red, orders: hold}
"""


def test_a_game_is_measured():
    """The soldier arrives in turn 2, and begins turn 3 with 37 health against 10."""
    assert play(scenario(CHASE), "easy", 0)[:4] == (True, 3, 2, 1)
    assert play(scenario(CHASE), "idle", 0)[:3] == (False, 15, None)


def test_the_pace_is_that_of_the_able_players():
    games = {
        "easy": [Game(True, 20, 1, 9, 0), Game(False, 3, 1, 0, 0)],
        "hard": [Game(True, 5, 2, 1, 1), Game(True, 8, 2, 0, 2), Game(False, 2, 2, 0, 3)],
    }
    assert row("A", "hard", games) == ["A", "hard", "1/2", "2/3", "5 (5–8)", "2", "0 (0–1)", "4/5"]


def test_the_table(tmp_path, capsys):
    (tmp_path / "chase.yaml").write_text(CHASE)
    main([str(tmp_path), "--games", "2", "--players", "idle", "easy"])
    assert capsys.readouterr().out.endswith("| Chase | easy | 0/2 | 2/2 | 3 | 2 | 1 | 2/4 |\n")
