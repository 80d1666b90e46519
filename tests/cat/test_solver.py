import json
from functools import cache
from random import Random

import pytest

from game.cat import CATS, Board, hint, player_wins, winning_blocks
from game.cat.hints import tightest_block
from game.cat.solver import Solver
from game.cat.work_budget import OutOfWorkError
from tests.drawn import CASES, scenario
from tests.sizes import counts, seeds

from ..pathfinding.reference import touching


def drawn(*rows):
    return scenario(f"game: cat\ntiles: {list(rows)}").board


def minimax(size):
    """The game by its rules alone: whether the player wins, by whose turn it is."""
    near = cache(lambda cell: touching("hex", cell))

    @cache
    def cat_moves(cat, free):
        steps = [cell for cell in near(cat) if cell in free]
        if any({0, size - 1} & set(step) for step in steps):
            return False
        return all(player_moves(step, free) for step in steps)

    @cache
    def player_moves(cat, free):
        return len(free) == 1 or any(cat_moves(cat, free - {cell}) for cell in free - {cat})

    return player_moves, cat_moves


def small_board(seed):
    """A few free cells, grown outward from the cat so that they matter."""
    dice = Random(seed)
    size = dice.choice([5, 6, 7])
    empty = Board(size, cat=(dice.randint(2, size - 3), dice.randint(2, size - 3)))
    free = [empty.cat]
    while len(free) < 13:
        cell = dice.choice(touching("hex", dice.choice(free[-4:] + free[:1])))
        if cell in empty and cell not in free:
            free.append(cell)
        elif dice.random() < 0.2:
            dice.shuffle(free)
    return Board(size, frozenset(empty.cells) - set(free), empty.cat), frozenset(free)


@pytest.mark.parametrize("boards", counts(20, 150))
def test_the_solver_agrees_with_plain_minimax(boards):
    verdicts = set()
    for seed in range(boards):
        board, free = small_board(seed)
        player_moves, cat_moves = minimax(board.size)
        expected = {cell for cell in free - {board.cat} if cat_moves(board.cat, free - {cell})}
        assert winning_blocks(board) == expected
        verdict = player_wins(board), player_wins(board, cat_to_move=True)
        assert verdict == (player_moves(board.cat, free), cat_moves(board.cat, free))
        verdicts.add(verdict)
    assert len(verdicts) == 3  # won either way, lost either way, and won only by moving first


def test_the_solver_agrees_with_the_reference_cases():
    for case in json.loads((CASES / "solved-cat.json").read_text()):
        board = Board(9, case["blocked"], case["cat"])
        assert player_wins(board, case["to_move"] == "cat") == (case["winner"] == "player"), case


def test_an_escaped_cat_has_won():
    board = Board(cat=(0, 4))
    assert (player_wins(board), winning_blocks(board), hint(board)) == (False, set(), None)
    assert [cat(board) for cat in CATS.values()] == [None] * 3


def test_a_solver_that_runs_out_of_work_gives_no_answer():
    with pytest.raises(OutOfWorkError):
        Solver(9, work=10).player_wins(Board())


def random_start(seed):
    cells = [cell for cell in Board().cells if cell != (4, 4)]
    return Board(blocked=frozenset(Random(seed).sample(cells, 8)))


def quick_hint(board):
    return tightest_block(board, winning_blocks(board))


@pytest.mark.parametrize("seed", seeds(3, 12))
def test_winning_blocks_beat_the_perfect_cat_exactly_where_the_solver_says(seed):
    board = start = random_start(seed)
    while not (board.escaped or board.trapped):
        board = board.with_block(quick_hint(board) or board.steps()[0])
        board = board.with_cat(CATS["perfect"](board) or board.cat)
    assert board.trapped == player_wins(start)


def test_a_lost_perfect_cat_leaves_the_fewest_winning_replies():
    boards = [b.with_block(quick_hint(b)) for b in map(random_start, range(8)) if player_wins(b)]
    assert boards
    for board in boards:
        replies = {step: len(winning_blocks(board.with_cat(step))) for step in board.steps()}
        assert replies[CATS["perfect"](board)] == min(replies.values())


def test_the_clever_cat_goes_round_by_the_step_with_most_routes():
    board = drawn("XXXXX", "X..XX", "XXC.X", "X..X.", "X..XX")
    assert CATS["clever"](board) == (1, 3)  # (2, 3) is as near, but has one way out, not two


def test_an_enclosed_clever_cat_takes_the_most_room():
    assert CATS["clever"](drawn("XXXXX", "X.XXX", "XXC.X", "XX..X", "XXXXX")) in [(3, 2), (2, 3)]
