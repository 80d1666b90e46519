"""A closed scene does not keep its pictures."""

import gc
import weakref

from game.ui.system.memory import MemoryTrimmer


def test_a_battle_is_freed_as_soon_as_the_menu_shows_again(player, write):
    memory = MemoryTrimmer()
    player.open(write("tiles: ...\nunits: [{at: [0, 0]}]"))
    memory.follow(player.scene)
    board = weakref.ref(player.scene.board)
    gc.disable()
    try:
        player.press("common.back")
        player.settle()
        assert board() is not None
        memory.follow(player.scene)
        assert board() is None
    finally:
        gc.enable()
