"""The coach, the choice of a level, and the computer's thinking, in the window."""

import threading
import time

import pytest

from game.checkpoints import checkpoint
from game.files.user.records import Records, map_key
from game.files.user.save_folder import under_way
from game.files.user.saves import read_save
from game.ui.scenes.battle import runner
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

FIELD = "tiles: ['............', '............', '............']\n"
WON = FIELD + "units: [{at: [0, 0]}, {at: [0, 2]}, {at: [3, 1], team: red, health: 16}]"
LOST = (
    FIELD + "units: [{at: [0, 1], health: 6}, {at: [10, 1], team: red, health: 8, orders: charge}]"
)


def opened(player, tmp_path, text):
    path = tmp_path / "map.yaml"
    path.write_text(text)
    player.open(path)
    return path


def pressing(player, *names):
    for name in names:
        player.press(name)
        player.settle()
        yield name


def test_a_win_is_announced_and_knowing_that_is_no_help(player, tmp_path):
    path = opened(player, tmp_path, WON)
    assert player.reads("you can win this turn")
    player.click((0, 0), (3, 1), (0, 2), (3, 1))
    player.settle()
    assert (Records().best(map_key(path)), Records().best(map_key(path, True))) == (1, None)


def test_hints_lead_to_the_win_which_is_recorded_apart(player, tmp_path):
    path = opened(player, tmp_path, WON)
    list(pressing(player, "coach.hint"))
    assert player.reads("Proven to win")
    list(pressing(player, "coach.obey"))
    assert not player.spot("coach.obey")
    assert read_save(under_way()[0].path).is_helped
    list(pressing(player, "coach.hint", "coach.obey"))
    assert player.reads("does not count as your best")
    assert (Records().best(map_key(path)), Records().best(map_key(path, True))) == (None, 1)


def test_after_a_defeat_it_goes_back_to_the_turn_and_redo_returns(player, tmp_path):
    opened(player, tmp_path, LOST)
    assert not player.reads("you can win")
    list(pressing(player, "battle.end_turn", "battle.end_turn", "ending.review"))
    assert (player.scene.battle.turn, player.scene.battle.outcome) == (2, None)
    assert player.reads("Back in turn 2")
    assert player.spot("coach.obey")
    list(pressing(player, "common.redo"))
    assert player.scene.battle.outcome.winner == "red"


@pytest.mark.parametrize("way_out", ["common.undo", "battle.restart", "common.back"])
def test_thinking_shows_and_is_called_off(player, tmp_path, monkeypatch, way_out):
    thinkers = []

    def for_ever(*_):
        thinkers.append(threading.current_thread())
        while True:
            checkpoint()
            time.sleep(0.001)

    monkeypatch.setattr(runner, "plan_turn", for_ever)
    opened(player, tmp_path, LOST)
    player.press("battle.end_turn")
    player.wait(1)
    assert player.reads("The computer is thinking")
    player.press(way_out)
    [thinker] = thinkers
    thinker.join(30)
    assert not thinker.is_alive()


def test_what_the_coach_says_fits(language, tmp_path):
    player = Player((800, 600), language)
    player.app.services.preferences.change(animation="none")

    def stops():
        opened(player, tmp_path, LOST)
        yield from pressing(player, "coach.hint", "battle.end_turn", "battle.end_turn")
        yield from pressing(player, "ending.review", "coach.obey")

    assert_text_fits(player, stops())
