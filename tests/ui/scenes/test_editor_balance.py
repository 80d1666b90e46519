"""The editor's Balance button."""

import threading
from multiprocessing import active_children

import pygame
import pytest

from game.balance import verdicts
from game.ui.loop import rescue
from game.ui.system.background import THINKING
from tests.balance import maps
from tests.campaigns import write_files
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

MEDALS = "medals: [{within: 2}, {visit: [11, 0]}]"


@pytest.fixture(autouse=True)
def _few_games(monkeypatch):
    monkeypatch.setattr(verdicts, "GAMES", dict.fromkeys(verdicts.GAMES, 1))


def start(player, path):
    player.open(path)
    player.press("map.edit", "editor.tab_map", "balance.title")


def wait_for_the_games(player):
    for thread in threading.enumerate():
        if thread.name == THINKING:
            thread.join()
    player.frame()


def test_the_map_is_played_as_it_stands_and_an_edit_outdates_the_answer(player, write):
    path = write(maps.APART)
    start(player, path)
    assert player.reads("Played 0 of 5")
    wait_for_the_games(player)
    assert player.reads("Always a draw")
    player.press("editor.done", "editor.tab_terrain", "terrain .")
    player.click((1, 0))
    player.press("editor.tab_map", "balance.title")
    assert (player.reads("Always a draw"), player.reads("Played")) == (False, True)
    wait_for_the_games(player)
    assert (player.reads("Always a draw"), player.reads("Blue's wins")) == (False, True)
    assert ".X." in path.read_text()


def test_a_campaigns_battle_is_played_with_gains_and_with_unsaved_changes(player, tmp_path):
    write_files(tmp_path, maps.TOLL)
    player.open(tmp_path / "duel.yaml")
    player.press("map.edit", "editor.tab_terrain", "terrain X")
    player.click((1, 0))
    player.press("editor.tab_map", "balance.title")
    wait_for_the_games(player)
    assert (player.reads("Always a draw"), player.reads("+40 attack")) == (True, True)


def test_the_card_tells_in_which_turn_the_wins_came(player, write):
    start(player, write(maps.SAFE.replace("survive: 2", "survive: 7")))
    wait_for_the_games(player)
    assert player.reads("turn 7")


def test_an_answer_that_comes_while_the_card_is_closed_is_told_and_kept(player, write):
    start(player, write(maps.DOOMED))
    player.press("editor.done")
    wait_for_the_games(player)
    assert player.reads("Balance: Too hard.")
    player.press("balance.title")
    assert player.reads("won 0 of their 2 games")


def test_an_answer_that_an_edit_has_overtaken_is_not_told(player, write):
    start(player, write(maps.DOOMED))
    player.press("editor.done", "editor.width+")
    wait_for_the_games(player)
    assert (player.reads("out of date"), player.reads("Too hard")) == (True, False)


def test_a_change_to_the_file_takes_the_answer_off_the_card(player, write):
    start(player, write(maps.DOOMED))
    wait_for_the_games(player)
    write(maps.CHASE)
    player.wait(2)
    assert (player.reads("out of date"), player.reads("Too hard")) == (True, False)
    player.press("balance.again")
    wait_for_the_games(player)
    assert player.reads("Too easy")


@pytest.mark.parametrize(
    "end",
    [
        lambda player: player.press("balance.stop"),
        lambda player: player.press("editor.done", "common.back"),
        lambda player: player.post(pygame.QUIT),
        lambda player: rescue(player.app),
    ],
    ids=["stop", "back", "quit", "crash"],
)
def test_the_games_end_when_they_are_stopped_or_the_editor_closes(player, write, monkeypatch, end):
    monkeypatch.setitem(verdicts.GAMES, "hard", 10**9)
    start(player, write(maps.CHASE))
    while player.reads("Played 0 of"):
        player.frame()
    end(player)
    wait_for_the_games(player)
    assert active_children() == []


def test_a_worker_that_dies_costs_no_edit(player, write, monkeypatch):
    monkeypatch.setitem(verdicts.GAMES, "hard", 10**9)
    start(player, write(maps.CHASE))
    while player.reads("Played 0 of"):
        player.frame()
    active_children()[0].kill()
    wait_for_the_games(player)
    assert (player.scene.topic, player.reads("could not be finished")) == ("editor", True)


@pytest.mark.parametrize(
    ("text", "words"), [(maps.SANDBOX, "Nothing to balance"), (maps.PUZZLE, "can be solved")]
)
def test_a_sandbox_and_a_puzzle_need_no_games(player, write, text, words):
    start(player, write(text))
    wait_for_the_games(player)
    assert (player.reads(words), player.reads("Blue's wins")) == (True, False)


def test_the_card_fits_the_smallest_window(language, write):
    player = Player((800, 600), language)

    def stops():
        start(player, write(maps.CHASE + MEDALS))
        yield "playing"
        player.press("balance.stop")
        yield "stopped"
        player.press("balance.again", "editor.done")
        yield "the button"
        player.press("balance.title")
        wait_for_the_games(player)
        yield "the answer"

    assert_text_fits(player, stops())
