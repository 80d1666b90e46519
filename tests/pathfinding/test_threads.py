"""Whatever a search gives can be read from two threads, wherever one interrupts the other."""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from game.pathfinding import Grid, distance_map, find_path, movement_range
from tests.sizes import long

SHORT, LONG = [[1, 2], [1, 1]], [[1] * 70]  # the second has so many rings that some are folded


def reach():
    return movement_range(Grid(SHORT), (0, 0), 3)


def distances():
    return distance_map(Grid(SHORT), [(0, 0)])


# How to make a new one, and a way to read it.
READINGS = {
    "a range's cell": (reach, lambda found: found[1, 1]),
    "a range's items": (reach, lambda found: list(found.items())),
    "a range's path": (reach, lambda found: found.path_to((1, 1))),
    "a range's strikes": (reach, lambda found: list(found.within(1, 1))),
    "a long range": (lambda: movement_range(Grid(LONG), (0, 0), 69), lambda found: found[66, 0]),
    "distances as rows": (distances, lambda found: found.to_rows()),
    "the way downhill": (distances, lambda found: found.path_from((1, 1))),
    "a set of cells": (lambda: reach().within(1, 1), lambda cells: list(cells - {(0, 0)})),
    "a grid's path": (lambda: Grid(SHORT), lambda grid: find_path(grid, (0, 0), (1, 1))),
}


def read_by_both(shared, read, moment, other_thread):
    """Both answers, where the other thread reads after that many instructions of this one."""
    instructions, answers = count(), []

    def trace(frame, event, _):
        frame.f_trace_opcodes = True
        if event == "opcode" and next(instructions) == moment:
            answers.append(other_thread.submit(read, shared).result())
        # Whatever works on masks is a pure function, and has most of the instructions.
        return None if frame.f_globals.get("__name__") == "game.pathfinding.masks" else trace

    tracing = sys.gettrace()
    sys._getframe().f_trace_opcodes = True  # or Python 3.12 reports none in other frames
    sys.settrace(trace)
    try:
        answers.append(read(shared))
    finally:
        sys.settrace(tracing)
    return answers


SLOW_READINGS = ("a range's path", "a range's strikes", "the way downhill", "a grid's path")


@pytest.mark.parametrize(
    ("name", "moments_apart"),
    [
        *((name, 11 if name in SLOW_READINGS else 1) for name in READINGS),
        *(long(name, 1) for name in SLOW_READINGS),
    ],
)
def test_two_readers_get_the_answer_that_one_would(name, moments_apart):
    make, read = READINGS[name]
    alone = read(make())
    with ThreadPoolExecutor(1) as other_thread:
        for moment in count(step=moments_apart):
            answers = read_by_both(make(), read, moment, other_thread)
            if len(answers) == 1:  # the reading was over before that moment
                break
            assert answers == [alone, alone], moment
    assert moment > 20
