"""The few controls in sight, and the ways from one board to the next."""

from datetime import date

import pygame
import pytest

from game.cat import Board
from game.cat.codes import encode
from game.cat.dealing import Deal
from game.files.maps.catalog import find_map, maps_in
from game.files.user.cat_games import CatGames
from game.shipped import shipped
from game.ui.shell.requests import PlayCat
from game.ui.system import clipboard
from tests.sizes import long
from tests.ui.scenes.cat.playing import (
    DEAL,
    block,
    block_any,
    board,
    change_cat,
    deal,
    go_to_daily,
    par,
    play,
)


def in_sight(player):
    return [spot.name for spot in player.app.canvas.hotspots if spot.rect and spot.name != "garden"]


def kind(player):
    controls = player.scene.controls
    return controls.cat, controls.grade, controls.size


def test_no_more_than_nine_controls_are_in_sight_from_start_to_end(cat):
    counts = [len(in_sight(cat))]
    for cell in par(board(cat), "classic"):
        counts.append(len(in_sight(cat)))
        block(cat, cell)
    cat.press("common.close")
    counts.append(len(in_sight(cat)))
    go_to_daily(cat)
    counts.append(len(in_sight(cat)))
    cat.open(find_map("the-gate"))
    assert max(*counts, len(in_sight(cat))) == 9


@pytest.mark.parametrize(
    ("window", "cell"), [((800, 600), 76), ((1280, 720), 102), ((1920, 1080), 156)]
)
def test_the_board_has_the_room_and_nothing_lies_on_it(cat, window, cell):
    cat.resize(window)
    garden = pygame.Rect(cat.camera.origin, cat.camera.extent)
    assert cat.camera.size >= cell
    assert cat.app.surface.get_rect().contains(garden)
    assert garden.collidelist([cat.spot(name).rect for name in in_sight(cat)]) == -1
    assert garden.collidelist([written.rect for written in cat.app.canvas.written]) == -1


def test_a_new_board_is_dealt_as_chosen_and_says_so(cat):
    assert cat.reads("Classic cat · Normal")
    cat.press("cat.new", "cat.level_clever", "cat.grade_easy", "cat.size_9")
    assert cat.reads("Finds the shortest way round your blocks")
    cat.key("return")
    cat.settle()
    assert kind(cat) == ("clever", "easy", 9)
    assert cat.reads("Clever cat · Easy")


def test_choices_on_the_card_change_nothing_until_they_are_confirmed(cat):
    block_any(cat)
    before = board(cat), CatGames().now
    cat.press("cat.new", "cat.level_perfect", "cat.grade_hard", "cat.size_9", "common.close")
    assert (board(cat), CatGames().now) == before
    assert kind(cat) == ("classic", "normal", 7)


@pytest.mark.parametrize("is_card_closed", [False, True])
@pytest.mark.parametrize("is_won", [False, True])
def test_after_the_end_one_click_deals_another_of_the_same_kind(cat, is_won, is_card_closed):
    play(cat, par(board(cat), "classic") if is_won else ())
    while not cat.app.services.dialog:
        block_any(cat)
    assert board(cat).trapped == is_won
    cat.press(*["common.close"] * is_card_closed, "cat.another")
    cat.settle()
    assert (board(cat), kind(cat)) == (deal(Deal(7, "normal", 2)), ("classic", "normal", 7))


def test_the_end_is_not_told_over_a_card_that_is_open(cat):
    *blocks, last = par(board(cat), "classic")
    play(cat, blocks)
    cat.app.services.preferences.change(animation="slow")
    cat.click(last)
    cat.press("cat.new")
    cat.settle()
    assert (cat.reads("Only change the cat"), cat.reads("Circled!")) == (True, False)
    cat.press("common.close")
    assert cat.reads("Circled!")


def test_a_cat_chosen_for_the_daily_leaves_the_other_game_as_it_was(cat):
    block_any(cat)
    left = board(cat)
    cat.press("cat.new", "cat.level_clever", "cat.daily")
    cat.settle()
    assert (cat.scene.controls.day, cat.scene.controls.cat) == (date.today(), "clever")
    cat.press("common.more", "cat.resume")
    session = cat.scene.controls.session
    assert (board(cat), session.cat, session.is_helped) == (left, "classic", False)


def test_the_puzzles_and_the_next_of_them_are_reached_by_mouse(cat):
    first, second, *_ = maps_in(shipped("maps") / "puzzles")
    cat.press("cat.new", "cat.puzzles", f"map {first.name}", "common.more", "cat.next_puzzle")
    assert cat.scene.controls.live.file.path == second


def test_the_code_that_is_copied_is_this_boards(cat, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    block_any(cat)
    cat.press("common.more", "cat.code", "cat.copy")
    assert copied == [encode(deal(DEAL))]


def test_a_code_is_entered_by_mouse_or_keys(cat):
    other = deal(Deal(7, "hard", 5))
    *clicked, typed = encode(other).replace("-", "")
    cat.press("cat.new", "cat.enter_code", *(f"key {char}" for char in clicked), "common.ok")
    assert cat.reads("not a board's code")
    cat.post(pygame.TEXTINPUT, text=typed.lower())
    cat.key("return")
    cat.settle()
    assert (board(cat), cat.scene.controls.grade) == (other, "hard")


@pytest.mark.parametrize("start", [DEAL, long(Board())], ids=["dealt", "empty"])
def test_changing_the_cat_keeps_the_game_and_counts_as_help(player, start):
    player.app.go(PlayCat(start))
    player.settle()
    player.click((0, 0))
    change_cat(player, "clever")
    session = player.scene.controls.session
    assert (session.chase.moves, session.cat, session.is_helped) == (1, "clever", True)


def test_the_keys_of_what_is_out_of_sight_still_work(cat):
    controls = cat.scene.controls
    cat.key("w")
    assert controls.demo
    cat.key("escape")
    cat.key("n")
    cat.settle()
    assert board(cat) == deal(Deal(7, "normal", 2))
    cat.key("m")
    assert cat.scene.edited.now.board == deal(Deal(7, "normal", 2))
