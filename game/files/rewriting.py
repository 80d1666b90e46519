"""An edited map as the text of its file. Nothing leaves here that has not been read back."""

from game.tactics.editing import renumbered
from game.tactics.scenario import Scenario
from game.tactics.units import Unit, UnitClass

from .armies import PlacedUnit
from .document import as_map_text, goal_entry, label_entry, numbers_entry, unit_entry
from .maps import Layout, MapFile, load_map
from .patch import Patch
from .problems import BadFileError
from .quoting import in_line
from .retiling import patch_tiles
from .texts import Phrase, phrase
from .tree import Branch


class RewriteError(Exception):
    def __init__(self, cause: Phrase) -> None:
        super().__init__(cause)
        self.cause = cause


def rewritten(file: MapFile[Scenario], edited: Scenario) -> bytes:
    """The file with only the edits changed. A unit that came from it must have kept its id."""
    layout, patch = _start(file)
    patch_tiles(patch, layout, edited.field.rows)
    _patch_units(patch, layout, edited)
    before = _headings(file.content)
    for key, value in _headings(edited).items():
        if value != before[key]:
            patch.set(_mapping(layout.top.node), key, value)
    data = patch.result()
    if _objection(file, data, edited):
        raise RewriteError(phrase("editor.aliases" if layout.tree.reused else "editor.unusual"))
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
    return file.layout, Patch(file.layout.source, _mapping(file.layout.top.node))


def _mapping(node: object) -> Branch:
    assert isinstance(node, Branch)
    return node


def _objection(file: MapFile[Scenario], data: bytes, edited: Scenario) -> Phrase | None:
    try:
        is_same = load_map(file.path, data).content == renumbered(edited)
    except BadFileError as error:
        return error.problems[0].cause
    return None if is_same else phrase("editor.unusual")


def _headings(scenario: Scenario) -> dict[str, object]:
    return {
        "name": label_entry(scenario.name),
        "grid": scenario.field.shape,
        "zone_of_control": scenario.zone_of_control,
        "goal": goal_entry(scenario.goal),
    }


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
        patch.resize(_mapping(section), removed, added)
    elif added:
        patch.set_list(_mapping(layout.top.node), "units", added)


def _patch_unit(patch: Patch, placed: PlacedUnit, unit: Unit, of_class: UnitClass) -> None:
    if unit == placed.unit:
        return
    before, usual = _all_keys(placed.unit), numbers_entry(of_class)
    for key, value in _all_keys(unit).items():
        # A number that the entry does not give comes from the class, which may have changed.
        as_it_stands = usual[key] if key in usual and key not in placed.fields else before[key]
        if value != as_it_stands:
            patch.set(_mapping(placed.fields.node), key, value)


def _all_keys(unit: Unit) -> dict[str, object]:
    who = {"name": label_entry(unit.name) or "", "class": unit.kind.key, "team": unit.team}
    return {**who, "at": list(unit.at), **numbers_entry(unit.kind)}
