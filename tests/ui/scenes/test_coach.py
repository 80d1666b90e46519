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
    assert player.reads("You can win this turn")
    player.click((0, 0), (3, 1), (0, 2), (3, 1))
    player.settle()
    assert (Records().best(map_key(path)), Records().best(map_key(path, True))) == (1, None)


def test_hints_lead_to_the_win_which_is_recorded_apart(player, tmp_path):
    path = opened(player, tmp_path, WON)
    list(pressing(player, "coach.hint"))
    assert player.reads("This wins for sure")
    list(pressing(player, "coach.obey"))
    assert not player.spot("coach.obey")
    assert read_save(under_way()[0].path).is_helped
    list(pressing(player, "coach.hint", "coach.obey"))
    assert player.reads("doesn't count as your best")
    assert (Records().best(map_key(path)), Records().best(map_key(path, True))) == (None, 1)


def test_after_a_defeat_it_goes_back_to_the_turn_and_redo_returns(player, tmp_path):
    opened(player, tmp_path, LOST)
    assert not player.reads("You can win")
    list(pressing(player, "battle.end_turn", "battle.end_turn", "unused.end", "ending.review"))
    assert (player.scene.battle.turn, player.scene.battle.outcome) == (2, None)
    assert player.reads("You lost your last unit. Back here, in turn 2, you had a sure win.")
    assert player.spot("coach.obey")
    list(pressing(player, "common.redo"))
    assert player.scene.battle.outcome.winner == "red"


BEHIND_HOB = """
tiles: ['XXXXXXX', '.......', 'XXXXXXX']
lose: {falls: Ash}
units:
  - {name: Ash, at: [3, 1], health: 8}
  - {name: Hob, at: [4, 1], health: 8, attack: 0, move: 0}
  - {name: Cob, team: red, at: [6, 1], class: archer, move: 0, reach: [2, 2]}
  - {name: Dax, team: red, at: [5, 1], move: 2, health: 99}
"""


def test_end_turn_asks_where_the_enemy_could_win_and_shows_how(player, tmp_path):
    player.app.services.preferences.change(end_turn_warning=False)
    opened(player, tmp_path, BEHIND_HOB)
    list(pressing(player, "battle.end_turn"))
    assert player.reads("the enemy has a way to win: Ash falls")
    list(pressing(player, "threat.look"))
    assert player.reads("1. Cob defeats Hob. 2. Dax defeats Ash. You lose, as Ash falls.")
    assert not player.scene.controls.match.is_advised
    player.click((3, 1), (0, 1))
    player.settle()
    assert not player.reads("You lose, as")
    list(pressing(player, "battle.end_turn"))
    assert (player.scene.battle.turn, player.scene.battle.outcome) == (2, None)


def test_the_review_names_the_leader_that_was_left_to_fall(player, tmp_path):
    opened(player, tmp_path, BEHIND_HOB)
    list(pressing(player, "battle.end_turn", "unused.end", "ending.review"))
    assert player.reads("You lost because Ash fell. You left Ash in the enemy's reach. Back")


def test_end_turn_asks_before_time_runs_out(player, tmp_path):
    opened(player, tmp_path, LOST.replace("charge", "hold") + "\nlose: {after: 2}")
    list(pressing(player, "battle.end_turn", "battle.end_turn"))
    assert player.reads("If you end the turn now, time runs out, and you lose.")
    list(pressing(player, "threat.stay"))
    assert (player.scene.battle.turn, player.scene.battle.outcome) == (2, None)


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
        yield from pressing(player, "threat.look", "battle.end_turn", "unused.end")
        yield from pressing(player, "ending.review", "coach.obey")

    assert_text_fits(player, stops())


TRICK = "\nhint: {en: Strike with both., zh: 两个一起上。}"


def test_the_maps_trick_is_told_only_when_asked_for_and_costs_nothing(player, tmp_path):
    path = opened(player, tmp_path, WON + TRICK)
    shown = [player.reads("Strike with both.") for _ in pressing(player, *["coach.trick"] * 3)]
    assert (shown, player.reads("Reading this is free")) == ([True, False, True], True)
    player.click((0, 0))
    assert not player.reads("Strike with both.")
    player.click((3, 1))
    list(pressing(player, "coach.trick"))
    assert player.reads("Strike with both.")
    player.click((0, 2), (3, 1))
    player.settle()
    assert (Records().best(map_key(path)), Records().best(map_key(path, True))) == (1, None)


def test_an_order_asked_for_under_the_trick_is_help_and_the_next_comes_at_once(player, tmp_path):
    path = opened(player, tmp_path, WON + TRICK)
    list(pressing(player, "coach.trick", "coach.suggest"))
    assert not player.reads("Strike with both.")
    list(pressing(player, "coach.obey", "coach.hint", "coach.trick"))
    assert (player.reads("Strike with both."), player.reads("is free")) == (True, False)
    list(pressing(player, "coach.suggest", "coach.obey"))
    assert (Records().best(map_key(path)), Records().best(map_key(path, True))) == (None, 1)


def test_after_starting_again_the_hint_is_free_again(player, tmp_path):
    opened(player, tmp_path, WON + TRICK)
    list(pressing(player, "coach.trick", "coach.suggest", "coach.obey", "battle.restart"))
    list(pressing(player, "coach.trick"))
    assert player.reads("Reading this is free")


@pytest.mark.parametrize("times", [1, 200])
def test_a_trick_of_any_length_fits_and_leaves_its_button(language, tmp_path, times):
    player = Player((800, 600), language)
    opened(player, tmp_path, f"{LOST}\nhint: {'Wait for him to come. ' * times}")
    assert_text_fits(player, pressing(player, "coach.trick", "coach.suggest", "coach.obey"))
