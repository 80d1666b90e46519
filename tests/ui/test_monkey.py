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
    enough = rounds * events * 5 / 14
    # It soon wanders off, so it is brought back. How soon depends on what is dealt, and when.
    for done in range(1, 2 * rounds + 1):
        monkey.resize((800, 600))
        monkey.app.start_over(None)
        monkey.wait(0)
        monkey.press(*first)
        scene = type(monkey.scene).__name__
        monkey.play(events)
        if done >= rounds and monkey.seen[scene] > enough:
            break
    assert monkey.seen[scene] > enough


@pytest.mark.painted
@pytest.mark.parametrize("size", [(1, 1), (3000, 1), (200, 150), (200, 3000)])
def test_a_tiny_window_neither_fails_nor_hangs(player, write, size):
    player.resize(size)
    player.open(write("tiles: ..\nunits: [{mvoe: 1}]"))
    player.resize((800, 600))
    assert player.reads("unknown key")
