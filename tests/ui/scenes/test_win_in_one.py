import threading
from datetime import date
from functools import cache

import pytest

from game.files.maps import win_in_one
from game.files.maps.catalog import find_map, maps_in
from game.files.user.records import daily_key, map_key
from game.files.user.replay_folder import all_replays
from game.files.user.save_folder import under_way
from game.tactics.solver import solve
from game.ui.scenes.menu import daily_card
from game.ui.system.background import THINKING
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

BRIDGE = find_map("the-toll-bridge")
RIDER, ARCHER, GUARD, FOE = (0, 2), (1, 1), (3, 2), (5, 1)
RIGHT, WRONG = (ARCHER, GUARD, RIDER, FOE), (RIDER, GUARD, ARCHER, FOE)
CHRISTMAS, BOXING_DAY = date(2026, 12, 25), date(2026, 12, 26)
made = cache(win_in_one.daily)


class Calendar(date):
    now = CHRISTMAS

    @classmethod
    def today(cls):
        return cls.now


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    monkeypatch.setattr(daily_card, "date", Calendar)
    monkeypatch.setattr(daily_card, "daily", made)
    monkeypatch.setattr(Calendar, "now", CHRISTMAS)


def quick_player(language="en"):
    player = Player((800, 600), language, warns=True)
    player.app.services.preferences.change(animation="none", danger_zone=True)
    return player


@pytest.fixture
def player():
    player = quick_player()
    player.open(BRIDGE)
    return player


def play(player, *cells):
    for cell in cells:
        player.click(cell)
        player.settle()


def press(player, *names):
    for name in names:
        player.press(name)
        player.settle()


def bests(player, path=BRIDGE):
    return [player.app.services.records.best(map_key(path, is_helped)) for is_helped in (0, 1)]


def wait_for_daily(player):
    player.wait(0)
    for thread in threading.enumerate():
        if thread.name == THINKING:
            thread.join()
    player.settle()


def go_to_shelf(player):
    while not player.spot("menu.win_in_one"):
        player.press("common.back")
    player.press("menu.win_in_one")


def open_shelf(player):
    go_to_shelf(player)
    wait_for_daily(player)


def win(player):
    for order in solve(player.scene.battle).orders:
        player.give(order)
    player.settle()


def test_it_says_win_this_turn_and_nothing_of_reds_turn_or_of_the_win(player):
    assert player.reads("Win this turn")
    assert not player.reads("Proven")
    player.press("common.more")
    assert not any(map(player.spot, ("battle.players", "battle.danger")))
    player.key("escape")
    assert not player.scene.controls.danger.shows_all


def test_no_cell_is_said_to_be_risky(player):
    player.click(ARCHER)
    player.hover((2, 2))
    assert player.reads("Costs")
    assert not any(map(player.reads, ("Safe here", "Could", "Lethal")))
    controls = player.scene.controls
    assert controls.hover_cache.info_at(controls.match, controls.selection, (2, 2)).risk is None
    assert (
        controls.hover_cache.risks(controls.match, controls.selection.unit, player.camera) is None
    )


def test_a_win_is_recorded_and_leads_to_the_next(player):
    play(player, *RIGHT)
    assert (player.reads("Solved!"), bests(player)) == (True, [1, None])
    press(player, "win_in_one.next")
    assert player.reads("Not So Fast")


def test_a_failure_ends_by_itself_and_undo_takes_back_the_last_order(player):
    play(player, *WRONG)
    assert player.reads("Not this way")
    assert player.reads("2 health")
    player.key("ctrl+z")
    assert (player.scene.controls.match.history.at, player.app.services.dialog) == (1, None)
    press(player, "common.redo", "win_in_one.retry")
    assert player.scene.controls.match.history.at == 0
    play(player, *RIGHT)
    assert bests(player) == [1, None]


def test_a_hint_goes_back_to_the_win_and_starting_again_does_not_hide_it(player):
    play(player, *WRONG)
    press(player, "coach.hint")
    assert player.reads("took back 2 moves")
    assert player.scene.controls.coach.hint.is_proven
    press(player, "coach.obey", "win_in_one.restart")
    play(player, *RIGHT)
    assert bests(player) == [None, 1]


def test_no_attempt_is_left_in_continue_or_the_replays(player):
    play(player, *WRONG)
    press(player, "win_in_one.retry")
    play(player, ARCHER, GUARD)
    press(player, "common.back")
    assert (under_way(), all_replays(), player.spot("menu.continue")) == ([], {}, None)


def test_an_authors_map_becomes_a_puzzle_and_a_battle_again_as_it_is_saved(player, write):
    text = 'tiles: "..."\nunits: [{at: [0, 0]}, {at: [2, 0], team: red}]\n'
    player.open(write(text))
    write(f"{text}lose: {{after: 1}}")
    player.wait(2)
    press(player, "coach.hint")
    assert player.reads("nobody could win")
    write(text)
    player.wait(2)
    assert player.spot("battle.end_turn")


def test_the_daily_counts_for_its_own_day_past_midnight_and_leaves_no_file(player, home):
    open_shelf(player)
    press(player, "daily")
    Calendar.now = BOXING_DAY
    win(player)
    assert player.app.services.records.best(daily_key("win-in-one", CHRISTMAS)) == 1
    press(player, "ending.leave")
    wait_for_daily(player)
    assert (player.reads("2026-12-26"), player.reads("1 day in a row")) == (True, True)
    press(player, "daily")
    win(player)
    assert player.reads("2 days in a row")
    assert {path.name for path in home.rglob("*.json")} == {"records.json", "settings.json"}
    assert not maps_in(home)


def test_a_click_on_the_daily_before_it_is_made_opens_it_when_it_is(player, monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr(daily_card, "daily", lambda day: go_on.wait() and made(day))
    go_to_shelf(player)
    player.press("daily")
    go_on.set()
    wait_for_daily(player)
    assert player.reads("Puzzle of 2026-12-25")


def tour(player):
    player.open(BRIDGE)
    play(player, *WRONG)
    yield "failed"
    press(player, "coach.hint")
    yield "hint"
    win(player)
    yield "solved"
    press(player, "common.close")
    yield "result"
    open_shelf(player)
    for _ in range(7):
        yield "shelf"
        player.wheel((400, 300), -6)
        player.settle()
    assert player.spot(f"map {maps_in(win_in_one.FOLDER)[-1].name}")
    for name in ("after-you", "the-night-courier"):
        player.open(find_map(name))
        yield name


def test_all_text_fits(language):
    player = quick_player(language)
    assert_text_fits(player, tour(player))
