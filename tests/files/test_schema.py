"""The schema for editors and the loader must agree."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from game.files.maps import load as maps
from game.files.maps import terrain as legend
from game.files.maps import units as armies
from game.files.maps.built_in import built_in
from game.files.maps.catalog import maps_in
from game.files.maps.puzzles import PUZZLE_KEYS
from game.files.yamltext.problems import BadFileError
from game.shipped import shipped

from ..drawn import ROOT, loaded

SCHEMA = json.loads((ROOT / "docs" / "map.schema.json").read_text())
PARTS = {
    "map": SCHEMA,
    **{name: SCHEMA["definitions"][name] for name in ("terrain", "class", "unit")},
}
BOARD = {"game": "cat", "tiles": ["...", ".C.", "..."]}
HOLDERS = {
    "map": lambda part: part,
    "terrain": lambda part: {"terrain": {"m": {"cost": 1} | part}},
    "class": lambda part: {"classes": {"mine": part}},
    "unit": lambda part: {"units": [{"at": [0, 0]} | part]},
}


def test_both_know_the_same_keys():
    keys = [maps.MAP_KEYS + PUZZLE_KEYS, legend.TERRAIN_KEYS, armies.CLASS_KEYS, armies.UNIT_KEYS]
    assert [set(part["properties"]) for part in PARTS.values()] == [set(known) for known in keys]
    assert PARTS["terrain"]["properties"]["look"]["enum"] == list(built_in().looks)


def probes(rule):
    """Values on both sides of each bound, and each keyword with one that is not."""
    if "$ref" in rule:
        rule = SCHEMA["definitions"][rule["$ref"].split("/")[-1]]
    if "minimum" in rule:
        yield from (rule["minimum"] - 1, rule["minimum"], rule["maximum"], rule["maximum"] + 1)
    if "enum" in rule:
        yield from (*rule["enum"], "nonsense")
    for option in rule.get("anyOf", []):
        yield from probes(option)


@pytest.mark.parametrize("name", PARTS)
def test_both_accept_the_same_values(name):
    for key, rule in PARTS[name]["properties"].items():
        for value in probes(rule):
            base = BOARD if "cat" in (key, value) else {"tiles": ".."}
            content = base | HOLDERS[name]({key: value})
            try:
                loads = bool(loaded(json.dumps(content)))
            except BadFileError:
                loads = False
            assert loads == Draft7Validator(SCHEMA).is_valid(content), content


def test_the_shipped_maps_fit_the_schema():
    Draft7Validator.check_schema(SCHEMA)
    for path in [*maps_in(shipped("maps")), *maps_in(shipped("assets") / "starter")]:
        Draft7Validator(SCHEMA).validate(yaml.safe_load(path.read_bytes()))
