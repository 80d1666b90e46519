"""Files that take long to open, with a window whose frames must go on meanwhile."""

from threading import Event

import pygame
import pytest

from game.files.maps.catalog import find_map
from game.files.user.replay_folder import all_replays, keep
from game.files.user.replays import record
from game.files.user.save_folder import under_way
from game.tactics.commands import EndTurn
from game.tactics.session import history
from game.ui.scenes.battle.replay.scene import ReplayScene
from game.ui.scenes.menu.scene import MenuScene
from game.ui.shell.progress_card import ProgressCard
from game.ui.toolkit import theme
from tests.ui.player import WindowPlayer
from tests.ui.test_text_fits import assert_text_fits

pytestmark = pytest.mark.painted


@pytest.fixture
def half_way(player, monkeypatch):
    """Leaves a save and a replay, which open only half way until the event is set."""
    player.open(find_map("first-steps"))
    controls = player.scene.controls
    for _ in range(4):
        controls.order(EndTurn())
    keep(record(controls.match, controls.match.map_path))
    controls.close()
    gate, checkpoint = Event(), history.checkpoint

    def held_back(progress):
        checkpoint(progress)
        if progress == 0.5:
            gate.wait()

    monkeypatch.setattr(history, "checkpoint", held_back)
    yield gate
    gate.set()


def gold_in_the_bar(player):
    cancel = player.spot("common.cancel").rect
    row = (player.app.surface.get_at((x, cancel.centery)) for x in range(cancel.left))
    return sum(pixel[:3] == theme.GOLD for pixel in row)


def test_a_long_replay_shows_its_progress_and_then_opens(half_way, language):
    player = WindowPlayer((800, 600), language)
    player.post(pygame.DROPFILE, file=str(*all_replays()))
    assert isinstance(player.app.services.dialog, ProgressCard)
    player.until(lambda: gold_in_the_bar(player) > 100)
    assert gold_in_the_bar(player) < 140  # of 256
    assert_text_fits(player, ["half way"])
    half_way.set()
    player.until(lambda: player.app.services.dialog is None)
    assert isinstance(player.scene, ReplayScene)
    assert player.scene.timeline.length == 4


def test_a_save_that_is_called_off_does_not_open_and_stays_as_it_was(half_way):
    [path] = [listing.path for listing in under_way()]
    before, player = path.read_bytes(), WindowPlayer()
    player.press("menu.continue")
    card = player.app.services.dialog
    player.press("common.cancel")
    half_way.set()
    player.wait(1)
    assert card.future.cancelled()
    assert isinstance(player.scene, MenuScene)
    player.open(find_map("first-steps"))
    player.until(lambda: player.spot("battle.start_over"))
    assert (player.scene.battle.turn, path.read_bytes()) == (3, before)
