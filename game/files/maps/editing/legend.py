"""Patches the ``terrain`` section.

What a terrain's entry leaves out depends on what it says: a name chooses a look, and may make a
built-in symbol forget its costs. So only the edited keys are written at first, and then those
that did not read back as they should.
"""

from collections.abc import Collection, Mapping

from game.files.maps.dump import Document
from game.files.maps.keys import TERRAIN_KEYS
from game.files.maps.load import Layout
from game.files.maps.sections.tiles import tidy_symbol
from game.files.yamltext.fields import entries
from game.files.yamltext.patch import Patch, own_branch
from game.files.yamltext.quoting import in_line
from game.files.yamltext.tree import Scalar
from game.tactics.model.terrain import MOVEMENTS, Terrain

from .entries import branch, patch_keys

Legend = Mapping[str, Terrain]
TerrainKeys = set[tuple[str, str]]  # a symbol, and a key of its entry
_DEFAULTS: Document = {name: key.usual for name, key in TERRAIN_KEYS.items()}
_DEFAULTS |= {"name": "", "defense": 0}


def patch_legend(
    patch: Patch, layout: Layout, old: Legend, new: Legend, spelt_out: TerrainKeys
) -> None:
    section, added = layout.top.section("terrain"), []
    given = layout.top.entries_under("terrain", tidy_symbol)
    for symbol, terrain in new.items():
        if terrain == old.get(symbol):
            continue
        after = _written(terrain)
        before = _written(old[symbol]) if symbol in old else _DEFAULTS
        before = {k: v for k, v in before.items() if (symbol, k) not in spelt_out}
        if entry := section and own_branch(branch(section), symbol, tidy_symbol):
            if after["cost"] != before.get("cost") and not own_branch(entry, "cost"):
                after["cost"] = _shortest(after["cost"])
            patch_keys(patch, entry, TERRAIN_KEYS, before, after)
            continue
        changed = {k for k, value in after.items() if value != before.get(k)}
        if symbol not in given:
            added.append(f"{in_line(symbol)}: {in_line(_fresh_entry(after, changed))}")
            continue
        node = given[symbol][1]  # a cost alone, or an alias
        kept = {"cost"} if isinstance(node, Scalar) else entries(layout.top.report, node).keys()
        value = _fresh_entry(after, changed | kept)
        is_short = value.keys() == {"cost"} and not isinstance(value["cost"], dict)
        patch.set(branch(section), symbol, value["cost"] if is_short else value, tidy_symbol)
    if section:
        patch.resize(branch(section), added=added)
    elif added:
        patch.start_section(branch(layout.top.node), "terrain", added, "{}")


def misread_keys(read: Legend | None, wanted: Legend) -> TerrainKeys:
    """The terrain keys that did not read back as wanted; every cost, if the map did not load."""
    if read is None:
        return {(symbol, "cost") for symbol in wanted}
    return {
        (symbol, key)
        for symbol, terrain in wanted.items()
        if symbol in read and read[symbol] != terrain
        for key, value in _written(terrain).items()
        if value != _written(read[symbol])[key]
    }


def _written(terrain: Terrain) -> Document:
    return _DEFAULTS | TERRAIN_KEYS.write(terrain)


def _fresh_entry(written: Document, keys: Collection[str]) -> Document:
    entry = {key: value for key, value in written.items() if key in keys and value is not None}
    return entry | {"cost": _shortest(entry["cost"])} if "cost" in entry else entry


def _shortest(costs: Document) -> object:
    """The costs as one number, where that says it all."""
    is_one = len(costs) == len(MOVEMENTS) and len(set(costs.values())) == 1
    return costs["foot"] if is_one else costs
