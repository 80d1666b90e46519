"""What the first release stored opens to the very same thing."""

import json
import shutil

import pytest

from game.cat import Board
from game.cat.codes import decode, encode
from game.files.maps.built_in import built_in
from game.files.maps.catalog import find_map
from game.files.maps.load import load_map
from game.files.user.records import Records, cat_key, map_key
from game.files.user.save_folder import under_way_on
from game.files.user.saves import read_save
from game.files.user.settings import settings_slot
from tests.drawn import CASES, loaded

from . import describe

RELEASED = CASES / "released" / "fb9f7df"


def expected(name):
    return json.loads((RELEASED / f"{name}.json").read_bytes())


@pytest.fixture(autouse=True)
def _released_home(home):
    shutil.copytree(RELEASED / "home", home)


@pytest.mark.parametrize("name", expected("saves"))
def test_a_save_opens_to_every_state_that_it_had(home, name):
    assert describe.save(read_save(home / "saves" / name)) == expected("saves")[name]


def test_the_saves_cover_both_grids_every_ending_zones_a_heal_and_undone_moves():
    saves = expected("saves").values()
    endings = {save["states"][-1].partition(" |")[0].partition(" by ")[2] for save in saves}
    assert endings == {"", "rout", "seize", "survive", "draw"}
    assert {save["map"]["field"][0] for save in saves} == {"square", "hex"}
    assert {save["map"]["rules"][0] for save in saves} == {False, True}
    assert any("+3" in state for save in saves for state in save["states"])  # of four heals
    assert any(save["at"] < len(save["states"]) - 20 for save in saves)


def test_a_map_with_its_own_terrain_and_classes():
    content = load_map(find_map("own-rules")).content
    assert describe.scenario(content) == expected("maps")["own-rules"]


@pytest.mark.parametrize("heading", ["", "format: 1\n"])
def test_the_built_ins_of_format_1_are_frozen(heading):
    """One more symbol, class or word would change a map that uses it for something else."""
    content = loaded(f"{heading}name: built-in\ntiles: .").content
    assert describe.scenario(content) == expected("maps")["built-in"]
    assert built_in().looks == expected("looks")


def test_records():
    keys = [
        map_key(find_map("first-steps")),
        map_key(find_map("the-gate"), is_helped=True),
        cat_key("classic", 9, "easy", is_helped=False),
        cat_key("perfect", 7, "hard", is_helped=True),
    ]
    assert [Records().best(key) for key in keys] == [4, 9, 11, 8]


def test_settings():
    settings = settings_slot().load()
    assert (settings.language, settings.size, settings.full_screen) == ("en", 125, False)
    assert (settings.animation, settings.volume, settings.font) == ("slow", 20, "")


@pytest.mark.parametrize(("code", "board"), expected("board-codes").items())
def test_board_codes(code, board):
    size, cat, blocks = board
    assert decode(code) == Board(size, frozenset(map(tuple, blocks)), tuple(cat))
    assert encode(decode(code)) == code


def test_the_users_own_maps_keep_their_record_and_save_though_the_folder_has_moved():
    path = find_map("own-rules")
    assert Records().best(map_key(path)) == 6
    assert [read_save(listing.path).map_path for listing in under_way_on(path)] == [path]
