"""A campaign's journey, and what its author is told of a mistake in it."""

import pytest

from game.cli import main
from game.files.campaigns.edited_landscape import open_with_places
from game.files.campaigns.load import load_campaign
from game.files.campaigns.shelf import on_shelf
from game.files.yamltext.problems import BadFileError
from game.tactics.editing.frame import mirrored
from tests.campaigns import JOURNEY, LAND, listing, write_campaign, write_files, write_journey


@pytest.fixture
def path(tmp_path):
    return write_journey(write_campaign(tmp_path / "road"))


def test_the_way_follows_the_road(path):
    campaign = load_campaign(path)
    assert campaign.landscape.ways[0] == [*((x, 1) for x in range(1, 6)), (5, 2), (5, 3)]
    assert path.with_name("land.yaml") in campaign.uses


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        *((typed, ((3, 2), (6, 2), (9, 2))) for typed in ("", "  places: []", "  places:")),
        ("  places: [[6, 2]]", ((6, 2), (5, 2), (9, 2))),
    ],
)
def test_a_battle_with_no_place_gets_the_same_one_in_play_and_in_the_editor(path, typed, places):
    write_journey(path, f"journey:\n  map: land.yaml\n{typed}\n")
    assert load_campaign(path).landscape.places == places
    edited = open_with_places(path.with_name("land.yaml"))
    assert tuple(place.at for place in edited.now.places) == places
    edited.change(mirrored(edited.now, "across"))
    edited.save()
    assert load_campaign(path).landscape.places == tuple((11 - x, y) for x, y in places)


def test_there_is_a_way_even_through_a_wall(path):
    write_journey(path, JOURNEY.replace("3]", "1]"), "tiles: [..XX...~~...,..XX...~~...]")
    assert [way[-1] for way in load_campaign(path).landscape.ways] == [(5, 1), (10, 1)]


@pytest.mark.parametrize(
    ("typed", "instead", "line", "words"),
    [
        (JOURNEY, "journey: land.yaml", 8, "needs a map's file, like"),
        ("  map: land.yaml\n", "", 9, "needs a map's file"),
        ("land.yaml", "", 9, "needs a map's file"),
        ("places", "plaecs", 10, "did you mean `places`"),
        ("land.yaml", "lnad.yaml", 9, "did you mean `land.yaml`"),
        ("land.yaml", "../land.yaml", 9, "outside the campaign's folder"),
        ("land.yaml", "rules.yaml", 9, "is not a map"),
        ("land.yaml", "1-ford.yaml", 9, "only scenery"),
        ("[10, 3]", "[10, 3], [0, 0]", 10, "4 cells for 3 battles"),
        ("[10, 3]", "[3, 10]", 10, "off the map"),
        ("[10, 3]", "[1, 1]", 10, "an earlier battle's place"),
        ("[10, 3]", "gate", 10, "column"),
    ],
)
def test_a_mistake_is_told_where_it_is(path, typed, instead, line, words):
    with pytest.raises(BadFileError) as caught:
        load_campaign(write_journey(path, JOURNEY.replace(typed, instead)))
    assert [problem.line for problem in caught.value.problems] == [line]
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("land", "words"),
    [
        (LAND.replace("f", "q"), "land.yaml:2:5"),
        (f"tiles: '{'.' * 101}'", "within 100 cells"),
        ("game: cat\ntiles: |\n" + "".join(f"  ..{c}..\n" for c in "..C.."), "Circle the Cat"),
    ],
)
def test_check_tells_of_a_bad_landscape(path, capsys, land, words):
    assert main(["check", str(path)]) == 0
    assert main(["check", str(write_journey(path, land=land))]) == 1
    assert words in capsys.readouterr().err


def test_the_landscape_is_never_offered_as_a_battle(path):
    assert list(on_shelf(path.parent.parent)) == list(on_shelf(path.parent)) == [path]
    write_files(
        path.parent, {path.name: listing("1-ford.yaml", "2-mill.yaml", "land.yaml") + JOURNEY}
    )
    assert [bool(stage.file) for stage in load_campaign(path).stages] == [True, True, False]
