"""Patches the keys of one entry, such as a unit or the map's heading, by their table."""

from collections.abc import Mapping

from game.files.maps.dump import Document, unit_entry
from game.files.maps.keys import NUMBER_KEYS
from game.files.maps.sections.units import PlacedUnit
from game.files.maps.types.labels import LabelType, language_of
from game.files.maps.types.units_and_ground import BonusType
from game.files.yamltext.fields import Fields
from game.files.yamltext.keys import Key, Keys
from game.files.yamltext.patch import Patch, own_branch
from game.files.yamltext.tree import Branch
from game.files.yamltext.values import folded
from game.tactics.model.units import Unit, UnitClass


def branch(node: object) -> Branch:
    assert isinstance(node, Branch)
    return node


def patch_fields(patch: Patch, holder: Fields, before: Document, after: Document) -> None:
    patch_keys(patch, branch(holder.node), holder.keys, before, after)


def patch_keys(patch: Patch, entry: Branch, keys: Keys, before: Document, after: Document) -> None:
    for name, key in keys.items():
        was, value = before.get(name), after.get(name)
        if value == was:
            continue
        node = own_branch(entry, name)
        if node and isinstance(key.type, LabelType) and not isinstance(value, str):
            # One language at a time: the file may have more, such as zh-TW, than the game shows.
            for language, text in _differences(was, value, "").items():
                patch.set(node, language, text, language_of)
        elif node and node.is_mapping and _is_patched_by_part(key, value):
            for part, number in _differences(was, value, 0).items():
                patch.set(node, part, number, folded)
        else:
            patch.set(entry, name, _spelt(key, value))


def patch_unit(patch: Patch, placed: PlacedUnit, unit: Unit, of_class: UnitClass) -> None:
    if unit == placed.unit:
        return
    before, after = (unit_entry(u, u.kind) | NUMBER_KEYS.write(u.kind) for u in (placed.unit, unit))
    # A number that the entry does not give comes from the class, which may have changed.
    before |= {
        k: usual for k, usual in NUMBER_KEYS.write(of_class).items() if k not in placed.fields
    }
    patch_fields(patch, placed.fields, before, after)


def _is_patched_by_part(key: Key, value: object) -> bool:
    return isinstance(value, dict) and (isinstance(key.type, BonusType) or key.name == "cost")


def _differences(was: object, value: object, nothing: object) -> Mapping[str, object]:
    old, new = (each if isinstance(each, dict) else {} for each in (was, value))
    return {part: new.get(part, nothing) for part in old | new if new.get(part) != old.get(part)}


def _spelt(key: Key, value: object) -> object:
    """The value to write. For a key that the new map leaves out, it is one that means the same."""
    return value if value is not None else "" if key.usual is None else key.usual
