"""Par, the verdict against one cat, and hints, held to a search that tries every block."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

from game.cat import CATS, Board, hint, par, player_wins, winning_blocks
from game.cat.bits import bits_for, each
from game.cat.chase import Chase
from game.cat.codes import decode
from game.cat.dealing import Deal, deal
from game.cat.hints import reason_for
from game.cat.par_search import find_par
from game.cat.replies import reply_of
from game.cat.solver import Solver
from game.cat.verdict import judge_blocks
from tests.sizes import counts, long

from ..pathfinding.reference import touching
from .test_solver import random_start


def brute_force(board, cat):
    """For each free cell, the fewest moves that win if it is blocked first; None if none do."""
    bits, reply = bits_for(board.size), reply_of(cat, Solver(board.size))

    @cache
    def after(at, blocked):
        step = reply(at, blocked)[0]
        if not step or step & bits.border:
            return None if step else 1
        rest = [after(step, blocked | cell) for cell in each(bits.every & ~blocked & ~step)]
        return min((n + 1 for n in rest if n), default=None)

    at, blocked = bits.one(board.cat), bits.of(board.blocked)
    return {c: after(at, blocked | bits.one(c)) for c in filter(board.is_free, board.cells)}


def traps(board, blocks, cat):
    chase = Chase((board,))
    for block in blocks:
        assert chase.allows(block)
        chase = chase.after_block(block, cat)
    return chase.board.trapped


@pytest.mark.parametrize(
    ("name", "boards"),
    [("classic", 10), ("clever", 10), ("perfect", 10), long("classic", 60), long("clever", 24)],
)
def test_par_and_the_verdicts_agree_with_brute_force(name, boards):
    cat, dice, seen = CATS[name], Random(1), set()
    for _ in range(boards):
        at = dice.choice([(2, 2), (2, 2), (1, 2), (2, 3)])
        board = Board(5, dice.sample([c for c in Board(5).cells if c != at], 12), at)
        if board.trapped:
            continue
        moves = brute_force(board, cat)
        fewest = min(filter(None, moves.values()), default=None)
        found = find_par(board, cat, Solver(5), patience=100)
        assert (found and (len(found.blocks), found.is_fewest)) == (fewest and (fewest, True))
        assert found is None or traps(board, found.blocks, cat)
        winning = {cell for cell in moves if moves[cell]}
        assert judge_blocks(board, cat, Solver(5)) == (winning, moves.keys() - winning, set())
        seen.add(fewest)
    assert None in seen
    assert len(seen) > 2


@pytest.mark.parametrize("name", CATS)
@pytest.mark.parametrize("boards", counts(100, 300))
def test_a_quick_reply_is_the_cats_own_and_rests_on_what_it_says(name, boards):
    dice, bits, cat = Random(0), bits_for(7), CATS[name]
    reply = reply_of(cat, Solver(7))
    for _ in range(boards):
        at = dice.randint(1, 5), dice.randint(1, 5)
        board = Board(7, set(dice.sample(Board(7).cells, dice.randint(2, 26))) - {at}, at)
        step, rests_on = reply(bits.one(at), bits.of(board.blocked))
        if step == bits.border:  # the perfect cat's word for an escape; the solver's tests hold it
            assert not player_wins(board, cat_to_move=True)
            continue
        assert (bits.cell(step) if step else None) == cat(board)
        others = [c for c in board.cells if board.is_free(c) and not bits.one(c) & rests_on]
        more = dice.sample(others, dice.randint(0, len(others)))
        assert cat(Board(7, board.blocked | set(more), at)) == cat(board)


@pytest.mark.parametrize("name", ["classic", long("clever"), "perfect"])
@pytest.mark.parametrize("seed", [0, long(3)])
def test_par_wins_a_full_board(name, seed):
    board = random_start(seed)
    blocks = par(board, name)
    assert traps(board, blocks, CATS[name]) if blocks else not player_wins(board)


def test_the_classic_cat_is_beaten_where_the_perfect_one_is_not():
    board = decode("WHZA-RB")
    assert (par(board, "perfect"), hint(board)) == (None, None)
    assert traps(board, par(board, "classic"), CATS["classic"])
    assert hint(board, "classic") == par(board, "classic")[0]


def test_par_of_a_finished_game_and_of_an_unknown_cat():
    assert par(Board(3, set(Board(3).steps()))) == []
    assert par(Board(cat=(0, 0))) is None
    with pytest.raises(ValueError, match="classic, clever, perfect"):
        par(Board(), "tabby")


def test_a_hint_keeps_the_win_against_any_cat():
    board = deal(Deal(7, "hard", 1))
    assert hint(board) in winning_blocks(board)


@pytest.mark.parametrize("name", ["classic", long("clever")])
def test_a_reason_is_a_way_out_through_the_block(name):
    board, kinds = random_start(1), set()
    for block in filter(board.is_free, board.cells):
        kind, route = reason_for(board, block, CATS[name])
        kinds.add(kind)
        if route:
            assert (route[0], block in route, len(set(route))) == (board.cat, True, len(route))
            assert [board.is_border(cell) for cell in route[-2:]] == [False, True]
            assert all(b in touching("hex", a) and board.is_free(b) for a, b in pairwise(route))
        assert kind != "run" or route[1] == CATS[name](board)
    assert kinds == {"run", "way", "room"}


def test_par_does_not_dawdle_where_only_a_weak_cat_can_be_beaten():
    blocks = par(Board(), "classic")
    assert traps(Board(), blocks, CATS["classic"])
    assert len(blocks) <= 13  # by way of a lure it takes 21
