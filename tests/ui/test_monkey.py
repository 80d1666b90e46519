import pytest

from .monkey import Monkey


@pytest.mark.parametrize(
    "first",
    [("menu.maps", "map 2-the-ford.yaml"), ("menu.cat",), ("menu.lab",), ("menu.new_map",)],
)
def test_random_events_break_nothing(first, tmp_path):
    monkey = Monkey(first[0], tmp_path)
    monkey.press(*first)
    scene = type(monkey.scene).__name__
    monkey.play(700)
    assert monkey.seen[scene] > 10


def test_a_window_too_small_for_any_text_does_not_hang(player, write):
    player.open(write("tiles: ..\nunits: [{mvoe: 1}]"))
    player.resize((1, 1))
    assert player.app.canvas.tail("some text", 1) == ""
