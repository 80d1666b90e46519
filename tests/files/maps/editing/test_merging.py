"""Edits by mouse merged with what is typed in the file meanwhile."""

from dataclasses import replace
from random import Random

import pytest
import yaml

from game.cat import editing
from game.files.maps import load_map
from game.files.maps.editing.edited_board import open_for_editing
from game.files.maps.editing.merging import MisfitError
from game.files.maps.editing.saved_versions import ClashError
from game.tactics.editing.frame import resized
from game.tactics.editing.ground import painted
from game.tactics.editing.units import renumbered, with_unit, without_unit
from game.tactics.model.goals import Survive
from game.tactics.model.units import Unit
from game.ui.scenes.editor.tools import Tools
from tests.sizes import counts

from .samples import EVERY_KEY, RULES, SIDES_AND_EFFECTS
from .test_rewriting import comments, edit_at_random

MAP = """\
tiles: |
  ......
  ......
  ......
units:
  - {name: Elin, at: [0, 0]}  # ours
  - {team: red, at: [5, 0]}  # first
  - {team: red, at: [5, 2]}  # second
"""


def type_in(edited, text, **answer):
    edited.path.write_bytes(text.encode())
    edited.live.reload()
    edited.merge_file(**answer)


def set_unit(edited, index, **values):
    edited.change(with_unit(edited.now, replace(edited.now.units[index], **values)))


def with_changes(changes):
    """The text of a small map, with a new value for each part that ``changes`` has."""
    rows = [[changes.get(("cell", x, y), ".") for x in range(4)] for y in range(6)]
    units = [
        {"team": "red" if y else "blue", "at": [changes.get(("x", y), 0), y], "attack": 30 + y}
        | {key: changes[key, y] for key in ("health", "move") if (key, y) in changes}
        for y in range(6)
        if y < 3 or changes.get(("added", y))
        if not changes.get(("removed", y))
    ]
    events = [
        {"when": {"turn": changes.get(("turn", n), n + 1)}, "say": [f"Line {n}", f"Then {n}"]}
        for n in range(3)
        if n < 2 or changes.get(("event",))
    ]
    document = {"name": changes.get(("name",), "A"), "tiles": ["".join(row) for row in rows]}
    return yaml.safe_dump(document | {"units": units, "events": events})


def random_changes(dice, new_unit):
    choices = {
        **{("cell", x, y): "fh" for x in range(4) for y in range(2)},
        **{(key, y): (1, 2) for key in ("x", "health", "move") for y in range(3)},
        **{("turn", n): (7, 8) for n in range(2)},
        **{("removed", y): [True] for y in (1, 2)},
        ("added", new_unit): [True],
        ("event",): [True],
        ("name",): "BC",
    }
    parts = dice.sample(list(choices), dice.randint(1, 5))
    changes = {part: dice.choice(choices[part]) for part in parts}
    if ("removed", 2) in changes:  # or the text could not be told from an edit of that unit
        changes.pop(("added", new_unit), None)
    return {k: v for k, v in changes.items() if k[0] == "removed" or not is_removed(changes, k)}


def is_removed(changes, part):
    return part[0] in ("x", "health", "move") and ("removed", part[1]) in changes


@pytest.mark.parametrize("runs", counts(60, 600))
def test_changes_merge_as_if_one_person_had_made_them_all(opened, runs):
    asked = 0
    for seed in range(runs):
        dice, edited = Random(seed), opened(with_changes({}))
        mine, theirs = random_changes(dice, 4), random_changes(dice, 3)

        def made(changes, path=edited.path):
            return load_map(path, with_changes(changes).encode()).content

        by_row = tuple(replace(unit, id=unit.at[1]) for unit in made(mine).units)
        edited.change(replace(made(mine), units=by_row))
        clashing = [part for part in mine if theirs.get(part, mine[part]) != mine[part]]
        lost = [p for a, b in ((mine, theirs), (theirs, mine)) for p in a if is_removed(b, p)]
        prefers_mine = seed % 2 == 0
        if clashing or lost:
            with pytest.raises(ClashError) as question:
                type_in(edited, with_changes(theirs))
            assert len(question.value.clashes) == len(clashing) + len({y for _, y in lost}), seed
            edited.merge_file(question.value.clashes, prefers_mine=prefers_mine)
            asked += 1
        else:
            type_in(edited, with_changes(theirs))
        winner, loser = (mine, theirs) if prefers_mine else (theirs, mine)
        revived = {("removed", part[1]): False for part in lost if part in winner}
        by_row = sorted(edited.now.units, key=lambda unit: unit.at[1])  # a revived one comes last
        result = renumbered(replace(edited.now, units=tuple(by_row)))
        assert result == made(loser | winner | revived), seed
        while edited.can_step(-1):
            edited.step(-1)
        assert renumbered(edited.now) == made(theirs), seed
    assert runs / 10 < asked < runs / 2


@pytest.mark.parametrize("text", [EVERY_KEY, SIDES_AND_EFFECTS], ids=["every key", "effects"])
@pytest.mark.parametrize("runs", counts(6, 80))
def test_any_merge_can_be_saved_and_undone_or_else_changes_nothing(opened, text, runs):
    merged = 0
    for seed in range(runs):
        edited, dice = opened(text), Random(seed)
        for _ in range(2):
            other = open_for_editing(edited.path)
            for each in (edited, other):
                for _ in range(dice.randint(1, 3)):
                    edit_at_random(Tools(each, lambda _: None), dice)
            other.save()
            before, kept = edited.now, comments(open_for_editing(edited.path))
            edited.live.reload()
            try:
                edited.merge_file()
            except ClashError as error:
                assert edited.now is before
                edited.merge_file(error.clashes, prefers_mine=dice.random() < 0.5)
            except MisfitError:
                assert edited.now is before
                break
            merged += 1
            for way in (0, -1, -1, 1):
                edited.step(way)
                edited.save()
                assert load_map(edited.path).content == renumbered(edited.now), seed
                assert comments(open_for_editing(edited.path)) == kept, seed
    assert merged > runs


def test_a_moved_unit_keeps_its_own_entry_when_others_are_typed_round_it(opened):
    edited = opened(MAP)
    set_unit(edited, 2, at=(3, 2))
    typed = MAP.replace("units:\n", "units:\n  - {team: red, at: [4, 1]}  # new\n")
    typed = typed.replace("[5, 0]", "[5, 0], health: 3").replace("[5, 2]", "[5, 2], move: 1")
    type_in(edited, typed)
    edited.save()
    assert edited.path.read_text() == typed.replace("[5, 2]", "[3, 2]")


def test_a_changed_class_reaches_the_units_placed_by_mouse(opened, tmp_path):
    edited = opened("include: rules.yaml\n" + MAP)
    skier = next(kind for kind in edited.now.classes if kind.key == "skier")
    edited.change(with_unit(edited.now, Unit(edited.new_unit_id(), "red", skier, (2, 2))))
    (tmp_path / "rules.yaml").write_text(RULES.replace("brace", "aim, health: 7"))
    edited.live.reload()
    edited.merge_file()
    edited.save()
    assert edited.now.units[-1].health == 7
    assert edited.path.read_text().endswith("  - {class: skier, team: red, at: [2, 2]}\n")


def test_two_different_goals_clash_and_undo_brings_mine_back(opened):
    edited, typed = opened(MAP), MAP + "goal: {seize: [3, 1]}\n"
    edited.change(replace(edited.now, goal=Survive(4)))
    with pytest.raises(ClashError) as asked:
        type_in(edited, typed)
    assert asked.value.clashes == [(("goal", "1"), {"survive": 4}, {"seize": [3, 1]})]
    with pytest.raises(ClashError):  # the answer was to another question
        type_in(edited, typed.replace("3, 1", "2, 1"), settled=asked.value.clashes)
    type_in(edited, typed, settled=asked.value.clashes, prefers_mine=False)
    assert not edited.has_edits
    edited.step(-1)
    assert edited.now.goal == Survive(4)


def test_a_map_widened_by_mouse_takes_a_typed_row(opened):
    edited = opened(MAP)
    edited.change(painted(resized(edited.now, 7, 3), [(6, 0)], "f"))
    type_in(edited, MAP.replace("units", "  hh....\nunits"))
    assert edited.now.field.rows == ("......f", ".......", ".......", "hh.....")


EVENT = "events: [{when: {enters: [1, 1]}, leave: Elin}]\n"
MISFITS = {
    "would_break": (lambda t: t.change(painted(t.scenario, [(2, 1)], "X")), "  - {at: [2, 1]}\n"),
    "would_break 2": (lambda t: t.change(without_unit(t.scenario, t.scenario.units[0])), EVENT),
    "shifted_here": (lambda t: t.mirror("across"), EVENT),
    "shifted_here 2": (lambda t: t.edge_move("left", 1)(), EVENT),
}


@pytest.mark.parametrize("name", MISFITS)
def test_changes_that_cannot_go_together_wait_until_one_is_taken_back(opened, name):
    edited, (edit, typed) = opened(MAP), MISFITS[name]
    edited.change(painted(edited.now, [(3, 0)], "f"))
    edit(Tools(edited, lambda _: None))
    with pytest.raises(MisfitError) as refusal:
        type_in(edited, MAP + typed)
    assert refusal.value.cause.key == f"merge.{name.split()[0]}"
    edited.step(-1)
    edited.merge_file()
    edited.save()
    assert edited.path.read_text() == MAP.replace("......", "...f..", 1) + typed
    assert not edited.can_step(1)


@pytest.mark.parametrize(
    ("rows", "cause"), [("h......\n  .......\n  .......", "shifted_there"), ("......", "cut_off")]
)
def test_paint_is_not_guessed_onto_ground_that_was_typed_anew(opened, rows, cause):
    edited = opened("tiles: |\n  ......\n  ......\n  ......\n")
    edited.change(painted(edited.now, [(3, 2)], "f"))
    with pytest.raises(MisfitError) as refusal:
        type_in(edited, f"tiles: |\n  {rows}\n")
    assert refusal.value.cause.key == f"merge.{cause}"


def test_a_mirrored_map_takes_typed_changes_that_name_no_cell(opened):
    edited = opened(MAP)
    Tools(edited, lambda _: None).mirror("across")
    type_in(edited, MAP.replace("[5, 0]", "[5, 0], reach: [1, 2]"))
    assert [(unit.at, unit.kind.reach[1]) for unit in edited.now.units[1:]] == [
        ((0, 0), 2),
        ((0, 2), 1),
    ]


def test_a_cat_board_merges_too(opened):
    text = "game: cat\ntiles: |\n  .....\n  .....\n  ..C..\n  .....\n  .....\n"
    edited = opened(text)
    edited.change(replace(edited.now, board=editing.toggled(edited.now.board, (0, 2))))
    type_in(edited, text.replace("..C..", "..C.#") + "name: Ours  # typed\n")
    edited.save()
    assert edited.path.read_text() == text.replace("..C..", "X.C.#") + "name: Ours  # typed\n"


def paint_and_save(edited, *cells):
    edited.change(painted(edited.now, cells, "f"))
    edited.save()
    return edited.path.read_text()


@pytest.mark.parametrize("typed", ["", "# a note\n", EVENT], ids=["as it was", "comment", "event"])
@pytest.mark.parametrize("age", [0, 1])
def test_saved_edits_outlast_an_older_text_saved_over_them(opened, age, typed):
    edited = opened(MAP)
    texts = [MAP, paint_and_save(edited, (1, 0), (2, 0))]
    edited.change(without_unit(edited.now, edited.now.units[1]))
    set_unit(edited, 1, at=(4, 2))
    latest = paint_and_save(edited, (3, 0))
    for _ in range(2):  # the text editor never reads the file again
        type_in(edited, texts[age] + typed)
        assert (edited.has_edits, edited.merge_notice.key) == (True, "merge.older_text")
        edited.save()
        assert edited.path.read_text() == latest + typed


def test_a_change_to_the_rules_does_not_make_an_older_text_pass_for_new(opened, tmp_path):
    edited = opened(text := "include: rules.yaml\n" + MAP)
    latest = paint_and_save(edited, (1, 0))
    (tmp_path / "rules.yaml").write_text(RULES.replace("brace", "aim, health: 7"))
    type_in(edited, latest)
    type_in(edited, text + EVENT)
    edited.save()
    assert edited.path.read_text() == latest + EVENT


@pytest.mark.parametrize("trees", [1, 2, 3])
def test_one_value_can_be_typed_back(opened, trees):
    edited = opened(MAP)
    latest = paint_and_save(edited, *[(x, 1) for x in range(trees)])
    type_in(edited, latest.replace("  f", "  ."))
    assert (edited.now.field.rows[1][0], edited.has_edits) == (".", False)
    if trees == 1:  # which an older text would look just like
        edited.step(-1)
        assert (edited.now.field.rows[1][0], edited.merge_notice.key) == ("f", "merge.typed_back")


def test_what_was_typed_can_be_taken_back_in_the_text(opened):
    edited = opened(MAP)
    latest = paint_and_save(edited, (1, 0), (2, 0))
    for text in (latest + EVENT, latest, MAP):
        type_in(edited, text)
        assert not edited.has_edits


def test_saved_edits_that_do_not_fit_an_older_text_count_as_unsaved(opened):
    edited = opened(MAP)
    Tools(edited, lambda _: None).mirror("across")
    edited.save()
    with pytest.raises(MisfitError):
        type_in(edited, MAP + EVENT)
    assert edited.has_edits
