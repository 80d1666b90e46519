"""A hero's name that is misspelt in one battle, and a file that is misnamed."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.files.campaigns.load import load_campaign
from game.files.campaigns.shelf import on_shelf
from game.files.maps import BadFileError, load_map
from game.text.texts import Texts
from tests.campaigns import write_files

LIST = "battles: [1.yaml, 2.yaml]\n"


def battle(*heroes):
    units = "".join(f"  - {{at: [{x}, 0], name: {hero}}}\n" for x, hero in enumerate(heroes))
    return f"tiles: .....\nunits:\n  - {{team: red, at: [4, 0]}}\n{units}"


def two_battles(folder, first, second, name="campaign.yaml"):
    write_files(folder, {name: LIST, "1.yaml": battle(*first), "2.yaml": battle(*second)})
    return folder / name


def checked(capsys, path):
    status = main(["check", str(path), "--json"])
    files = json.loads(capsys.readouterr().out)["files"]
    return status, [problem for file in files for problem in file["problems"]]


@pytest.mark.parametrize(
    ("first", "second"),
    [("Elin", "Elim"), ("Elin", "Ellin"), ("Elin", "Eiln"), ("Katrin", "Catrin"), ("艾琳", "艾林")],
)
def test_a_hero_who_is_a_letter_off_gets_a_warning(tmp_path, capsys, first, second):
    [warning] = load_campaign(two_battles(tmp_path, [first], ["Bram", second])).warnings
    assert (Path(warning.file).name, warning.line, warning.column) == ("2.yaml", 5, 24)
    assert f"`{second}` is not the hero `{first}` of `1.yaml`" in warning.message(Texts())
    assert first in warning.message(Texts("zh"))
    status, [problem] = checked(capsys, tmp_path)
    assert (status, problem["severity"], problem["line"]) == (0, "warning", 5)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (["Elin"], ["ELIN"]),
        (["Tom"], ["Tom", "Tim"]),
        (["Tom"], ["Tim, class: archer"]),
        (["Tom"], ["Tim, color: '#ff0000'"]),
        (["Tom"], ["Tim, team: red", "Ann"]),
        (["Guard 1", "Scout A"], ["Guard 2", "Scout B"]),
        (["{en: Elin, zh: 艾琳}"], ["{en: Elim, zh: 艾琳}"]),
    ],
)
def test_heroes_that_are_plainly_one_or_two_get_none(tmp_path, first, second):
    assert load_campaign(two_battles(tmp_path, first, second)).problems == ()


@pytest.mark.parametrize("name", ["campaign.yaml.txt", "Campaign.yml.TXT", "campaign.txt"])
def test_a_misnamed_campaign_is_told_in_check_and_on_the_shelf(tmp_path, capsys, name):
    path = two_battles(tmp_path / "road", ["Elin"], ["Elin"], name)
    status, [problem] = checked(capsys, tmp_path)
    assert (status, problem["severity"]) == (0, "warning")
    assert f"rename `{name}` to `campaign.yaml`" in problem["message"]
    assert on_shelf(tmp_path)[path] == "map"
    for opened in (path, path.parent):
        with pytest.raises(BadFileError, match=r"to `campaign\.yaml`"):
            load_map(opened)


def test_a_map_saved_as_text_is_listed_and_opens_with_a_warning(tmp_path, capsys):
    write_files(tmp_path, {"ford.yaml.txt": battle("Elin")})
    [path] = on_shelf(tmp_path)
    [warning] = load_map(path).warnings
    assert "rename it `ford.yaml`" in warning.message(Texts())
    status, [problem] = checked(capsys, tmp_path)
    assert (status, problem["message"]) == (0, Texts().say(warning.cause))


def test_notes_and_spare_copies_are_passed_over(tmp_path, capsys):
    path = two_battles(tmp_path / "road", ["Elin"], ["Elin"])
    write_files(path.parent, {"campaign.yaml.txt": LIST, "1.yaml.txt": battle("Elin")})
    write_files(tmp_path, {"campaign.txt": "Ideas: a siege, and then a chase"})
    assert checked(capsys, tmp_path) == (0, [])
    assert list(on_shelf(tmp_path)) == [path]
