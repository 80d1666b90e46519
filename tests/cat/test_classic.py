import json

import pytest

from game.cat import CATS, Board
from game.cat.chase import Chase
from tests.drawn import CASES


def test_the_classic_cat_matches_the_reference_cases():
    cases = json.loads((CASES / "classic-cat.json").read_text())
    steps = [CATS["classic"](Board(9, case["blocked"], case["cat"])) for case in cases]
    assert steps == [case["next"] and tuple(case["next"]) for case in cases]


def test_a_block_that_is_not_allowed_costs_no_turn():
    chase = Chase((Board(blocked=frozenset({(0, 0)})),))
    for cell in [(4, 4), (0, 0), (9, 0)]:
        assert chase.after_block(cell, CATS["classic"]) == chase
    for x in range(4):
        chase = chase.after_block((x + 4, 8), CATS["classic"])
    assert (chase.board.escaped, chase.moves) == (True, 4)
    assert chase.after_block((4, 4), CATS["classic"]) == chase


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"size": 2}, "size must be"),
        ({"cat": (9, 0)}, "not a cell"),
        ({"blocked": {(-1, 0)}}, "not a cell"),
        ({"blocked": {(4, 4)}}, "is blocked"),
    ],
)
def test_a_bad_board_names_its_fault(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Board(**arguments)
