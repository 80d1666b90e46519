from scripts.measure_picks import main

# Each blow deals 11 - 6 to the guard, or 11 with pierce, and the guard cannot strike back.
DUEL = """
tiles: ..
units:
  - {name: Elin, at: [0, 0], move: 0}
  - {class: guard, team: red, at: [1, 0], attack: 0, move: 0, health: 20}
lose: {after: 2}
"""


def test_each_offer_is_set_against_the_same_games_without_it(tmp_path, capsys):
    (tmp_path / "duel.yaml").write_text(DUEL)
    main([str(tmp_path / "duel.yaml"), "--games", "2"])
    assert capsys.readouterr().out.splitlines()[2:] == [
        "| | none | 0/2 | | |",
        "| Elin | pierce | 2/2 | +10 | 0 |",
        "| Elin | tough | 0/2 | +0 | 0 |",
    ]
