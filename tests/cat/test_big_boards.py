"""Any board is answered or refused, by a count of work."""

import pytest

from game.cat import CATS, Board, OutOfWorkError, hint, player_wins, winning_blocks, work_budget
from game.cat.codes import encode
from game.cat.dealing import Deal, deal
from game.cat.hints import tightest_block
from tests.sizes import long

SOLVING = [player_wins, winning_blocks, hint, CATS["perfect"]]


def test_the_cat_starts_in_the_middle_unless_told_where():
    assert [Board(size).cat for size in (3, 4, 5, 11)] == [(1, 1), (2, 2), (2, 2), (5, 5)]
    assert Board() == Board(9, frozenset(), (4, 4))
    assert Board(size=5, cat=(4, 4)).escaped


@pytest.mark.parametrize("ask", SOLVING)
@pytest.mark.parametrize("size", [13, long(21), long(41)])
def test_a_search_stops_when_its_effort_is_spent(monkeypatch, ask, size):
    monkeypatch.setattr(work_budget, "BUDGET", 1_000_000)
    with pytest.raises(OutOfWorkError, match="too big"):
        ask(Board(size))


def test_a_chase_too_long_to_follow_is_refused():
    with pytest.raises(OutOfWorkError, match="too big"):
        player_wins(Board(41))


@pytest.mark.parametrize("ask", [*SOLVING, CATS["clever"], long(CATS["classic"])])
def test_a_huge_board_is_refused(ask):
    with pytest.raises(OutOfWorkError, match="too big"):
        ask(Board(10**9))


def test_choosing_among_too_many_blocks_is_refused():
    board = Board(work_budget.LARGEST)
    with pytest.raises(OutOfWorkError, match="too big"):
        tightest_block(board, filter(board.is_free, board.cells))


@pytest.mark.parametrize(
    "call",
    [lambda: encode(Board(10**9)), lambda: deal(Deal(10**9)), lambda: deal(Deal(9, "cruel"))],
)
def test_what_has_no_code_or_deal_is_refused(call):
    with pytest.raises(ValueError, match="board"):
        call()


def test_a_large_board_with_a_short_answer_is_answered():
    board = Board(120)
    door, *walls = board.steps()
    corridor = Board(120, {*walls, *board.with_cat(door).steps()} - {board.cat, door})
    assert (player_wins(corridor), hint(corridor)) == (True, door)
    assert len(winning_blocks(corridor)) == 120**2 - len(corridor.blocked) - 1
    assert not player_wins(Board(120, cat=(1, 1)))
    assert CATS["clever"](board) in board.steps()
    assert CATS["classic"](Board(10_001)) == (4_999, 4_999)


@pytest.mark.parametrize("size", [10, long(12)])
def test_an_empty_board_of_up_to_twelve_is_within_the_budget(size):
    assert not player_wins(Board(size))
