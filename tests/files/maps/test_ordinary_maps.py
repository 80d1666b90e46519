"""Files that must simply load, and give exactly the right map."""

import codecs
import json

import pytest
import yaml

from game.files.maps.catalog import maps_in
from game.files.maps.load import load_any
from game.shipped import shipped
from game.tactics.model.goals import Seize, Survive
from tests.drawn import costs_of, loaded, scenario

CHINESE = "name: 山\nterrain:\n  林: {name: 树林, cost: 2}\ntiles: |\n  .林\n  林.\n"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "gb18030"])
def test_encodings_and_line_ends(encoding, mark, end):
    assert scenario((mark + CHINESE.replace("\n", end)).encode(encoding)) == scenario(CHINESE)


@pytest.mark.parametrize(
    "name",
    ["山", "A区", "河邊的渡口", "第1关", "平原", "战士", "小溪", "营寨", "元帅", "学校", "鹰"],
)
def test_short_gbk_names_are_not_taken_for_something_else(name):
    assert scenario(f"name: {name}\ntiles: '.'".encode("gbk")).name.get("zh") == name


@pytest.mark.parametrize(
    "name", ["Forêt", "été", "Хлеб", "Αθήνα", "3×3", "a·b", "Řeka", "שלום", "Bến"]
)
def test_short_utf8_names_are_not_taken_for_gbk(name):
    file = loaded(f"name: {name}\ntiles: '.'")
    assert (file.content.name.get("en"), file.warnings) == (name, ())


def test_a_letter_that_could_be_either_gets_a_warning():
    [warning] = loaded("name: 猫\ntiles: '.'".encode("gbk")).warnings
    assert warning.cause.key == "file.maybe_gbk"


@pytest.mark.parametrize("name", ["Forêt", "Café", "Größe", "Tom’s"])
def test_western_text_is_read_with_a_warning(name):
    file = loaded(f"name: {name}\ntiles: '.'".encode("cp1252"))
    assert (file.content.name.get("en"), file.warnings[0].cause.key) == (name, "file.western")


@pytest.mark.parametrize(
    "name", ["No", "1.10", "010", "1:30", "2024-13-45", "null", "~", "渡口：上，下", "{n}x"]
)
def test_names_stay_as_typed(name):
    typed = f"'{name}'" if name[0] == "{" else name
    assert scenario(f"name: {typed}\ntiles: '.'").name.get("en") == name


@pytest.mark.parametrize(
    "tiles",
    [
        "|\n  #1.\n  .~f",
        "|-  # rows\n  # 1 .\n\n   . ~ f  \n",
        ">\n  #1.\n  .~f",
        "|\n  #\t1\t.\t\n  .\t~\tf\t\n  \t\t\n",
        "|\n  #, 1, .,\n  .，~，f",
        "|\n  #;1;.\n  .\u3000~\u3000f",
        "\n- '#1.'\n- .~f  # the river",
        "\n- ['#', 1, .]\n- [., ~, f]",
        "\n- - '#'\n  - 1\n  - .\n- . ~ f",
        '"#1.\\n.~f\\n"',
        "&rows |\n  #1.\n  .~f",
    ],
)
def test_ways_of_writing_rows(tiles):
    assert scenario(f"tiles: {tiles}").field.rows == ("#1.", ".~f")


def test_rows_of_digits_are_not_numbers():
    assert scenario("terrain: {0: 3}\ntiles:\n- 0011\n- 1100").field.rows == ("0011", "1100")


@pytest.mark.parametrize(
    "at", ["[1, 0]", "{X: 1, y: '0'}", "1,0", "(1, 0)", "[1，0]", "【１，０】", "[1.0, 0]"]
)
def test_ways_of_writing_a_cell(at):
    assert scenario(f"tiles: '..'\nunits:\n- at: {at}").units[0].at == (1, 0)


def test_keys_and_keywords_in_any_case_and_spelling():
    read = scenario("""
        GRID: Hex
        Zone Of Control: YES
        Terrain: {m: {Cost: {Foot: "010", HORSE: Blocked}, Defence: 2, Colour: ABCDEF}}
        Tiles: m..
        Goal: {Survive: '8'}
        Units: [{At: [1, 0], Team: RED, Class: Rider, Move: ４}, {at: [2, 0]}]
    """)
    marsh, rider = read.field.legend["m"], read.units[0]
    assert (read.field.shape, read.zone_of_control, read.goal) == ("hex", True, Survive(8))
    assert (costs_of(marsh), marsh.defense, marsh.color) == ((10, None, 10), 2, "#abcdef")
    assert (rider.team, rider.kind.movement, rider.kind.move) == ("red", "horse", 4)


def test_anchors_merges_and_classes():
    read = scenario("""
        templates: &foe {team: red, class: knight, move: 2}
        classes:
          Knight: {base: rider, health: 30}
          archer: {reach: 4}
        tiles: "...."
        goal: {seize: [3, 0]}
        units:
          - {at: [0, 0], class: archer}
          - {<<: [{move: 1}, *foe], at: [1, 0]}
    """)
    archer, knight = (unit.kind for unit in read.units)
    assert (archer.reach, archer.look, read.goal) == ((1, 4), "archer", Seize((3, 0)))
    assert (knight.health, knight.move, knight.movement, knight.name.get("en")) == (
        30,
        1,
        "horse",
        "Knight",
    )


def test_a_built_in_symbol_is_changed_or_replaced():
    legend = scenario("""
        terrain:
          f: {cost: {horse: 9}}
          h: {name: farm, cost: 1}
          ~: {name: shallow river, cost: 3}
          1: 7
        tiles: "."
    """).field.legend
    assert (costs_of(legend["f"]), legend["f"].defense) == ((2, 9, 1), 2)
    assert (legend["h"].look, legend["h"].defense) == ("ground", 0)
    assert (legend["~"].look, costs_of(legend["~"]), costs_of(legend["1"])) == (
        "water",
        (3, 3, 3),
        (7, 7, 7),
    )


def test_maps_written_by_programs():
    content = {"name": "渡口", "tiles": "#1.\n.~f\n", "units": [{"at": [1, 0]}], "terrain": None}
    texts = [
        json.dumps(content),
        json.dumps(content, indent="\t"),
        "---\n" + yaml.safe_dump(content) + "---\n",
    ]
    for text in texts:
        read = scenario(codecs.encode(text))
        assert (read.name.get("en"), read.field.rows, read.units[0].at) == (
            "渡口",
            ("#1.", ".~f"),
            (1, 0),
        )


@pytest.mark.parametrize("path", maps_in(shipped("maps")), ids=lambda path: path.stem)
def test_a_shipped_map_is_a_commented_example_without_warnings(path):
    assert load_any(path).warnings == ()
    assert path.read_text(encoding="utf-8").startswith("# ")


def test_utf8_symbols_side_by_side_are_not_taken_for_gbk():
    read = scenario("name: Forêt\nterrain: {·: 1, ø: 2}\ntiles: ·ø·")
    assert (read.name.get("en"), read.field.rows) == ("Forêt", ("·ø·",))


@pytest.mark.parametrize("name", ["小路", "山路"])
def test_gbk_that_reads_as_a_foreign_letter_and_a_sign_is_still_gbk(name):
    assert scenario(f"name: {name}\ntiles: '.'".encode("gbk")).name.get("zh") == name
