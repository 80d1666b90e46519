"""A game of Circle the Cat, and the help that it offers."""

import pytest

from game.cat import Board, hint, winning_blocks
from game.cat.codes import decode
from game.cat.par_search import Par
from game.files.maps.catalog import find_map
from game.ui.garden import advice
from game.ui.shell.requests import PlayCat
from tests.ui.scenes.cat.playing import DEAL, block, board, change_cat, deal, par, play


def changed_by(player, button):
    cells = [cell for cell in board(player).cells if board(player).is_free(cell)]
    before = {cell: player.look(cell) for cell in cells}
    player.press(button)
    player.settle()
    return {cell for cell in cells if player.look(cell) != before[cell]}


def test_clicks_on_the_cat_or_a_block_cost_no_turn(cat):
    assert cat.reads("You can win this one")
    cat.click(board(cat).cat, min(board(cat).blocked))
    assert cat.reads("0 moves")
    block(cat, hint(board(cat)))
    assert cat.reads("1 move ")
    cat.press("common.undo")
    assert board(cat) == deal(DEAL)


@pytest.mark.painted
def test_the_coach_marks_the_fewer_of_the_winning_and_the_losing_blocks(cat):
    change_cat(cat, "perfect")
    assert changed_by(cat, "cat.coach") == winning_blocks(board(cat))
    cat.press("cat.coach")
    cat.app.go(PlayCat(decode("6YE4-XARY"), "clever"))
    cat.settle()
    assert changed_by(cat, "cat.coach") == {(3, 4)}
    assert cat.reads("Just keep off the crosses")


@pytest.mark.painted
def test_hints_follow_par_and_say_why(cat):
    line = par(board(cat), "classic")
    assert cat.reads(f"Par {len(line)} fewest possible")
    for left, cell in zip(range(len(line), 0, -1), line, strict=True):
        if cat.spot("cat.hint"):
            assert cell in changed_by(cat, "cat.hint")
            assert cat.reads(f"can win in {left} moves" if left > 1 else "nowhere left to go")
        block(cat, cell)
    assert cat.reads(f"in {len(line)} moves. Nobody could do it in fewer")


def test_the_verdict_is_about_the_cat_being_played(player):
    player.app.go(PlayCat(decode("WHZA-RB"), "classic"))
    player.settle()
    assert player.reads("You can beat the classic cat here, though the perfect one")
    change_cat(player, "perfect")
    player.settle()
    assert player.reads("Nobody could catch the perfect cat")
    assert not player.reads("Par ")


def test_par_is_watched_over_the_game_which_then_counts_as_helped(cat):
    block(cat, (0, 0))
    mine, controls = board(cat), cat.scene.controls
    cat.press("common.more", "cat.watch")
    cat.settle()
    shown = controls.demo.chase
    assert (shown.board.trapped, shown.moves) == (True, len(par(deal(DEAL), "classic")))
    cat.click((0, 1))
    assert (controls.demo, board(cat), controls.session.is_helped) == (None, mine, True)
    assert controls.best(True) is None


def test_a_sealed_cat_is_announced_and_played_out_in_the_fewest_moves(player):
    edge = [cell for cell in Board(5).cells if Board(5).is_border(cell)]
    player.app.go(PlayCat(Board(5, set(edge) - {(4, 2)}, (1, 2)), "clever"))
    player.settle()
    block(player, (4, 2))
    rest = len(par(board(player), "clever"))
    assert player.reads(f"The cat is sealed in! You can finish in {rest} more, and no fewer.")
    player.press("cat.finish")
    player.settle()
    session = player.scene.controls.session
    assert (session.chase.moves, board(player).trapped) == (rest + 1, True)
    assert not session.is_helped


def test_beating_an_unproven_par_is_celebrated(player, monkeypatch):
    line = par(deal(DEAL), "classic")
    monkeypatch.setattr(advice, "find_par", lambda *_: Par((*line, (0, 0)), False))
    player.app.go(PlayCat(DEAL))
    player.settle()
    assert (player.reads("or maybe fewer"), player.reads("fewest possible")) == (True, False)
    play(player, line)
    assert player.reads("You beat par!")


@pytest.mark.painted
def test_the_lines_lie_along_the_cats_six_directions(cat):
    marked = changed_by(cat, "cat.lines")
    assert marked
    assert all(y == 3 or abs(2 * x + y % 2 - 7) == abs(y - 3) for x, y in marked)


def test_after_a_loss_the_review_rewinds_to_the_mistake(cat):
    change_cat(cat, "perfect")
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
    assert cat.reads("It slipped away on move 2, at the red disc")


def test_what_cannot_be_solved_in_time_is_called_unknown(player, monkeypatch):
    monkeypatch.setattr(advice, "WORK", 3)
    player.open(find_map("masterpiece"))
    assert player.reads("Hard to say")
    player.click((0, 0))
    while player.scene.controls.session.is_thinking:
        player.wait(0)
    assert (
        player.scene.controls.session.chase.moves,
        player.reads("moved as the clever one would"),
    ) == (
        1,
        True,
    )
