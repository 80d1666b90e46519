"""A campaign's file, and telling the kinds of file apart."""

import pytest

from game.files.campaigns.load import load_campaign
from game.files.campaigns.shelf import on_shelf
from game.files.maps import BadFileError, catalog
from game.files.maps.catalog import find_campaign, identity, kind_of, locate, maps_in
from game.text.texts import LANGUAGES, Texts
from tests.campaigns import FILES, RULES, battle, listing, write_campaign, write_files
from tests.systems import makes_links
from tests.test_docs import blocks, page


@pytest.mark.parametrize(
    ("entry", "text", "key"),
    [
        ("nowhere.yaml", None, "missing"),
        ("2-mil.yaml", None, "misspelt"),
        ("east", None, "missing"),
        ("../far.yaml", battle("Far"), "outside"),
        ("C:\\far.yaml", None, "outside"),
        ("./1-ford.yaml", None, "twice"),
        ("{file: a.yaml}", None, "not_a_file"),
        ("rules.yaml", None, "is_no_map"),
        ("campaign.yaml", None, "is_no_map"),
        (
            "a.yaml",
            "game: cat\ntiles: |\n" + "  .....\n" * 2 + "  ..C..\n" + "  .....\n" * 2,
            "is_cat",
        ),
        ("a.yaml", "tiles: ..\nunits: [{at: [0, 0]}]", "is_sandbox"),
    ],
)
def test_a_bad_entry_is_located_and_spoils_no_other(tmp_path, entry, text, key):
    path = write_campaign(tmp_path / "road")
    write_files(path.parent, {"campaign.yaml": listing(FILES[0], entry, FILES[1])})
    write_files(path.parent, {entry: text} if text else {})
    campaign = load_campaign(path)
    assert [bool(stage.file) for stage in campaign.stages] == [True, False, True]
    first = campaign.problems[0]
    assert (first.file, first.line, first.column) == (str(path), 6, 5)
    assert first.cause.key == f"campaign.{key}"
    assert all(first.message(Texts(language)) for language in LANGUAGES)


def test_a_battles_own_mistake_is_told_in_its_file_alone(tmp_path):
    path = write_campaign(tmp_path / "road")
    write_files(path.parent, {FILES[1]: "tiles: .q"})
    campaign = load_campaign(path)
    assert [bool(stage.file) for stage in campaign.stages] == [True, False, True]
    assert [problem.file for problem in campaign.problems] == [str(path.parent / FILES[1])]


@makes_links
def test_a_link_out_of_the_folder_is_outside(tmp_path):
    path = write_campaign(tmp_path / "road")
    (path.parent / FILES[1]).rename(tmp_path / "far.yaml")
    (path.parent / FILES[1]).symlink_to(tmp_path / "far.yaml")
    assert [problem.cause.key for problem in load_campaign(path).problems] == ["campaign.outside"]


@pytest.mark.parametrize(
    ("data", "line", "key"),
    [
        ("", 1, "campaign.no_battles"),
        ("- a.yaml", 1, "campaign.no_battles"),
        ("name: A", 1, "campaign.no_battles"),
        ("name: A\nbattles:", 2, "campaign.no_battles"),
        ("name: A\nmaps: [a.yaml]", 2, "key.unknown"),
        ("name: [A]\nbattles: [a.yaml]", 1, "value.text"),
        ("acts: 3\nformat: 2", 2, "campaign.newer"),
        ("battles: [a.yaml]\nname: 长路".encode("gbk"), 2, "file.not_utf8"),
        ("battles:\n" + "  - a.yaml\n" * 101, 102, "limit.list"),
    ],
)
def test_a_mistake_of_the_whole_file_is_located(tmp_path, data, line, key):
    write_files(tmp_path, {"campaign.yaml": data})
    with pytest.raises(BadFileError) as error:
        load_campaign(tmp_path / "campaign.yaml")
    assert [(each.line, each.cause.key) for each in error.value.problems] == [(line, key)]


def test_a_byte_order_mark_and_no_name_will_do(tmp_path):
    path = write_campaign(tmp_path / "road")
    path.write_text("format: 1\r\nbattles: [east\\3-gate.yaml]", "utf-8-sig")
    campaign = load_campaign(path)
    assert (campaign.name.get("zh"), campaign.stages[0].name) == ("road", FILES[2])


@pytest.mark.parametrize(
    ("name", "data", "kind"),
    [
        ("a.yaml", RULES, "rules"),
        ("a.yaml", "terrian:\n  s: {cost: [}", "rules"),
        ("a.yaml", '{"format": 1, "terrain": {}}', "rules"),
        ("a.yaml", RULES.encode("utf-16"), "rules"),
        ("used.yaml", "# nothing yet", "rules"),
        ("inner/used.yaml", "name: Mine\n" + RULES, "rules"),
        ("a.yaml", "", "map"),
        ("a.yaml", RULES + "units: []", "map"),
        ("a.yaml", RULES + "name: Mine", "map"),
        ("a.yaml", RULES + "tlies: ..", "map"),
        ("a.yaml", (RULES + "tiles: ..").encode("utf-16"), "map"),
        ("campaign.yaml", "tiles: ..", "map"),
        ("campaign.yaml", "battles: [", "campaign"),
    ],
)
def test_what_a_file_is_meant_to_be(tmp_path, name, data, kind):
    user = "include:\n  - used.yaml  # not a.yaml\n  - inner/used.yaml\ntiles: .."
    write_files(tmp_path, {name: data, "user.yaml": user})
    assert kind_of(tmp_path / name) == kind


def test_a_shelf_has_a_campaign_in_place_of_its_files(tmp_path):
    path = write_campaign(tmp_path / "road")
    write_files(tmp_path, {"a.yaml": "units: []", "shared.yaml": RULES})
    assert on_shelf(tmp_path) == {path: "campaign", tmp_path / "a.yaml": "map"}
    assert maps_in(path.parent) == [path.parent / name for name in FILES]


def test_a_campaign_loose_on_the_shelf_hides_only_its_battles(tmp_path):
    path = write_campaign(tmp_path)
    write_files(tmp_path, {"a.yaml": battle("A")})
    assert list(on_shelf(tmp_path)) == [path, tmp_path / "a.yaml"]


def test_a_map_keeps_its_name_unless_it_is_the_campaigns_own(home):
    path = write_campaign(home / "maps" / "mill")
    write_campaign(home / "maps" / "the-ford")
    assert (find_campaign("Mill"), find_campaign("the-ford")) == (path, None)


def test_shipped_campaigns_may_name_their_battles_alike(tmp_path, monkeypatch):
    monkeypatch.setattr(catalog, "shipped", lambda _: tmp_path)
    campaigns = [write_campaign(tmp_path / name) for name in ("campaign", "examples/road")]
    paths = [campaign.parent / FILES[2] for campaign in campaigns]
    paths += map(catalog.saved_in_campaign, campaigns, list(paths))
    assert [locate(identity(path)) for path in paths] == paths
    assert [identity(each.parent) for each in campaigns] == ["shipped:campaign", "shipped:road"]
    assert find_campaign("campaign") == campaigns[0]
    assert catalog.following_map(campaigns[0].parent / FILES[0]) is None


def test_the_manuals_example_loads(tmp_path):
    path = write_campaign(tmp_path)
    path.write_text("".join(blocks(page("campaigns"), "yml")), "utf-8")
    (tmp_path / "journey.yaml").write_text(f"tiles: {['.' * 20] * 20}")
    campaign = load_campaign(path)
    assert (campaign.problems, len(campaign.landscape.places)) == ((), 2)
    assert [stage.name for stage in campaign.stages] == [*FILES[:2]]


def test_a_battle_that_is_still_held_is_loaded_again_only_when_one_of_its_files_changes(tmp_path):
    path = write_campaign(tmp_path / "road")
    held = load_campaign(path)

    def kept():
        again = load_campaign(path).stages
        return [a.file is b.file for a, b in zip(held.stages, again, strict=True)]

    assert kept() == [True, True, True]
    write_files(path.parent, {FILES[1]: battle("The Weir")})
    assert kept() == [True, False, True]
    write_files(path.parent, {"rules.yaml": RULES.replace("Lancer", "Hussar")})
    assert kept() == [False, False, True]
    first, second, _ = (stage.file.content for stage in load_campaign(path).stages)
    assert (first.classes[-1].name.get("en"), second.name.get("en")) == ("Hussar", "The Weir")
    (path.parent / "rules.yaml").unlink()
    assert load_campaign(path).stages[0].errors
