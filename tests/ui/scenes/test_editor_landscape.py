"""A campaign's landscape in the editor, with the places of its battles."""

import pytest

from game.files.campaigns.load import load_campaign
from game.files.disk import writing
from game.files.disk.places import user_maps
from game.shipped import shipped
from tests.ui.player import Player
from tests.ui.test_text_fits import assert_text_fits

LAND = "tiles: |\n  h.......\n  ........\n  ........\n  ......f.\n"
LIST = """\
\ufeff# 我们的路
battles: [a.yaml, b.yaml]
journey:
  map: land.yaml
  places:
    - [0, 0]  # the hill
    - {x: 6, y: 3}  # the wood
""".replace("\n", "\r\n")
BATTLE = "name: {}\ntiles: ...\nunits: [{{at: [0, 0]}}, {{team: red, at: [2, 0]}}]"


@pytest.fixture
def folder(player, tmp_path):
    (folder := tmp_path / "road").mkdir()
    files = {"campaign": LIST, "land": LAND} | {n: BATTLE.format(f"Fight {n}") for n in "abc"}
    for name, text in files.items():
        (folder / f"{name}.yaml").write_bytes(text.encode())
    player.open(folder)
    player.press("pieces.landscape")
    return folder


def texts_in(folder):
    return tuple((folder / f"{name}.yaml").read_bytes().decode() for name in ("campaign", "land"))


def places(player):
    return [place.at for place in player.scene.tools.scenario.places]


def drag(player, *cells):
    player.drag(*map(player.pixel, cells))


def test_a_dragged_place_is_saved_in_the_list_and_undone_to_the_byte(player, folder):
    assert player.reads("Fight b")
    drag(player, (6, 3), (5, 2))
    assert player.reads("Battle 2: Fight b")
    player.press("editor.save")
    assert texts_in(folder) == (LIST.replace("x: 6, y: 3", "x: 5, y: 2"), LAND)
    player.wait(0.4)
    assert not player.reads("reloaded")
    player.press("common.undo", "editor.save")
    assert texts_in(folder) == (LIST, LAND)


def test_each_battle_stays_on_its_ground_through_mirror_and_edges(player, folder):
    player.press("editor.tab_map", "editor.grid_hex", "editor.more", "editor.edges")
    player.press("editor.mirror_across", "editor.mirror_down", "editor.edge_left+")
    player.press("editor.edge_top+", "common.back", "editor.save")
    player.wait(1.5)
    landscape = player.scene.journey.campaign.landscape
    assert [landscape.file.content.field[cell].symbol for cell in landscape.places] == ["h", "f"]
    assert (0, 0) not in landscape.places


def test_nothing_that_would_break_the_campaign_is_allowed(player, folder):
    drag(player, (6, 3), (3, 3), (0, 0))
    assert player.reads("Another battle is at [0, 0]")
    player.press("editor.place")
    player.click((3, 1))
    assert player.reads("landscape has no units")
    player.press("editor.tab_map", "editor.height-")
    assert player.reads("Battle 2 is at [6, 3], so that cell cannot be cut off")
    player.scene.tools.resize(101, 4)
    assert not player.scene.tools.edited.has_edits


def test_if_the_map_cannot_be_written_the_list_stays_too(player, folder, monkeypatch):
    def full(path, data):
        raise OSError(28, "No space left on device")

    player.scene.tools.mirror("across")
    monkeypatch.setattr("game.files.maps.editing.edited_file.write_atomically", full)
    player.press("editor.save")
    assert (player.reads("No space left"), texts_in(folder)) == (True, (LIST, LAND))
    monkeypatch.setattr(
        "game.files.maps.editing.edited_file.write_atomically", writing.write_atomically
    )
    player.press("common.cancel", "editor.save")
    assert load_campaign(folder / "campaign.yaml").landscape.places == ((7, 0), (1, 3))


def test_a_battle_typed_into_the_list_gets_a_place_and_keeps_the_drags(player, folder):
    drag(player, (0, 0), (1, 1))
    typed = LIST.replace("b.yaml]", "b.yaml, c.yaml]")
    (folder / "campaign.yaml").write_bytes(typed.encode())
    player.wait(0.4)
    assert (places(player), player.reads("Fight c")) == ([(1, 1), (6, 3), (6, 2)], True)
    player.press("editor.save")
    assert texts_in(folder)[0] == typed.replace("[0, 0]", "[1, 1]") + "    - [6, 2]\r\n"


def test_an_older_text_of_either_file_loses_no_saved_edit(player, folder):
    player.scene.tools.mirror("across")
    player.press("editor.save")
    saved = texts_in(folder)
    for name, text in (("land", LAND), ("campaign", LIST)):
        (folder / f"{name}.yaml").write_bytes(text.encode())
        player.wait(0.4)
        assert player.reads("An older text was saved over the file")
        player.press("editor.save")
        assert texts_in(folder) == saved


def test_a_campaign_that_was_moved_is_saved_where_it_is_now(player, folder):
    user_maps().mkdir(parents=True, exist_ok=True)
    moved = folder.rename(user_maps() / "way")
    drag(player, (0, 0), (1, 1))
    player.press("editor.save", "editor.save_there")
    assert (texts_in(moved), folder.exists()) == ((LIST.replace("[0, 0]", "[1, 1]"), LAND), False)


def test_a_landscape_does_not_open_without_its_places(player, folder):
    player.press("common.back")
    (folder / "campaign.yaml").write_bytes(LIST.encode() + b"    - [3,")
    player.press("pieces.landscape")
    assert (player.reads("cannot be edited"), player.reads("campaign.yaml")) == (True, True)


def test_a_half_typed_list_is_not_written_over(player, folder):
    drag(player, (0, 0), (1, 1))
    (folder / "campaign.yaml").write_bytes(half := LIST.encode() + b"    - [3,")
    player.press("editor.save")
    assert player.reads("campaign.yaml has a mistake")
    assert ((folder / "campaign.yaml").read_bytes(), places(player)[0]) == (half, (1, 1))
    player.press("editor.save_copy")
    assert texts_in(user_maps() / "road") == (LIST.replace("[0, 0]", "[1, 1]"), LAND)


def test_a_shipped_landscape_is_saved_as_a_whole_campaign_of_ones_own(player):
    original = load_campaign(shipped("maps") / "campaign" / "campaign.yaml")
    player.open(original.path)
    player.press("pieces.landscape")
    drag(player, original.landscape.places[0], (9, 14))
    player.press("editor.save")
    drag(player, (9, 14), (9, 13))
    player.press("common.back", "editor.save")
    copy = player.scene.journey.campaign
    assert copy.path == (user_maps() / "my-campaign" / "campaign.yaml").resolve()
    assert copy.landscape.places == ((9, 13), *original.landscape.places[1:])
    assert [stage.file.content for stage in copy.stages] == [
        s.file.content for s in original.stages
    ]
    assert load_campaign(original.path).landscape.places == original.landscape.places


def test_the_names_of_the_places_fit_the_smallest_window(language):
    player = Player((800, 600), language)
    player.open(shipped("maps") / "campaign")
    player.press("pieces.landscape", "editor.tab_units")
    player.click(places(player)[-1])
    assert_text_fits(player, ["landscape"])
