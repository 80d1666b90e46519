"""``check`` and ``play`` on campaigns and shared rules."""

import json
from pathlib import Path

import pytest

from game.cli import play
from game.files.maps import load
from tests.campaigns import FILES, JOURNEY, LAND, listing, write_campaign, write_files


@pytest.fixture
def path(home):
    return write_campaign(home / "maps" / "road")


def checked(run, name):
    files = json.loads(run("check", name, "--json")[1])["files"]
    return [(Path(file["file"]).stem, file["ok"]) for file in files]


def test_check_takes_a_campaign_by_file_folder_or_name_and_each_battle_once(run, path):
    own = [(name, True) for name in ("campaign", "1-ford", "2-mill", "3-gate")]
    assert checked(run, path) == own
    for name in (path.parent, path.parent.parent, "road"):
        assert checked(run, name) == [*own, ("rules", True)]


def test_check_locates_each_mistake_and_goes_on(run, path):
    write_files(path.parent, {FILES[1]: "tiles: .q", "campaign.yaml": listing(*FILES, "no.yaml")})
    status, out, err = run("check", path)
    assert (status, out.count(": ok: ")) == (1, 2)
    assert all(at in err for at in ("campaign.yaml:8:5", "2-mill.yaml:1:9", ": 2 errors"))


def test_a_campaigns_landscape_may_have_the_name_that_the_manual_gives_it(run, path):
    journey = JOURNEY.replace("land.yaml", "journey.yaml")
    write_files(path.parent, {path.name: listing(*FILES) + journey, "journey.yaml": LAND})
    for typed in (path.parent, path.with_name("journey.yaml")):
        status, _, err = run("check", typed)
        assert (status, "note:" in err) == (0, False)


def test_check_takes_shared_rules_alone(run, tmp_path):
    write_files(tmp_path, {"boats.yaml": "classes:\n  boat: {movement: sea}"})
    status, _, err = run("check", tmp_path / "boats.yaml")
    assert (status, "boats.yaml:2:20" in err) == (1, True)
    write_files(tmp_path, {"a.yaml": "include: boats.yaml\nmovements: {sea: foot}\ntiles: .."})
    assert checked(run, tmp_path / "boats.yaml") == [("boats", True)]


def test_play_takes_a_campaign_by_file_folder_or_name(run, path, monkeypatch):
    opened = []
    monkeypatch.setattr(play, "in_window", lambda _, first: opened.append(first.file) or 0)
    monkeypatch.chdir(path.parent)
    assert [run("play", name)[0] for name in (path, path.parent, "road", ".")] == [0] * 4
    assert [file.resolve() for file in opened] == [path] * 4


def test_the_wrong_kind_of_file_is_explained(run, path):
    assert "holds shared rules" in run("play", path.with_name("rules.yaml"))[2]
    assert "this is a campaign" in run("solve", "road")[2]


@pytest.mark.parametrize("command", ["check", "simulate --verdict --games 1 --turns 1 --jobs 1"])
def test_a_command_loads_each_battle_of_a_campaign_once(run, path, monkeypatch, command):
    loaded, load_bytes = [], load._load_bytes

    def noting(file, *rest):
        loaded.append(file)
        return load_bytes(file, *rest)

    monkeypatch.setattr(load, "_load_bytes", noting)
    assert run(*command.split(), path)[0] == 0
    own = [file.name for file in loaded if file.is_relative_to(path.parent)]
    assert own == ["1-ford.yaml", "2-mill.yaml", "3-gate.yaml"]
