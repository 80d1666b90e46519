"""``pack``, and ``check`` and ``play`` on a zip."""

import json
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from game.cli import play
from game.shipped import shipped
from tests.campaigns import LAND, battle, write_files
from tests.files.maps.picture_files import cut_off
from tests.zips import BATTLES, DUEL, PICTURE, ROAD, entry, files_under, from_windows, zip_of

NEEDED = {
    **ROAD,
    "campaign.yaml": ROAD["campaign.yaml"] + b"journey: {map: j/a.yaml, places: [[0, 0], [1, 0]]}",
    "j/a.yaml": f"terrain: {{h: {{image: hill.png}}}}\n{LAND}".encode(),
    "j/hill.png": PICTURE,
}
not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="it cannot make such files")


@pytest.fixture(autouse=True)
def road(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_files(tmp_path / "road", {**NEEDED, "draft.yaml": "tiles: q", "图片/old.png": PICTURE})
    return tmp_path / "road"


def inside(name):
    with zipfile.ZipFile(name) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("typed", ["road", "road/campaign.yaml"])
def test_a_campaign_is_packed_with_just_what_it_needs(run, typed):
    assert run("pack", typed, "out.zip")[:2] == (0, "Wrote out.zip\n")
    assert inside("out.zip") == {f"road/{name}": data for name, data in NEEDED.items()}


def test_a_map_is_packed_without_its_campaign(run, road):
    assert run("pack", road / BATTLES[0], "out.zip")[0] == 0
    names = {name.removeprefix("1-渡口/") for name in inside("out.zip")}
    assert names == {BATTLES[0], "共用/规则.yaml", "图片/café.png"}


@pytest.mark.parametrize("name", ["salt-road", "the-ford", "the-gate"])
def test_what_is_shipped_can_be_packed_by_name_and_checked(run, name):
    assert (run("pack", name, "out.zip")[0], run("check", "out.zip")[0]) == (0, 0)


@pytest.mark.parametrize("line", ["pack salt-road out.zip", "check salt-road"])
def test_a_note_says_when_a_name_means_the_shipped_campaign(run, home, line):
    write_files(home / "maps" / "salt-road", ROAD)
    assert run(*line.split())[2].count("names the shipped campaign") == 1


def test_a_zip_is_never_overwritten(run):
    Path("out.zip").write_text("mine")
    assert "exists already" in run("pack", "road", "out.zip")[2]
    assert Path("out.zip").read_text() == "mine"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({BATTLES[1]: "tiles: .q"}, f"{BATTLES[1]}:1:9"),
        ({"j/hill.png": cut_off("PNG")}, "`hill.png` is cut off"),
        ({"campaign.yaml": "battles: [gone.yaml]"}, "no file `gone.yaml`"),
        pytest.param(
            {"campaign.yaml": "battles: ['why?.yaml']", "why?.yaml": DUEL},
            "why?.yaml` is a name that Windows refuses",
            marks=not_on_windows,
        ),
    ],
)
def test_what_would_not_open_is_not_packed(run, road, change, words):
    write_files(road, change)
    status, _, err = run("pack", "road", "out.zip")
    assert (status, words in err, Path("out.zip").exists()) == (1, True, False)


@not_on_windows
def test_nor_is_what_would_play_otherwise_as_a_copy(run, road):
    rules = {"a/rules.yaml": "include: more.yaml", "a/more.yaml": "theme: winter"}
    own = battle("Map", more="include: [more.yaml, link.yaml]\n")
    write_files(road, {**rules, "more.yaml": "classes: {}", "map.yaml": own})
    (road / "link.yaml").symlink_to("a/rules.yaml")
    assert "replace the links" in run("pack", "road/map.yaml", "out.zip")[2]


@pytest.mark.parametrize(
    ("typed", "out", "words"),
    [
        ("road", "Part 1: Ford.zip", "every system"),
        ("road", "road/draft.yaml", "ends in `.zip`"),
        ("road/共用/规则.yaml", "out.zip", "shared rules"),
        (shipped("maps") / "battles", "out.zip", "this is a folder"),
    ],
)
def test_a_wrong_argument_is_explained(run, tmp_path, typed, out, words):
    before = files_under(tmp_path)
    status, _, err = run("pack", typed, out)
    assert (status, words in err, files_under(tmp_path)) == (1, True, before)


def test_check_names_files_by_their_zip_and_leaves_nothing(run, home, tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    Path("a.zip").write_bytes(from_windows({**ROAD, BATTLES[0]: b"tiles: .q"}, "长路/"))
    Path("b.zip").write_bytes(zip_of(entry("../a.yaml", DUEL)))
    status, out, err = run("check", "*.zip")
    assert (status, "temporary" in out + err) == (1, False)
    assert f"{Path('a.zip', BATTLES[0])}:1:9" in err
    assert "b.zip:1:1: `../a.yaml` would be unpacked outside" in err
    assert f"{Path('a.zip', BATTLES[1])}: ok" in out
    assert json.loads(run("check", "a.zip", "--json")[1])["errors"] == 1
    assert (list(temporary.iterdir()), home.exists()) == ([], False)


def test_play_opens_no_window_for_a_zip_that_cannot_be_played(run, monkeypatch):
    opened = []
    monkeypatch.setattr(play, "in_window", lambda _, first: opened.append(first) or 0)
    Path("a.zip").write_bytes(from_windows({"a.yaml": b"tiles: .q"}))
    Path("b.ZIP").write_bytes(from_windows(ROAD))
    assert run("play", "a.zip")[2].startswith(f"{Path('a.zip', 'a.yaml')}:1:9")
    assert run("b.ZIP")[0] == 0
    assert [request.contents.only for request in opened] == [Path("campaign.yaml")]
