from scripts.balance import Game, main, play, row, without_traits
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


GATE = """
tiles: |
  ....XXXX
  ....=...
  ....XXXX
units:
  - {at: [2, 1], defense: 20}
  - {at: [7, 1], team: red, move: 6}
goal: {survive: 3}
lose: {seized: [3, 0]}
"""


def test_a_win_by_one_turn_and_then_idling_is_found():
    assert not play(scenario(GATE), "idle", 1).is_won
    assert play(scenario(GATE), "camp", 1).is_won
    assert not play(scenario(CHASE), "camp", 0).is_won


def test_only_heroes_lose_their_traits():
    plain = without_traits(
        scenario("""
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
    )
    assert [unit.kind.traits for unit in plain.cast] == [(), ("shove",), (), ("aim",), ()]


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
