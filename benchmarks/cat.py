"""The cat solver's speed and memory, and how briskly hints win, on random 9x9 starts."""

import resource
import statistics
import time
from random import Random

from game.cat import CATS, Board, hint, player_wins, winning_blocks

STARTS = 1_000
GAMES = 100  # of the slow kind, by any winning block


def random_start(dice, blocks):
    free = [cell for cell in Board().cells if cell != Board().cat]
    return Board(blocked=frozenset(dice.sample(free, blocks)))


def report(name, function, boards):
    times = []
    for board in boards:
        began = time.perf_counter()
        function(board)
        times.append(1000 * (time.perf_counter() - began))
    times.sort()
    median, p95 = times[len(times) // 2], times[len(times) * 95 // 100]
    print(f"| {name} | {median:.1f} ms | {p95:.1f} ms | {times[-1]:.0f} ms |")


def moves_to_win(board, choose, cat):
    moves = 0
    while not board.trapped:
        board, moves = board.with_block(choose(board)), moves + 1
        board = board.with_cat(cat(board) or board.cat)
    return moves


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10


def main():
    dice = Random(0)
    boards = [random_start(dice, 6 + index % 7) for index in range(STARTS)]
    print("| question | median | p95 | worst |\n|---|---|---|---|")
    report("verdict", player_wins, boards)
    early = peak_megabytes()
    report("hint", hint, boards)
    replies = [
        board.with_block(dice.choice(sorted(winning_blocks(board) or board.steps())))
        for board in boards
    ]
    report("perfect move", CATS["perfect"], replies)

    won = [board for board in boards if player_wins(board)]
    for name, cat in CATS.items():
        hinted = statistics.median(moves_to_win(board, hint, cat) for board in won)
        print(f"median moves to win {len(won)} boards by hints against {name}: {hinted}")
    anyhow = (
        moves_to_win(b, lambda b: dice.choice(sorted(winning_blocks(b))), CATS["perfect"])
        for b in won[:GAMES]
    )
    print(f"by any winning block against perfect: {statistics.median(anyhow)}")
    print(f"peak memory: {early} MB after the verdicts, {peak_megabytes()} MB after everything")
    for blocks in (6, 8, 10):
        share = statistics.mean(player_wins(random_start(dice, blocks)) for _ in range(STARTS))
        print(f"winnable with {blocks} random blocks: {share:.0%}")


if __name__ == "__main__":
    main()
