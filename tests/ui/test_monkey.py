import pytest

from tests.sizes import long
from tests.ui.monkey import Monkey


@pytest.mark.parametrize(
    "first",
    [
        ("menu.maps", "map 2-the-ford.yaml"),
        ("menu.cat",),
        ("menu.lab",),
        ("menu.new_map",),
        ("menu.skirmish",),
    ],
)
@pytest.mark.parametrize(("rounds", "events"), [(3, 30), long(7, 100)])
def test_random_events_break_nothing(first, rounds, events, tmp_path):
    monkey = Monkey(first[0], tmp_path)
    for _ in range(rounds):  # it soon wanders off, so it is brought back
        monkey.resize((800, 600))
        monkey.app.start_over(None)
        monkey.wait(0)
        monkey.press(*first)
        scene = type(monkey.scene).__name__
        monkey.play(events)
    assert monkey.seen[scene] > rounds * events * 5 / 14


@pytest.mark.painted
@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (200, 150), (200, 3000)])
def test_a_tiny_window_neither_fails_nor_hangs(player, write, size):
    player.resize(size)
    player.open(write("tiles: ..\nunits: [{mvoe: 1}]"))
    player.resize((800, 600))
    assert player.reads("unknown key")
