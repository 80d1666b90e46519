"""The cat solver's speed and memory, par, and how briskly hints win, on random 9x9 starts."""

import resource
import statistics
import time
from functools import partial
from itertools import islice
from random import Random

from game.cat import CATS, Board, hint, player_wins, winning_blocks
from game.cat.par_search import find_par
from game.cat.solver import Solver

STARTS = 1_000
PARS, GAMES = 100, 31  # winnable boards for par, and for whole games by hints


def random_start(dice, blocks):
    free = [cell for cell in Board().cells if cell != Board().cat]
    return Board(blocked=frozenset(dice.sample(free, blocks)))


def timed(function, boards):
    times = []
    for board in boards:
        began = time.perf_counter()
        function(board)
        times.append(1000 * (time.perf_counter() - began))
    times.sort()
    median, p95 = times[len(times) // 2], times[len(times) * 95 // 100]
    return f"{median:.1f} ms | {p95:.1f} ms | {times[-1]:.0f} ms"


def moves_to_win(board, choose, cat):
    moves = 0
    while not board.trapped:
        board, moves = board.with_block(choose(board)), moves + 1
        board = board.with_cat(cat(board) or board.cat)
    return moves


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


def report_pars(boards):
    print("\n| cat | median par | proven fewest | median | p95 | worst |\n" + "|---" * 6 + "|")
    for name, cat in CATS.items():
        found = []

        def search(board, cat=cat, found=found):
            found.append(find_par(board, cat, Solver(board.size)))

        times = timed(search, boards)
        median = statistics.median(len(par.blocks) for par in found)
        print(f"| {name} | {median} | {sum(par.is_fewest for par in found)} | {times} |")


def main():
    dice = Random(0)
    boards = [random_start(dice, 6 + index % 7) for index in range(STARTS)]
    print("| question | median | p95 | worst |\n|---|---|---|---|")
    print(f"| verdict | {timed(player_wins, boards)} |")
    early = peak_megabytes()
    replies = [
        board.with_block(dice.choice(sorted(winning_blocks(board) or board.steps())))
        for board in boards
    ]
    print(f"| perfect move | {timed(CATS['perfect'], replies)} |")
    won = list(islice(filter(player_wins, iter(lambda: random_start(dice, 8), None)), PARS))
    report_pars(won)
    for name, cat in CATS.items():
        choose = partial(hint, cat=name)
        hinted = statistics.median(moves_to_win(board, choose, cat) for board in won[:GAMES])
        print(f"median moves to win {GAMES} boards by hints against {name}: {hinted}")
    print(f"peak memory: {early} MB after the verdicts, {peak_megabytes()} MB after everything")
    for blocks in (6, 8, 10):
        share = statistics.mean(player_wins(random_start(dice, blocks)) for _ in range(STARTS))
        print(f"winnable with {blocks} random blocks: {share:.0%}")


if __name__ == "__main__":
    main()
