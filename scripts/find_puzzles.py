"""Prints boards that have few winning first blocks, as rows for a puzzle file."""

import argparse
import math
from random import Random

from game.cat import CATS, Board, winning_blocks
from game.cat.hints import tightest_block
from game.files.maps.cat_puzzles import rows_of

TRIES = 5_000


def difficulty(board):
    """In bits: how lucky blocks at random would have to be, to keep the win all the way.

    It follows one game against the perfect cat, which takes the tightest winning block each move.
    """
    bits = 0
    while not board.trapped:
        winning = winning_blocks(board)
        bits += math.log2(sum(map(board.is_free, board.cells)) / len(winning))
        board = board.with_block(tightest_block(board, winning))
        board = board.with_cat(CATS["perfect"](board) or board.cat)
    return bits


def find(size, blocks, winning, dice):
    free = list(filter(Board(size).is_free, Board(size).cells))
    for _ in range(TRIES):
        board = Board(size, dice.sample(free, blocks))
        if len(winning_blocks(board)) == winning:
            return board
    raise SystemExit(f"None in {TRIES} tries: try another number of blocks.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int)
    parser.add_argument("blocks", type=int)
    parser.add_argument("--winning", type=int, default=1, help="how many first blocks win")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    found = find(options.size, options.blocks, options.winning, Random(options.seed))
    print(f"# difficulty {difficulty(found):.1f}\ntiles: |")
    for y, row in enumerate(rows_of(found)):
        print(" " * (2 + y % 2) + " ".join(row))
