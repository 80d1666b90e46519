import os
import time
from multiprocessing import active_children

import pytest

from game.balance.workers import in_workers
from game.checkpoints import at_checkpoints


def test_answers_come_in_the_order_of_the_jobs_and_no_worker_is_left():
    lengths = [3_000_000, *range(20)]
    assert list(in_workers(sum, map(range, lengths), 3)) == [sum(range(n)) for n in lengths]
    assert active_children() == []


def test_a_checkpoint_stops_the_workers_in_the_middle_of_a_job():
    def stop(_):
        raise KeyboardInterrupt

    with at_checkpoints(stop), pytest.raises(KeyboardInterrupt):
        list(in_workers(time.sleep, [3600, 3600], 2))
    assert active_children() == []


def test_an_error_in_a_job_is_raised_with_its_cause():
    with pytest.raises(RuntimeError, match="ValueError: invalid literal"):
        list(in_workers(int, ["1", "x"], 1))


def test_a_worker_that_dies_is_not_waited_for():
    with pytest.raises((EOFError, ConnectionError)):
        list(in_workers(os._exit, [1], 1))
    assert active_children() == []
