"""The ``terrain`` section: what each symbol stands for."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.files.maps.keys import TERRAIN_KEYS
from game.files.maps.types.units_and_ground import CostsType
from game.files.yamltext import values
from game.files.yamltext.fields import Fields, entries
from game.files.yamltext.keys import Keys
from game.files.yamltext.report import Report
from game.files.yamltext.tree import Branch, Node, Scalar
from game.files.yamltext.value_warnings import warn_of_plus
from game.tactics.model.terrain import Terrain, same_cost
from game.text.label import Label

from .tiles import SPACES, tidy_symbol

NO_LOOK = "ground"
_AS_GIVEN = Keys(*(key for key in TERRAIN_KEYS.values() if key.name not in ("name", "cost")))

Looks = Mapping[str, Sequence[str]]  # look -> the words in a name that suggest it


def read_legend(top: Fields, built_in: Mapping[str, Terrain], looks: Looks) -> dict[str, Terrain]:
    report, legend = top.report, dict(built_in)
    if "terrain" not in top:
        return legend
    _check_for_hash_key(report, top.entries["terrain"][0])
    for symbol, (key, node) in top.entries_under("terrain", tidy_symbol).items():
        with report.noting():
            if len(symbol) != 1 or symbol in SPACES + ",\n" or not symbol.isprintable():
                raise values.wrong(key, "terrain_entry.symbol")
            # Even a bad entry defines its symbol, or every use of it would be an error too.
            legend[symbol], errors = Terrain(symbol, NO_LOOK, same_cost(1)), report.errors
            terrain = _terrain(report, symbol, node, built_in.get(symbol), looks)
            if report.errors == errors:
                legend[symbol] = terrain
    return legend


def _terrain(
    report: Report, symbol: str, node: Node, built_in: Terrain | None, looks: Looks
) -> Terrain:
    new = Terrain(symbol, NO_LOOK, same_cost(1), name=Label.of(symbol))
    if isinstance(node, Scalar):  # the short form, `m: 3`
        warn_of_plus(report, node, built_in and built_in.cost_by_movement)
        return replace(built_in or new, cost_by_movement=CostsType().read(report, node))
    fields = Fields(report, node, TERRAIN_KEYS)
    name = fields.read("name", Label())
    look = _look_for(name, looks)
    # A built-in symbol keeps what the map does not set, unless both name and cost make it new.
    is_new = built_in and name and look != built_in.look and _gives_whole_cost(report, fields)
    base = None if is_new else built_in
    if base and look != NO_LOOK:
        base = replace(base, look=look)
    if not base:
        fields.require("cost", "terrain_entry.no_cost")
    start = base or replace(new, look=look, name=Label() if "look" in fields else new.name)
    costs = fields.read(
        "cost", start.cost_by_movement, CostsType(base.cost_by_movement if base else None)
    )
    if base and "cost" in fields:
        warn_of_plus(report, fields["cost"], base.cost_by_movement)
    start = replace(start, name=name or start.name, cost_by_movement=costs)
    return fields.applied_to(start, _AS_GIVEN)


def _gives_whole_cost(report: Report, fields: Fields) -> bool:
    cost = fields.section("cost")
    if isinstance(cost, Branch) and cost.is_mapping:
        return "foot" in entries(report, cost)
    return "cost" in fields


def _look_for(name: Label, looks: Looks) -> str:
    """The look whose word comes last in the name: a "forest road" is a road."""
    text = " ".join(text[:100] for _, text in name.texts).casefold()
    found = [
        (match.end(), look)
        for look, words in looks.items()
        for word in words
        if word in text and (match := re.search(f"(?<![a-z]){word}(?:e?s)?(?![a-z])", text))
    ]
    return max(found)[1] if found else NO_LOOK


def _check_for_hash_key(report: Report, key: Scalar) -> None:
    """Report ``#: {cost: 2}``, which is a comment and would silently leave ``#`` a wall."""
    next_section = re.compile(r"^[^\s#]", re.M).search(report.text, key.end)
    end = next_section.start() if next_section else len(report.text)
    for found in re.compile(r"^ ++(#) ?[:：](?:\s|\{)", re.M).finditer(report.text, key.end, end):
        report.error(found.start(1), "typo.quote", typed="#", meant='"#"')
