import threading
from datetime import date
from functools import cache

import pytest

from game.files.maps import win_in_one
from game.files.maps.catalog import find_map, maps_in
from game.files.user.records import Records, daily_key, map_key
from game.files.user.replay_folder import all_replays
from game.files.user.save_folder import under_way
from game.tactics.analysis.work_budget import WorkBudget
from game.tactics.puzzles.prover import Prover
from game.tactics.solver import WORK, solve
from game.ui.scenes.menu import daily_card
from game.ui.system import clipboard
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


def open_daily(language="en"):
    player = quick_player(language)
    open_shelf(player)
    press(player, "daily")
    return player


def strike(player):
    """Give any blow."""
    act, _ = next(Prover(WorkBudget(), WORK).acts(player.scene.battle))
    player.give(act)
    player.settle()


def attempts():
    return Records().attempts("win-in-one", CHRISTMAS)


@pytest.fixture
def copied(monkeypatch):
    lines = []
    monkeypatch.setattr(clipboard, "copy", lines.append)
    return lines


def test_an_attempt_begins_with_a_blow_and_ends_when_one_is_taken_back():
    player = open_daily()
    player.give(next(Prover(WorkBudget(), WORK).walks(player.scene.battle)))
    player.key("ctrl+z")
    assert (attempts(), player.reads("Attempt 1")) == (0, True)
    strike(player)
    player.key("ctrl+z")
    assert (attempts(), player.reads("Attempt 2")) == (1, True)
    press(player, "common.redo")
    strike(player)
    assert (attempts(), player.reads("Attempt 1")) == (1, True)
    player.key("ctrl+z")
    strike(player)
    press(player, "win_in_one.restart")
    strike(player)
    assert attempts() == 3


def test_attempts_outlast_the_window_and_stop_at_the_first_win(copied):
    Records().add(daily_key("win-in-one", date(2026, 12, 24)), 1)
    strike(open_daily())
    player = open_daily()
    win(player)
    assert player.reads("It took you 2 attempts")
    press(player, "share.copy_result")
    press(player, "win_in_one.restart", "coach.hint")
    win(player)
    press(player, "share.copy_result")
    assert copied == ["Farstep 2026-12-25: I solved Win in one · 2 attempts · 2 days in a row"] * 2
    open_shelf(player)
    assert player.reads("· 2 attempts")


def test_a_hint_is_in_the_line_even_after_the_window_was_closed(copied):
    press(open_daily(), "coach.hint")
    player = open_daily()
    win(player)
    press(player, "share.copy_result")
    assert copied[0].endswith("1 attempt · with help · 1 day in a row")


def test_a_daily_solved_before_attempts_were_counted_claims_none(copied):
    Records().add(daily_key("win-in-one", CHRISTMAS), 1)
    player = open_daily()
    win(player)
    press(player, "share.copy_result")
    assert copied == ["Farstep 2026-12-25: I solved Win in one · 1 day in a row"]


@pytest.mark.parametrize(
    ("name", "words"), [("hide-and-seek", "High wall: No blow"), ("mind-the-step", "Lava: A unit")]
)
def test_the_panel_tells_of_ground_with_a_rule_of_its_own(player, name, words):
    assert not player.reads(words)
    player.open(find_map(name))
    assert player.reads(words)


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
    for _ in range(10):
        yield "shelf"
        player.wheel((400, 300), -6)
        player.settle()
    assert player.spot(f"map {maps_in(win_in_one.FOLDER)[-1].name}")
    player.wheel((400, 300), 99)
    press(player, "daily")
    yield "daily"
    win(player)
    yield "daily solved"
    for name in ("after-you", "the-night-courier", "two-out-of-three", "mind-the-step"):
        player.open(find_map(name))
        yield name


def test_all_text_fits(language):
    player = quick_player(language)
    assert_text_fits(player, tour(player))


def test_the_narrowest_shelf_of_eight_across_has_room_for_its_words(language):
    player = quick_player(language)
    player.resize((1344, 700))
    open_shelf(player)
    first, eighth = (player.spot(f"map {maps_in(win_in_one.FOLDER)[at].name}") for at in (0, 7))
    assert first.rect.top == eighth.rect.top

    def scrolling():
        for _ in range(5):
            yield "shelf"
            player.wheel((400, 300), -6)
            player.settle()
        assert player.spot(f"map {maps_in(win_in_one.FOLDER)[-1].name}")

    assert_text_fits(player, scrolling())
