"""Files that are wrong or ambiguous. In each, § stands where the caret must point."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.maps import limits
from game.files.maps.catalog import starter_map
from game.files.yamltext.problems import BadFileError
from game.files.yamltext.report import MOST_PROBLEMS
from game.text.texts import Texts
from tests.drawn import CASES, loaded

T = "tiles: |\n  ...\n  .X.\n"
UNIT = T + "units:\n  - at: [0, 0]\n"


def problems_of(text):
    with pytest.raises(BadFileError) as refusal:
        loaded(text if isinstance(text, bytes) else text.encode())
    return refusal.value.problems


def place_of_mark(text):
    before = text[: text.index("§")].split("\n")
    return len(before), len(before[-1]) + 1


def check_explanation(text, words):
    """The text has one problem, at its §, which is explained in these words and in Chinese."""
    [problem] = problems_of(text.replace("§", ""))
    assert words in problem.message(Texts())
    assert (problem.line, problem.column) == place_of_mark(text)
    assert problem.message(Texts("zh")) != problem.message(Texts())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (UNIT + "    §mvoe: 4", "unknown key `mvoe`: did you mean `move`?"),
        (T + "units: [{§pos: [0, 0]}]", "did you mean `at`?"),
        (UNIT + "    move: 1\n    §Move: 2", "given twice, first on line 6"),
        (UNIT + "    move: §1:30", "whole number from 0 to 999"),
        (UNIT + "    move: §1000", "whole number from 0 to 999"),
        (UNIT + "    §move:", "has no value"),
        (UNIT + "    movement: §6", "points go under `move`"),
        (UNIT + "    class: §ridre", "did you mean `rider`?"),
        (UNIT + "    team: §purple", "`blue`, `green`, `red`, `yellow`"),
        (UNIT + "    reach: §[3, 2]", "least and the greatest"),
        (UNIT + "    move§：4", "full-width punctuation: type `:`"),
        (UNIT + "    §move:4", "needs a space after it"),
        (UNIT + "    move§ = 4", "colon in place of `=`"),
        (UNIT + "§\tmove: 4", "indented with a tab"),
        (UNIT + "§\u3000name: Scout", "indented with a full-width"),
        (UNIT + "  §-at: [1, 0]", "needs a space after it"),
        (UNIT + "   §move: 4", "does not line up"),
        ("name§：Ford\n" + T, "full-width"),
        ("name: §a: b\n" + T, 'in quotes, as "a: b"'),
        ("name: §#1\n" + T, "starts a comment"),
        ("name: §'Ford\n" + T, "never closed"),
        ('name: "C:§\\maps"\n' + T, "backslash"),
        (T + "units:\n  - {at: [0, 0]§，move: 4}", "type `,`"),
        (T + "units:\n  - {name: A§，move：4, at: [0, 0]}", "type `,`"),
        (T + "units:\n  - name: A\n      move§：4\n    at: [0, 0]", "type `:`"),
        (T + "units:\n  - at: {§x:1, y:0}", "needs a space after it"),
        (T + "units:\n  - {at: [0, 0], name: Tom, §the Brave}", "starts a new key"),
        (T + "units:\n  - at: §[0, 0\n    move: 4", "bracket is not closed"),
        (T + "units:\n  - at: §[0]", "two whole numbers"),
        (T + "units:\n  §at: [0, 0]", "start each unit with `- `"),
        (T + "units:\n  - §name: A", "needs a place"),
        (T + "units:\n  - at: §[1, 1]", "cannot stand on Wall"),
        (T + "units:\n  - at: §[-1, 0]", "off the map"),
        (UNIT + "  - at: §[0, 0]", "both stand at [0, 0]"),
        (T + "goal: §seize", "the goal is one of"),
        (T + "goal: §{seize: [3, 0]}", "off the map"),
        (T + "zone_of_control: §maybe", "`true` or `false`"),
        ("format: §2\nfog: true", "update Farstep"),
        (T + "terrain:\n  m:\n    cost: 1\n    color: §#ff0000", 'as "#ff0000"'),
        (T + "terrain:\n  m: {cost: 1, color: §#ff0000}", 'as "#ff0000"'),
        (T + "terrain:\n  §#: {cost: 2}", 'as "#"'),
        (T + "terrain:\n  §*: {cost: 2}", 'as "*"'),
        (T + "terrain:\n  §mm: {cost: 2}", "one character"),
        (T + "terrain:\n  m: {cost: §0}", "1 to 99, or `blocked`"),
        (T + "terrain:\n  m: §{name: marsh}", "needs a `cost`"),
        ("§tiles:\n  ...\n  ...", "write `tiles: |`"),
        ("§tiles:\n  ###\n  ...\n  ###", "write `tiles: |`"),
        ("tiles:\n  - ....\n  - §#..#", "these cells are lost"),
        ("tiles:\n  - .. §#.\n  - ..", "these cells are lost"),
        ("tiles:\n  - [., §#, .]", 'as "#"'),
        ("tiles:\n  - [1, §12]", "each cell is one character"),
        (T + " §#..", "takes it for a comment"),
        (T + "§#..\nname: A", "takes it for a comment"),
        ("tiles: |\n   . . .\n  §. . .", "does not line up"),
        (T + "  ...§.", "has 4 cells, but the others have 3"),
        (T + "  .§．.", "did you mean `.`?"),
        (T + "  .§q.", "define it under `terrain`"),
        (T + "  ...  §# the river", "comment cannot stand"),
        ("tiles: |\n  .,§,.\n  .,.", "a cell is empty"),
        ("tiles: |\n  1 §12 1\n  1 1 1 1", "would be two cells"),
        ("§name: A", "has no `tiles`"),
        ("§", "file is empty"),
        ("game: cat\n§" + T, "but this one is 3 x 2"),
        ("game: cat\n§" + T + "  ...", "exactly one `C`"),
        ("game: cat\n" + T + "  .§C.", "out already"),
        ("game: cat\n" + T + "  .§f.", "`C` for the cat"),
        ("§```yaml\n" + T, "delete it"),
        ("§...X\n....", "this is not a map"),
        (T + "---\n§" + T, "second map"),
        ("name: §!!python/object/apply:os.getcwd []\n" + T, "YAML tag"),
        ("tiles: §!include other.yaml", "YAML tag"),
        ("name: a§\x1bb\n" + T, "U+001B"),
        ("a: &a [§*a]", "stands for nothing"),
    ],
)
def test_one_mistake_gets_one_located_explanation(text, words):
    [problem] = problems_of(text.replace("§", ""))
    assert words in problem.message(Texts())
    assert (problem.line, problem.column) == place_of_mark(text)


def test_all_problems_are_told_at_once_even_past_slips():
    problems = problems_of("name：A\ngrid: hexx\n" + UNIT + "    move：4\n  - {at: [1, 1]}\n")
    assert [problem.line for problem in problems] == [1, 2, 8, 9]


def test_a_flood_of_problems_is_cut_short():
    problems = problems_of(T + "".join(f"key{n}: 1\n" for n in range(500)))
    assert (len(problems), problems[-1].cause.key) == (MOST_PROBLEMS + 1, "problem.more")


def test_the_caret_allows_for_wide_characters():
    [problem] = problems_of("terrain: {林: 2}\ntiles: 林林q")
    assert problem.for_terminal(Texts()).split("\n")[1:] == ["    tiles: 林林q", " " * 15 + "^"]


def test_a_damaged_byte_is_pointed_at():
    [problem] = problems_of("name: 河边的渡口\n".encode() + b"tiles: .\xff.")
    assert (problem.cause.key, problem.line, problem.column) == ("file.encoding", 2, 9)


BOMB = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9))
MERGES = "a0: &a0 {}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: *a{n}}}\n" for n in range(999))


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("#" * (limits.FILE_BYTES + 1), "file.too_big"),
        ("tiles: " + "." * 1001, "limit.side"),
        ("tiles: |\n" + "  .\n" * 1001, "limit.side"),
        ("tiles: [[" + "1," * 1001 + "]]", "limit.side"),
        (T + "units:\n" + "- at: [0, 0]\n" * 2001, "limit.units"),
        ("a: " + "[" * 100_000, "limit.depth"),
        (MERGES, "limit.depth"),
        (BOMB, "limit.values"),
        ("a: &a " + "x" * 99_999 + "\nb: [" + "*a," * 99 + "]", "limit.values"),
    ],
    ids=lambda value: value[:12],
)
def test_limits(text, key):
    assert [problem.cause.key for problem in problems_of(text)] == [key]


def test_a_map_at_the_limits_loads():
    units = "".join(f"- {{at: [{n % 1000}, {n // 1000}], move: 999}}\n" for n in range(2000))
    read = loaded("tiles: |\n" + f"  {'.' * 1000}\n" * 1000 + "units:\n" + units).content
    assert (read.field.width, read.field.height, len(read.units)) == (1000, 1000, 2000)


ARMIES = "units: [{at: [0, 0]}, {at: [5, 0], team: red}]\n"


@pytest.mark.parametrize(
    ("text", "key", "cell"),
    [
        ("tiles: ..~...\ngoal: {seize: [4, 0]}\n" + ARMIES, "playability.goal_cut_off", (4, 0)),
        ("tiles: ..9...\ngoal: {seize: [4, 0]}\n" + ARMIES, "playability.goal_cut_off", (4, 0)),
        ("tiles: ......\ngoal: {seize: [0, 0]}\n" + ARMIES, "playability.goal_taken", (0, 0)),
        ("tiles: ..X...\n" + ARMIES, "playability.enemy_cut_off", (5, 0)),
        ("tiles: .X\nunits: [{at: [0, 0]}]", "playability.stuck", (0, 0)),
        ("tiles: ..\ngoal: {survive: 3}", "playability.goal_in_sandbox", None),
        ("tiles: ..\nname: Map #1", "value.cut_by_hash", None),
    ],
)
def test_warnings(text, key, cell):
    assert [(warning.cause.key, warning.cell) for warning in loaded(text).warnings] == [(key, cell)]


SEEDS = [
    starter_map("en"),
    *(path.read_bytes() for path in sorted((CASES / "typed-maps").iterdir())),
]
PIECES = [
    *":-#[]{},|>&*!?'\"%@\\\n\t\r\0 9：，\u3000林\ufeff\x85²",
    "<<: ",
    "&a ",
    "*a",
    "- ",
    "\n  ",
    "---\n",
]
PIECES += ["[]", "{}", "? ", "goal: ", "classes: ", "tiles: ", "base: ", '"\\ud800"', "9" * 5000]


@settings(max_examples=10 * settings().max_examples)
@given(st.randoms(use_true_random=True))
def test_a_mutated_map_gives_a_map_or_a_located_error(dice):
    data = dice.choice(SEEDS)
    for _ in range(dice.randint(1, 4)):
        at, other = dice.randint(0, len(data)), dice.randint(0, len(data))
        piece = dice.choice([dice.choice(PIECES).encode(), b"", data[other : other + 20]])
        data = data[:at] + piece + data[at + dice.choice([0, 1, 1, 5]) :]
    try:
        file = loaded(data)
    except BadFileError as refusal:
        problems = refusal.problems
        assert not problems[0].is_warning
    else:
        problems = file.warnings
        assert all(file.content.field.grid(u.kind.movement).cost(u.at) for u in file.content.units)
    for problem in problems:
        assert 1 <= problem.line <= len(data) + 1
        assert problem.for_terminal(Texts()).startswith(
            f"test.yaml:{problem.line}:{problem.column}: "
        )


@pytest.mark.parametrize("at", ["(0, 0)", "0, 0"])
def test_a_cell_without_its_brackets_is_one_error(at):
    with pytest.raises(BadFileError) as refusal:
        loaded(f"tiles: ..\nunits: [{{at: {at}}}]")
    assert [problem.cause.key for problem in refusal.value.problems] == ["value.cell"]
