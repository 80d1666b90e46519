"""Edits written back: the edited map, and all the rest of the file as it was."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
import yaml

from game.files.catalog import maps_in
from game.files.draft import ConflictError, Draft
from game.files.maps import load_any, load_map
from game.files.places import shipped, user_maps
from game.files.problems import BadFileError
from game.files.rewriting import RewriteError
from game.tactics import editing
from game.tactics.label import Label
from game.tactics.scenario import Rout, Scenario, Seize, Survive
from game.tactics.terrain import MOVEMENTS
from game.ui.scenes.editor.workbench import Workbench

from ..drawn import CASES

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


def is_map(path):
    try:
        return isinstance(load_any(path).content, Scenario)
    except BadFileError:
        return False


FILES = [*maps_in(shipped("maps")), *maps_in(CASES / "typed-maps")]
FILES += maps_in(shipped("assets") / "starter")
SAMPLES = {path.name: path.read_bytes() for path in FILES if is_map(path)}
SAMPLES |= {name: text.encode() for name, text in STYLES.items()}


@pytest.fixture
def opened(tmp_path):
    def opened(data):
        path = tmp_path / "map.yaml"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return Draft(path)

    return opened


def edit_at_random(bench, dice):
    scenario, field = bench.scenario, bench.scenario.field
    cells = [(dice.randrange(field.width), dice.randrange(field.height)) for _ in range(3)]
    name = dice.choice(NAMES)
    bench.symbol = dice.choice(list(field.legend))

    def use(tool, *strokes):
        bench.use(tool)
        for cell in strokes:
            bench.stroke([cell])
        bench.release()

    sides = [max(1, side + dice.randint(-1, 3)) for side in (field.width, field.height)]
    edits = [
        lambda: use("brush", *cells),
        lambda: use("fill", cells[0]),
        lambda: use("place", cells[0]),
        lambda: bench.resize(*sides),
        lambda: bench.change(editing.reshaped(scenario, dice.choice(["square", "hex"]))),
        lambda: bench.set_goal(dice.choice([Rout(), Seize(cells[0]), Survive(dice.randint(1, 9))])),
        lambda: bench.change(replace(scenario, name=scenario.name.reworded("en", name))),
        lambda: bench.change(replace(scenario, zone_of_control=not scenario.zone_of_control)),
        lambda: bench.draft.step(-1),
    ]
    if scenario.units:
        unit = dice.choice(scenario.units)
        use("select", unit.at)
        edits += [
            lambda: use("select", unit.at, *cells),
            lambda: bench.remove(unit),
            lambda: bench.set_class(dice.choice(scenario.classes)),
            lambda: bench.set_team(dice.choice(["blue", "red"])),
            lambda: bench.set_move(unit, dice.randrange(9)),
            lambda: bench.set_movement(unit, dice.choice(MOVEMENTS)),
            lambda: bench.put(
                replace(unit, name=unit.name.reworded("zh", dice.choice([name, ""])))
            ),
        ]
    dice.choice(edits)()


def comments(draft):
    """Found without the patcher's help: a `#`, a space and a word."""
    return sorted(
        re.findall(r"(?<!\S)# +\S*[A-Za-z]{2}.*|# [abx]$", draft.opened.layout.source.text, re.M)
    )


@pytest.mark.parametrize("name", SAMPLES)
def test_random_edits_are_saved_with_every_comment(opened, name):
    for seed in range(12):
        draft, dice = opened(SAMPLES[name]), Random(seed)
        bench, kept, path = Workbench(draft, lambda _: None), comments(draft), draft.path
        for _ in range(2):
            for _ in range(dice.randint(1, 10)):
                edit_at_random(bench, dice)
            edited = editing.renumbered(draft.now)
            try:
                draft.save()
            except RewriteError:
                assert draft.opened.layout.tree.reused
                draft.save_copy()
            assert load_map(path, draft.path.read_bytes()).content == edited
            assert comments(Draft(draft.path)) == kept


@pytest.mark.parametrize("name", SAMPLES)
def test_with_all_edits_undone_the_file_is_the_same_to_the_byte(opened, name):
    draft = opened(SAMPLES[name])
    draft.change(editing.resized(draft.now, 60, 60))
    draft.save()
    assert draft.path.read_bytes() != SAMPLES[name]
    draft.step(-1)
    draft.save()
    assert draft.path.read_bytes() == SAMPLES[name]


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
    draft = opened(BEFORE.replace("\n", end).encode(encoding))
    first, second = draft.now.units
    edited = editing.painted(editing.resized(draft.now, 4, 3), [(1, 0)], "h")
    first = replace(first, at=(0, 2), team="red", kind=replace(first.kind, move=7))
    edited = editing.with_unit(editing.without_unit(edited, second), first)
    edited = editing.with_unit(edited, replace(second, id=draft.new_unit_id(), at=(3, 0)))
    draft.change(replace(editing.reshaped(edited, "hex"), goal=Survive(3), name=Label.of("Tom's")))
    draft.save()
    assert draft.path.read_bytes() == AFTER.replace("\n", end).encode(encoding)


@pytest.mark.parametrize("name", NAMES)
def test_names_stay_text_for_any_yaml_reader(opened, name):
    draft = opened("name: Café\ntiles: '.'\nunits: [{at: [0, 0]}]".encode("cp1252"))
    named = editing.with_unit(draft.now, replace(draft.now.units[0], name=Label.of(name)))
    draft.change(replace(named, name=Label.of(name)))
    draft.save()
    read = yaml.safe_load(draft.path.read_text("cp1252"))
    assert read["name"] == read["units"][0]["name"] == name


SHARED = "# note\ntiles:\n- &row ...\n- *row\n"


def test_the_use_of_an_alias_is_edited_in_place(opened):
    draft = opened(SHARED)
    draft.change(editing.painted(draft.now, [(0, 1)], "f"))
    draft.save()
    assert draft.path.read_text() == SHARED.replace("*row", "f..")


def test_an_edit_to_an_anchor_is_refused_and_can_be_copied(opened):
    draft = opened(SHARED)
    original = draft.path
    draft.change(editing.painted(draft.now, [(0, 0)], "f"))
    with pytest.raises(RewriteError) as refusal:
        draft.save()
    assert refusal.value.cause.key == "editor.aliases"
    draft.save_copy()
    assert original.read_text() == SHARED
    assert draft.path == user_maps() / "map.yaml"
    assert draft.path.read_text().startswith("# note\n")
    assert load_map(draft.path).content.field.rows == ("f..", "...")


def test_a_map_that_the_loader_would_refuse_is_never_written(opened):
    draft = opened("tiles: .X\nunits: [{at: [0, 0]}]")
    draft.change(editing.with_unit(draft.now, replace(draft.now.units[0], at=(1, 0))))
    for save in (draft.save, draft.save_copy):
        with pytest.raises(RewriteError):
            save()
    assert draft.path.read_text().endswith("[0, 0]}]")
    assert not maps_in(user_maps())


def test_another_programs_save_is_never_written_over(opened):
    draft = opened("tiles: ...")
    draft.change(editing.reshaped(draft.now, "hex"))
    draft.path.write_text("tiles: fff")
    with pytest.raises(ConflictError):
        draft.save()
    assert (draft.path.read_text(), draft.has_edits) == ("tiles: fff", True)


def test_shipped_and_read_only_maps_are_saved_as_copies(opened):
    locked = opened("tiles: ...")
    locked.path.chmod(0o444)
    ford = shipped("maps") / "battles" / "2-the-ford.yaml"
    for draft, name in ((locked, "map"), (Draft(ford), "the-ford"), (Draft(ford), "the-ford-2")):
        original, data = draft.path, draft.path.read_bytes()
        draft.change(editing.reshaped(draft.now, "hex"))
        draft.save()
        assert original.read_bytes() == data
        assert draft.path == user_maps() / f"{name}.yaml"
        assert load_map(draft.path).content.field.shape == "hex"


def renamed(language, text):
    return lambda old: replace(old, name=old.name.reworded(language, text))


def one_more_unit(old):
    return editing.with_unit(old, replace(old.units[0], id=9, at=(2, 0)))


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
            lambda old: editing.resized(old, 4, 1),
            "terrain: {⛰\ufe0f: 3}\ntiles: ⛰\ufe0f⛰\ufe0f..",
        ),
    ],
)
def test_rarer_layouts(opened, before, edit, after):
    draft = opened(before)
    draft.change(edit(draft.now))
    draft.save()
    assert draft.path.read_text("utf-8") == after


def test_a_letter_that_the_encoding_lacks_is_escaped_in_double_quotes(opened):
    draft = opened("name: 'Café'\ntiles: ...".encode("cp1252"))
    draft.change(renamed("en", "渡")(draft.now))
    draft.save()
    assert draft.path.read_bytes() == b'name: "\\u6e21"\ntiles: ...'


def test_a_refusal_gives_its_real_cause(opened):
    draft = opened("name: &n x\ndescription: *n\ntiles: |\n  ...\n####\n")
    draft.change(editing.resized(draft.now, 4, 1))
    with pytest.raises(RewriteError) as refusal:
        draft.save()
    assert refusal.value.cause.values["cause"].key == "tiles.vanished"
