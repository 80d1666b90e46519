"""An edited map as the text of its file. Nothing leaves here that has not been read back."""

from game.files.maps.dump import as_map_text, goal_entry, label_entry, numbers_entry, unit_entry
from game.files.maps.load import Layout, MapFile, load_map
from game.files.maps.units import PlacedUnit
from game.files.yamltext.fields import Fields, language_of
from game.files.yamltext.patch import Patch
from game.files.yamltext.problems import BadFileError
from game.files.yamltext.quoting import in_line
from game.files.yamltext.tree import Branch
from game.tactics.editing import renumbered
from game.tactics.scenario import Scenario
from game.tactics.units import Unit, UnitClass
from game.text.label import Label
from game.text.texts import ExplainedError, Phrase, phrase

from .retiling import patch_tiles


class RewriteError(ExplainedError):
    """The edits cannot be written into the file."""


def rewritten(file: MapFile[Scenario], edited: Scenario) -> bytes:
    """The file with only the edits changed. A unit that came from it must have kept its id."""
    layout, patch = _start(file)
    patch_tiles(patch, layout, edited.field.rows)
    _patch_units(patch, layout, edited)
    _patch_name(patch, layout.top, file.content.name, edited.name)
    before = _headings(file.content)
    for key, value in _headings(edited).items():
        if value != before[key]:
            patch.set(_branch(layout.top.node), key, value)
    data = patch.result()
    if objection := _objection(file, data, edited):
        is_shared = any(map(patch.touches, layout.tree.reused))
        raise RewriteError(phrase("editor.aliases") if is_shared else objection)
    return data


def written_afresh(file: MapFile[Scenario], edited: Scenario) -> bytes:
    """For a file that cannot be rewritten. Its comments are gathered at the top."""
    comments = "".join(f"{comment}\n" for comment in _start(file)[1].comments())
    data = (comments + as_map_text(edited)).encode()
    if objection := _objection(file, data, edited):
        raise RewriteError(objection)
    return data


def _start(file: MapFile[Scenario]) -> tuple[Layout, Patch]:
    assert file.layout is not None
    return file.layout, Patch(file.layout.source, _branch(file.layout.top.node))


def _branch(node: object) -> Branch:
    assert isinstance(node, Branch)
    return node


def _objection(file: MapFile[Scenario], data: bytes, edited: Scenario) -> Phrase | None:
    try:
        is_same = load_map(file.path, data).content == renumbered(edited)
    except BadFileError as error:
        return phrase("editor.would_break", cause=error.problems[0].cause)
    return None if is_same else phrase("editor.unusual")


def _headings(scenario: Scenario) -> dict[str, object]:
    return {
        "grid": scenario.field.shape,
        "zone_of_control": scenario.zone_of_control,
        "goal": goal_entry(scenario.goal),
    }


def _patch_name(patch: Patch, holder: Fields, before: Label, name: Label) -> None:
    """One language at a time: the file may have more, such as ``zh-TW``, than the game shows."""
    node = holder.section("name")
    is_own = node is not None and node.start > holder.node.start  # not merged in
    if isinstance(node, Branch) and is_own and name and name.texts[0][0]:
        for language, text in name.texts:
            if (language, text) not in before.texts:
                patch.set(node, language, text, language_of)
    elif name != before:
        patch.set(_branch(holder.node), "name", label_entry(name) or "")


def _patch_units(patch: Patch, layout: Layout, edited: Scenario) -> None:
    classes = {kind.key: kind for kind in edited.classes}
    added = []
    for unit in edited.units:
        if unit.id < len(layout.units):
            _patch_unit(patch, layout.units[unit.id], unit, classes[unit.kind.key])
        else:
            added.append(in_line(unit_entry(unit, classes[unit.kind.key])))
    if section := layout.top.section("units"):
        removed = set(range(len(layout.units))) - {unit.id for unit in edited.units}
        patch.resize(_branch(section), removed, added)
    elif added:
        patch.set_list(_branch(layout.top.node), "units", added)


def _patch_unit(patch: Patch, placed: PlacedUnit, unit: Unit, of_class: UnitClass) -> None:
    if unit == placed.unit:
        return
    _patch_name(patch, placed.fields, placed.unit.name, unit.name)
    before, usual = _all_keys(placed.unit), numbers_entry(of_class)
    for key, value in _all_keys(unit).items():
        # A number that the entry does not give comes from the class, which may have changed.
        as_it_stands = usual[key] if key in usual and key not in placed.fields else before[key]
        if value != as_it_stands:
            patch.set(_branch(placed.fields.node), key, value)


def _all_keys(unit: Unit) -> dict[str, object]:
    who = {"class": unit.kind.key, "team": unit.team}
    return {**who, "at": list(unit.at), **numbers_entry(unit.kind)}
