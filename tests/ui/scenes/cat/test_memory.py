"""What Circle the Cat stores: choices, half-played games and records."""

from datetime import date, timedelta

import pytest

from game.cat import hint
from game.cat.codes import encode
from game.cat.dealing import of_the_day
from game.files.maps.catalog import find_map
from game.files.user.cat_games import CatGames
from game.files.user.records import Records, cat_key, daily_key, map_key
from game.ui.scenes.cat import controls as cat_controls
from game.ui.shell.requests import PlayCat
from game.ui.system import clipboard
from tests.ui.player import Player
from tests.ui.scenes.cat.playing import (
    DEAL,
    block,
    block_any,
    board,
    change_cat,
    go_to_daily,
    par,
    play,
    reopened,
)


def test_the_choices_and_a_half_played_game_outlast_a_restart(cat):
    cat.press("cat.new", "cat.level_clever", "cat.grade_hard", "cat.deal")
    cat.settle()
    block(cat, hint(board(cat)))
    again = reopened()
    controls = again.scene.controls
    assert controls.session.chase == cat.scene.controls.session.chase
    assert (controls.cat, controls.size, controls.grade) == ("clever", 7, "hard")
    again.press("common.more", "cat.another")
    controls = reopened().scene.controls
    assert (controls.session.chase.moves, controls.size, controls.grade) == (0, 7, "hard")


def test_the_daily_and_a_puzzle_are_remembered_beside_the_other_game(cat):
    chases = []
    for go in (cat.settle, lambda: go_to_daily(cat), lambda: cat.open(find_map("the-gate"))):
        go()
        cat.settle()
        block(cat, next(filter(board(cat).is_free, board(cat).cells)))
        chases.append(cat.scene.controls.session.chase)
    again = reopened()
    assert (again.scene.controls.session.chase, again.scene.controls.day) == (
        chases[1],
        date.today(),
    )
    again.press("common.more", "cat.resume")
    assert again.scene.controls.session.chase == chases[0]
    again.open(find_map("the-gate"))
    assert again.scene.controls.session.chase == chases[2]


@pytest.mark.parametrize("is_daily", [False, True])
def test_two_windows_each_keep_their_half_played_game(cat, is_daily):
    if is_daily:
        go_to_daily(cat)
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

    go_to_daily(cat)
    block_any(cat)
    with monkeypatch.context() as patch:
        patch.setattr("game.ui.scenes.cat.controls.date", Elsewhere)
        abroad = reopened()
        assert (board(abroad), abroad.reads(str(today))) == (board(cat), True)
        go_to_daily(abroad)
        block_any(abroad)
        assert abroad.reads(str(Elsewhere.today()))
    at_home = reopened()
    go_to_daily(at_home)
    assert board(at_home) == board(cat)


def test_a_win_is_on_the_disk_before_the_cat_has_begun_to_sulk(cat):
    *blocks, last = par(board(cat), "classic")
    play(cat, blocks)
    cat.app.services.preferences.change(animation="slow")
    cat.click(last)
    assert Records().best(cat_key("classic", 7, "normal", False)) == len(blocks) + 1
    assert not cat.reads("Circled!")


@pytest.mark.parametrize("is_helped", [False, True])
def test_a_win_is_recorded_with_help_apart(cat, is_helped):
    change_cat(cat, "perfect")
    cat.press(*["cat.hint"] * is_helped)
    play(cat, par(board(cat), "perfect"))
    assert cat.reads("Circled!")
    bests = [Records().best(cat_key("perfect", 7, "normal", h)) for h in (is_helped, not is_helped)]
    assert bests == [cat.scene.controls.session.chase.moves, None]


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
    assert player.reads(f"Board of {today}")
    assert player.reads("1 day in a row")
    start, line = board(player), player.scene.controls.session.par.blocks
    play(player, line)
    player.press("share.copy_result")
    n = len(line)
    assert copied == [
        f"Farstep {today}: I circled the classic cat in {n} · Par {n} · ★★★ · 2 days in a row"
        f" · {encode(start)}"
    ]
    assert Records().best(cat_key("classic", 9, "normal", False)) == n


def test_the_best_with_help_is_told_only_until_there_is_one_without(cat):
    for is_helped, moves in ((True, 10), (False, 12)):
        cat.app.services.records.add(cat_key("classic", 7, "normal", is_helped), moves)
        cat.point((0, 0))
        assert cat.reads(f"ou have won a board like this in {moves}.")
        assert cat.reads("With help") == is_helped


def test_drawing_a_puzzle_does_not_look_for_its_file(player, monkeypatch):
    player.open(find_map("first-pots"))
    player.app.services.records.add(map_key(find_map("first-pots")), 9)
    for name in ("map_key", "following_map"):
        monkeypatch.delattr(cat_controls, name)
    player.press("common.more")
    assert (player.reads("Your best here is 9."), player.reads("Next puzzle")) == (True, True)
