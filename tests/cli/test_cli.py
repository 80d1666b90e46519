import json
import os
import subprocess
import sys

import pygame
import pytest

from game.files.maps import load_map
from tests.drawn import CASES, ROOT
from tests.sizes import long
from tests.systems import makes_links

CLEAN = str(CASES / "typed-maps" / "clean.yaml")


def in_new_process(*arguments):
    hidden = (
        "DISPLAY",
        "WAYLAND_DISPLAY",
        "XDG_RUNTIME_DIR",
        "SDL_VIDEODRIVER",
        "PYGAME_HIDE_SUPPORT_PROMPT",
    )
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, ROOT / "main.py", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


def test_range_as_a_grid(run):
    assert run("range", CLEAN, "--unit", "scout")[1].splitlines()[1:] == [
        "      0 1 2 3 4 5",
        "  0 | 1 0 . 0 # .",
        "  1 | 2 1 1 1 # .",
        "  2 | 3 @ 3 2 1 0",
        "  3 | # # 2 0 0 .",
    ]


def test_range_as_json(run):
    status, out, _ = run("range", CLEAN, "--from", "0,0", "--points", 1, "--json")
    cells = [{"at": [0, 0], "left": 1}, {"at": [1, 0], "left": 0}, {"at": [0, 1], "left": 0}]
    assert (status, json.loads(out)) == (0, {"origin": [0, 0], "points": 1, "cells": cells})


def test_the_shipped_examples_show_what_they_say(run):
    def cells(name, unit):
        return {
            tuple(c["at"])
            for c in json.loads(run("range", name, "--unit", unit, "--json")[1])["cells"]
        }

    assert len(cells("open-field", "Scout")) == 85
    foot, horse, wing = (cells("river-valley", unit) for unit in ("soldier", "rider", "flyer"))
    assert min(len(foot ^ horse), len(foot ^ wing), len(horse ^ wing)) > 25


@pytest.mark.parametrize(
    "case", json.loads((CASES / "typed-maps.json").read_text()), ids=lambda c: c["file"]
)
def test_maps_as_people_type_them(run, case):
    path = CASES / "typed-maps" / case["file"]
    status, out, err = run("range", path, "--unit", "Scout", "--json")
    if case["expect"] == "same" or (case["expect"] == "either" and status == 0):
        if case["file"] == "gbk.yaml":
            warning, _, _, err = err.split("\n", 3)
            assert ":1:7: warning: the file is not in Unicode" in warning
        assert (status, out, err) == run("range", CLEAN, "--unit", "Scout", "--json")
    else:
        assert (status, out) == (1, "")
        assert err.startswith(f"{path}:{case.get('line', '')}")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["range", CLEAN, "--unit", "Scuot"], 1, "did you mean `Scout`?"),
        (["range", CLEAN, "--from", "9,0", "--points", "1"], 1, "off the map"),
        (["range", CLEAN, "--from", "0,0"], 2, "needs --points"),
        (["range", CLEAN, "--from", "a", "--points", "1"], 2, "two whole numbers"),
        (["range", CLEAN, "--from", "0,0", "--points", "1000"], 2, "from 0 to 999"),
        (["check", "river-vally"], 1, "did you mean `river-valley`?"),
        (["play", str(CASES)], 1, "this is a folder"),
        (["nowhere.yaml"], 1, "no such file"),
        (["screenshot", CLEAN, CLEAN], 1, "ends in `.png`"),
    ],
)
def test_bad_input_and_bad_usage(run, arguments, status, cause):
    result = run(*arguments)
    assert result[:2] == (status, "")
    assert cause in result[2]


def test_check_goes_on_after_a_bad_map(run):
    status, out, err = run("check", CASES / "typed-maps" / "short-row.yaml", CLEAN)
    assert (status, "clean.yaml: ok" in out, "short-row.yaml:7:7" in err) == (1, True, True)


def test_new_writes_a_map_and_never_overwrites(run, tmp_path):
    path = tmp_path / "我的 maps [1]" / "First.YML"
    assert run("new", path)[0] == 0
    assert run("check", path)[::2] == (0, "")
    path.write_text("mine")
    status, _, err = run("new", path)
    assert (status, "exists already" in err, path.read_text()) == (1, True, "mine")


def test_new_puts_a_copy_of_the_bestiary_beside_the_map_and_keeps_one_that_is_there(run, tmp_path):
    first, second, copy = (tmp_path / f"{name}.yaml" for name in ("first", "second", "bestiary"))
    assert run("new", "--bestiary", first)[0] == 0
    first.write_text(first.read_text().replace("class: rider", "class: catapult"))
    assert run("check", first)[::2] == (0, "")
    copy.write_text("classes: {rider: {move: 1}}")
    status, out, _ = run("new", "--bestiary", second)
    assert (status, "Kept" in out, load_map(second).content.units[-1].kind.move) == (0, True, 1)
    copy.unlink()
    assert (run("new", "--bestiary", second)[0], copy.exists()) == (1, False)
    assert run("new", "--bestiary", copy)[0] == 1


def test_a_screenshot_needs_no_display_and_prints_no_banner(tmp_path):
    out = tmp_path / "shot.png"
    result = in_new_process("screenshot", "hex-isles", out, "--unit", "rider")
    assert (result.returncode, result.stdout, result.stderr) == (0, f"Wrote {out}\n", "")
    assert pygame.image.load(out).get_size() == (1280, 720)


@makes_links
def test_a_screenshot_to_a_link_that_points_to_itself_is_explained(run, tmp_path, home):
    (link := tmp_path / "loop.png").symlink_to(link)
    status, out, err = run("screenshot", CLEAN, link)
    assert (status, out, (home / "logs").exists()) == (1, "", False)
    assert err.startswith(f"{link}:1:1: the file cannot be written: ")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be left without a display")
def test_without_a_display_the_game_says_so():
    result = in_new_process()
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("farstep: there is no display")


def test_simulate_one_game_and_many(run):
    one = json.loads(run("simulate", "first-steps", "--blue", "hard", "--red", "easy", "--json")[1])
    assert (one["winner"], one["how"], one["turns"] > 1) == ("blue", "rout", True)
    status, out, err = run("simulate", "first-steps", "--games", 3)
    assert (status, err) == (0, "")
    assert out.startswith("3 games: blue won 3 (100%)")
    assert "no two of the map's teams fight" in run("simulate", "open-field")[2]


def test_check_says_whether_a_cat_board_can_be_won(run, tmp_path):
    assert "1 winning first block: [6, 4]" in run("check", "the-gate")[1]
    assert run("new", "--cat", tmp_path / "mine")[0] == 0
    assert "winnable against the perfect cat, par " in run("check", tmp_path / "mine.yaml")[1]
    (path := tmp_path / "open.yaml").write_text("game: cat\ntiles: ['...', '.C.', '...']")
    assert "not winnable" in run("check", path)[1]
    assert "a tactics map is needed" in run("simulate", path)[2]


@pytest.mark.parametrize("players", [["--blue", "easy", "--red", "easy"], long([])])
def test_simulate_stops_at_its_limit_of_turns_and_says_so(run, tmp_path, players):
    (path := tmp_path / "endless.yaml").write_text(
        "classes: {soldier: {health: 999, defense: 999, heal: 999, remedies: 999}}\n"
        "tiles: ..\nunits: [{at: [0, 0]}, {at: [1, 0], team: red}]"
    )
    stopped = {"winner": None, "how": "unfinished", "turns": 200}
    assert json.loads(run("simulate", path, "--json", *players)[1]) == stopped
    assert "after turn 7: `--turns`" in run("simulate", path, "--turns", 7)[1]
    assert "2 of the draws were stopped" in run("simulate", path, "--turns", 7, "--games", 2)[1]
