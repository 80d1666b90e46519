"""Text that has no room scrolls, and can be read to its end."""

import pygame
import pytest

from game.text.label import Label
from game.text.phrases import phrase
from game.ui.toolkit.dialog import Dialog
from tests.ui.player import Player

WORDS = [f"w{number}x" for number in range(500)]


def read_by_scrolling(player, name):
    """The words of every line that comes wholly into view."""
    window, seen = player.spot(name).rect, set()
    while True:
        shown = [w for w in player.app.canvas.written if w.rect and window.contains(w.rect)]
        assert not any(written.was_cut for written in shown)
        seen |= {word for written in shown for word in written.text.split()}
        before = player.app.canvas.written
        player.point(window.center)
        player.post(pygame.MOUSEWHEEL, y=-1)
        if player.app.canvas.written == before:
            return seen


@pytest.mark.parametrize(
    ("size", "percent"), [((800, 600), 100), ((1280, 720), 200), ((1600, 1200), 200)]
)
def test_a_briefing_can_be_read_whole(write, size, percent):
    player = Player(size)
    player.app.services.preferences.change(size=percent)
    rest = "zone_of_control: true\ntiles: ....\nunits: [{at: [0, 0]}, {at: [3, 0], team: red}]"
    player.open(write(f"description: {' '.join(WORDS)}\n{rest}"))
    player.press("lesson.got_it")
    assert read_by_scrolling(player, "briefing") >= {*WORDS, "Zones"}


def test_a_dialog_can_be_read_whole():
    player = Player((800, 600))
    text = phrase("problem.warning", cause=Label.of(" ".join(WORDS)))
    player.app.services.ask(Dialog(phrase("common.help"), text))
    player.wait(0)
    assert read_by_scrolling(player, "dialog text") >= set(WORDS)
