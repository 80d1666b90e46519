from datetime import date, timedelta
from functools import cache

import pygame
import pytest

from game.cat import Board, dealing, hint, par_search, winning_blocks
from game.cat.codes import decode, encode
from game.cat.dealing import Deal, of_the_day
from game.cat.par_search import Par
from game.files.maps.catalog import find_map
from game.files.maps.load import load_any
from game.files.user.cat_games import CatGames
from game.files.user.records import Records, cat_key, daily_key, map_key
from game.ui.garden import advice
from game.ui.shell.requests import PlayCat
from game.ui.system import clipboard
from tests.sizes import long
from tests.ui.player import Player

DEAL = Deal(7, "normal", 1)
deal, par = cache(dealing.deal), cache(par_search.par)
PARS = {}


@pytest.fixture(autouse=True)
def _thinking_once(monkeypatch):
    """Many tests play the same few boards, which are dealt and solved only for the first."""

    def find_par(board, cat, solver, *patience):
        question = board, cat, patience
        if question not in PARS:
            PARS[question] = par_search.find_par(board, cat, solver, *patience)
        return PARS[question]

    monkeypatch.setattr(advice, "find_par", find_par)
    monkeypatch.setattr("game.ui.scenes.cat.controls.deal", deal)


@pytest.fixture
def player():
    player = Player((800, 600))
    player.app.services.preferences.change(animation="none")
    return player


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


def play(player, blocks):
    for cell in blocks:
        block(player, cell)


def reopened():
    player = Player((800, 600))
    player.press("menu.cat")
    player.settle()
    return player


def changed_by(player, button):
    cells = [cell for cell in board(player).cells if board(player).is_free(cell)]
    before = {cell: player.look(cell) for cell in cells}
    player.press(button)
    player.settle()
    return {cell for cell in cells if player.look(cell) != before[cell]}


def test_clicks_on_the_cat_or_a_block_cost_no_turn(cat):
    assert cat.reads("You can beat the classic cat here")
    cat.click(board(cat).cat, min(board(cat).blocked))
    assert cat.reads("0 moves")
    block(cat, hint(board(cat)))
    assert cat.reads("1 move ")
    cat.press("common.undo")
    assert board(cat) == deal(DEAL)


@pytest.mark.painted
def test_the_coach_marks_the_fewer_of_the_winning_and_the_losing_blocks(cat):
    cat.press("cat.level_perfect")
    assert changed_by(cat, "cat.coach") == winning_blocks(board(cat))
    cat.press("cat.coach")
    cat.app.go(PlayCat(decode("6YE4-XARY"), "clever"))
    cat.settle()
    assert changed_by(cat, "cat.coach") == {(3, 4)}
    assert cat.reads("A block on a cross would lose")


@pytest.mark.painted
def test_hints_follow_par_and_say_why(cat):
    line = par(board(cat), "classic")
    assert cat.reads(f"Par {len(line)} fewest possible")
    for left, cell in zip(range(len(line), 0, -1), line, strict=True):
        if cat.spot("cat.hint"):
            assert cell in changed_by(cat, "cat.hint")
            assert cat.reads(f"wins in {left} moves" if left > 1 else "last step")
        block(cat, cell)
    assert cat.reads(f"in {len(line)} moves: the fewest possible")


def test_the_verdict_is_about_the_cat_being_played(player):
    player.app.go(PlayCat(decode("WHZA-RB"), "classic"))
    player.settle()
    assert player.reads("You can beat the classic cat here, though the perfect one")
    player.press("cat.level_perfect")
    player.settle()
    assert player.reads("No play beats the perfect cat")
    assert not player.reads("Par ")


def test_par_is_watched_over_the_game_which_then_counts_as_helped(cat):
    block(cat, (0, 0))
    mine, controls = board(cat), cat.scene.controls
    cat.press("cat.watch")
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
    assert player.reads(f"The cat is sealed in! The fewest moves to finish: {rest}.")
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
    assert (player.reads("best found"), player.reads("fewest possible")) == (True, False)
    play(player, line)
    assert player.reads("You beat par!")


def test_the_choices_and_a_half_played_game_outlast_a_restart(cat):
    cat.press("cat.level_clever", "cat.grade_hard")
    cat.settle()
    block(cat, hint(board(cat)))
    again = reopened()
    controls = again.scene.controls
    assert controls.session.chase == cat.scene.controls.session.chase
    assert (controls.cat, controls.size, controls.grade) == ("clever", 7, "hard")
    again.press("cat.new_short")
    controls = reopened().scene.controls
    assert (controls.session.chase.moves, controls.size, controls.grade) == (0, 7, "hard")


def test_the_daily_and_a_puzzle_are_remembered_beside_the_other_game(cat):
    chases = []
    for go in (cat.settle, lambda: cat.press("cat.daily"), lambda: cat.open(find_map("the-gate"))):
        go()
        cat.settle()
        block(cat, next(filter(board(cat).is_free, board(cat).cells)))
        chases.append(cat.scene.controls.session.chase)
    again = reopened()
    assert (again.scene.controls.session.chase, again.scene.controls.day) == (
        chases[1],
        date.today(),
    )
    again.press("cat.new_short")
    assert again.scene.controls.session.chase == chases[0]
    again.open(find_map("the-gate"))
    assert again.scene.controls.session.chase == chases[2]


def block_any(player, index=0):
    block(player, [cell for cell in board(player).cells if board(player).is_free(cell)][index])


@pytest.mark.parametrize("is_daily", [False, True])
def test_two_windows_each_keep_their_half_played_game(cat, is_daily):
    cat.press(*["cat.daily"] * is_daily)
    cat.settle()
    block_any(cat)
    other = reopened()
    block_any(other, 1)
    block_any(cat, 2)
    boards = [game.chase.board for _, game in CatGames().half_played]
    assert boards == [board(cat), board(other)]
    while not cat.app.services.dialog:
        block_any(cat)
    assert board(reopened()) == board(other)


@pytest.mark.parametrize("days", [-1, 1])
def test_a_half_played_daily_outlasts_a_change_of_time_zone(cat, monkeypatch, days):
    today = date.today()

    class Elsewhere(date):
        @classmethod
        def today(cls):
            return today + timedelta(days)

    cat.press("cat.daily")
    cat.settle()
    block_any(cat)
    with monkeypatch.context() as patch:
        patch.setattr("game.ui.scenes.cat.controls.date", Elsewhere)
        abroad = reopened()
        assert (board(abroad), abroad.reads(str(today))) == (board(cat), True)
        abroad.press("cat.daily")
        abroad.settle()
        block_any(abroad)
        assert abroad.reads(str(Elsewhere.today()))
    at_home = reopened()
    at_home.press("cat.daily")
    at_home.settle()
    assert board(at_home) == board(cat)


def test_a_win_is_on_the_disk_before_the_cat_has_begun_to_sulk(cat):
    *blocks, last = par(board(cat), "classic")
    play(cat, blocks)
    cat.app.services.preferences.change(animation="slow")
    cat.click(last)
    assert Records().best(cat_key("classic", 7, "normal", False)) == len(blocks) + 1
    assert not cat.reads("Circled!")


@pytest.mark.parametrize("text", ["{", '{"format": 2}', '{"format": 1, "cat": "dog"}'])
def test_a_memory_that_cannot_be_read_is_left_as_it_is(home, text):
    home.mkdir(exist_ok=True)
    (home / "cat.json").write_text(text)
    player = Player((800, 600))
    player.app.go(PlayCat(DEAL))
    player.wait(0)
    assert player.reads("cat.json")
    player.settle()
    block(player, (0, 0))
    assert (home / "cat.json").read_text() == text
    assert board(reopened()) == board(player)


def test_the_daily_has_its_date_a_streak_and_a_line_to_share(player, monkeypatch):
    today, copied = date.today(), []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    player.app.services.records.add(daily_key("cat", today - timedelta(1)), 20)
    player.app.go(PlayCat(of_the_day(today)))
    player.settle()
    assert player.reads(f"{today} Streak: 1 day")
    start, line = board(player), player.scene.controls.session.par.blocks
    play(player, line)
    player.press("cat.copy_result")
    n = len(line)
    assert copied == [
        f"Farstep {today}: I circled the classic cat in {n} · Par {n} · ★★★ · Streak: 2 days"
        f" · {encode(start)}"
    ]
    assert Records().best(cat_key("classic", 9, "normal", False)) == n


BOARD = """# mine
game: cat
cat: clever  # for now
tiles: |
  . # # . .
   # . . # .
  . . 猫 . #
   # . . # .
  . # # . .
"""


def editor_click(player, *cells):
    player.click(*cells)
    player.settle()


def test_the_editor_judges_every_click_and_saves_only_the_edits(player, write):
    path = write(BOARD)
    player.open(path)
    player.press("cat.edit")
    player.settle()
    assert player.reads(f"Par {len(par(player.scene.edited.now.board, 'clever'))} ")
    editor_click(player, (1, 0), (2, 0), (0, 1), (3, 1))
    assert player.reads("No play beats the clever cat")
    player.press(*["common.undo"] * 4, "cat.level_perfect")
    editor_click(player, (0, 2), (2, 2), (1, 2))
    player.press("editor.save")
    assert path.read_text() == BOARD.replace("clever", "perfect").replace(". . 猫 .", "X 猫 . .")
    editor_click(player, (1, 2), (4, 4))
    assert player.reads("must start off the lawn")
    player.press("cat_editor.size+", "editor.save")
    assert load_any(path).content.board == Board(6, player.scene.edited.now.board.blocked, (1, 2))


def test_a_shipped_puzzle_is_tried_without_a_record_and_saved_as_a_copy(player, home):
    path = find_map("first-pots")
    before = path.read_bytes()
    player.open(path)
    player.press("cat.edit")
    player.settle()
    editor_click(player, (0, 0))
    edited = player.scene.edited.now.board
    player.press("editor.play")
    player.settle()
    play(player, par(edited, "perfect"))
    player.press("map.to_editor", "editor.save")
    assert (path.read_bytes(), Records().best(map_key(path))) == (before, None)
    assert load_any(home / "maps" / "first-pots.yaml").content.board == edited


def test_a_dealt_board_is_kept_through_the_editor(cat, home):
    cat.press("cat.edit", "editor.save", "common.back")
    cat.settle()
    assert cat.scene.controls.live.file.path == home / "maps" / "my-garden.yaml"
    assert board(cat) == deal(DEAL)


@pytest.mark.painted
def test_the_lines_lie_along_the_cats_six_directions(cat):
    marked = changed_by(cat, "cat.lines")
    assert marked
    assert all(y == 3 or abs(2 * x + y % 2 - 7) == abs(y - 3) for x, y in marked)


@pytest.mark.parametrize("is_helped", [False, True])
def test_a_win_is_recorded_with_help_apart(cat, is_helped):
    cat.press("cat.level_perfect", *["cat.hint"] * is_helped)
    play(cat, par(board(cat), "perfect"))
    assert cat.reads("Circled!")
    bests = [Records().best(cat_key("perfect", 7, "normal", h)) for h in (is_helped, not is_helped)]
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
    assert cat.reads("Move 2, on the red disc, threw the win away")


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
    monkeypatch.setattr(advice, "WORK", 3)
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


@pytest.mark.parametrize("start", [DEAL, long(Board())], ids=["dealt", "empty"])
def test_changing_the_cat_keeps_the_game_and_counts_as_help(player, start):
    player.app.go(PlayCat(start))
    player.settle()
    player.click((0, 0))
    player.press("cat.level_clever")
    session = player.scene.controls.session
    assert (session.chase.moves, session.cat, session.is_helped) == (1, "clever", True)
