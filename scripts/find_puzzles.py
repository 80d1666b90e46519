"""Prints boards that have exactly one winning first block, as rows for a puzzle file."""

import argparse
from random import Random

from game.cat import Board, winning_blocks


def find(size, blocks, dice):
    middle = (size // 2, size // 2)
    free = [cell for cell in Board(size, cat=middle).cells if cell != middle]
    while True:
        board = Board(size, frozenset(dice.sample(free, blocks)), middle)
        if len(winning_blocks(board)) == 1:
            return board


def rows(board):
    for y in range(board.size):
        cells = ((x, y) for x in range(board.size))
        symbols = ("C" if c == board.cat else "X" if c in board.blocked else "." for c in cells)
        yield "  " + " " * (y % 2) + " ".join(symbols)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int)
    parser.add_argument("blocks", type=int)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print(*rows(find(options.size, options.blocks, Random(options.seed))), sep="\n")
