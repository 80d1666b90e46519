import pygame
import pytest

from game.cat import Board, hint, winning_blocks
from game.cat.codes import encode
from game.cat.dealing import Deal, deal
from game.files.maps.catalog import find_map
from game.files.user.records import Records, cat_key
from game.ui.scenes.cat import coach
from game.ui.shell.requests import PlayCat

DEAL = Deal(9, "normal", 1)


@pytest.fixture
def cat(player):
    player.app.go(PlayCat(DEAL))
    player.settle()
    return player


def board(player):
    return player.scene.controls.session.chase.board


def block(player, cell):
    player.click(cell)
    player.settle()


def changed_by(player, button):
    cells = [cell for cell in board(player).cells if board(player).is_free(cell)]
    before = {cell: player.look(cell) for cell in cells}
    player.press(button)
    player.settle()
    return {cell for cell in cells if player.look(cell) != before[cell]}


def test_clicks_on_the_cat_or_a_block_cost_no_turn(cat):
    assert cat.reads("proven winnable")
    cat.click((4, 4), min(board(cat).blocked))
    assert cat.reads("0 moves")
    block(cat, hint(board(cat)))
    assert cat.reads("1 move ")
    cat.press("common.undo")
    assert board(cat) == deal(DEAL)


def test_hint_and_coach_mark_the_right_cells(cat):
    assert changed_by(cat, "cat.coach") == winning_blocks(board(cat))
    cat.press("cat.coach")
    assert changed_by(cat, "cat.hint") == {hint(board(cat))}


def test_the_lines_lie_along_the_cats_six_directions(cat):
    marked = changed_by(cat, "cat.lines")
    assert marked
    assert all(y == 4 or abs(2 * x + y % 2 - 8) == abs(y - 4) for x, y in marked)


@pytest.mark.parametrize("is_helped", [False, True])
def test_a_win_is_recorded_with_help_apart(cat, is_helped):
    cat.press("cat.level_perfect", *["cat.hint"] * is_helped)
    while not cat.app.services.dialog:
        block(cat, hint(board(cat)))
    assert cat.reads("Circled!")
    bests = [Records().best(cat_key("perfect", 9, "normal", h)) for h in (is_helped, not is_helped)]
    assert bests == [cat.scene.controls.session.chase.moves, None]


def test_after_a_loss_the_review_rewinds_to_the_mistake(cat):
    cat.press("cat.level_perfect")
    block(cat, hint(board(cat)))
    last_won = board(cat)
    losing = [
        c for c in last_won.cells if last_won.is_free(c) and c not in winning_blocks(last_won)
    ]
    for cell in losing:
        if not cat.app.services.dialog:
            block(cat, cell)
    assert cat.reads("The cat got away")
    cat.press("cat.review")
    cat.settle()
    assert (board(cat), cat.scene.controls.session.mistake) == (last_won, losing[0])
    assert cat.reads("Move 2 threw the win away")


def test_a_code_is_entered_by_mouse_or_keys(cat):
    other = deal(Deal(7, "hard", 5))
    *clicked, typed = encode(other).replace("-", "")
    cat.press("cat.code", "cat.enter_code", *(f"key {char}" for char in clicked), "common.ok")
    assert cat.reads("not a board's code")
    cat.post(pygame.TEXTINPUT, text=typed.lower())
    cat.key("return")
    cat.settle()
    assert (board(cat), cat.scene.controls.grade) == (other, "hard")


def test_what_cannot_be_solved_in_time_is_called_unknown(player, monkeypatch):
    monkeypatch.setattr(coach, "WORK", 3)
    player.open(find_map("masterpiece"))
    assert player.reads("Unknown")
    player.click((0, 0))
    while player.scene.controls.session.is_thinking:
        player.wait(0)
    assert (
        player.scene.controls.session.chase.moves,
        player.reads("took the clever cat's step"),
    ) == (
        1,
        True,
    )


def test_changing_the_cat_keeps_the_game_and_counts_as_help(player):
    player.app.go(PlayCat(Board()))
    player.settle()
    player.click((0, 0))
    player.press("cat.level_clever")
    session = player.scene.controls.session
    assert (session.chase.moves, session.cat, session.is_helped) == (1, "clever", True)
