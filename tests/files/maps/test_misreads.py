"""Maps that load, but that YAML reads otherwise than they were meant. A § marks a warning."""

import json
from itertools import permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.maps import BadFileError
from game.files.maps.dump import as_document, as_map_text
from game.files.maps.load import load_document, load_map
from game.text.texts import Texts
from tests.campaigns import write_files
from tests.drawn import loaded, scenario

from .test_map_problems import place_of_mark

T = "tiles: ....\n"
SAY = (
    T + "units: [{name: Elin, at: [0, 0]}, {team: red, at: [3, 0]}]\n"
    "events:\n"
    "  - {when: {turn: 2}, arrive: {name: {en: Gorm, zh: 戈姆}, at: [2, 0]}}\n"
    "  - when: {turn: 1}\n"
    "    say:"
)


def dashed(*lines):
    return SAY + "".join(f"\n      - {line}" for line in lines)


def unit(keys):
    return T + f"units: [{{at: [0, 0], {keys}}}]"


def said(read, language="en"):
    return [(line.speaker.get(language), line.text.get(language)) for line in read.events[1].say]


def stored_and_opened(read):
    return load_document(Path("test.yaml"), json.loads(json.dumps(as_document(read))))


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (
            dashed("Elin：你好", "Elin:Hello", '"Elin: Hello, friend"'),
            [("Elin", "你好"), ("Elin", "Hello"), ("Elin", "Hello, friend")],
        ),
        (dashed("戈姆：听着：快跑"), [("戈姆", "听着：快跑")]),
        (SAY + " Elin：你好", [("Elin", "你好")]),
        (dashed('{en: "Elin: Hi", zh: 艾琳：你好}'), [("Elin", "Hi")]),
        (dashed("告示：禁止入内", "At 12:30"), [("", "告示：禁止入内"), ("", "At 12:30")]),
        (dashed('text: "Elin: Hello"'), [("", "Elin: Hello")]),
        (dashed('Gorm: "Elin: come"'), [("Gorm", "Elin: come")]),
        (SAY + " [We have 1,000 men]", [("", "We have 1,000 men")]),
        (SAY + " [Elin: 1,000,000!, Gorm: No]", [("Elin", "1,000,000!"), ("Gorm", "No")]),
        (SAY + " [Elin：1,000人]", [("Elin", "1,000人")]),
        (
            SAY + " [Dawn., Dusk., 'a, b', c]",
            [("", each) for each in ("Dawn.", "Dusk.", "a, b", "c")],
        ),
        (SAY + " [\n      Dawn,\n      dusk]", [("", "Dawn"), ("", "dusk")]),
        (dashed("The old man: Hi", "???: Boo"), [("The old man", "Hi"), ("???", "Boo")]),
        (dashed("{speaker: The sign reads, text: No}"), [("The sign reads", "No")]),
        (dashed("Elin: \"'Tis the boys'\""), [("Elin", "'Tis the boys'")]),
        (dashed('"Look\n        here: a door"'), [("", "Look here: a door")]),
    ],
)
def test_a_line_is_read_as_it_is_meant(text, lines):
    file = loaded(text)
    assert (said(file.content), file.warnings) == (lines, ())
    assert stored_and_opened(file.content) == file.content


@pytest.mark.parametrize(
    ("text", "english", "chinese"),
    [
        (dashed("en: Hello", "zh: 你好"), [("", "Hello")], [("", "你好")]),
        (SAY + " [en: Hello, zh: 你好]", [("", "Hello")], [("", "你好")]),
        (dashed("Elin: {en: A}", "Elin: {zh: 甲}"), [("Elin", "A")], [("Elin", "甲")]),
        (dashed("en: Gorm:A", "zh: 戈姆：甲"), [("Gorm", "A")], [("戈姆", "甲")]),
        *(
            (dashed(*lines), [("", "A"), ("", "B")], [("", "甲"), ("", "乙")])
            for lines in (
                ["en: A", "zh: 甲", "en: B", "zh: 乙"],
                ["en: A", "en: B", "zh: 甲", "zh: 乙"],
            )
        ),
        (dashed("en: A", "en: B"), [("", "A"), ("", "B")], [("", "A"), ("", "B")]),
    ],
)
def test_one_line_in_two_languages_is_one_line(text, english, chinese):
    file = loaded(text)
    assert (said(file.content), said(file.content, "zh"), file.warnings) == (english, chinese, ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SAY + " [Hello§, friend]", "`friend` starts another"),
        (SAY + " [Elin: Hello§, friend]", "`friend` starts another"),
        (SAY + " [Hello§, Elin]", "`Elin` starts another"),
        (SAY + " [Elin: Listen§, men: hold]", "`men` starts another"),
        (dashed("Elin: {en: Oh, §no}"), "the comma before `no`"),
        (dashed("Elin: §'Tis a trap", "Gorm: Mind the boys'"), "`- Gorm: Mind the boys'`"),
        (dashed('§"Halt', 'Who goes there?"'), "takes in the line"),
        (dashed("Elin: §'Tis the boys'"), "this apostrophe"),
        (T + "name: §'Ware wolves\ndescription: Mind the boys'", "takes in the line"),
        (dashed("§The sign reads: keep out"), "`The sign reads` the name of a speaker"),
        (dashed("§There is one way out: the bridge"), "the name of a speaker"),
        (dashed("§牌子上写着: 禁止入内"), "the name of a speaker"),
        (dashed("§Elin：Listen: run"), "the name of a speaker"),
        (dashed("Jo: Hi\n        §Al: Hello"), "one speaker"),
        (dashed("Dawn\n        §- Dusk"), "more of the line before"),
        (SAY + "\n      Elin：你好\n      §戈姆：再见", "more of the line before"),
        (SAY + " |\n      Elin: Hi\n      §Gorm: Bye", "more of the line before"),
        (SAY + " [Elin：你好，§戈姆：再见]", "more of the line before"),
        (dashed("§en: A", "en: B", "zh: 甲"), "do not pair off"),
        (unit("group: a，§team：red"), "write `team: `"),
        (unit("name: 张三 §team：red"), "write `team: `"),
        (unit("name: 张三§orders：hold"), "write `orders: `"),
        (unit("name: Tom §hp=5"), "write `health: `"),
        (unit("name: 张三，§阵营：red"), "write `team: `"),
        (unit("name: {en: Tom §zh：汤姆}"), "write `zh: `"),
        (T + "terrain: {m: {cost: 2, name: bog §damage：2}}", "write `damage: `"),
        (T + "name: Ford\n  §theme：night", "write `theme: `"),
        (unit("attack: §+2"), "write `13` to add"),
        (unit("class: rider, move: §＋1"), "write `9` to add"),
        (unit("bonus: {horse: §+2}"), "write `6` to add"),
        (unit("class: archer, reach: [1, §+1]"), "write `4` to add"),
        (T + "classes: {wolf: {base: guard, health: §+4}, guard: {health: 6}}", "write `10`"),
        (T + "terrain: {f: {defense: §+1}}", "write `3` to add"),
        (T + "terrain: {f: §+1}", "write `3` to add"),
        (T + "terrain: {f: {cost: {horse: §+1}}}", "write `5` to add"),
        (T + "terrain: {m: {cost: {foot: 2, horse: §+1}}}", "write `3` to add"),
        (T + "draw_after: §+5", "write `20` to add"),
        (unit("class: archer") + "\nclasses: {§archers: {attack: 20}}", "to change `archer`"),
        (T + "classes: {§Soliders: {name: Men}}", "to change `soldier`"),
        (T + "classes: {§flier: {move: 9}}", "to change `flyer`"),
        ("tiles: |\n  . . .\n   §. . .\n  . . .", "`grid: hex`"),
        ("tiles:\n  - . .\n  -  §. .", "`grid: hex`"),
        ("tiles: [' . .', '§. .', ' . .']", "`grid: hex`"),
    ],
)
def test_what_may_be_misread_gets_a_located_warning(text, words):
    [warning] = loaded(text.replace("§", "")).warnings
    assert words in warning.message(Texts())
    assert (warning.line, warning.column) == place_of_mark(text)
    assert warning.message(Texts("zh")) != warning.message(Texts())


@pytest.mark.parametrize(
    "text",
    [
        unit('name: "张三 team：red"'),
        unit("name: 第一关：渡口"),
        unit("team: red, name: A team：B"),
        T + "description: 作者：无名。地形：山地。See https://example.org/a?b=c",
        T + 'description: "Aims:\n  - the keep\n  Note: none"',
        unit("heal: +5, remedies: +1, bonus: {wing: +2}"),
        T + "terrain: {m: {cost: 2, defense: +1}, f: {heal: +2, defense: -1}}",
        unit("class: archers") + "\nclasses: {archers: {attack: 20}}",
        T + "classes: {raider: {base: soldier}, wolf: {}, wolfs: {}}",
        T + "classes: {guards: {move: 1}, captain: {base: guards}}",
        "grid: square\ntiles: |\n  . .\n   . .",
        "tiles: |\n  ..\n  ..\n   ..\n  ..",
        "tiles: [.., ..]",
    ],
)
def test_a_well_meant_map_gets_no_warning(text):
    assert loaded(text).warnings == ()


@pytest.mark.parametrize(
    ("name", "encoding", "assumed"),
    [
        ("勇者之路", "big5", "GBK"),
        ("Привет", "cp1251", "GBK"),
        ("Мир", "cp1251", "Windows-1252"),
        ("ゆうしゃ", "shift_jis", "GBK"),
        ("용사", "euc_kr", "GBK"),
        ("河边的渡口", "gbk", "GBK"),
    ],
)
def test_a_map_that_is_not_unicode_says_which_encoding_was_assumed(name, encoding, assumed):
    [warning] = loaded(f"{T}name: {name}\n".encode(encoding)).warnings
    assert (warning.line, warning.column) == (2, 7)
    assert assumed in warning.message(Texts())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_unicode_map_gets_no_warning(encoding):
    assert loaded(f"{T}name: 河边的渡口\n".encode(encoding)).warnings == ()


CLASSES = ("wolf: {base: rider}", "rider: {move: 2}", "cub: {base: wolf}", "soldier: {move: 1}")


def moves(read):
    return {kind.key: kind.move for kind in read.classes}


def test_the_order_of_classes_changes_no_number():
    for order in permutations([*CLASSES, "porter: {}"]):
        read = moves(scenario(T + f"classes: {{{', '.join(order)}}}"))
        assert [read[key] for key in ("wolf", "cub", "porter", "archer")] == [2, 2, 1, 5]


def test_a_map_changes_the_base_of_an_included_class(tmp_path):
    rules = "classes: {wolf: {base: rider}, cub: {base: wolf}, porter: {}}"
    own = "include: rules.yaml\nclasses: {rider: {move: 2}, wolf: {health: 7}, soldier: {move: 1}}"
    write_files(tmp_path, {"rules.yaml": rules, "map.yaml": T + own})
    kinds = {kind.key: kind for kind in load_map(tmp_path / "map.yaml").content.classes}
    assert (kinds["wolf"].move, kinds["cub"].move, kinds["cub"].health) == (2, 2, 7)
    assert kinds["porter"].move == 1


@pytest.mark.parametrize(
    ("classes", "expected"),
    [
        ("wolf: {base: rider}, rider: {base: wolf, move: 2}", {"wolf": 8, "rider": 2}),
        ("rider: {base: wolf, move: 2}, wolf: {base: rider}", {"wolf": 8, "rider": 2}),
        ("soldier: {base: wolf}, wolf: {move: 2}", {"wolf": 2, "soldier": 2}),
    ],
)
def test_a_circle_through_a_built_in_class_starts_from_that(classes, expected):
    assert moves(scenario(T + f"classes: {{{classes}}}")).items() >= expected.items()


def test_the_warnings_of_shared_rules_are_the_maps_too(tmp_path):
    rules = "classes:\n  wolf: {attack: +2}\n  archers: {move: 1}\n  raider: {move: 1}"
    own = "include: rules.yaml\nclasses: {wolfs: {move: 9}}"
    write_files(tmp_path, {"rules.yaml": rules, "map.yaml": T + own})
    warnings = load_map(tmp_path / "map.yaml").warnings
    assert [(Path(each.file).name, each.line, each.cause.key) for each in warnings] == [
        ("map.yaml", 3, "unit.unused_class"),
        ("rules.yaml", 2, "value.plus"),
        ("rules.yaml", 3, "unit.unused_class"),
    ]


def test_a_stored_line_stays_as_it_was_read_when_it_was_stored():
    document = as_document(scenario(dashed("Hi")))
    texts = ["Elin: Hello", "We have 1", "000 men", {"en": "Hello"}, {"zh": "你好"}]
    document["events"][1]["say"] = [{"text": text} for text in texts]
    assert said(load_document(Path("test.yaml"), document)) == [
        ("", text) for text in ("Elin: Hello", "We have 1", "000 men", "Hello", "你好")
    ]


PIECES = [
    "Elin",
    "戈姆",
    "en",
    "zh",
    "text",
    "Hi",
    "1",
    "000",
    ",",
    ", ",
    ":",
    ": ",
    "：",
    '"',
    " ",
]


@settings(max_examples=2 * settings().max_examples)
@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join), max_size=3))
def test_any_dialogue_that_loads_is_stored_and_written_out_unchanged(lines):
    for text in (dashed(*lines), f"{SAY} [{','.join(lines)}]"):
        try:
            read = scenario(text)
        except BadFileError:
            continue
        assert stored_and_opened(read) == read == scenario(as_map_text(read))
