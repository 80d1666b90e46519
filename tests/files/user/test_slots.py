"""Settings and records on the disk."""

import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

import pytest

from game.cat import Board
from game.cat.chase import Chase
from game.cat.codes import decode
from game.files.disk.writing import write_new
from game.files.maps.catalog import find_map
from game.files.maps.load import load_map
from game.files.user.cat_games import CatGame, CatGames, CatMemory
from game.files.user.progress import Progress, Win
from game.files.user.records import Records, cat_key, daily_key, map_key
from game.files.user.save_folder import SaveSlot, under_way_on
from game.files.user.saves import new_save, read_save
from game.files.user.settings import Settings, settings_slot
from game.tactics.commands import EndTurn
from game.tactics.session.heroes import Gain
from tests.drawn import CASES, ROOT
from tests.sizes import counts


def test_version_1_settings_and_records_still_open(home):
    home.mkdir()
    for name in ("settings", "records"):
        shutil.copy(CASES / "stored" / f"{name}-1.json", home / f"{name}.json")
    assert settings_slot().load() == Settings("zh", 150, True, "fast", 35, "")
    keys = map_key(find_map("first-steps")), cat_key("classic", 9, "easy", is_helped=True)
    assert [Records().best(key) for key in keys] == [4, 12]


def test_deleting_a_damaged_file_keeps_what_was_stored_beside_it(home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    settings_slot().save(vars(Settings(volume=5)))
    (home / "settings.json").unlink()
    assert settings_slot().load() == Settings(volume=5)


def mended(home, name, store_first, store_meanwhile):
    """A file is damaged, the game goes on beside it, and then the file is put right."""
    store_first()
    path = home / f"{name}.json"
    whole = path.read_bytes()
    path.write_bytes(whole[:-9])
    store_meanwhile()
    path.write_bytes(whole)


def test_mending_the_progress_keeps_the_wins_of_both_files(home):
    def store(battles, difficulties):
        for battle, win in battles.items():
            Progress().change("c", battle, win.added_to)
        for campaign, difficulty in difficulties.items():
            Progress().set_difficulty(campaign, difficulty)

    aim, move = (Gain(frozenset(["ida"]), each) for each in ("aim", "move"))
    first = {"a": Win(3, frozenset("x"), aim), "b": Win(gain=aim), "c": Win(9)}
    later = {"a": Win(5, frozenset("y")), "b": Win(4, gain=move), "d": Win(2)}
    mended(
        home,
        "campaigns",
        partial(store, first, {"c": "easy", "other": "easy"}),
        partial(store, later, {"c": "master"}),
    )
    both = {"a": Win(3, frozenset("xy"), aim), "b": later["b"], "c": Win(9), "d": Win(2)}
    assert Progress().wins("c") == both
    assert [Progress().difficulty(each) for each in ("c", "other")] == ["master", "easy"]
    second = (home / "campaigns-2.json").read_bytes()
    Progress().change("c", "b", lambda win: Win(4, gain=aim))
    assert Progress().wins("c") == both | {"b": Win(4, gain=aim)}
    assert (home / "campaigns-2.json.merged").read_bytes() == second


def test_mending_the_records_or_the_settings_keeps_what_both_files_hold(home):
    def choose(**choices):
        settings_slot().update(lambda settings: replace(settings, **choices))

    mended(home, "records", lambda: Records().add("a", 3), lambda: Records().add("b", 4))
    mended(home, "settings", partial(choose, size=150, volume=1), partial(choose, volume=5))
    assert (Records().now, settings_slot().load()) == (
        {"a": 3, "b": 4},
        Settings(size=150, volume=5),
    )


def test_mending_the_cat_games_keeps_the_games_of_both_files(home):
    games = [CatGame(Chase((Board(size),)), "classic", True, None) for size in (5, 7)]
    mended(home, "cat", *(lambda game=game: CatGames().keep("free", None, game) for game in games))
    assert CatGames().half_played == [("free", games[1]), ("free", games[0])]
    CatGames().keep("free", games[1], None)
    assert CatGames().half_played == [("free", games[0])]


def test_a_copy_with_a_date_in_its_name_is_left_alone(home):
    Records().add("a", 3)
    copy = (home / "records.json").rename(home / "records-20270102.json")
    Records().add("b", 4)
    assert (Records().now, copy.exists()) == ({"b": 4}, True)


def test_records_keep_the_best_from_every_window():
    first, second = Records(), Records()
    first.add("a", 5)
    second.add("a", 7)
    second.add("b", 2)
    assert (Records().best("a"), Records().best("b")) == (5, 2)


@pytest.mark.parametrize("each", counts(30, 100))
def test_two_processes_adding_records_lose_none(each):
    code = "import sys; from game.files.user.records import Records; r = Records()\n"
    code += f"for n in range({each}): r.add(sys.argv[1] + str(n), 1)"
    both = [subprocess.Popen([sys.executable, "-c", code, name], cwd=ROOT) for name in "ab"]
    assert [process.wait() for process in both] == [0, 0]
    records = Records()
    assert [records.best(f"{name}{n}") for name in "ab" for n in range(each)] == [1] * 2 * each


@pytest.mark.parametrize("move", [shutil.move, shutil.copytree])
def test_records_and_saves_of_ones_own_maps_move_with_the_folder(home, monkeypatch, move):
    path = home / "maps" / "inner" / "mine.yaml"
    write_new(path, b"tiles: ...\nunits: [{at: [0, 0]}, {at: [2, 0], team: red}]")
    Records().add(map_key(path), 3)
    Records().add(f"helped map {path}", 5)  # as release 1.0 wrote it
    SaveSlot().write(new_save(path, load_map(path).content).then(EndTurn())[0])
    monkeypatch.setenv("FARSTEP_HOME", str(move(home, home.with_name("moved"))))
    path = find_map("mine")
    assert [Records().best(map_key(path, helped)) for helped in (False, True)] == [3, 5]
    assert [read_save(listing.path).map_path for listing in under_way_on(path)] == [path]


@pytest.mark.parametrize(
    ("days_ago", "streak"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 2, 4], 3), ([2, 3], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, streak):
    today = date(2028, 3, 1)
    for ago in days_ago:
        Records().add(daily_key("cat", today - timedelta(ago), is_helped=ago == 1), 9)
    assert (Records().streak("cat", today), Records().streak("battle", today)) == (streak, 0)


def test_two_windows_add_to_one_count_of_attempts_until_either_wins():
    day, first, second = date(2028, 3, 1), Records(), Records()
    for records in (first, second, first):
        records.add_attempt("win-in-one", day)
    assert (Records().attempts("win-in-one", day), Records().streak("win-in-one", day)) == (3, 0)
    first.add(daily_key("win-in-one", day), 1)
    second.add_attempt("win-in-one", day)
    second.add_hint("win-in-one", day)
    assert (second.attempts("win-in-one", day), second.was_helped("win-in-one", day)) == (3, False)


def test_version_1_cat_games_still_open(home):
    home.mkdir()
    shutil.copy(CASES / "stored" / "cat-1.json", home / "cat.json")
    start = decode("WHZA-RB")
    game = CatGame(Chase((start, start.with_block((0, 0)).with_cat((3, 2)))), "classic", True, None)
    assert CatGames().now == CatMemory("clever", 7, "hard", {"free": game})
