"""An edited map as the text of its file. Nothing leaves here that has not been read back."""

from game.files.maps.dump import Document, as_map_text, unit_entry
from game.files.maps.keys import MAP_KEYS, NUMBER_KEYS
from game.files.maps.labels import LabelType, language_of
from game.files.maps.load import Layout, MapFile, load_map
from game.files.maps.units import PlacedUnit
from game.files.yamltext.fields import Fields
from game.files.yamltext.keys import Key
from game.files.yamltext.patch import Patch
from game.files.yamltext.problems import BadFileError
from game.files.yamltext.quoting import in_line
from game.files.yamltext.tree import Branch
from game.tactics.editing import renumbered
from game.tactics.scenario import Scenario
from game.tactics.units import Unit, UnitClass
from game.text.phrases import ExplainedError, Phrase, phrase

from .retiling import patch_tiles


class RewriteError(ExplainedError):
    """The edits cannot be written into the file."""


def rewritten(file: MapFile[Scenario], edited: Scenario) -> bytes:
    """The file with only the edits changed. A unit that came from it must have kept its id."""
    layout, patch = _start(file)
    patch_tiles(patch, layout, edited.field.rows)
    _patch_units(patch, layout, edited)
    before, after = (MAP_KEYS.write(each, grid=each.field.shape) for each in (file.content, edited))
    _patch_keys(patch, layout.top, before, after)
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


def _patch_keys(patch: Patch, holder: Fields, before: Document, after: Document) -> None:
    for name, key in holder.keys.items():
        was, value = before.get(name), after.get(name)
        if value == was:
            continue
        node = holder.section(name)
        is_own = isinstance(node, Branch) and node.start > holder.node.start  # not merged in
        if isinstance(key.type, LabelType) and is_own and not isinstance(value, str):
            # One language at a time: the file may have more, such as zh-TW, than the game shows.
            old, new = (texts if isinstance(texts, dict) else {} for texts in (was, value))
            for language in old | new:
                if new.get(language) != old.get(language):
                    patch.set(_branch(node), language, new.get(language, ""), language_of)
        else:
            patch.set(_branch(holder.node), name, _spelt(key, value))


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
    before, after = (unit_entry(u, u.kind) | NUMBER_KEYS.write(u.kind) for u in (placed.unit, unit))
    # A number that the entry does not give comes from the class, which may have changed.
    before |= {
        k: usual for k, usual in NUMBER_KEYS.write(of_class).items() if k not in placed.fields
    }
    _patch_keys(patch, placed.fields, before, after)


def _spelt(key: Key, value: object) -> object:
    """Where a key has been left out of the new map, what says so in the old one's place."""
    return value if value is not None else "" if key.usual is None else key.usual
