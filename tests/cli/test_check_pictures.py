"""``check`` refuses a picture that the window cannot show, and says so once."""

import json
from pathlib import Path

import pytest
from PIL import Image

from game.files.campaigns.load import load_campaign
from game.files.maps import load_map
from tests.files.maps.picture_files import cut_off, png, saved

DUEL = "tiles: ..\nunits: [{at: [0, 0]}, {at: [1, 0], team: red}]\n"
RULES = (
    "terrain:\n  f: {image: a.png}\n  m: {cost: 1, image: ./a.png}\n"
    "classes:\n  soldier: {image: a.png}\n  archer: {image: a.png}\n"
)
CAMPAIGN = "battles: [1.yaml, 2.yaml]\n"
JOURNEY = "journey: {map: journey.yaml, places: [[0, 0], [1, 0]]}\n"
# With these a map opens all the same.
UNSHOWN = {
    "cut-off PNG": (cut_off("PNG"), "cut off"),
    "cut-off BMP": (cut_off("BMP"), "cut off"),
    "cut-off WebP": (cut_off("WEBP"), "cut off"),
    "cut-off header": (cut_off("PNG")[:30], "cut off"),
    "impossible depth": (png(3, 7, b"\0\0", PLTE=bytes(3)), "damaged"),
    "AVIF": (b"\0\0\0\x1cftypavif" + bytes(16), "is not a picture in"),
    "TIFF": (saved(Image.new("L", (2, 2)), "TIFF"), "is not a picture in"),
}
BAD = {
    **UNSHOWN,
    "words": (b"words", "is not a picture in"),
    "wide": (png(0, 8, b"", size=(5_000, 2)), "5000 x 2 pixels"),
    "vast": (png(0, 8, b"", size=(99_999, 99_999)), "far more pixels"),
    "missing": (None, "no such file"),
}


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    (tmp_path / "road").mkdir()
    monkeypatch.chdir(tmp_path / "road")


def put(picture, **texts):
    if picture:
        Path("a.png").write_bytes(picture)
    for name, text in texts.items():
        Path(f"{name}.yaml").write_text(text)


def put_campaign(picture, campaign):
    battles = dict.fromkeys("12", "include: rules.yaml\n" + DUEL)
    put(
        picture, campaign=campaign, rules=RULES, journey="include: rules.yaml\ntiles: ..", **battles
    )


def messages(err):
    return [line for line in err.splitlines() if ".yaml:" in line]


@pytest.mark.parametrize("name", BAD)
def test_a_bad_picture_is_told_once_however_often_a_map_names_it(run, name):
    data, reason = BAD[name]
    put(data, map=RULES + DUEL.replace("red}", "red, image: a.png}"))
    status, _, err = run("check", "map.yaml")
    [message] = messages(err)
    assert status == 1
    assert message.startswith("map.yaml:2:14: `a.png`")
    assert reason in message


@pytest.mark.parametrize("name", UNSHOWN)
def test_a_map_still_opens_where_the_built_in_look_has_always_stood_in(name):
    put(UNSHOWN[name][0], map=RULES + DUEL)
    assert load_map(Path("map.yaml")).content.units[0].kind.image == "a.png"


@pytest.mark.parametrize("name", ["cut-off PNG", "words", "missing"])
@pytest.mark.parametrize("journey", ["", JOURNEY], ids=["list", "journey"])
@pytest.mark.parametrize("typed", [".", "campaign.yaml", "rules.yaml", "?.yaml"])
def test_a_bad_picture_in_shared_rules_is_told_once_and_blamed_on_them(run, name, journey, typed):
    data, reason = BAD[name]
    put_campaign(data, CAMPAIGN + journey)
    status, out, err = run("check", typed)
    [message] = messages(err)
    assert (status, out) == (1, "")
    assert "rules.yaml:2:14: `a.png`" in message
    assert reason in message


def test_in_json_every_file_that_fails_has_its_reason(run):
    put_campaign(cut_off("PNG"), CAMPAIGN)
    answer = json.loads(run("check", ".", "--json")[1])
    assert (answer["failed"], answer["errors"]) == (5, 1)
    assert [len(file["problems"]) for file in answer["files"]] == [1] * 5


def test_a_landscape_that_names_the_bad_picture_itself_gets_the_one_message(run):
    put_campaign(saved(Image.new("L", (2, 2)), "PNG"), CAMPAIGN + JOURNEY)
    Path("b.png").write_bytes(cut_off("PNG"))
    put(None, journey="terrain: {f: {image: b.png}}\ntiles: ..")
    [reason] = messages(run("check", ".")[2])
    assert "journey.yaml:1:22: `b.png` is cut off" in reason


@pytest.mark.parametrize("name", ["cut-off PNG", "missing"])
@pytest.mark.parametrize("line", ["terrain: {f: {image: a.png}}\n", "include: gone.yaml\n"])
@pytest.mark.parametrize("typed", [".", "campaign.yaml"])
def test_a_file_that_six_maps_name_is_told_once(run, name, line, typed):
    battles = dict.fromkeys("123456", line + DUEL)
    put(BAD[name][0], campaign=f"battles: {[f'{n}.yaml' for n in battles]}", **battles)
    status, _, err = run("check", typed)
    [message] = messages(err)
    assert (status, message.startswith("1.yaml:1:"), "7 failed: 1 error" in err) == (1, True, True)
    assert len(load_campaign(Path("campaign.yaml"), decodes_pictures=True).problems) == 1


def test_two_missing_pictures_of_one_name_are_both_told(run):
    Path("east").mkdir()
    put(None, **dict.fromkeys(["1", "east/2"], "terrain: {f: {image: a.png}}\n" + DUEL))
    assert len(messages(run("check", ".")[2])) == 2


def test_sound_rules_are_not_blamed_for_their_maps_missing_picture(run):
    own = "include: boats.yaml\nmovements: {sea: foot}\nterrain: {f: {image: a.png}}\n"
    put(None, boats="classes: {boat: {movement: sea}}", map=own + DUEL)
    [message] = messages(run("check", ".")[2])
    assert "map.yaml:3:22: `a.png`" in message
