"""What is scrolled partly out of sight looks as it did, and leaves nothing behind."""

import pygame
import pytest
from pygame import Rect, Surface

from game.text.texts import Texts
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from tests.ui.player import Player

NOTCH = 70  # pixels that the wheel scrolls by


def pixels(surface, rect):
    return pygame.image.tobytes(surface.subsurface(rect), "RGB")


@pytest.mark.parametrize("radius", [0, 4])
@pytest.mark.parametrize("color", [theme.GOLD, theme.faded(theme.GOLD, 0.5)])
@pytest.mark.parametrize("by", [(0, 30), (30, 0), (0, 60)])
def test_a_fill_that_begins_outside_the_window_ends_where_it_should(by, color, radius):
    whole, moved = Surface((160, 160)), Surface((100, 100))
    rect = Rect(10, 10, 40, 40)
    Canvas(whole, Texts(), 1).fill(rect, color, radius)
    Canvas(moved, Texts(), 1).fill(rect.move(-by[0], -by[1]), color, radius)
    assert pixels(moved, moved.get_rect()) == pixels(whole, Rect(by, (100, 100)))


@pytest.mark.painted
def test_each_notch_of_the_wheel_only_moves_the_shelf_up():
    player = Player((800, 600))
    player.press("menu.win_in_one")
    player.settle()
    top = Rect(player.spot("list").rect.topleft, (player.spot("list").rect.width, NOTCH))
    for notch in range(6):
        below = pixels(player.app.surface, top.move(0, NOTCH))
        player.wheel((top.left, 500), -1)
        assert pixels(player.app.surface, top) == below, notch
