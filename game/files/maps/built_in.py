"""The terrain, classes and numbers that a map format has built in, from ``assets``."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import yaml

from game.files.yamltext.fields import Fields
from game.files.yamltext.keys import Key, Keys
from game.files.yamltext.source import Source
from game.files.yamltext.typos import parse_explaining
from game.files.yamltext.value_types import Section
from game.shipped import shipped
from game.tactics.model.terrain import Terrain
from game.tactics.model.units import UnitClass
from game.text.texts import TextLoader

from . import limits
from .keys import MAP_KEYS
from .map_folder import MapFolder
from .map_report import MapContext, MapReport
from .sections.classes import definitions_in, read_classes
from .sections.terrain import Looks, read_legend


class BuiltIn(NamedTuple):
    terrain: Mapping[str, Terrain]
    classes: Mapping[str, UnitClass]
    looks: Looks
    draw_after: int


_KEYS = Keys(*MAP_KEYS.values(), Key("looks", Section({})))


@cache
def built_in(version: int = 1) -> BuiltIn:
    """What a format has built in. For a released one this never changes: its maps rest on it."""
    path = shipped("assets") / f"format-{version}.yaml"
    context = MapContext(MapFolder(path))
    report = MapReport(Source(str(path), path.read_text("utf-8")), context)
    root = parse_explaining(report, limits.DIALECT).root
    assert root is not None
    top = Fields(report, root, _KEYS)
    looks = yaml.load(report.text, TextLoader)["looks"]
    rules = BuiltIn(
        read_legend(top, {}, looks),
        read_classes(definitions_in([top]), {}).by_key,
        looks,
        top.read("draw_after", 1),
    )
    if report.errors:
        raise report.refusal()
    return rules
