"""Patches any entry of a map by its table of keys, and any list of such entries.

Both take the entry as it was and as it is to be, as plain data, and change only what differs.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from game.files.maps.dump import Document
from game.files.maps.types.labels import LabelType, language_of
from game.files.maps.types.script import EffectType
from game.files.maps.types.units_and_ground import BonusType, CostsType
from game.files.yamltext.fields import Fields
from game.files.yamltext.keys import Keys, keys_of, list_of
from game.files.yamltext.patch import Patch, index_of, own_items
from game.files.yamltext.quoting import in_line
from game.files.yamltext.tree import Branch, Scalar
from game.files.yamltext.value_types import ValueType

Origins = Sequence[int | None]  # for each item of a new list, the old one that it comes from
_NEARBY = 12  # how far among the changed items of a list one is looked for


def branch(node: object) -> Branch:
    assert isinstance(node, Branch)
    return node


def patch_fields(patch: Patch, holder: Fields, before: Document, after: Document) -> None:
    patch_keys(patch, branch(holder.node), holder.keys, before, after)


def patch_keys(patch: Patch, entry: Branch, keys: Keys, before: Document, after: Document) -> None:
    """Patch an entry. A key that ``after`` lacks is spelt out, as it might be inherited."""
    for name, key in keys.items():
        was, value = before.get(name), after.get(name)
        if value == was:
            continue
        listed, index = list_of(key.type), index_of(entry, name)
        if value is None:
            value = "" if key.usual is None else key.usual
        if value and listed and keys_of(listed.each):
            old, new = ([] if v is None else v if type(v) is list else [v] for v in (was, value))
            if own_items(entry, name):
                patch_list(patch, entry, name, old, new, partial(patch_value, patch, listed.each))
            else:
                patch.set(entry, name, new if new[1:] else new[0])
        elif index is None:
            patch.set(entry, name, value)
        else:
            patch_value(patch, key.type, entry, index, was, value)


def patch_value(
    patch: Patch, kind: ValueType[Any], parent: Branch, index: int, was: Any, value: Any
) -> None:
    """Patch a mapping part by part where it is typed as one, and replace any other value."""
    node = None if index in parent.aliases else parent.items[index]
    if isinstance(kind, EffectType) and isinstance(node, Scalar):  # a unit's name alone
        is_enough = value.get("unit") and value == was | {"unit": value["unit"]}
        patch.replace(parent, index, value["unit"] if is_enough else value)
    elif not (isinstance(node, Branch) and node.is_mapping and isinstance(value, dict)):
        patch.replace(parent, index, value)
    elif node.in_brackets and node.items and node.start == node.items[0].start:
        patch.replace(parent, index, value)  # a lone pair in a list, which has no braces to add in
    elif isinstance(kind, LabelType):
        # One language at a time: the file may have more, such as zh-TW, than the game shows.
        for language, text in _differences(was, value, "").items():
            patch.set(node, language, text, language_of)
    elif isinstance(kind, BonusType | CostsType):
        for part, number in _differences(was, value, 0).items():
            patch.set(node, part, number)
    elif (keys := keys_of(kind)) and any(index_of(node, name) for name in value):
        patch_own_keys(patch, node, keys, was, value)
    else:
        patch.replace(parent, index, value)


def patch_own_keys(
    patch: Patch, entry: Branch, keys: Keys, before: Document, after: Document
) -> None:
    """Patch an entry that inherits nothing, so a key that ``after`` lacks is taken out."""
    gone = [name for name in before if name not in after and index_of(entry, name)]
    patch.drop(entry, gone)
    patch_keys(patch, entry, keys, {k: v for k, v in before.items() if k not in gone}, after)


def patch_list(
    patch: Patch,
    entry: Branch,
    name: str,
    before: Sequence[object],
    after: Sequence[object],
    patch_item: Callable[[Branch, int, Any, Any], object],
    origins: Origins | None = None,
) -> None:
    """Patch the list under a key. ``patch_item`` is told where an item is, was and is to be."""
    places, index = own_items(entry, name), index_of(entry, name)
    if before == after and not (places and origins):
        return
    if index and patch.follows_anchor(entry, index, after):
        return
    if not places:
        origins = [None] * len(after)
    elif origins is None:
        origins = [0] if len(before) == len(after) == 1 else origins_of(before, after)
    for origin, value in zip(origins, after, strict=True):
        if origin is None or patch.follows_anchor(*places[origin], value):
            continue
        if value != before[origin]:
            patch_item(*places[origin], before[origin], value)
    order = (value if old is None else old for old, value in zip(origins, after, strict=True))
    patch.arrange(entry, name, list(order))


def origins_of(before: Sequence[object], after: Sequence[object]) -> Origins:
    """The old item whose place and comments each new one takes: its equal, or the most alike."""
    equals = defaultdict[str, list[int]](list)
    for index, item in reversed(list(enumerate(before))):
        equals[in_line(item)].append(index)
    origins = [same.pop() if (same := equals[in_line(item)]) else None for item in after]
    free = set(range(len(before))) - set(origins)
    old = [(index, set(_features(before[index]))) for index in sorted(free)]
    new = [(at, set(_features(after[at]))) for at, origin in enumerate(origins) if origin is None]
    likenesses = [
        (-len(own & other) / len(own | other), abs(near - rank), at, index)
        for rank, (at, own) in enumerate(new)
        for near in range(max(0, rank - _NEARBY), min(len(old), rank + _NEARBY))
        for index, other in [old[near]]
        if own & other
    ]
    for *_, at, index in sorted(likenesses):
        if origins[at] is None and index in free:
            origins[at] = index
            free.remove(index)
    return origins


def _features(value: object, path: tuple[object, ...] = ()) -> Iterator[object]:
    """Yield every key and word in a value. Cells are left out, as they all move with the map."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield *path, name
            yield from _features(part, (*path, name))
    elif isinstance(value, list):
        for part in value:
            yield from () if isinstance(part, int) else _features(part, path)
    else:
        yield *path, value


def _differences(was: object, value: object, nothing: object) -> Mapping[str, object]:
    old, new = (each if isinstance(each, dict) else {} for each in (was, value))
    return {part: new.get(part, nothing) for part in old | new if new.get(part) != old.get(part)}
