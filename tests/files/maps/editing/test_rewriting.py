"""Edits written back: the edited map, and all the rest of the file as it was."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
import yaml

from game.files.disk.places import user_maps
from game.files.maps import load_map
from game.files.maps.catalog import maps_in
from game.files.maps.editing.edited_board import open_for_editing
from game.files.maps.editing.edited_file import ConflictError
from game.files.maps.editing.rewriting import RewriteError
from game.files.maps.load import load_any
from game.files.yamltext.problems import BadFileError
from game.shipped import shipped
from game.tactics.editing.frame import reshaped, resized
from game.tactics.editing.ground import painted
from game.tactics.editing.units import renumbered, with_unit, without_unit
from game.tactics.model.goals import Rout, Seize, Survive
from game.tactics.model.scenario import Scenario
from game.tactics.model.teams import TEAMS
from game.tactics.model.terrain import MOVEMENTS
from game.text.label import Label
from game.ui.scenes.editor.tools import Tools
from tests.drawn import CASES
from tests.sizes import counts, long

from .random_edits import map_edits, unit_edits
from .samples import EVERY_KEY

NAMES = ["No", "a: b", "#1", "1.10", "010", "~", "null", "Tom, the Brave", "it's", '"x"', "渡口"]
NAMES += ["*a", "&a", "[1]", "{a}", "- x", "a #b", "back\\slash", "Forêt", "🐈", "2024-13-45", "|"]
UNITS = "units:\n- {at: [2, 0]}  # one\n"
STYLES = {
    **{
        f"rows {number}": f"# top\ntiles: {tiles}\n# below\n{UNITS}"
        for number, tiles in enumerate(
            [
                "|-  # rows\n  # 1 .\n\n   . ~ f  ",
                ">\n  #1.\n  .~f",
                "|\n  #\t1\t.\t\n  .\t~\tf\t\n  \t\t",
                "|\n  #, 1, .,\n  .，~，f",
                "\n- '#1.'  # first\n# between\n- .~f  # the river",
                "\n- ['#', 1, .]  # first\n- [., ~,  # inside\n   f]",
                "\n- - '#'\n  - 1\n  - .  # last cell\n- . ~ f",
                '"#1.\\n.~f\\n"  # after',
                "...",
                "[X1., .~f,]  # after",
                "&rows |\n  #1.\n  .~f",
            ]
        )
    },
    "every key": EVERY_KEY,
    "bare": "tiles: |\n  ...\n  ...",
    "empty keys": "name:\nunits:  # none yet\ntiles: |\n  ...\n",
    "empty list": "units: []  # none yet\ntiles: |\n  ...\n...\n",
    "odd symbols": "terrain: {'*': 2, \"'\": 3, '\"': 4, ':': 1, '-': 1, '\\': 2}\n"
    "tiles:\n- ..\n- '..'\n",
    "indented": "---\n  name: |  # block\n    Ford\n  tiles: |\n    ...\n",
    "json": json.dumps({"tiles": ["...", "..."], "units": [{"at": [0, 0]}]}, indent=2),
    "list in brackets": "tiles: '....'\nunits: [\n  {at: [0, 0]},  # a\n  {at: [1, 0]},  # b\n]\n",
    "blocks": """\
name:
    en: Ford  # English
    ZH: 渡口
tiles: |
    ....
    ....
goal:
    # why
    seize:  # where
    - 3  # x
    - 1
units:
    # blue
    -   # the scout
        Name: 'Scout'  # quoted
        at: {x: 0,
             y: 0}  # place
        bonus:
            horse: 1  # small

    # red
    - team: RED
      move: "4"
      at:
        - 1
        - 1  # row
# the end""",
}


def is_map_by_itself(path):
    try:
        file = load_any(path)
    except BadFileError:
        return False
    return isinstance(file.content, Scenario) and not file.uses


FILES = [*maps_in(shipped("maps")), *maps_in(CASES / "typed-maps")]
FILES += maps_in(shipped("assets") / "starter")
SAMPLES = {path.name: path.read_bytes() for path in FILES if is_map_by_itself(path)}
SAMPLES |= {name: text.encode() for name, text in STYLES.items()}


def edit_at_random(tools, dice):
    scenario, field = tools.scenario, tools.scenario.field
    cells = [(dice.randrange(field.width), dice.randrange(field.height)) for _ in range(3)]
    name = dice.choice(NAMES)
    tools.symbol = dice.choice(list(field.legend))

    def use(tool, *strokes):
        tools.use(tool)
        for cell in strokes:
            tools.stroke([cell])
        tools.release()

    sides = [max(1, side + dice.randint(-1, 3)) for side in (field.width, field.height)]
    goals = [Rout(), Seize(cells[0]), Survive(dice.randint(1, 9))]
    edits = [
        lambda: use("brush", *cells),
        lambda: use("fill", cells[0]),
        lambda: use("place", cells[0]),
        lambda: tools.resize(*sides),
        lambda: tools.change(reshaped(scenario, dice.choice(["square", "hex"]))),
        lambda: tools.change(replace(scenario, goal=dice.choice(goals))),
        lambda: tools.change(replace(scenario, name=scenario.name.reworded("en", name))),
        lambda: tools.change(replace(scenario, zone_of_control=not scenario.zone_of_control)),
        lambda: tools.edited.step(-1),
        *map_edits(tools, dice, cells, name),
    ]
    if scenario.units:
        unit = dice.choice(scenario.units)
        use("select", unit.at)
        edits += [
            lambda: use("select", unit.at, *cells),
            lambda: tools.remove(unit),
            lambda: tools.set_class(dice.choice(scenario.classes)),
            lambda: tools.set_team(dice.choice(TEAMS)),
            lambda: tools.set_move(unit, dice.randrange(9)),
            lambda: tools.set_movement(unit, dice.choice(MOVEMENTS)),
            lambda: tools.put(
                replace(unit, name=unit.name.reworded("zh", dice.choice([name, ""])))
            ),
            *unit_edits(tools, dice, cells, name, unit),
        ]
    dice.choice(edits)()


def comments(edited):
    """Found without the patcher's help: a `#`, a space and a word."""
    return sorted(
        re.findall(r"(?<!\S)# +\S*[A-Za-z]{2}.*|# [abx]$", edited.opened.layout.source.text, re.M)
    )


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("runs", counts(1, 12))
def test_random_edits_are_saved_with_every_comment(opened, name, runs):
    for seed in range(runs):
        edited, dice = opened(SAMPLES[name]), Random(seed)
        tools, kept, path = Tools(edited, lambda _: None), comments(edited), edited.path
        for _ in range(2):
            for _ in range(dice.randint(1, 10)):
                edit_at_random(tools, dice)
            wanted = renumbered(edited.now)
            try:
                edited.save()
            except RewriteError:
                assert edited.opened.layout.tree.reused
                edited.save_copy()
            assert load_map(path, edited.path.read_bytes()).content == wanted
            assert comments(open_for_editing(edited.path)) == kept


@pytest.mark.parametrize("name", [name if name in STYLES else long(name) for name in SAMPLES])
def test_with_all_edits_undone_the_file_is_the_same_to_the_byte(opened, name):
    edited = opened(SAMPLES[name])
    edited.change(resized(edited.now, 60, 60))
    edited.save()
    assert edited.path.read_bytes() != SAMPLES[name]
    edited.step(-1)
    edited.save()
    assert edited.path.read_bytes() == SAMPLES[name]


BEFORE = """\
# 渡口
Name: 'Ford'   # short
tiles: |
  . . f
   . ~ .

units:
  - {name: A, at: [ 0,0 ], move: "4"}   # first
  - class: rider  # second
    at: [2, 1]
goal: rout   # for now
"""
AFTER = """\
# 渡口
Name: 'Tom''s'   # short
tiles: |
  . h f .
   . ~ . .
  . . . .

units:
  - {name: A, at: [ 0,2 ], move: "7", team: red}   # first
  # second
  - {class: rider, team: blue, at: [3, 0]}
goal: {survive: 3}   # for now
grid: hex
"""


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gbk"])
def test_only_the_edits_change(opened, encoding, end):
    edited = opened(BEFORE.replace("\n", end).encode(encoding))
    first, second = edited.now.units
    wanted = painted(resized(edited.now, 4, 3), [(1, 0)], "h")
    first = replace(first, at=(0, 2), team="red", kind=replace(first.kind, move=7))
    wanted = with_unit(without_unit(wanted, second), first)
    wanted = with_unit(wanted, replace(second, id=edited.new_unit_id(), at=(3, 0)))
    edited.change(replace(reshaped(wanted, "hex"), goal=Survive(3), name=Label.of("Tom's")))
    edited.save()
    assert edited.path.read_bytes() == AFTER.replace("\n", end).encode(encoding)


@pytest.mark.parametrize("name", NAMES)
def test_names_stay_text_for_any_yaml_reader(opened, name):
    edited = opened("name: Café\ntiles: '.'\nunits: [{at: [0, 0]}]".encode("cp1252"))
    named = with_unit(edited.now, replace(edited.now.units[0], name=Label.of(name)))
    edited.change(replace(named, name=Label.of(name)))
    edited.save()
    read = yaml.safe_load(edited.path.read_text("cp1252"))
    assert read["name"] == read["units"][0]["name"] == name


@pytest.mark.parametrize(
    ("encoding", "old", "new", "comment"),
    [
        ("gbk", "河边的渡口", "Forêt", "note"),
        ("cp1252", "Forêt", "Ford", "ÉÉ"),
        ("cp1252", "Café", "Ã©", "note"),
        ("utf-8", "Ford", "ƽԭ", "note"),
    ],
)
def test_an_edit_never_makes_the_file_load_in_another_encoding(opened, encoding, old, new, comment):
    edited = opened(f"name: {old}  # {comment}\ntiles: '.'\n".encode(encoding))
    edited.change(replace(edited.now, name=Label.of(new)))
    edited.save()
    again = open_for_editing(edited.path)
    assert again.now.name == Label.of(new)
    assert f"# {comment}\n" in again.opened.layout.source.text


SHARED = "# note\ntiles:\n- &row ...\n- *row\n"


def test_the_use_of_an_alias_is_edited_in_place(opened):
    edited = opened(SHARED)
    edited.change(painted(edited.now, [(0, 1)], "f"))
    edited.save()
    assert edited.path.read_text() == SHARED.replace("*row", "f..")


def test_an_edit_to_an_anchor_is_refused_and_can_be_copied(opened):
    edited = opened(SHARED)
    original = edited.path
    edited.change(painted(edited.now, [(0, 0)], "f"))
    with pytest.raises(RewriteError) as refusal:
        edited.save()
    assert refusal.value.cause.key == "editor.aliases"
    edited.save_copy()
    assert original.read_text() == SHARED
    assert edited.path == user_maps() / "map.yaml"
    assert edited.path.read_text().startswith("# note\n")
    assert load_map(edited.path).content.field.rows == ("f..", "...")


def test_a_map_that_the_loader_would_refuse_is_never_written(opened):
    edited = opened("tiles: .X\nunits: [{at: [0, 0]}]")
    edited.change(with_unit(edited.now, replace(edited.now.units[0], at=(1, 0))))
    for save in (edited.save, edited.save_copy):
        with pytest.raises(RewriteError):
            save()
    assert edited.path.read_text().endswith("[0, 0]}]")
    assert not maps_in(user_maps())


def test_another_programs_save_is_never_written_over(opened):
    edited = opened("tiles: ...")
    edited.change(reshaped(edited.now, "hex"))
    edited.path.write_text("tiles: fff")
    with pytest.raises(ConflictError):
        edited.save()
    assert (edited.path.read_text(), edited.has_edits) == ("tiles: fff", True)


def test_shipped_and_read_only_maps_are_saved_as_copies(opened):
    locked = opened("tiles: ...")
    locked.path.chmod(0o444)
    ford = shipped("maps") / "battles" / "2-the-ford.yaml"
    for edited, name in (
        (locked, "map"),
        (open_for_editing(ford), "the-ford"),
        (open_for_editing(ford), "the-ford-2"),
    ):
        original, data = edited.path, edited.path.read_bytes()
        edited.change(reshaped(edited.now, "hex"))
        edited.save()
        assert original.read_bytes() == data
        assert edited.path == user_maps() / f"{name}.yaml"
        assert load_map(edited.path).content.field.shape == "hex"


def renamed(language, text):
    return lambda old: replace(old, name=old.name.reworded(language, text))


def one_more_unit(old):
    return with_unit(old, replace(old.units[0], id=9, at=(2, 0)))


NEW_UNIT = "{class: soldier, team: blue, at: [2, 0]}"


@pytest.mark.parametrize(
    ("before", "edit", "after"),
    [
        (
            "name: {en-GB: Ford, zh-CN: 渡口, zh-TW: 渡頭}\ntiles: ...",
            renamed("en", "Bridge"),
            "name: {en-GB: Bridge, zh-CN: 渡口, zh-TW: 渡頭}\ntiles: ...",
        ),
        (
            "name:\n  en: Ford  # short\ntiles: ...",
            renamed("zh", "渡口"),
            'name:\n  en: Ford  # short\n  zh: "渡口"\ntiles: ...',
        ),
        (
            "name: {en: Ford, zh: 渡口}\ntiles: ...",
            renamed("en", ""),
            'name: {en: "", zh: 渡口}\ntiles: ...',
        ),
        (
            "name: {en: Ford, zh: 渡口}\ntiles: ...",
            lambda old: renamed("en", "Bridge")(renamed("en", "")(old)),
            "name: {en: Bridge, zh: 渡口}\ntiles: ...",
        ),
        (
            "tiles: ...\nunits: [\n  {at: [0, 0]}  # first\n]",
            one_more_unit,
            f"tiles: ...\nunits: [\n  {{at: [0, 0]}},  # first\n  {NEW_UNIT},\n]",
        ),
        (
            "tiles: ...\n? units\n: - {at: [0, 0]}",
            one_more_unit,
            f"tiles: ...\n? units\n: - {{at: [0, 0]}}\n  - {NEW_UNIT}",
        ),
        (
            "terrain: {⛰\ufe0f: 3}\ntiles: ⛰\ufe0f⛰\ufe0f",
            lambda old: resized(old, 4, 1),
            "terrain: {⛰\ufe0f: 3}\ntiles: ⛰\ufe0f⛰\ufe0f..",
        ),
    ],
)
def test_rarer_layouts(opened, before, edit, after):
    edited = opened(before)
    edited.change(edit(edited.now))
    edited.save()
    assert edited.path.read_text("utf-8") == after


def test_a_letter_that_the_encoding_lacks_is_escaped_in_double_quotes(opened):
    edited = opened("name: 'Café'\ntiles: ...".encode("cp1252"))
    edited.change(renamed("en", "渡")(edited.now))
    edited.save()
    assert edited.path.read_bytes() == b'name: "\\u6e21"\ntiles: ...'


def test_a_refusal_gives_its_real_cause(opened):
    edited = opened("name: &n x\ndescription: *n\ntiles: |\n  ...\n####\n")
    edited.change(resized(edited.now, 4, 1))
    with pytest.raises(RewriteError) as refusal:
        edited.save()
    assert refusal.value.cause.values["cause"].key == "tiles.vanished"
