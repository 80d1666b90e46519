import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cat import Board, winning_blocks
from game.cat.codes import ALPHABET, decode, encode
from game.cat.dealing import GRADES, Deal, deal
from game.files.maps.catalog import maps_in
from game.files.maps.load import load_any
from game.shipped import shipped
from scripts.find_puzzles import difficulty
from tests.sizes import long

WINNING = {"easy": range(13, 121), "normal": range(4, 13), "hard": range(1, 4)}


@pytest.mark.parametrize(
    ("size", "seed"), [(7, 0), (7, 1), (9, 0), long(9, 1), long(9, 2), long(11, 0)]
)
@pytest.mark.parametrize("grade", GRADES)
def test_every_dealt_board_is_winnable_and_of_its_grade(size, grade, seed):
    board = deal(Deal(size, grade, seed))
    assert len(winning_blocks(board)) in WINNING[grade]
    assert board.cat == (size // 2, size // 2)


def test_a_seed_and_a_code_mean_the_same_board_in_every_release():
    board = Board(
        blocked=frozenset(
            [(1, 0), (2, 3), (4, 5), (4, 7), (5, 5), (6, 0), (6, 4), (7, 0), (7, 8), (8, 1), (8, 6)]
        )
    )
    assert deal(Deal(9, "normal", 1)) == board == decode("BQX8-H8T9-68A")


@st.composite
def boards(draw):
    size = draw(st.integers(3, 11))
    cells = st.tuples(*[st.integers(0, size - 1)] * 2)
    cat = draw(cells | st.just((size // 2, size // 2)))
    return Board(size, draw(st.frozensets(cells)) - {cat}, cat)


@given(boards(), st.data())
def test_a_code_gives_its_board_back_and_a_slip_is_caught(board, data):
    code = encode(board).replace("-", "")
    assert decode(encode(board)) == decode(f" {code.lower().replace('0', 'o')} ") == board
    at = data.draw(st.integers(0, len(code) - 1))
    wrong = data.draw(st.sampled_from(ALPHABET.replace(code[at], "")))
    with pytest.raises(ValueError, match="mistyped"):
        decode(code[:at] + wrong + code[at + 1 :])


@pytest.mark.parametrize("apart", [6, long(1)])
def test_the_thirty_puzzles_have_few_winning_first_blocks_and_grow_harder(apart):
    paths = maps_in(shipped("maps") / "puzzles")
    assert len(paths) == 30
    boards = [load_any(path).content.board for path in paths[::apart]]
    assert {len(winning_blocks(board)) for board in boards} == {1, 2, 3}
    measured = list(map(difficulty, boards))
    assert measured == sorted(measured)
