"""The schema for editors and the loader must agree."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from game.files.maps import keys
from game.files.maps.built_in import built_in
from game.files.maps.catalog import maps_in
from game.files.maps.keys import CLASS_KEYS, MAP_KEYS, PUZZLE_KEYS, TERRAIN_KEYS, UNIT_KEYS
from game.files.yamltext.problems import BadFileError
from game.shipped import shipped
from tests.drawn import ROOT, loaded

SCHEMA = json.loads((ROOT / "docs" / "map.schema.json").read_text())
PARTS = {
    "map": SCHEMA,
    "terrain": SCHEMA["properties"]["terrain"]["additionalProperties"]["anyOf"][1],
    "class": SCHEMA["properties"]["classes"]["additionalProperties"],
    "unit": SCHEMA["properties"]["units"]["items"],
}
BOARD = {"game": "cat", "tiles": ["...", ".C.", "..."]}
HOLDERS = {
    "map": lambda part: part,
    "terrain": lambda part: {"terrain": {"m": {"cost": 1} | part}},
    "class": lambda part: {"classes": {"mine": part}},
    "unit": lambda part: {"units": [{"at": [0, 0], "health": 999} | part]},
}


def test_the_schema_is_made_from_the_table_of_keys():
    """If this fails after a change that you meant, run `python -m scripts.make_schema`."""
    assert keys.schema() == SCHEMA
    tables = [{*MAP_KEYS, *PUZZLE_KEYS}, TERRAIN_KEYS, CLASS_KEYS, UNIT_KEYS]
    assert [set(part["properties"]) for part in PARTS.values()] == [set(known) for known in tables]
    looks = PARTS["terrain"]["properties"]["look"]["enum"]
    later = ["village", "throne", "door", "gate", "chest", "floor", "well"]
    assert looks == [*built_in().looks, *later]


def probes(rule):
    """Values on both sides of each bound, and each keyword with one that is not."""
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
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    for path in [*maps_in(shipped("maps")), *maps_in(shipped("assets") / "starter")]:
        Draft7Validator(SCHEMA).validate(yaml.load(path.read_bytes(), loader))
