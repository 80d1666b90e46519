from functools import cached_property
from threading import Event

import pytest

from game.checkpoints import checkpoint
from game.ui.board.background_result import BackgroundResult
from game.ui.system import background
from game.ui.system.background import ends_in_time, in_background, making_a_frame

AGES = 30  # seconds; only a test that fails waits so long


@pytest.fixture
def gate():
    """Work that waits for it stands for a search that cannot be stopped."""
    yield (gate := Event())
    gate.set()


def test_thinking_waits_for_a_frame_unless_the_frame_waits_for_it(monkeypatch):
    monkeypatch.setattr(background, "_RIGHT_OF_WAY", AGES)
    with making_a_frame():
        asked, other = in_background(lambda: 1), in_background(lambda: 2)
        assert ends_in_time(asked, AGES)
        assert not other.done()
    assert (asked.result(), other.result(AGES)) == (1, 2)


def test_thinking_gets_on_beside_a_frame_that_takes_too_long():
    with making_a_frame():
        assert in_background(lambda: 1).result(AGES) == 1


def test_the_old_answer_stands_until_a_slow_one_comes(gate):
    result = BackgroundResult("none")
    assert result.get("first", lambda: "old") == "old"
    with making_a_frame():
        assert result.get("second", lambda: gate.wait() and "new") == "old"
    assert (result.is_busy, result.has_news) == (True, False)
    gate.set()
    while not result.has_news:
        pass
    assert result.get("second", pytest.fail) == "new"
    assert not result.is_busy
    assert result.get("third", None) == "none"


def test_outdated_work_is_called_off_and_only_the_latest_follows_it(gate):
    result, begun, done = BackgroundResult(0), Event(), []

    def slow():
        begun.set()
        gate.wait()
        checkpoint()
        done.append("slow")

    with making_a_frame():
        result.get(1, slow)
        assert begun.wait(AGES)
        assert result.get(2, lambda: done.append("second")) == 0
    gate.set()
    assert result.get(3, lambda: 3) == 3
    assert done == []


def test_a_failure_is_raised_once_where_the_question_was_asked():
    result = BackgroundResult(0)
    with pytest.raises(ZeroDivisionError):
        result.get(1, lambda: 1 // 0)
    assert result.get(2, lambda: 2) == 2


def test_a_waiting_thread_does_not_hold_up_the_cached_properties_of_other_instances(gate):
    begun = Event()

    class Range:
        def __init__(self, is_vast):
            self.is_vast = is_vast

        @cached_property
        def cells(self):
            begun.set()
            return gate.wait() if self.is_vast else "few"

    in_background(lambda: Range(is_vast=True).cells)
    assert begun.wait(AGES)
    assert in_background(lambda: Range(is_vast=False).cells).result(AGES) == "few"
