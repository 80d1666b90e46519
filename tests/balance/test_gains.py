import pytest

from game.balance.gains import likely_heroes
from game.files.maps import load_map
from game.tactics.model.events import Grant
from tests.campaigns import ELIN, FILES, TOMAS, battle, listing, write_campaign, write_files
from tests.drawn import scenario


def gained(path, edited=None):
    heroes = likely_heroes(path, edited or load_map(path).content)
    return {hero.name.get("en"): hero.gained for hero in heroes}


def test_each_earlier_battle_gives_a_pick_to_a_hero_who_fights_in_this_one(tmp_path):
    write_campaign(tmp_path)
    first, second, third = (gained(tmp_path / name) for name in FILES)
    assert (first, second) == ({}, {"Elin": ("pierce",)})
    assert third == {"Elin": ("pierce",), "Tomas": ("attack",)}


def test_the_heroes_are_those_of_the_map_as_it_is_edited(tmp_path):
    write_campaign(tmp_path)
    edited = scenario(battle("Mill", ("Newcomer", TOMAS)))
    assert gained(tmp_path / FILES[1], edited) == {"Tomas": ("attack",)}


def test_a_broken_battle_gives_nothing_and_an_unlisted_map_gets_nothing(tmp_path):
    write_campaign(tmp_path)
    write_files(tmp_path, {FILES[1]: "tiles: [", "spare.yaml": battle("Spare")})
    assert gained(tmp_path / FILES[2]) == {"Elin": ("pierce",)}
    assert gained(tmp_path / "spare.yaml") == {}


@pytest.mark.parametrize(
    ("when", "unit", "takers"),
    [
        ("won", "Tomas", ["Tomas"]),
        ("{turn: 2}", "Gorm", []),
        ("{enters: [1, 1]}", "", ["Elin"]),
        ("{enters: [1, 1], by: Tomas}", "", ["Tomas"]),
        ("{enters: [1, 1], team: red}", "", []),
        ("{meets: [Gorm, Tomas]}", "", ["Tomas"]),
        ("{falls: Gorm}", "", ["Elin"]),
        ("{falls: Tomas}", "", []),
        ("{falls: Elin}", "Tomas", []),
    ],
)
def test_a_grant_goes_to_one_hero_that_can_earn_it_and_win(tmp_path, when, unit, takers):
    grant = f"{{unit: {unit}, move: 1}}" if unit else "{move: 1}"
    script = f"lose: {{falls: Elin}}\nevents: {{when: {when}, grant: {grant}}}\n"
    files = {"a.yaml": battle("A", (ELIN, TOMAS), script), "b.yaml": battle("B", (ELIN, TOMAS))}
    write_files(tmp_path, {"campaign.yaml": listing(*files), **files})
    found = gained(tmp_path / "b.yaml")
    assert [name for name in found if Grant(unit, move=1) in found[name]] == takers
